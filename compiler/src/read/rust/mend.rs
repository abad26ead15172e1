//! Keeps what is whole of a Rust file that does not parse. It goes by lines, as rustfmt lays them out.

use super::parse::parse;

/// `text` with spaces in place of all but its structs, and of each field that is half typed. Offsets stay as they are.
pub fn whole_structs(text: &str) -> String {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let (mut mended, mut at) = (String::with_capacity(text.len()), 0);
    while let Some(line) = lines.get(at) {
        match line.trim_start().starts_with("#[").then(|| extent(&lines[at..])).flatten() {
            Some((head, count)) => {
                mended += &mend(&lines[at..at + count], head);
                at += count;
            }
            None => {
                mended += &blank(&[line]);
                at += 1;
            }
        }
    }
    mended
}

/// If `lines` start with the attributes of a struct, how many lines lead to its fields, and how many it has.
fn extent(lines: &[&str]) -> Option<(usize, usize)> {
    const MOST_ATTRIBUTE_LINES: usize = 32;
    let is_code = |line: &&str| !line.trim_start().starts_with("//") && !line.trim_start().starts_with('#');
    let opens =
        lines.iter().take(MOST_ATTRIBUTE_LINES).position(|line| is_code(line) && line.contains(['{', '}', ';']))?;
    lines[opens].split_whitespace().find(|word| *word == "struct")?;
    if lines[opens].contains(['}', ';']) {
        return Some((opens + 1, opens + 1));
    }
    let body = lines[opens + 1..].iter().position(|line| line.trim_start().starts_with('}'));
    Some((opens + 1, body.map_or(lines.len(), |body| opens + body + 2)))
}

fn mend(lines: &[&str], head: usize) -> String {
    let mut mended = lines.concat();
    if parse(&mended).is_err() && head < lines.len() {
        mended = lines[..head].concat();
        let is_prefix = |line: &str| line.trim().is_empty() || ["#", "//"].iter().any(|it| line.trim().starts_with(it));
        for field in lines[head..lines.len() - 1].split_inclusive(|line| !is_prefix(line)) {
            // A further field shows whether this one has its comma.
            let is_whole = field.last().is_some_and(|last| !is_prefix(last))
                && parse(&format!("struct S {{ {} next: u8 }}", field.concat())).is_ok();
            mended += &if is_whole { field.concat() } else { blank(field) };
        }
        mended += &blank(&lines[lines.len() - 1..]).replacen(' ', "}", 1);
    }
    if parse(&mended).is_ok() { mended } else { blank(lines) }
}

fn blank(lines: &[&str]) -> String {
    " ".repeat(lines.iter().map(|line| line.len()).sum())
}
