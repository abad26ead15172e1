//! Why a class could not be loaded or bound.

use std::fmt::{self, Display};

use miette::Diagnostic;
use wbp_model::code::Code;

/// Every reason why a class could not be loaded or bound.
///
/// It displays one line a fault. To miette, the faults are its [related](Diagnostic::related) diagnostics.
///
#[doc = example!()]
/// let faults = Instance::with_class(Menu::default(), &Button::class()).err().unwrap();
/// for fault in faults.iter() {
///     assert_eq!(fault.code().unwrap().to_string(), "wbp::missing_binding");
/// }
/// assert_eq!(faults.iter().len(), 4);
/// ```
pub struct Faults {
    summary: String,
    /// Each fault, after its line in the plain text.
    faults: Vec<(String, Box<dyn Diagnostic + Send + Sync>)>,
}

impl Faults {
    /// Each fault, with its code and help.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &dyn Diagnostic> {
        self.faults.iter().map(|(_, fault)| &**fault as &dyn Diagnostic)
    }

    /// Fails if there are any `faults`.
    pub(crate) fn check<D: Diagnostic + Send + Sync + 'static>(
        summary: impl Display,
        faults: impl IntoIterator<Item = (String, D)>,
    ) -> Result<(), Self> {
        let faults: Vec<_> = faults.into_iter().map(|(line, fault)| (line, Box::new(fault) as _)).collect();
        if faults.is_empty() { Ok(()) } else { Err(Self { summary: summary.to_string(), faults }) }
    }
}

impl Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary)?;
        self.faults.iter().try_for_each(|(line, _)| write!(f, "\n{line}"))
    }
}

// `unwrap`, and `?` in `main`, print this form.
impl fmt::Debug for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl std::error::Error for Faults {}

impl Diagnostic for Faults {
    fn related(&self) -> Option<Box<dyn Iterator<Item = &dyn Diagnostic> + '_>> {
        Some(Box::new(self.iter()))
    }
}

/// One thing that a struct needs and a class lacks.
#[derive(Debug, PartialEq)]
pub struct Fault {
    pub(crate) code: Code,
    pub(crate) message: String,
    pub(crate) help: String,
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}

impl Diagnostic for Fault {
    fn code(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(self.code))
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(&self.help))
    }
}
