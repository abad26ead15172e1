//! The commas, line breaks and indents around what is added or removed.

use std::ops::Range;

use super::splice::{Splices, line_end};

/// Removes a table or an entry, with its comma and with the line that it would leave empty.
pub fn remove(text: &str, Range { start, end }: Range<usize>, is_inline: bool, splices: &mut Splices) {
    let before = text[..start].trim_end_matches([' ', '\t', '\r', '\n']).len();
    if !is_inline {
        return splices.replace(line_end(text, before)..line_end(text, end), "");
    }
    let comma = comma_after(text, end);
    let is_near = comma.is_some_and(|comma| comma < line_end(text, end));
    let end = comma.filter(|_| is_near).map_or(end, |comma| comma + 1);
    let after = text.len() - text[end..].trim_start_matches([' ', '\t']).len();
    match comma {
        Some(comma) if !is_near => {
            splices.replace(start..end, "");
            splices.replace(comma..comma + 1, "");
        }
        _ if starts_line(text, start) && after == line_end(text, end) => {
            splices.replace(line_end(text, before)..after, "")
        }
        Some(_) => splices.replace(start..after, ""),
        // The last item has no comma of its own, so it takes the one before it.
        None if !starts_line(text, start) && text[..before].ends_with(',') => splices.replace(before - 1..end, ""),
        None => splices.replace(start..end, ""),
    }
}

/// Where the next comma is, if only space and comments come before it.
fn comma_after(text: &str, mut at: usize) -> Option<usize> {
    loop {
        at = text.len() - text[at..].trim_start().len();
        match text[at..].chars().next()? {
            '#' => at = line_end(text, at),
            next => return (next == ',').then_some(at),
        }
    }
}

/// The part of its line that comes before `at`.
fn line_before(text: &str, at: usize) -> &str {
    text[..at].rsplit('\n').next().unwrap_or_default()
}

pub fn starts_line(text: &str, at: usize) -> bool {
    line_before(text, at).trim().is_empty()
}

/// `new`, with its further lines indented as the line that holds `at` is.
pub fn indented(text: &str, at: usize, new: &str) -> String {
    let indent: String = line_before(text, at).chars().take_while(|c| matches!(c, ' ' | '\t')).collect();
    new.replace('\n', &format!("\n{indent}"))
}
