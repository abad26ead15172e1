//! How a name from a file is shown, so that it stays text.

/// The text with escapes in place of characters that draw nothing or steer a terminal.
pub fn printable(text: &str) -> String {
    // Rust's escapes would also take in these, which are common in names and paths.
    const KEPT: [char; 3] = ['\'', '"', '\\'];
    let escape = |part: &str| {
        let body = part.strip_suffix(KEPT).unwrap_or(part);
        format!("{}{}", body.escape_debug(), &part[body.len()..])
    };
    text.split_inclusive(KEPT).map(escape).collect()
}

/// Says that the blueprint has no `what` of a name, and which it has.
pub fn not_found<'a>(what: &str, name: &str, names: impl Iterator<Item = &'a str>) -> String {
    let names: Vec<_> = names.map(|name| format!("`{}`", printable(name))).collect();
    let offer = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
    format!("the blueprint has no {what} named `{}`; it has {offer}", printable(name))
}
