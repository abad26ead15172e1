//! Rich text: `<Style>` starts a span in one of the theme's styles, and `</>` ends it.

use crate::{Assignment, Property, Setting, Theme, name};

/// What the tags in a class's rich text stand for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Markup {
    /// The styles that its blueprint's own texts name, which every theme must have.
    pub required: Vec<String>,
    /// Every style of the theme, since code and translations may name any. By folded name, in order.
    pub styles: Vec<(String, Vec<Assignment>)>,
}

/// A stretch of rich text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag<'a> {
    /// Text between tags.
    Text(&'a str),
    /// `<name>`, and the whole of it as it is written.
    Open(&'a str, &'a str),
    /// `</>`.
    Close,
}

impl Markup {
    /// Takes from `theme` the keys that a span can have.
    pub fn new(theme: &Theme, required: Vec<String>) -> Self {
        let is_for_spans = |assignment: &&Assignment| {
            matches!(
                assignment,
                Assignment::Property(Property::Color, ..) | Assignment::Setting(Setting::Font | Setting::FontSize, _)
            )
        };
        let styles = theme.styles.iter();
        let styles = styles.map(|(name, all)| (name.clone(), all.iter().filter(is_for_spans).cloned().collect()));
        Self { required, styles: styles.collect() }
    }

    /// The values of a style.
    pub fn style(&self, name: &str) -> Option<&[Assignment]> {
        name::find_folded(&self.styles, name).map(Vec::as_slice)
    }

    /// Cuts a text at its tags. `<<` stands for `<`, and a `<` that starts no tag stands for itself.
    pub fn tags(mut rest: &str) -> impl Iterator<Item = Tag<'_>> {
        std::iter::from_fn(move || {
            let (tag, length) = match rest.strip_prefix('<') {
                _ if rest.is_empty() => return None,
                Some(after) if after.starts_with('<') => (Tag::Text("<"), 2),
                Some(after) if after.starts_with("/>") => (Tag::Close, 3),
                Some(after) => match after.find(|c: char| !c.is_alphanumeric() && !"_-.".contains(c)) {
                    Some(end @ 1..) if after[end..].starts_with('>') => {
                        (Tag::Open(&after[..end], &rest[..end + 2]), end + 2)
                    }
                    _ => (Tag::Text("<"), 1),
                },
                None => {
                    let end = rest.find('<').unwrap_or(rest.len());
                    (Tag::Text(&rest[..end]), end)
                }
            };
            rest = &rest[length..];
            Some(tag)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Tag::{Close, Open, Text};
    use super::*;

    #[test]
    fn only_a_name_in_brackets_is_a_tag() {
        let tags = |text| Markup::tags(text).collect::<Vec<_>>();
        assert_eq!(tags("a<É.b>c</>"), [Text("a"), Open("É.b", "<É.b>"), Text("c"), Close]);
        assert_eq!(tags("<<b> <>"), [Text("<"), Text("b> "), Text("<"), Text(">")]);
        assert_eq!(tags("1 < 2 > 0<"), [Text("1 "), Text("<"), Text(" 2 > 0"), Text("<")]);
    }
}
