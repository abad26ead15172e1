//! A file with its tables read: resolves names and references, and opens bodies.

use std::cell::{Cell, OnceCell};
use std::sync::Arc;

use super::ObjectPath;
use super::cursor::{Cursor, RawStr};
use super::error::{Error, Result};
use super::limits::DECODED_BYTES;
use super::name::Name;
use super::summary::{Summary, Table};
use super::table::{self, Export, Import, Ref};
use super::version::Version;

/// No real object has this many owners, so a longer chain is a cycle.
const DEEPEST_OBJECT: usize = 32;

/// What a byte of the file adds to the budget, and what a byte of an opened body takes from it.
/// A sound file has each body opened once, which leaves half for the text of paths.
const BUDGET_PER_BYTE: usize = 64;
const COST_PER_BODY_BYTE: usize = 32;

/// What a byte of a body becomes once decoded, with names up to the usual length.
const HELD_PER_BODY_BYTE: usize = 4;
const HELD_PER_BODY: usize = 256;
pub const USUAL_NAME: usize = 64;

pub struct Package<'a> {
    pub version: Version,
    pub exports: Vec<Export<'a>>,
    pub imports: Vec<Import<'a>>,
    /// Filled when the first soft path is decoded.
    pub soft_paths: OnceCell<Vec<ObjectPath>>,
    /// The paths of the imports, each filled when it is first shared.
    shared_paths: OnceCell<Vec<OnceCell<Option<Arc<ObjectPath>>>>>,
    soft_path_table: Table,
    file: &'a [u8],
    header_size: usize,
    name: RawStr<'a>,
    names: Vec<RawStr<'a>>,
    /// Keeps work linear when references, or the bodies of several exports, share their bytes.
    budget: Cell<usize>,
    /// Bounds memory, which even so could be hundreds of times the size of the file.
    held: Cell<usize>,
}

impl<'a> Package<'a> {
    /// Reads the tables, and needs no more of the file than they take.
    pub fn read(file: &'a [u8], summary: &Summary<'a>, names: Vec<RawStr<'a>>) -> Result<Self> {
        let (imports, exports) = table::read(file, summary, &names)?;
        Ok(Self {
            version: summary.version,
            exports,
            soft_paths: OnceCell::new(),
            shared_paths: OnceCell::new(),
            soft_path_table: summary.soft_paths,
            file,
            header_size: summary.header_size,
            name: summary.package_name,
            names,
            imports,
            budget: Cell::new(file.len().saturating_mul(BUDGET_PER_BYTE)),
            held: Cell::new(0),
        })
    }

    /// Checks that the file is whole, even where it will not be read.
    pub fn require_bodies(&self) -> Result<()> {
        let ends = self.exports.iter().map(|export| export.offset.saturating_add(export.size));
        let (len, needed) = (self.file.len(), ends.fold(self.header_size, usize::max));
        if needed > len { Err(Error::CutShort { len, needed }) } else { Ok(()) }
    }

