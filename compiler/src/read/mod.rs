//! The readers. Each returns what it could read, and reports the rest.

#[cfg(feature = "project")]
pub mod cpp;
#[cfg(feature = "rust")]
pub mod rust;
pub mod sniff;
mod toml;
mod uasset;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wbp_model::code::Code;
use wbp_model::name::{Plain, Quoted};
use wbp_unreal::asset::{self, Depth};

pub use self::toml::vocabulary;
pub(crate) use self::toml::{FindTheme, read as read_toml};
#[cfg(feature = "project")]
pub(crate) use self::toml::{SetKeys, key_paths};
#[cfg(feature = "project")]
pub use self::toml::{property, syntax};
pub(crate) use self::uasset::read_asset;

use crate::blueprint::Blueprint;
use crate::{Diagnostic, Report, Source, Span, Theme, limits, paths};

/// How much of a blueprint is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// All of it.
    Full,
    /// What it takes to check bindings. An asset's tracks and its widgets' values are left out.
    Names,
}

/// What becomes of a TOML file that has a syntax error. Only the first such error is reported, either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnSyntaxError {
    /// Nothing of it is read.
    Stop,
    /// The rest is read and checked, as an editor needs.
    #[cfg(feature = "project")]
    ReadOn,
}

/// A file format for blueprints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// wbp's own.
    Toml,
    /// Unreal's.
    Asset,
}

impl Format {
    /// The format that the end of a file's name stands for, in any letter case.
    pub fn of(path: &Path) -> Option<Self> {
        let formats = [(".wbp.toml", Self::Toml), (".uasset", Self::Asset)];
        formats.into_iter().find(|(suffix, _)| paths::ends_in(path, suffix)).map(|(_, format)| format)
    }

    /// The most bytes that such a file may have.
    pub fn size_limit(self) -> u64 {
        match self {
            Self::Toml => limits::TOML_BYTES,
            Self::Asset => limits::ASSET_BYTES,
        }
    }

    pub(crate) fn read(
        self,
        path: &Path,
        bytes: impl AsRef<[u8]>,
        detail: Detail,
        on_error: OnSyntaxError,
        find_theme: &mut FindTheme<'_>,
        report: &mut Report,
    ) -> Blueprint {
        match self {
            Self::Toml => match text(path, bytes.as_ref(), report) {
                Some(source) => toml::read(&source, on_error, find_theme, report),
                None => Blueprint::unreadable(Source::new(path, None)),
            },
            Self::Asset => {
                let asset =
                    asset::read(bytes.as_ref(), if detail == Detail::Full { Depth::Full } else { Depth::Outline });
                drop(bytes);
                read_asset(Source::new(path, None), asset, detail, report)
            }
        }
    }
}

/// Whether a file is named as a theme is, in any letter case.
pub fn is_theme(path: &Path) -> bool {
    paths::ends_in(path, ".theme.toml")
}

/// Reads the theme whose file has these `bytes`.
pub(crate) fn read_theme(path: &Path, identity: PathBuf, bytes: &[u8], on_error: OnSyntaxError) -> Theme {
    let mut report = Report::default();
    match text(path, bytes, &mut report) {
        Some(source) => toml::read_theme(&source, identity, on_error),
        None => Theme { identity: Some(identity), ..Theme::unreadable(Source::new(path, None), report) },
    }
}

/// Reports at `blame` why the file at `path` could not be read.
pub fn report_unread<'r>(path: &Path, error: &io::Error, blame: &Span, report: &'r mut Report) -> &'r mut Diagnostic {
    let (code, cause) = match error.kind() {
        io::ErrorKind::NotFound => (Code::Unreadable, "there is no such file".to_owned()),
        io::ErrorKind::FileTooLarge => (Code::TooLarge, error.to_string()),
        _ => (Code::Unreadable, error.to_string()),
    };
    report.error(code, blame, format!("cannot read {}: {}", Quoted(Source::new(path, None).name()), Plain(&cause)))
}

/// A file's text, without its byte-order mark. It is UTF-8, or UTF-16 with a mark, as Windows PowerShell's `>` writes.
fn text(path: &Path, bytes: &[u8], report: &mut Report) -> Option<Arc<Source>> {
    let source = |text: &str| Source::new(path, Some(text.trim_start_matches('\u{feff}').to_owned()));
    // A blueprint starts with ASCII, so its zeros show a wide encoding where no byte-order mark does.
    let (span, message) = match (bytes, str::from_utf8(bytes)) {
        ([0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] | [1..=0xff, 0, 0, 0, ..] | [0, 0, 0, 1..=0xff, ..], _) => {
            (Source::new(path, None).start(), "the file is saved as UTF-32")
        }
        ([first @ 0xff, 0xfe, ..] | [first @ 0xfe, 0xff, ..], _) => {
            let (pairs, odd) = bytes.as_chunks();
            let unit = if *first == 0xff { u16::from_le_bytes } else { u16::from_be_bytes };
            match String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>()) {
                Ok(text) if odd.is_empty() => return Some(source(&text)),
                _ => (Source::new(path, None).start(), "the file is not valid UTF-16"),
            }
        }
        ([1..=0xff, 0, ..] | [0, 1..=0xff, ..], _) => {
            (Source::new(path, None).start(), "the file is saved as UTF-16 without a byte-order mark")
        }
        (_, Ok(text)) => return Some(source(text)),
        (_, Err(error)) => {
            let before = source(&String::from_utf8_lossy(&bytes[..error.valid_up_to()]));
            let at = before.text().map_or(0, str::len);
            (source(&String::from_utf8_lossy(bytes)).span(at..at + 3), "the file is not valid UTF-8")
        }
    };
    report.error(Code::Unreadable, &span, message).help("save it as UTF-8");
    None
}
