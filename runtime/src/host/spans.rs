//! Rich text, cut into spans.

use wbp_model::{Assignment, Markup, Style, Tag, limits};

use super::Settings;
use crate::{Class, Property, Text};

/// A stretch of a `RichTextBlock`'s text that has one look. [`spans`] makes them.
#[derive(Clone, Debug)]
pub struct Span {
    text: String,
    color: Option<[f32; 4]>,
    settings: Settings,
}

impl Span {
    /// What it says.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its linear colour, unless that is the widget's.
    pub fn color(&self) -> Option<[f32; 4]> {
        self.color
    }

    /// Its `font` and its `font_size`, where those are not the widget's.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }
}

/// Translates the text of a `RichTextBlock` of `class`, as [`Text::translate`] does, and cuts it at its tags.
///
/// An argument is never read for tags, so a player's name cannot style itself. A tag that names no style is shown as it
/// is written. A class that has no theme reads no tags at all. No span is empty.
///
/// ```
/// # use wbp::*;
/// # #[derive(Widget)] #[widget(blueprint = "ui/toast.wbp.toml")] struct Toast {}
/// // The theme has `style.Rare = { color = "#ff0000" }`.
/// let text = Text::from("Found <Rare>{item}</>!").with_arg("item", "<Rare>");
/// let spans = host::spans(&Toast::class(), &text, |_, _| None);
/// let looks: Vec<_> = spans.iter().map(|span| (span.text(), span.color())).collect();
/// assert_eq!(looks, [("Found ", None), ("<Rare>", Some([1.0, 0.0, 0.0, 1.0])), ("!", None)]);
/// ```
pub fn spans(class: &Class, text: &Text, mut look_up: impl FnMut(&str, &Text) -> Option<String>) -> Vec<Span> {
    let pattern = text.pattern(&mut look_up);
    let most = pattern.len() + limits::FILLED_BYTES;
    let mut spans = match &class.model().markup {
        Some(markup) => cut(&pattern, markup),
        None => vec![Span { text: pattern, ..Span::plain() }],
    };
    let mut length = 0;
    spans.retain_mut(|span| {
        span.text = if length < most { text.fill(std::mem::take(&mut span.text), &mut look_up) } else { String::new() };
        length += span.text.len();
        !span.text.is_empty()
    });
    spans
}

fn cut(pattern: &str, markup: &Markup) -> Vec<Span> {
    // Each open tag's look, with no text, and what has been read since the last tag.
    let (mut open, mut current, mut spans) = (Vec::new(), Span::plain(), Vec::new());
    for tag in Markup::tags(pattern) {
        let next = match tag {
            Tag::Open(name, _) if let Some(style) = markup.style(name) => {
                let look = open.last().unwrap_or(&Span::plain()).under(style);
                open.push_mut(look).clone()
            }
            Tag::Close if open.pop().is_some() => open.last().cloned().unwrap_or_else(Span::plain),
            Tag::Close => {
                current.text += "</>";
                continue;
            }
            Tag::Text(text) | Tag::Open(_, text) => {
                current.text += text;
                continue;
            }
        };
        spans.push(std::mem::replace(&mut current, next));
    }
    spans.push(current);
    spans
}

impl Span {
    fn plain() -> Self {
        Self { text: String::new(), color: None, settings: Settings::default() }
    }

    /// This look with a style's values over it, and no text.
    fn under(&self, style: &[Assignment]) -> Self {
        let style = Style { named: None, assignments: style.to_vec() };
        let mut settings: Vec<_> = style.settings().collect();
        let kept = self.settings.0.iter().filter(|(key, _)| settings.iter().all(|(other, _)| other != key));
        settings.extend(kept.cloned().collect::<Vec<_>>());
        let color = style.property(&Property::Color).and_then(|color| color.as_vec4()).or(self.color);
        Self { text: String::new(), color, settings: Settings(settings) }
    }
}