    pub fn body(&self, export: usize) -> Result<Cursor<'a>> {
        let Export { offset, size, name, .. } = self.exports[export];
        self.work(size.saturating_mul(COST_PER_BODY_BYTE), offset)?;
        self.hold(size.saturating_mul(HELD_PER_BODY_BYTE).saturating_add(HELD_PER_BODY))?;
        self.hold_name(name).and(self.hold_name(self.class_of(export)))?;
        Ok(Cursor::new(self.file, offset, offset.saturating_add(size)))
    }

    /// The number of soft paths in the header, and where they start.
    pub fn soft_path_list(&self) -> (usize, Cursor<'a>) {
        let Table { count, offset } = self.soft_path_table;
        (count, Cursor::new(self.file, offset, self.header_size))
    }

    #[inline]
    pub fn name(&self, cursor: &mut Cursor) -> Result<Name<'a>> {
        self.hold_name(Name::read(cursor, &self.names)?)
    }

    pub fn reference(&self, cursor: &mut Cursor) -> Result<Ref> {
        Ref::read(cursor, self.imports.len(), self.exports.len())
    }

    /// The name of an object; empty for null.
    pub fn name_of(&self, object: Ref) -> Name<'a> {
        self.entry(object).map(|(name, _)| name).unwrap_or_default()
    }

    pub fn class_of(&self, export: usize) -> Name<'a> {
        self.name_of(self.exports[export].class)
    }

    /// The exports of one class.
    pub fn exports_of(&self, class: &str) -> impl Iterator<Item = usize> {
        (0..self.exports.len()).filter(move |&index| self.class_of(index).is(class))
    }

    /// The default object of the class at the export `class`, which is the only instance that its file holds.
    pub fn default_object(&self, class: Option<usize>) -> Option<usize> {
        let class = Ref::Export(class?);
        self.exports.iter().position(|export| export.class == class)
    }

    /// The path of an object, or `None` for null. An error is placed at `offset`.
    pub fn path(&self, object: Ref, offset: usize) -> Result<Option<ObjectPath>> {
        let mut path = ObjectPath::default();
        let mut current = object;
        for _ in 0..DEEPEST_OBJECT {
            let Some((name, outer)) = self.entry(current) else { return Ok(None) };
            self.spend(name.base.units() + path.name.len(), offset)?;
            if let (Ref::Import(_), Ref::Null) = (current, outer) {
                path.package = name.decode();
                return Ok(Some(path));
            }
            let inner = std::mem::replace(&mut path.name, name.decode());
            if !inner.is_empty() {
                path.name.extend([".", &inner]);
            }
            if outer == Ref::Null {
                self.spend(self.name.units(), offset)?;
                // Older files store a placeholder instead of their own path.
                let own = self.name.decode();
                path.package = if own.starts_with('/') { own } else { String::new() };
                return Ok(Some(path));
            }
            current = outer;
        }
        Err(Error::Corrupt { offset, reason: "an object is its own owner" })
    }

    /// The path of an import, decoded once however many ask for it.
    pub fn shared_path(&self, import: usize, offset: usize) -> Result<Option<Arc<ObjectPath>>> {
        let shared = &self.shared_paths.get_or_init(|| vec![OnceCell::new(); self.imports.len()])[import];
        if let Some(path) = shared.get() {
            // Whoever uses it may still read or copy it each time.
            return self
                .work(path.as_ref().map_or(0, |path| path.package.len() + path.name.len()), offset)
                .map(|()| path.clone());
        }
        let path = self.path(Ref::Import(import), offset)?;
        Ok(shared.get_or_init(|| path.map(Arc::new)).clone())
    }

    /// Accounts for a copy of text that the size of the bytes at `offset` does not bound.
    pub fn spend(&self, length: usize, offset: usize) -> Result<()> {
        self.work(length, offset).and_then(|()| self.hold(length))
    }

    /// Accounts for memory that is about to be taken. Once it has failed, it always does.
    pub fn hold(&self, bytes: usize) -> Result<()> {
        self.held.set(self.held.get().saturating_add(bytes));
        if self.held.get() <= DECODED_BYTES { Ok(()) } else { Err(Error::TooLarge) }
    }

    #[inline]
    fn hold_name(&self, name: Name<'a>) -> Result<Name<'a>> {
        match name.base.bytes.len() {
            ..=USUAL_NAME => Ok(name),
            // UTF-8 takes up to twice the bytes.
            length => self.hold(2 * length).map(|()| name),
        }
    }

    fn work(&self, cost: usize, offset: usize) -> Result<()> {
        let Some(left) = self.budget.get().checked_sub(cost) else {
            return Err(Error::Corrupt { offset, reason: "the same data is used too many times" });
        };
        self.budget.set(left);
        Ok(())
    }

    fn entry(&self, object: Ref) -> Option<(Name<'a>, Ref)> {
        match object {
            Ref::Null => None,
            Ref::Import(index) => self.imports.get(index).map(|row| (row.name, row.outer)),
            Ref::Export(index) => self.exports.get(index).map(|row| (row.name, row.outer)),
        }
    }
}
