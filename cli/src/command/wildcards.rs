//! Expands `*` and `?` in paths, which Windows's shells leave to each program.
//!
//! Expanding the whole command line would also expand the patterns of `--exclude`, since PowerShell drops their quotes.

use std::path::{Component, Path, PathBuf};

use glob::{MatchOptions, Pattern};

/// The paths that `path` matches, in order. As in a Unix shell, one that matches nothing stands for itself.
pub fn expand(path: &Path) -> Vec<PathBuf> {
    matches(path).filter(|found| !found.is_empty()).unwrap_or_else(|| vec![path.to_owned()])
}

/// `None` if `path` is no pattern.
fn matches(path: &Path) -> Option<Vec<PathBuf>> {
    let is_wild =
        |part: Component<'_>| matches!(part, Component::Normal(name) if name.to_string_lossy().contains(['*', '?']));
    if !path.components().any(is_wild) {
        return None;
    }
    // On Windows a bracket is only ever part of a name.
    let pattern = path.to_str()?.replace('[', &Pattern::escape("["));
    let found = glob::glob_with(&pattern, MatchOptions { case_sensitive: false, ..MatchOptions::new() }).ok()?;
    // glob's own option for this panics on a name that is not Unicode.
    let hidden_parts = |path: &Path| {
        let is_hidden = |part: &_| matches!(part, Component::Normal(name) if name.as_encoded_bytes().starts_with(b"."));
        path.components().filter(is_hidden).count()
    };
    // A folder that cannot be listed is kept, so that the check reports it.
    let found = found.map(|each| each.unwrap_or_else(|error| error.path().to_owned()));
    Some(found.filter(|each| hidden_parts(each) <= hidden_parts(path)).collect())
}

#[cfg(test)]
mod tests {
    use wbp_tests::Files;

    use super::expand;

    #[test]
    fn wildcards_match_in_any_case_but_not_what_is_hidden() {
        let names = ["UI [1]/A.uasset", "UI [1]/Bb.UASSET", "UI [1]/._A.uasset", "UI [1]/Old/C.uasset"];
        let files = names.iter().fold(Files::new(), |files, name| files.file(name, ""));
        for (pattern, expected) in [
            ("UI [1]/*.uasset", &names[..2]),
            ("*/?.uasset", &names[..1]),
            ("UI [1]/._*", &names[2..3]),
            ("**/C.uasset", &names[3..]),
            ("*.h", &["*.h"]),
            ("a***", &["a***"]),
        ] {
            let expected: Vec<_> = expected.iter().map(|name| files.path(name)).collect();
            assert_eq!(expand(&files.path(pattern)), expected, "{pattern}");
        }
    }
}
