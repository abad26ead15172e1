//! Reads the redirects of an `.ini` file, by which Unreal finds what has been renamed.

/// One renaming. Names are as written, without quotes: some are full paths and some are bare.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Redirect {
    /// From `ClassRedirects` or `ActiveClassRedirects`.
    Class {
        /// The name that assets may still hold, without the `...` of a wildcard.
        old: String,
        /// The name to use instead.
        new: String,
        /// Whether `old` is a part of a path, to be replaced wherever it occurs.
        substring: bool,
    },
    /// From `PackageRedirects`.
    Package {
        /// The name that assets may still hold, without the `...` of a wildcard.
        old: String,
        /// The name to use instead.
        new: String,
        /// Whether `old` is a part of a name, to be replaced wherever it occurs.
        substring: bool,
    },
    /// From `ActiveGameNameRedirects`: a renamed C++ module.
    GameName {
        /// The module that assets may still name.
        old: String,
        /// The module to use instead.
        new: String,
    },
}

const WILDCARD: &str = "...";

/// The redirects that `ini` adds, in order. Lines that remove entries are ignored.
///
/// `ClassRedirects` and `PackageRedirects` count only under `[CoreRedirects]`, and the older keys in any section.
pub fn redirects(ini: &str) -> Vec<Redirect> {
    let mut found = Vec::new();
    let mut in_core = false;
    for line in ini.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim) {
        if let Some((section, _)) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            in_core = section.trim().eq_ignore_ascii_case("CoreRedirects");
        } else if let Some((key, value)) = line.split_once('=') {
            // A `;`, `-` or `!` stays on the key, which then matches nothing.
            found.extend(redirect(key.trim_start_matches(['+', '.']).trim(), value, in_core));
        }
    }
    found
}

fn redirect(key: &str, value: &str, in_core: bool) -> Option<Redirect> {
    let is = |name| key.eq_ignore_ascii_case(name);
    let name = |key| field(value, key).filter(|name| !name.is_empty()).map(str::to_owned);
    let flag = |key| field(value, key).is_some_and(is_true);
    if is("ActiveGameNameRedirects") {
        Some(Redirect::GameName { old: name("OldGameName")?, new: name("NewGameName")? })
    } else if is("ActiveClassRedirects") {
        Some(Redirect::Class { old: name("OldClassName")?, new: name("NewClassName")?, substring: false })
    } else if in_core && (is("ClassRedirects") || is("PackageRedirects")) {
        let (written, new) = (name("OldName")?, name("NewName")?);
        let wildcard = flag("MatchWildcard");
        let old = if wildcard { without_wildcards(&written) } else { &written }.to_owned();
        let substring = flag("MatchSubstring") || old != written;
        (!old.is_empty()).then(|| match is("ClassRedirects") {
            true => Redirect::Class { old, new, substring },
            false => Redirect::Package { old, new, substring },
        })
    } else {
        None
    }
}

fn without_wildcards(name: &str) -> &str {
    name.trim_start_matches(WILDCARD).trim_end_matches(WILDCARD)
}

/// The unquoted value of `key` in `(Key="value", Other=(nested, list))`.
fn field<'a>(list: &'a str, key: &str) -> Option<&'a str> {
    let list = list.trim_start().strip_prefix('(')?;
    let (mut start, mut depth, mut quoted) = (0, 0_usize, false);
    for (at, byte) in list.bytes().enumerate() {
        match byte {
            b'"' => quoted = !quoted,
            _ if quoted => {}
            b'(' => depth += 1,
            b')' if depth > 0 => depth -= 1,
            b',' | b')' if depth == 0 => match list[start..at].split_once('=') {
                Some((name, value)) if name.trim().eq_ignore_ascii_case(key) => {
                    return Some(value.trim().trim_matches('"'));
                }
                _ if byte == b')' => break,
                _ => start = at + 1,
            },
            _ => {}
        }
    }
    None
}

fn is_true(value: &str) -> bool {
    ["true", "yes", "on", "1"].iter().any(|word| value.eq_ignore_ascii_case(word))
}
