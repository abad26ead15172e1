//! Words what an edit left out, or leaves to the user.

use std::io;

use wbp_compiler::Position;
use wbp_model::name::Quoted;
use wbp_project::edit::Notice;

use super::remark;

/// Runs `step`, and prints the notices that it adds, whether or not it fails.
pub fn printing<T>(step: impl FnOnce(&mut Vec<Notice>) -> T) -> io::Result<T> {
    let mut notices = Vec::new();
    let outcome = step(&mut notices);
    notices.iter().try_for_each(|notice| remark(&words(notice))).map(|()| outcome)
}

pub fn words(notice: &Notice) -> String {
    match notice {
        Notice::NotImported(message) => format!("left out: {message}"),
        Notice::NoSuchWidget { track } => {
            format!("left out: {track}: the target has no such widget; `--map` aims it at another")
        }
        Notice::NoSuchProperty { track, kind } => {
            format!("left out: {track}: the kind {} has no such property", Quoted(kind))
        }
        Notice::EventsLeftOut => "left out: the events, which are copied only into a new animation".to_owned(),
        Notice::PastTheEnd(animation) => {
            format!("note: the tracks run past the end of {}; `--fit` would shorten them", Quoted(animation))
        }
        Notice::TokenMoved(token) => {
            format!("note: the time that the token {} gives has moved, so it is written as a number", Quoted(token))
        }
        Notice::OtherTheme { file, old } => format!(
            "warning: {file} has {} too, and was not changed; if it stands in for this theme, rename it there",
            Quoted(old)
        ),
        Notice::Unread { file, why } => format!("warning: {file} {why}, so check it yourself"),
        Notice::UnchangedField { file, field, new } => {
            format!("warning: {file}: if {} should bind it, mend its attribute and add `name = {new:?}`", Quoted(field))
        }
        Notice::StillNamed { file, old } => {
            format!("warning: {file} has errors and still mentions {}, so check it yourself", Quoted(old))
        }
        Notice::Undone => "note: an earlier edit was cut off half way, and has been undone".to_owned(),
        Notice::Abandoned { file } => format!(
            "warning: an earlier edit was cut off half way, and cannot be undone because {file} has changed since; \
             `wbp check` shows what it left"
        ),
        Notice::GetterCall { span, old, new } => {
            let (file, Position { line, column }) = (span.source.name(), span.position());
            format!("{file}:{line}:{column}: if this calls the getter `{old}()`, change it to `{new}()`")
        }
    }
}
