//! Compiling a blueprint or a theme at run time.

use std::io;
use std::path::Path;

use wbp_compiler::{Disk, Loader, Reader};
use wbp_model::name::Quoted;

use crate::class::class_of;
use crate::{Class, Fault, Faults, Theme};

impl Class {
    /// Compiles a `.wbp.toml` or `.uasset` file, with those that it extends and nests. Needs the feature `load`.
    ///
    /// # Errors
    ///
    /// Every error in the files. Warnings stop nothing; `wbp check` shows them.
    ///
    #[doc = example!()]
    /// let skin = Class::load("ui/skin.wbp.toml")?;
    /// let menu = Instance::with_class(Menu::default(), &skin)?;
    /// assert_eq!(menu.class().name(), "skin");
    /// # Ok::<(), Faults>(())
    /// ```
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Faults> {
        Self::compile(Loader::new(Disk::default()), path.as_ref())
    }

    /// Like [`Self::load`], with `read` in place of the disk, as for an archive. Needs the feature `load`.
    ///
    /// `read` is given `path`, and the paths of the files that it names: with `/` on every system, without `.`, and
    /// with `..` resolved. A file may still name an absolute path, or one that starts with `..`. Those reach `read` as
    /// they are, so refuse them if a mod must stay in its folder.
    ///
    /// # Errors
    ///
    /// Every error in the files, and those of `read`.
    ///
    /// ```
    /// let class = wbp::Class::load_with("mods/empty.wbp.toml", |_| Ok(b"format = 1".to_vec()))?;
    /// assert_eq!(class.name(), "empty");
    /// # Ok::<(), wbp::Faults>(())
    /// ```
    pub fn load_with(path: impl AsRef<Path>, read: impl FnMut(&Path) -> io::Result<Vec<u8>>) -> Result<Self, Faults> {
        Self::compile(Loader::new(Reader(read)), path.as_ref())
    }

    fn compile(mut loader: Loader<'_>, path: &Path) -> Result<Self, Faults> {
        let unit = loader.load(path);
        Faults::check(
            format_args!("cannot load {}", Quoted(unit.blueprint.source.name())),
            wbp_compiler::errors(&unit).into_iter().map(Fault::of_file).collect(),
        )?;
        Ok(class_of(wbp_compiler::bake(&unit)))
    }
}

impl Theme {
    /// Reads a `.theme.toml` file. Needs the feature `load`.
    ///
    /// # Errors
    ///
    /// Every error in the file.
    ///
    /// ```
    /// assert!(wbp::Theme::load("ui/light.theme.toml").is_ok());
    /// ```
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Faults> {
        Self::compile(Loader::new(Disk::default()), path.as_ref())
    }

    /// Like [`Self::load`], with `read` in place of the disk. Needs the feature `load`.
    ///
    /// # Errors
    ///
    /// Every error in the file, or that of `read`.
    ///
    /// ```
    /// let theme = wbp::Theme::load_with("mods/red.theme.toml", |_| Ok(b"format = 1\ntoken.accent = 1".to_vec()));
    /// assert!(theme.is_ok());
    /// ```
    pub fn load_with(path: impl AsRef<Path>, read: impl FnMut(&Path) -> io::Result<Vec<u8>>) -> Result<Self, Faults> {
        Self::compile(Loader::new(Reader(read)), path.as_ref())
    }

    fn compile(mut loader: Loader<'_>, path: &Path) -> Result<Self, Faults> {
        let theme = loader.load_theme(path);
        let errors = theme.diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).cloned();
        Faults::check(
            format_args!("cannot load {}", Quoted(theme.source.name())),
            errors.map(Fault::of_file).collect(),
        )?;
        Ok(Self::new(theme.model.clone()))
    }
}
