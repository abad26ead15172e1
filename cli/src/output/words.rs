//! Words that several kinds of output share.

/// Stands for the widget of a track that has none.
pub const INSTANCE: &str = "(instance)";

/// A count with its noun, as in `1 error` and `2 errors`.
pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
