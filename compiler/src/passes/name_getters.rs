//! Names the Rust getter of each animation and event.

use std::collections::{BTreeMap, HashSet};

use heck::ToSnakeCase;
use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};

use crate::{Report, Spanned, Unit};

/// The Rust name of an animation or event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Getter {
    /// A valid identifier, perhaps raw.
    pub ident: String,
    /// The name in the blueprint.
    pub name: String,
}

/// The getters of the animations, and those of the events.
pub fn name_getters(unit: &Unit, report: &mut Report) -> (Vec<Getter>, Vec<Getter>) {
    let animations = unit.animations.iter().map(|animation| &animation.name);
    let events = unit.animations.iter().flat_map(|animation| &animation.events).map(|event| &event.name);
    (unique(animations, report), unique(events, report))
}

fn unique<'a>(names: impl Iterator<Item = &'a Spanned<String>>, report: &mut Report) -> Vec<Getter> {
    let mut seen = HashSet::new();
    let mut by_ident = BTreeMap::<_, Vec<_>>::new();
    for name in names.filter(|name| seen.insert(name::fold(name))) {
        by_ident.entry(identifier(name)).or_default().push(name);
    }
    let mut getters = Vec::new();
    for (ident, names) in by_ident {
        if let [first, second, ..] = names[..] {
            let all = name::list(names.iter().map(|name| name.as_str()));
            report
                .warning(Code::GetterClash, &second.span, format!("{all} would share the getter `{ident}`"))
                .about(second)
                .also(&first.span, format!("the first is {}", Quoted(first)))
                .help("the getter is left out; rename one of them, or look them up by name");
        } else if let [name] = names[..] {
            getters.push(Getter { ident, name: name.value.clone() });
        }
    }
    getters
}

/// `name` in snake case, as an identifier that every edition accepts.
pub fn identifier(name: &str) -> String {
    const NEVER_RAW: [&str; 5] = ["", "_", "crate", "self", "super"];
    const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false \
        final fn for gen if impl in let loop macro match mod move mut override priv pub ref return static struct \
        trait true try type typeof unsafe unsized use virtual where while yield";

    // `2X` is one word, though a capital follows a digit.
    let digits = name.len() - name.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let words = format!("{}{}", &name[..digits], snake_case(&name[digits..]));
    let mut ident = words.replace(|c| !unicode_ident::is_xid_continue(c) || name::is_hidden(c), "_");
    if !ident.starts_with(|c| c == '_' || unicode_ident::is_xid_start(c)) {
        ident.insert(0, '_');
    }
    if NEVER_RAW.contains(&ident.as_str()) {
        ident.push('_');
    }
    if KEYWORDS.split(' ').any(|keyword| keyword == ident) { format!("r#{ident}") } else { ident }
}

/// Unlike heck alone, this keeps a `_` for every character that is no letter or digit.
fn snake_case(name: &str) -> String {
    name.split(|c: char| !c.is_alphanumeric()).map(|word| word.to_snake_case()).collect::<Vec<_>>().join("_")
}

#[cfg(test)]
mod tests {
    use super::identifier;

    #[test]
    fn any_name_gives_an_identifier() {
        for (name, ident) in [
            ("FadeIn", "fade_in"),
            ("HUDFade", "hud_fade"),
            ("Idle Pulse", "idle_pulse"),
            ("Fade_In-2", "fade_in_2"),
            ("Move", "r#move"),
            ("Self", "self_"),
            ("2X", "_2x"),
            ("淡入", "淡入"),
            ("Go!", "go_"),
            ("?", "__"),
            ("x²", "x_"),
        ] {
            assert_eq!(identifier(name), ident);
        }
    }
}
