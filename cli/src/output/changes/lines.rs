//! The words for changes.

use wbp_project::diff::{Change, Kind, Limit, Part, Place};

/// Lines for people. Each starts with `+`, `-`, `~` or a space, and changes to one part share a heading.
pub fn of<'a>(changes: impl Iterator<Item = &'a Change>) -> Vec<String> {
    let (mut lines, mut current) = (Vec::new(), None);
    for change in changes {
        let heading = place(&change.place);
        let name = change.field.as_deref().map(field).unwrap_or_default();
        let is_first = current.replace(&change.place) != Some(&change.place);
        let line = match (change.kind, change.old.as_deref(), change.new.as_deref()) {
            (Kind::Added, ..) => {
                lines.push(format!("+ {heading}"));
                lines.extend(change.details.iter().map(|(name, value)| format!("+     {}: {value}", field(name))));
                continue;
            }
            (Kind::Removed, ..) => {
                lines.push(format!("- {heading}"));
                current = None;
                continue;
            }
            (Kind::Undecoded, ..) => format!("{name}: undecoded data differs"),
            (Kind::Renamed, old, _) => format!("renamed from {}", old.unwrap_or_default()),
            (Kind::Moved, old, new) => format!("moved from {} to {}", old.unwrap_or(NO_PANEL), new.unwrap_or(NO_PANEL)),
            (Kind::Changed, old, new) => format!("{name}: {} -> {}", old.unwrap_or(UNSET), new.unwrap_or(UNSET)),
        };
        lines.extend(is_first.then(|| format!("~ {heading}")));
        lines.push(format!("      {line}"));
    }
    lines
}

const UNSET: &str = "(unset)";
const NO_PANEL: &str = "(no panel)";

/// As in `track Logo.RenderOpacity in FadeIn`.
pub fn place(Place { part: kind, name, within }: &Place) -> String {
    let within = within.as_ref().map(|within| format!(" in {within}")).unwrap_or_default();
    format!("{}{}{name}{within}", part(*kind), if name.is_empty() { "" } else { " " })
}

/// Brackets keep the fields that wbp adds apart from a file's own, which a reader has no need of.
pub fn field(name: &str) -> &str {
    name.strip_prefix('(').and_then(|name| name.strip_suffix(')')).unwrap_or(name)
}

pub fn part(part: Part) -> &'static str {
    match part {
        Part::File => "file",
        Part::Blueprint => "blueprint",
        Part::Theme => "theme",
        Part::Token => "token",
        Part::Style => "style",
        Part::Param => "parameter",
        Part::State => "state",
        Part::Defaults => "defaults",
        Part::Widget => "widget",
        Part::Variable => "variable",
        Part::Binding => "binding",
        Part::Animation => "animation",
        Part::Track => "track",
        Part::Graph => "graph",
        Part::Node => "node",
        Part::Object => "object",
    }
}

pub fn notes(limits: &[Limit]) -> Vec<String> {
    let note = |limit: &Limit| match limit {
        Limit::Converted => "Only what `wbp convert` carries was compared.".to_owned(),
        Limit::NotABlueprint => "An asset is not a blueprint, so only bytes were compared.".to_owned(),
        Limit::Unread(why) => format!("A file could not be read, so only bytes were compared: {why}."),
    };
    limits.iter().map(note).collect()
}
