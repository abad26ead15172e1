//! Reads a `wbp.toml`, up to its first fault.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::slice;
use std::sync::Arc;

use toml_edit::{Document, Item, TableLike, TomlError, Value};
use wbp_compiler::limits::{SOURCE_BYTES, within_limit};
use wbp_compiler::paths::tidy;
use wbp_compiler::{Source, Span, Spanned};
use wbp_model::code::Code;
use wbp_model::name;

use super::Settings;
use crate::exclusions::Exclusions;
use crate::{BadCode, Error, SettingsFault as Fault, Vfs, parse_advice, parse_code};

const KEYS: [&str; 7] = ["exclude", "include", "allow", "warn", "all-blueprints", "deny-warnings", "baseline"];

/// `file` is absolute.
pub fn settings(vfs: &Vfs, file: &Path) -> Result<Settings, Error> {
    let shown = vfs.shown(file).to_owned();
    let bytes = vfs.read_start(file).and_then(|bytes| within_limit(bytes.len() as u64, SOURCE_BYTES).map(|()| bytes));
    let source = vfs.decode(file, &bytes.map_err(|cause| Error::Open { path: shown.clone(), cause })?);
    let document = Document::parse(source.text().unwrap_or_default()).map_err(|error| not_toml(&source, &error))?;
    let reader = Reader { vfs, folder: file.parent().unwrap_or(file) };
    let mut settings = Settings { file: Some(shown), ..Settings::default() };
    for entry in entries(&source, document.as_table()) {
        match entry.key {
            "check" => {
                let table = entry.item.as_table_like().ok_or_else(|| entry.must_be("a table, written `[check]`"))?;
                entries(&source, table).try_for_each(|entry| reader.set(&entry, &mut settings))?;
            }
            key if name::nearest(key, KEYS).is_some() => return Err(at(&entry.place, Fault::Misplaced(key.into()))),
            _ => return Err(entry.is_not_among(&["check"])),
        }
    }
    Ok(settings)
}

struct Reader<'a> {
    vfs: &'a Vfs,
    /// Where paths and patterns start.
    folder: &'a Path,
}

impl Reader<'_> {
    fn set(&self, entry: &Entry<'_>, settings: &mut Settings) -> Result<(), Error> {
        match entry.key {
            "exclude" => settings.exclude = Some(self.exclusions(entry)?),
            "include" => settings.include = self.folders(entry)?,
            "allow" => settings.allow = entry.codes(parse_code)?,
            "warn" => settings.warn = entry.codes(parse_advice)?,
            "all-blueprints" => settings.all_blueprints = entry.switch()?,
            "deny-warnings" => settings.deny_warnings = entry.switch()?,
            "baseline" => settings.baseline = Some(self.file(entry)?),
            _ => return Err(entry.is_not_among(&KEYS)),
        }
        Ok(())
    }

    fn exclusions(&self, entry: &Entry<'_>) -> Result<Exclusions, Error> {
        let (vfs, texts) = (Vfs::new(self.folder), entry.texts()?);
        let patterns: Vec<_> = texts.iter().map(|text| text.value.clone()).collect();
        Exclusions::new(&vfs, &patterns).map_err(|error| {
            let malformed = texts.iter().find(|text| Exclusions::new(&vfs, slice::from_ref(&text.value)).is_err());
            at(malformed.map_or(&entry.place, |text| &text.span), Fault::Path(error.into()))
        })
    }

    fn folders(&self, entry: &Entry<'_>) -> Result<Vec<PathBuf>, Error> {
        let folder = |text: &Spanned<String>| {
            self.vfs.locate(&self.path(&text.value)).map_err(|error| at(&text.span, Fault::Path(error.into())))
        };
        entry.texts()?.iter().map(folder).collect()
    }

    fn file(&self, entry: &Entry<'_>) -> Result<PathBuf, Error> {
        const EXPECTED: &str = "the path of a file, in quotes";
        let value = entry.item.as_value().ok_or_else(|| entry.must_be(EXPECTED))?;
        let path = self.path(&entry.text(value, EXPECTED)?.value);
        match self.vfs.base().join(&path).metadata().is_ok_and(|found| !found.is_file()) {
            true => Err(entry.must_be(EXPECTED)),
            false => Ok(path),
        }
    }

    /// A path as messages show it. One file serves Windows and the other systems, so either separator counts.
    fn path(&self, written: &str) -> PathBuf {
        tidy(self.vfs.shown(&self.vfs.absolute(&self.folder.join(written.replace('\\', "/")))))
    }
}

