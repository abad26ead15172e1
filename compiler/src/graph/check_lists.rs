//! Each of the engine's lists has a class that it can make its entries from.

use wbp_model::Kind;
use wbp_model::code::Code;
use wbp_model::name::Quoted;
use wbp_unreal::asset::script::Era;
use wbp_unreal::asset::{ObjectPath, Value};

use super::ancestry::Ancestry;
use super::{Context, engine};
use crate::read::cpp::{EngineClass, TypeKind, is_engine_module};
use crate::{Doubt, Report};

pub fn check_lists(context: &Context, report: &mut Report) {
    for widget in context.placed_widgets() {
        let Some(kind) = list_kind(context, &widget.class) else { continue };
        let name = Quoted(&widget.name);
        match widget.properties.get("EntryWidgetClass") {
            None | Some(Value::Object(None)) => {
                report
                    .error(Code::BadEntryClass, &context.asset, format!("the list {name} has no entry class"))
                    .about(&widget.name)
                    .help("set its `EntryWidgetClass`");
            }
            Some(Value::Object(Some(entry))) if kind.is_a(Kind::ListViewBase) => {
                let ancestry = context.classes.ancestry(TypeKind::Class, entry);
                let Some(class) = ancestry.types.first().filter(|_| cannot_be_entry(&ancestry)) else { continue };
                let message =
                    format!("the list {name} makes its entries from {}, which is no list entry", class.quoted());
                let diagnostic = report.error(Code::BadEntryClass, &context.asset, message).about(&widget.name);
                diagnostic.help("have that class implement `UserObjectListEntry`");
                let doubt = ancestry.doubt.clone().or((context.script.era == Era::Ue4).then_some(Doubt::OlderEngine));
                doubt.iter().for_each(|doubt| doubt.soften(diagnostic));
            }
            _ => {}
        }
    }
}

/// A project's own list may set its entry class in its constructor.
fn list_kind(context: &Context, class: &ObjectPath) -> Option<Kind> {
    let is_named_so = class.name.ends_with("View") || class.name == "DynamicEntryBox";
    let kind = EngineClass::find(Some(&class.name).filter(|_| is_named_so)?)?.kind;
    let is_engine = class.module().is_some_and(is_engine_module) && !context.classes.is_in_project(class);
    Some(kind).filter(|kind| is_engine && (kind.is_a(Kind::ListViewBase) || kind.is_a(Kind::DynamicEntryBoxBase)))
}

fn cannot_be_entry(ancestry: &Ancestry) -> bool {
    // An interface that is not here may extend one of the engine's.
    let is_unrelated = |interface: &String| interface == "Interface";
    ancestry.is_whole()
        && ancestry.end.as_deref().is_some_and(engine::is_base)
        && ancestry.outside_interfaces.iter().all(is_unrelated)
}
