//! Reads the files of a comparison, and flattens them in a form that suits them all.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::UTF_8;
use toml_edit::DocumentMut;
use twox_hash::XxHash3_128;
use wbp_compiler::Alone;
use wbp_compiler::limits::{ASSET_BYTES, TOML_BYTES};
use wbp_compiler::read::{Detail, Format};
use wbp_unreal::asset::dump::{self, Dump};
use wbp_unreal::asset::{Asset, Depth, Error as AssetError, is_surely_other};

use super::renames::Renames;
use super::sheet::{CLASS, Item, SHEET_BYTES, Sheet};
use super::value::{CompareBy, Value};
use super::{Limit, Part, asset, find_renames, toml};
use crate::convert::{Context, convert, convert_with};
use crate::project::require_no_errors;
use crate::{Error, Project};

pub struct Revision<'a> {
    path: &'a Path,
    bytes: Vec<u8>,
    digest: u128,
    content: Content,
}

enum Content {
    Absent,
    Asset(Dump),
    Toml(DocumentMut),
    Bytes(Option<String>),
}

pub fn read_all<'a>(project: &Project, files: &[Option<&'a Path>]) -> Result<Vec<Revision<'a>>, Error> {
    files.iter().map(|file| file.map_or(Ok(Revision::absent()), |file| Revision::read(project, file))).collect()
}

/// Refuses the files on which advice to take a side could lose work.
pub fn require_mergeable(revisions: &[Revision]) -> Result<(), Error> {
    // A command that failed to fetch a revision leaves an empty file.
    match revisions.iter().find(|revision| revision.bytes.is_empty() && revision.path != Path::new("")) {
        Some(empty) => Err(Error::CannotCompare { path: empty.path.to_owned(), cause: "it is empty".into() }),
        None if toml_among_assets(revisions).is_some() => Err(Error::MixedMerge),
        None => Ok(()),
    }
}

/// A sheet for each revision, with the keys of the first.
pub fn sheets(project: &Project, mut revisions: Vec<Revision>) -> Result<(Vec<Sheet>, Vec<Limit>), Error> {
    let mut limits = Vec::new();
    for revision in &revisions {
        if let Content::Bytes(why) = &revision.content {
            limits.push(why.clone().map_or(Limit::NotABlueprint, Limit::Unread));
        }
    }
    limits.dedup();
    if limits.is_empty() {
        if convert_if_mixed(project, &mut revisions)? {
            limits.push(Limit::Converted);
        }
        match flatten_all(&revisions) {
            Some(sheets) => return Ok((sheets, limits)),
            None => limits = vec![Limit::Unread(format!("its fields take more than {} MiB", SHEET_BYTES >> 20))],
        }
    }
    Ok((revisions.iter().map(Revision::as_bytes).collect(), limits))
}

fn flatten_all(revisions: &[Revision]) -> Option<Vec<Sheet>> {
    let mut sheets: Vec<Sheet> = Vec::new();
    for revision in revisions {
        let sheet = revision.flatten(&Renames::default())?;
        let renames = sheets.first().map(|first| find_renames::find(first, &sheet)).unwrap_or_default();
        sheets.push(if renames.is_empty() { sheet } else { revision.flatten(&renames)? });
    }
    Some(sheets)
}

fn toml_among_assets<'a, 'b>(revisions: &'a [Revision<'b>]) -> Option<&'a Revision<'b>> {
    let has_asset = revisions.iter().any(|revision| matches!(revision.content, Content::Asset(_)));
    revisions.iter().find(|revision| has_asset && matches!(revision.content, Content::Toml(_)))
}

/// If there are both assets and TOML, writes each as `convert` would, so that both spell a value in one way.
fn convert_if_mixed(project: &Project, revisions: &mut [Revision]) -> Result<bool, Error> {
    let vfs = project.vfs();
    let Some(toml) = toml_among_assets(revisions) else { return Ok(false) };
    // An asset's nested blueprints are named by their paths only if the TOML does that.
    let nests = vfs.loader().load_toml(toml.path, &toml.bytes).widgets.iter().any(|node| node.nested.is_some());
    let folder = toml.path.parent().filter(|_| nests);
    for revision in revisions {
        let (path, bytes) = (revision.path, &revision.bytes);
        let converted = match revision.content {
            Content::Asset(_) if Format::of(path) == Some(Format::Asset) => project.convert(path, folder)?,
            Content::Asset(_) => {
                let unit = vfs.loader().resolver(&Alone).load_asset(path, bytes, Detail::Full);
                require_no_errors(&unit)?;
                convert(&unit)
            }
            Content::Toml(_) => {
                let unit = vfs.loader().load_toml(path, bytes);
                let context = Context { folder: folder.map(|folder| (vfs, folder)), ..Context::default() };
                require_no_errors(&unit)?;
                convert_with(&unit, &context)
            }
            _ => continue,
        };
        revision.content = parse(path, &converted.text)?;
    }
    Ok(true)
}

