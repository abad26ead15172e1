//! Compiling a blueprint at run time.

use std::path::Path;

use wbp_compiler::{Diagnostic, Loader, Presented, Report};
use wbp_model::name::Quoted;

use crate::class::class_of;
use crate::{Class, Faults};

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
        let unit = Loader::default().load(path.as_ref());
        let diagnostics = wbp_compiler::check(&unit, None, Report::default()).diagnostics;
        let errors = diagnostics.into_iter().filter(Diagnostic::is_error);
        Faults::check(
            format_args!("cannot load {}", Quoted(unit.blueprint.source.name())),
            errors.map(|error| (error.to_string(), Presented::from(error))),
        )?;
        Ok(class_of(wbp_compiler::bake(&unit)))
    }
}
