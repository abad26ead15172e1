//! What every package does to paths: tidying them, showing them, and telling files by their names.

use std::io;
use std::path::{self, Component, MAIN_SEPARATOR, Path, PathBuf};

/// `path` without needless `.` and `..`.
pub fn tidy(path: &Path) -> PathBuf {
    let mut tidied = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if tidied.file_name().is_some() => drop(tidied.pop()),
            _ => tidied.push(component),
        }
    }
    if tidied.as_os_str().is_empty() {
        tidied.push(".");
    }
    tidied
}

/// The absolute path, without links, of something that exists. It is [`plain`].
pub fn real(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().map(plain)
}

/// `path` without Windows's verbatim prefix, `\\?\`, unless it would then name something else.
///
/// The crate `dunce` would keep it on a network path or a long one, which then seems to lie outside its own folder. The
/// standard library puts it back wherever Windows needs it.
pub fn plain(path: PathBuf) -> PathBuf {
    let shorter = path.to_str().filter(|_| cfg!(windows)).and_then(without_verbatim_prefix);
    // Without the prefix, Windows drops a name's final dot, and takes `NUL` for a device.
    let is_the_same = |text: &String| path::absolute(text).is_ok_and(|read| read.as_os_str() == text.as_str());
    shorter.filter(is_the_same).map_or(path, PathBuf::from)
}

fn without_verbatim_prefix(path: &str) -> Option<String> {
    let rest = path.strip_prefix(r"\\?\")?;
    match rest.strip_prefix(r"UNC\") {
        Some(share) => Some(format!(r"\\{share}")),
        None => (rest.get(1..3) == Some(r":\")).then(|| rest.to_owned()),
    }
}

/// `path` with `/` for the system's separator. Where that is not `\`, a name may hold one.
pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// Whether the last part of `path` is `name`, in any letter case.
pub fn is_named(path: &Path, name: &str) -> bool {
    path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}

/// Whether the name of `path` ends in `suffix`, in any letter case.
pub fn ends_in(path: &Path, suffix: &str) -> bool {
    let bytes = path.as_os_str().as_encoded_bytes();
    bytes.len().checked_sub(suffix.len()).is_some_and(|start| bytes[start..].eq_ignore_ascii_case(suffix.as_bytes()))
}

/// Whether a search of a folder passes over `path`, because it is hidden or is Cargo's build folder.
///
/// macOS leaves a `._` twin of each file on foreign disks, and editors leave hidden backups.
pub fn is_hidden_or_built(path: &Path) -> bool {
    let is_built = || path.join("CACHEDIR.TAG").exists() || path.with_file_name("Cargo.toml").exists();
    path.file_name().is_some_and(|name| {
        name.as_encoded_bytes().starts_with(b".") || (name.eq_ignore_ascii_case("target") && is_built())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_windows_drops_a_verbatim_prefix_and_only_a_needless_one() {
        let long = format!(r"C:\{}A.h", r"folder\".repeat(50));
        for (verbatim, on_windows) in [
            (r"\\?\C:\Game\A.h", r"C:\Game\A.h"),
            (r"\\?\UNC\server\share\A.h", r"\\server\share\A.h"),
            (&format!(r"\\?\{long}"), &long),
            (r"\\?\C:\Game\A.", r"\\?\C:\Game\A."),
            (r"\\?\Volume{1}\A.h", r"\\?\Volume{1}\A.h"),
        ] {
            assert_eq!(plain(verbatim.into()).as_os_str(), if cfg!(windows) { on_windows } else { verbatim });
        }
    }
}
