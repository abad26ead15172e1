//! The fields that are no part of what an author made. `docs/diff.md` describes them for users.

use wbp_unreal::asset::dump::{Dump, Object};

use super::lookup::class_name;

/// How the editor last showed a node, and what the compiler last said of it.
pub const NODE: &[&str] = &[
    "NodePosX",
    "NodePosY",
    "NodeWidth",
    "NodeHeight",
    "bCommentBubblePinned",
    "bCommentBubbleVisible",
    "bCommentBubbleMakeVisible",
    "bCommentBubbleVisible_InDetailsPanel",
    "CommentDepth",
    "AdvancedPinDisplay",
    "bHasCompilerMessage",
    "ErrorType",
    "ErrorMsg",
];

/// The open tabs, and what a compile or a save writes anew.
const BLUEPRINT: &[&str] = &[
    "LastEditedDocuments",
    "GeneratedClass",
    "SkeletonGeneratedClass",
    "ThumbnailInfo",
    "BlueprintGuid",
    "EstimatedTemplateSize",
    "InclusiveWidgets",
    "TickPrediction",
    "TickPredictionReason",
];

/// How the designer last showed a widget.
const DESIGNER: &[&str] = &["bExpandedInDesigner", "bHiddenInDesigner", "bLockedInDesigner"];

/// What a compile writes into a class's defaults.
const DEFAULTS: &[&str] = &["UberGraphFrame", "bHasScriptImplementedTick", "bHasScriptImplementedPaint"];

/// What is compiled from an animation. A signature changes with every edit.
const SCENE: &[&str] =
    &["Signature", "PrecompiledEvaluationTemplate", "EvaluationField", "EvaluationFieldGuid", "EvaluationFieldVersion"];

/// An animation holds a scene, which holds tracks, which hold sections.
const SCENE_DEPTH: usize = 4;

/// The parts of a movie scene's `EditorData` that only scroll and fold its timeline.
const TIMELINE: &[&str] =
    &["ExpansionStates", "ViewStart", "ViewEnd", "WorkStart", "WorkEnd", "ViewRange", "WorkingRange"];

/// What a node copies from the struct that it makes or breaks, in the editor's language.
const PIN_LABELS: &[&str] = &["PropertyTooltip", "PropertyFriendlyName", "CategoryName"];

/// The fields to leave out of an object that is no node. On any other kind of object, the same names are an author's own.
pub fn in_object(dump: &Dump, index: usize) -> Vec<&'static str> {
    let outer = |object: &Object| object.outer.map(|outer| &dump.objects[outer]);
    let object = &dump.objects[index];
    let is_scene = |object| matches!(class_name(object), "MovieScene" | "WidgetAnimation" | "ActorSequence");
    let mut owners = std::iter::successors(Some(object), |object| outer(object)).take(SCENE_DEPTH);
    match outer(object) {
        _ if index == dump.blueprint => BLUEPRINT.to_vec(),
        _ if Some(index) == dump.defaults => [DEFAULTS, DESIGNER].concat(),
        _ if class_name(object) == "WidgetTree" => vec!["AllWidgets"],
        Some(outer) if class_name(outer) == "WidgetTree" => DESIGNER.to_vec(),
        _ if owners.any(is_scene) => SCENE.to_vec(),
        _ => Vec::new(),
    }
}

/// Whether to leave out a field of the struct at `path`.
pub fn in_struct(path: &str, name: &str) -> bool {
    (path == "EditorData" && TIMELINE.contains(&name))
        || (path.starts_with("ShowPinForProperties") && PIN_LABELS.contains(&name))
}
