//! Between paths and `file:` URIs.

use std::path::{Path, PathBuf};

use gen_lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use wbp_compiler::paths::{slashed, tidy};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

/// `None` for another scheme, such as that of a file's earlier revision.
pub fn to_path(uri: &Uri) -> Option<PathBuf> {
    Some(tidy(Path::new(&decode(uri.as_ref(), cfg!(windows))?)))
}

pub fn from_path(path: &Path) -> Uri {
    encode(&slashed(path)).into()
}

fn decode(uri: &str, is_windows: bool) -> Option<String> {
    let (_, rest) = uri.split_once(':').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("file"))?;
    let rest = percent_decode_str(rest).decode_utf8().ok()?;
    let (host, path) = match rest.strip_prefix("//") {
        Some(rest) => rest.split_at(rest.find('/')?),
        None => ("", &*rest),
    };
    match (host, path.as_bytes()) {
        // Editors differ in the case of a drive's letter, and the system gives a capital.
        ("" | "localhost", [b'/', drive @ (b'a'..=b'z' | b'A'..=b'Z'), b':', ..]) if is_windows => {
            Some(format!("{}{}", char::from(drive.to_ascii_uppercase()), &path[2..]))
        }
        ("" | "localhost", [b'/', ..]) => Some(path.to_owned()),
        _ => (is_windows && !host.is_empty()).then(|| format!("//{host}{path}")),
    }
}

fn encode(path: &str) -> String {
    let start = match path.as_bytes() {
        [b'/', b'/', ..] => "",
        [b'/', ..] => "//",
        _ => "///",
    };
    format!("file:{start}{}", utf8_percent_encode(path, ESCAPED))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_of_each_system_come_back() {
        for (path, uri, is_windows) in [
            ("/a b/é#.rs", "file:///a%20b/%C3%A9%23.rs", false),
            ("C:/Game/A.h", "file:///C:/Game/A.h", true),
            ("//server/share/A.h", "file://server/share/A.h", true),
        ] {
            assert_eq!((encode(path), decode(uri, is_windows)), (uri.to_owned(), Some(path.to_owned())));
        }
        for uri in ["file:///c%3A/A.h", "file://localhost/C:/A.h"] {
            assert_eq!(decode(uri, true).as_deref(), Some("C:/A.h"));
        }
        assert_eq!(["git:/a.rs", "file:a", "file://other/a"].map(|uri| decode(uri, false)), [None, None, None]);
    }
}
