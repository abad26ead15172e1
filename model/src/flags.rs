//! The flags of a variable.

/// What may be done with a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flags {
    /// It is left out of saved state.
    pub transient: bool,
    /// It can be listed and read by name.
    pub visible: bool,
    /// Only the binder assigns it.
    pub read_only: bool,
    /// It is left out of replicated state.
    pub rep_skip: bool,
}

impl Flags {
    /// The flags of every animation's variable.
    #[doc(hidden)]
    pub const ANIMATION: Self = Self { transient: true, visible: true, read_only: true, rep_skip: true };

    /// The names of the flags that are set.
    ///
    /// ```
    /// # let flags = wbp_model::Flags::ANIMATION;
    /// let names: Vec<_> = flags.names().collect();
    /// assert_eq!(names, ["transient", "visible", "read_only", "rep_skip"]);
    /// ```
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let Self { transient, visible, read_only, rep_skip } = self;
        [("transient", transient), ("visible", visible), ("read_only", read_only), ("rep_skip", rep_skip)]
            .into_iter()
            .filter_map(|(name, set)| set.then_some(name))
    }
}