impl<'a> Revision<'a> {
    fn absent() -> Self {
        Self { path: Path::new(""), bytes: Vec::new(), digest: 0, content: Content::Absent }
    }

    pub fn read(project: &Project, path: &'a Path) -> Result<Self, Error> {
        // A pipe such as `/dev/fd/3` has no real path, so one is sought only to word a failure.
        let (bytes, digest) = read_start(&project.vfs().base().join(path)).map_err(|cause| {
            project.vfs().require(path).err().unwrap_or_else(|| Error::Open { path: path.to_owned(), cause })
        })?;
        let content = if bytes.is_empty() { Content::Absent } else { decode(path, &bytes)? };
        Ok(Self { path, bytes, digest, content })
    }

    /// `None` if the sheet would be too large.
    pub fn flatten(&self, renames: &Renames) -> Option<Sheet> {
        match &self.content {
            Content::Asset(dump) => asset::flatten(dump, renames),
            Content::Toml(document) => toml::flatten(document, renames),
            Content::Absent | Content::Bytes(_) => Some(Sheet::default()),
        }
    }

    fn as_bytes(&self) -> Sheet {
        let mut file = Item::new(String::new(), Part::File, "");
        let class = match wbp_unreal::asset::read(&self.bytes, Depth::Outline) {
            Ok(Asset::WidgetBlueprint(_)) => Some("WidgetBlueprint".to_owned()),
            Ok(Asset::Redirector { destination }) => Some(format!("redirector to {destination}")),
            Ok(Asset::Other { class }) => Some(class),
            Err(_) => None,
        };
        if let Some(class) = class {
            file.add(CLASS, Value { shown: class, compare_by: CompareBy::WhereKnown });
        }
        file.add("(content)", Value::undecoded(self.digest));
        Sheet::new(if self.bytes.is_empty() { Vec::new() } else { vec![file] })
    }
}

/// A file's bytes up to one past the limit, and the digest of them all.
fn read_start(path: &Path) -> io::Result<(Vec<u8>, u128)> {
    let (mut file, mut hasher) = (File::open(path)?, XxHash3_128::new());
    let (mut start, mut chunk) = (Vec::new(), Vec::new());
    (&mut file).take(ASSET_BYTES + 1).read_to_end(&mut start)?;
    hasher.write(&start);
    // A pipe or a device can be endless, and its start alone proves nothing.
    let metadata = file.metadata()?;
    if !metadata.is_file() && start.len() as u64 > ASSET_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut rest = file.take(metadata.len());
    while (&mut rest).take(1 << 16).read_to_end(&mut chunk)? > 0 {
        hasher.write(&chunk);
        chunk.clear();
    }
    Ok((start, hasher.finish_128()))
}

fn decode(path: &Path, bytes: &[u8]) -> Result<Content, Error> {
    let too_large = |limit: u64| Content::Bytes(Some(format!("it is larger than {} MiB", limit >> 20)));
    if bytes.len() as u64 > ASSET_BYTES {
        return Ok(too_large(ASSET_BYTES));
    }
    Ok(match dump::read(bytes, XxHash3_128::oneshot) {
        Ok(dump) => dump.map_or(Content::Bytes(None), Content::Asset),
        Err(AssetError::NotAnAsset) if Format::of(path) != Some(Format::Asset) => match UTF_8.decode(bytes) {
            (_, _, true) => return Err(Error::CannotCompare { path: path.to_owned(), cause: "it is not text".into() }),
            _ if bytes.len() as u64 > TOML_BYTES => too_large(TOML_BYTES),
            (text, ..) => parse(path, &text)?,
        },
        Err(error) => Content::Bytes((!is_surely_other(bytes, &error)).then(|| error.to_string())),
    })
}

fn parse(path: &Path, text: &str) -> Result<Content, Error> {
    let refuse = |error: toml_edit::TomlError| {
        let line = error.span().and_then(|span| text.get(..span.start)).map_or(0, |text| text.matches('\n').count());
        Error::CannotCompare { path: path.to_owned(), cause: format!("line {}: {}", line + 1, error.message()) }
    };
    text.parse().map(Content::Toml).map_err(refuse)
}
