//! Where blueprints are read from: the disk, or a function of the caller's.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use wbp_model::code::Code;
use wbp_model::name::{self, Plain, Quoted};

use wbp_unreal::NATIVE_PREFIX;

use crate::source::tidy;
use crate::{Diagnostic, Report, Source, Span};

pub type Reader<'a> = Box<dyn FnMut(&Path) -> io::Result<Vec<u8>> + 'a>;

pub enum Files<'a> {
    /// Paths start from this folder. The map holds unsaved content, by canonical path.
    Disk(PathBuf, HashMap<PathBuf, Vec<u8>>),
    Reader(Reader<'a>),
}

/// Refuses a file of `length` bytes that is past `limit`.
pub fn within_limit(length: u64, limit: u64) -> io::Result<()> {
    let cause = || format!("it is larger than the limit of {} MiB", limit >> 20);
    (length <= limit).then_some(()).ok_or_else(|| io::Error::new(io::ErrorKind::FileTooLarge, cause()))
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

impl Files<'_> {
    /// The one path that stands for all the ways to name a file.
    pub fn identity(&self, path: &Path) -> io::Result<PathBuf> {
        match self {
            Self::Disk(root, _) => root.join(path).canonicalize(),
            Self::Reader(_) => Ok(tidy(path)),
        }
    }

    /// Reads an ordinary file of at most `limit` bytes.
    pub fn read(&mut self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let within_limit = |length| within_limit(length, limit);
        if let Self::Disk(_, unsaved) = &*self
            && !unsaved.is_empty()
            && let Some(bytes) = unsaved.get(&self.identity(path)?)
        {
            return within_limit(bytes.len() as u64).map(|()| bytes.clone());
        }
        match self {
            Self::Disk(root, _) => match fs::metadata(root.join(path))? {
                metadata if metadata.is_file() => within_limit(metadata.len()).and_then(|()| fs::read(root.join(path))),
                _ => Err(io::Error::other("it is not an ordinary file")),
            },
            Self::Reader(read) => {
                read(&with_slashes(tidy(path))).and_then(|bytes| within_limit(bytes.len() as u64).map(|()| bytes))
            }
        }
    }

    /// The file that `written` names from `folder`. A path written on Windows works anywhere.
    pub fn beside(&self, folder: &Path, written: &str) -> PathBuf {
        match self {
            Self::Disk(root, _) if root.join(folder).join(written).exists() => folder.join(written),
            _ => folder.join(written.replace('\\', "/")),
        }
    }

    /// Where the asset of `package` would be, if the `Content` folder that holds `from` may be its mount.
    pub fn in_same_content(&self, from: &Path, package: &str) -> Option<PathBuf> {
        let (mount, rest) = package.strip_prefix('/')?.split_once('/')?;
        let escapes = |part: &str| matches!(part, "" | "." | "..") || part.contains(':');
        if package.starts_with(NATIVE_PREFIX)
            || mount.eq_ignore_ascii_case("Engine")
            || rest.split(['/', '\\']).any(escapes)
        {
            return None;
        }
        let whole = match self {
            Self::Disk(root, _) => tidy(&std::path::absolute(root.join(from)).ok()?),
            Self::Reader(_) => tidy(from),
        };
        let is_content = |folder: &Path| folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case("Content"));
        let (levels, content) = whole.ancestors().skip(1).enumerate().find(|(_, folder)| is_content(folder))?;
        if matches!(self, Self::Disk(..)) && !may_be_mounted_as(content, mount) {
            return None;
        }
        Some(from.parent()?.join("../".repeat(levels)).join(format!("{rest}.uasset")))
    }

    /// The name of a file beside the missing `path` that it is probably a misspelling of.
    pub fn similar(&self, path: &Path) -> Option<String> {
        let Self::Disk(root, _) = self else { return None };
        let entries = fs::read_dir(Path::new(".").join(root).join(path.parent()?)).ok()?;
        let mut names: Vec<_> = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect();
        names.sort();
        let wanted = path.file_name()?.to_str()?;
        name::nearest(wanted, names.iter().map(String::as_str).filter(|name| *name != wanted)).map(str::to_owned)
    }
}

/// A `Content` folder is `/Game` beside a project's descriptor, and has the plugin's name beside a plugin's.
fn may_be_mounted_as(content: &Path, mount: &str) -> bool {
    let beside = content.parent().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    let mounts = beside.filter_map(|entry| {
        let file = entry.file_name().into_string().ok()?;
        match file.rsplit_once('.')? {
            (_, extension) if extension.eq_ignore_ascii_case("uproject") => Some("Game".to_owned()),
            (plugin, extension) => extension.eq_ignore_ascii_case("uplugin").then(|| plugin.to_owned()),
        }
    });
    let mounts: Vec<_> = mounts.collect();
    mounts.is_empty() || mounts.iter().any(|own| name::same(own, mount))
}

/// An archive's keys have `/` on every system. In one of Windows's verbatim paths, that would be no separator.
fn with_slashes(path: PathBuf) -> PathBuf {
    match path.to_str() {
        Some(text) if !text.starts_with(r"\\?\") => text.replace(std::path::MAIN_SEPARATOR, "/").into(),
        _ => path,
    }
}
