//! Says in Markdown what a key, a word or a name means.

use std::collections::BTreeSet;

use wbp_compiler::blueprint::{Animation, Param, State, Track};
use wbp_compiler::index::{Symbol, SymbolKind};
use wbp_compiler::read::vocabulary::{self, Key, Takes};
use wbp_compiler::{Node, Theme, Unit};
use wbp_model::name::{self, Plain};
use wbp_model::{Capacity, Ease, KeyInfo, Kind, Literal, Scalar, Scope, Shape, Visibility};
use wbp_project::workspace::Workspace;
use wbp_project::write_toml;

use crate::toml::About;

/// A user's text as code, which no backtick in it can end.
pub fn code(text: &str) -> String {
    // With nothing between them, two fences would be one that opens a longer span.
    let text = if text.is_empty() { " " } else { text };
    let fence = "`".repeat(1 + text.split(|c| c != '`').map(str::len).max().unwrap_or(0));
    let gap = if fence.len() > 1 { " " } else { "" };
    format!("{fence}{gap}{}{gap}{fence}", Plain(text))
}

pub fn about(about: About<'_>) -> String {
    match about {
        About::Key(key) => self::key(key),
        About::Property(property) => {
            let default = Some(write_toml::value(&property.initial(), property.shape())).filter(|it| it != "\"\"");
            row(
                property.info(),
                &default.map_or("none".to_owned(), |it| code(&it)),
                "A property, which can be animated.",
            )
        }
        About::Setting(setting) => row(setting.info(), vocabulary::default_of(setting), "A setting, which is fixed."),
        About::Widget(node) => widget(node),
        About::Param(param) => self::param(param),
        About::Words(words) => words.to_owned(),
    }
}

fn key(Key { about, takes, is_required, .. }: &Key) -> String {
    let default = match takes {
        _ if *is_required => "\n\nRequired.",
        Takes::Flag => "\n\nDefault: `false`.",
        Takes::Extrapolation => "\n\nDefault: `\"constant\"`.",
        _ => "",
    };
    format!("{}{default}", about.replace('<', "\\<"))
}

fn row(info: &KeyInfo, default: &str, sort: &str) -> String {
    let kinds = |kinds: &[Kind]| name::list(kinds.iter().map(|kind| kind.name()));
    let scope = match info.scope {
        Scope::Any => String::new(),
        Scope::Kinds(own) => format!(" It belongs to {} and the kinds derived from them.", kinds(own)),
        Scope::SlotOf(parents) => format!(" It places a child of {}.", kinds(parents)),
    };
    format!("{}\n\nValue: {}. Default: {default}.\n\n{sort}{scope}", info.about, shape(info.shape))
}

pub fn shape(shape: Shape) -> String {
    let words = match shape {
        Shape::Flag => "`true` or `false`",
        Shape::Number => "a number",
        Shape::Amount => "a number from 0",
        Shape::Whole(_) | Shape::Integer => "a whole number",
        Shape::NumberOrFlag => "a number or a flag",
        Shape::Vector => "`[x, y]`",
        Shape::VectorOrNumber => "`[x, y]`, or one number for both",
        Shape::Cells => "`[columns, rows]`",
        Shape::Color => "`\"#rrggbb\"`, `\"#rrggbbaa\"` or `[r, g, b, a]`",
        Shape::Sides => "`[left, top, right, bottom]`",
        Shape::SidesOrNumber | Shape::Margins => "`[left, top, right, bottom]`, or one number for all",
        Shape::Corners => "four numbers, or one for all",
        Shape::Anchors => "`[x, y]` or `[min x, min y, max x, max y]`",
        Shape::Amounts => "a list of numbers from 0",
        Shape::Visibility => return name::list(Visibility::ALL.iter().map(|each| each.name())),
        Shape::Word(words) => return name::list(words.iter().copied()),
        Shape::Text | Shape::Argument => "a string, or `{ key, default, args }`",
        Shape::Path => "a path in the folder of assets",
    };
    words.to_owned()
}

pub fn kind(kind: Kind) -> String {
    let bases = name::list(std::iter::successors(kind.base(), |base| base.base()).map(Kind::name));
    let children = match kind.capacity() {
        Capacity::Any => "any number of children".to_owned(),
        Capacity::AtMost(0) => "no children".to_owned(),
        Capacity::AtMost(1) => "one child".to_owned(),
        Capacity::AtMost(count) => format!("up to {count} children"),
    };
    let bases = if bases.is_empty() { bases } else { format!(" It derives from {bases}.") };
    format!("A kind of widget that holds {children}.{bases}")
}

/// The curve, in blocks of rising height.
pub fn ease(ease: Ease) -> String {
    const STEPS: u8 = 16;
    let blocks = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let heights = (0..=STEPS).map(|step| ease.apply(f64::from(step) / f64::from(STEPS)).clamp(0.0, 1.0));
    heights.map(|height| blocks[(height * 7.0).round() as usize]).collect()
}