/// A key and its value.
struct Entry<'a> {
    key: &'a str,
    /// That of the key.
    place: Span,
    item: &'a Item,
}

fn entries<'a>(source: &'a Arc<Source>, table: &'a dyn TableLike) -> impl Iterator<Item = Entry<'a>> {
    table.iter().map(move |(key, item)| {
        let place = source.span(table.key(key).and_then(|key| key.span()).unwrap_or_default());
        Entry { key, place, item }
    })
}

impl Entry<'_> {
    fn switch(&self) -> Result<bool, Error> {
        self.item.as_bool().ok_or_else(|| self.must_be("`true` or `false`, without quotes"))
    }

    fn codes(&self, parse: fn(&str) -> Result<Code, BadCode>) -> Result<Vec<Code>, Error> {
        let code =
            |Spanned { value, span }| parse(String::as_str(&value)).map_err(|bad| at(&span, Fault::Code(value, bad)));
        self.texts()?.into_iter().map(code).collect()
    }

    fn texts(&self) -> Result<Vec<Spanned<String>>, Error> {
        const EXPECTED: &str = "a list of strings, as in `[\"one\", \"two\"]`";
        let list = self.item.as_array().ok_or_else(|| self.must_be(EXPECTED))?;
        list.iter().map(|value| self.text(value, EXPECTED)).collect()
    }

    fn text(&self, value: &Value, expected: &'static str) -> Result<Spanned<String>, Error> {
        let span = self.span(value.span());
        match value.as_str() {
            None => Err(at(&span, Fault::WrongType { key: self.key.to_owned(), expected })),
            // Such as the tab in "Content\test", which would match nothing.
            Some(text) if text.contains(char::is_control) => Err(at(&span, Fault::Backslash)),
            Some(text) if text.contains(char::REPLACEMENT_CHARACTER) => Err(at(&span, Fault::Encoding)),
            Some(text) => Ok(span.with(text.to_owned())),
        }
    }

    fn must_be(&self, expected: &'static str) -> Error {
        at(&self.span(self.item.span()), Fault::WrongType { key: self.key.to_owned(), expected })
    }

    fn is_not_among(&self, known: &'static [&'static str]) -> Error {
        at(&self.place, Fault::UnknownKey { key: self.key.to_owned(), known })
    }

    fn span(&self, range: Option<Range<usize>>) -> Span {
        range.map_or_else(|| self.place.clone(), |range| self.place.source.span(range))
    }
}

fn not_toml(source: &Arc<Source>, error: &TomlError) -> Error {
    let (text, range) = (source.text().unwrap_or_default(), error.span().unwrap_or_default());
    let hidden = text.get(range.clone()).and_then(|text| text.chars().find(|c| !c.is_ascii() && name::is_hidden(*c)));
    let fault = match text.get(..range.start) {
        // UTF-16 without a byte-order mark.
        _ if text.contains('\0') => Fault::Encoding,
        Some(before) if ["\\", "\\u", "\\U", "\\x"].iter().any(|escape| before.ends_with(escape)) => Fault::Backslash,
        _ => hidden.map_or_else(|| Fault::Syntax(error.message().to_owned()), Fault::Hidden),
    };
    at(&source.span(range), fault)
}

fn at(place: &Span, fault: Fault) -> Error {
    Error::Settings { place: place.clone(), fault }
}
