//! Turns any name into a Rust identifier.

use heck::{ToSnakeCase, ToUpperCamelCase};
use wbp_model::name;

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

/// `name` in upper camel case, as the identifier of a type or a variant.
pub fn type_identifier(name: &str) -> String {
    let mut ident = name.to_upper_camel_case();
    ident.retain(|c| unicode_ident::is_xid_continue(c) && !name::is_hidden(c));
    match ident.as_str() {
        "" | "Self" => ident + "_0",
        _ if !ident.starts_with(unicode_ident::is_xid_start) => format!("_{ident}"),
        _ => ident,
    }
}

/// Unlike heck alone, this keeps a `_` for every character that is no letter or digit.
fn snake_case(name: &str) -> String {
    name.split(|c: char| !c.is_alphanumeric()).map(|word| word.to_snake_case()).collect::<Vec<_>>().join("_")
}

#[cfg(test)]
mod tests {
    use super::{identifier, type_identifier};

    #[test]
    fn any_name_gives_a_variant() {
        let idents = ["very high", "HUD quit_game", "1080p", "self", "?", "x²"].map(type_identifier);
        assert_eq!(idents, ["VeryHigh", "HudQuitGame", "_1080p", "Self_0", "_0", "X"]);
    }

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