/// The kind or class of a widget, or the blueprint that it nests.
pub fn type_of(node: &Node) -> String {
    let nested = node.nested.as_ref().map(|nested| nested.blueprint.name.as_str());
    Plain(nested.or(node.ty().map(|ty| ty.name())).unwrap_or("Widget")).to_string()
}

fn widget(node: &Node) -> String {
    let parent = node.widget.parent.as_ref().map(|parent| format!(", inside {}", code(parent))).unwrap_or_default();
    format!("Widget {}: {}{parent}.", code(node.name()), code(&type_of(node)))
}

pub fn param(Param { name, ty, default, transition }: &Param) -> String {
    let moves = transition.as_ref().map(|it| format!(" It moves by {}.", code(&write_toml::transition(it))));
    let default = code(&write_toml::value(&default.value, ty.shape()));
    format!("Parameter {}: `{}`. Default: {default}.{}", code(name), ty.name(), moves.unwrap_or_default())
}

/// What a track animates, as in `Title.opacity`.
pub fn track(track: &Track) -> String {
    let widget = track.widget.as_ref().map(|widget| format!("{widget}.")).unwrap_or_default();
    widget + &track.property.path(track.component)
}

fn animation(animation: &Animation) -> String {
    const MOST_TRACKS: usize = 12;
    let tracks = animation.tracks.iter().take(MOST_TRACKS).map(|each| format!("\n- {}", code(&track(each))));
    let more = if animation.tracks.len() > MOST_TRACKS { "\n- …" } else { "" };
    format!(
        "Animation {}: {} s.\n{}{more}",
        code(&animation.name),
        animation.length().seconds(),
        tracks.collect::<String>()
    )
}

fn state(state: &State) -> String {
    let of = state.of.as_ref().map_or("a widget".to_owned(), |widget| code(widget));
    let when = state.when.map_or("code turns it on".to_owned(), |when| format!("{of} is `{}`", when.name()));
    format!("State {}: active while {when}.", code(&state.name))
}

/// A token's value, as a theme would write it.
pub fn literal(literal: &Literal) -> String {
    let scalars = literal.scalars().map(|scalar| match scalar {
        Scalar::Flag(flag) => flag.to_string(),
        Scalar::Number(number) => number.to_string(),
        Scalar::String(text) => write_toml::string(text),
        Scalar::Token(words) | Scalar::Other(words) => Plain(words).to_string(),
    });
    let joined = scalars.collect::<Vec<_>>().join(", ");
    if matches!(literal, Literal::Scalar(_)) { joined } else { format!("[{joined}]") }
}

pub fn symbol(workspace: &Workspace, symbol: &Symbol) -> Option<String> {
    match symbol.kind {
        SymbolKind::Token | SymbolKind::Style => in_theme(&*workspace.theme(&symbol.file)?, symbol),
        _ => in_blueprint(&*workspace.blueprint(&symbol.file)?, symbol),
    }
}

fn in_blueprint(unit: &Unit, Symbol { kind, name, .. }: &Symbol) -> Option<String> {
    match kind {
        SymbolKind::Widget => unit.widget(name).map(widget),
        SymbolKind::Animation => Some(animation(&unit.animations[unit.animation_names().first(name)?])),
        SymbolKind::Param => unit.param(name).map(param),
        SymbolKind::State => unit.states.iter().find(|each| name::same(&each.name, name)).map(|each| state(each)),
        _ => Some(format!("Event {}.", code(name))),
    }
}

fn in_theme(theme: &Theme, Symbol { kind, name, .. }: &Symbol) -> Option<String> {
    let value = |name: &str| Some(code(&literal(theme.model.token(name)?)));
    if *kind == SymbolKind::Style {
        let text = theme.source.text()?;
        let lines = theme.style(name)?.assignments.iter().map(|each| theme.source.line_at(each.span.range.start).1);
        let lines: BTreeSet<_> = lines.map(|line| (line.start, line.end)).collect();
        let lines = lines.into_iter().map(|(start, end)| format!("\n- {}", code(text[start..end].trim())));
        return Some(format!("Style {}.\n{}", code(name), lines.collect::<String>()));
    }
    let parts =
        theme.group(name).take(24).filter_map(|(_, part)| Some(format!("\n- {}: {}", code(part), value(part)?)));
    Some(format!(
        "Token {}: {}",
        code(name),
        value(name).unwrap_or_else(|| format!("a table.\n{}", parts.collect::<String>()))
    ))
}

#[cfg(test)]
mod tests {
    use super::code;

    #[test]
    fn any_text_is_one_span_of_code() {
        assert_eq!(["", "a", "`", "a``b\n"].map(code), ["` `", "`a`", "`` ` ``", "``` a``b\\n ```"]);
    }
}
