//! What an edit could not do, or leaves to the user.

use wbp_compiler::Span;

/// Something to tell whoever asked for an edit, even if the edit then fails.
#[derive(Debug)]
pub enum Notice {
    /// Part of the source's animation was not imported, as this message says.
    NotImported(String),
    /// A track was left out, since the target has no widget of that name.
    NoSuchWidget {
        /// The track's property and widget, in words.
        track: String,
    },
    /// A track was left out, since its widget in the target lacks the property.
    NoSuchProperty {
        /// The track's property and widget, in words.
        track: String,
        /// The kind of that widget.
        kind: String,
    },
    /// Events were left out, since they are copied only into a new animation.
    EventsLeftOut,
    /// The pasted tracks run past the end of the animation of this name.
    PastTheEnd(String),
    /// A time that this token gave was moved, and so is written as a number.
    TokenMoved(String),
    /// A theme has the old name too, but nothing ties it to the edited one, so it was left alone.
    OtherTheme {
        /// Its path, as messages show it.
        file: String,
        /// The old name.
        old: String,
    },
    /// A file that may depend on the edited one was neither changed nor checked.
    Unread {
        /// Its path, as messages show it.
        file: String,
        /// Why, as words that follow the path.
        why: String,
    },
    /// A file has errors and still holds the old name, which they may have hidden from the rename.
    StillNamed {
        /// Its path, as messages show it.
        file: String,
        /// The old name.
        old: String,
    },
    /// A field may bind the old name by an attribute that has an error.
    UnchangedField {
        /// The path of its file, as messages show it.
        file: String,
        /// Its name.
        field: String,
        /// The name that it should bind.
        new: String,
    },
    /// An earlier edit was killed half way, and has now been undone.
    Undone,
    /// An earlier edit was killed half way, and stays so.
    Abandoned {
        /// The path of a file that it changed, and that has been edited since.
        file: String,
    },
    /// A call that may be of a renamed animation's getter. Only rustc can tell for sure, so it is left alone.
    GetterCall {
        /// Where it is.
        span: Span,
        /// The getter's old name.
        old: String,
        /// Its new name.
        new: String,
    },
}
