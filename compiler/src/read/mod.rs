//! The readers. Each returns what it could read, and reports the rest.

#[cfg(feature = "project")]
pub mod cpp;
#[cfg(feature = "rust")]
pub mod rust;
pub mod sniff;
mod toml;
mod uasset;

use std::path::Path;
use std::sync::Arc;

use wbp_model::code::Code;
use wbp_unreal::asset::{self, Depth};

pub use self::toml::vocabulary;
pub use uasset::{read_asset, reference, report_asset_error};

use crate::blueprint::Blueprint;
use crate::{Report, Source, limits};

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
        let name = path.file_name()?.as_encoded_bytes().to_ascii_lowercase();
        let formats = [(".wbp.toml", Self::Toml), (".uasset", Self::Asset)];
        formats.into_iter().find(|(suffix, _)| name.ends_with(suffix.as_bytes())).map(|(_, format)| format)
    }

    /// The most bytes that such a file may have.
    pub fn size_limit(self) -> u64 {
        match self {
            Self::Toml => limits::TOML_BYTES,
            Self::Asset => limits::ASSET_BYTES,
        }
    }

    pub(crate) fn read(self, path: &Path, bytes: Vec<u8>, report: &mut Report) -> Blueprint {
        match self {
            Self::Toml => match text(path, bytes, report) {
                Some(source) => toml::read(&source, report),
                None => Blueprint::unreadable(Source::new(path, None)),
            },
            Self::Asset => {
                let asset = asset::read(&bytes, Depth::Full);
                drop(bytes);
                read_asset(Source::new(path, None), asset, report)
            }
        }
    }
}

/// A UTF-8 file's text, without its byte-order mark.
fn text(path: &Path, bytes: Vec<u8>, report: &mut Report) -> Option<Arc<Source>> {
    let source = |text: &str| Source::new(path, Some(text.trim_start_matches('\u{feff}').to_owned()));
    // A blueprint starts with ASCII, so its zeros show a wide encoding where no byte-order mark does.
    let (span, message) = match (&bytes[..], str::from_utf8(&bytes)) {
        ([0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] | [1..=0xff, 0, 0, 0, ..] | [0, 0, 0, 1..=0xff, ..], _) => {
            (Source::new(path, None).start(), "the file is saved as UTF-32")
        }
        ([0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [1..=0xff, 0, ..] | [0, 1..=0xff, ..], _) => {
            (Source::new(path, None).start(), "the file is saved as UTF-16")
        }
        (_, Ok(text)) => return Some(source(text)),
        (_, Err(error)) => {
            let before = source(&String::from_utf8_lossy(&bytes[..error.valid_up_to()]));
            let at = before.text().map_or(0, str::len);
            (source(&String::from_utf8_lossy(&bytes)).span(at..at + 3), "the file is not valid UTF-8")
        }
    };
    report.error(Code::Unreadable, &span, message).help("save it as UTF-8");
    None
}
