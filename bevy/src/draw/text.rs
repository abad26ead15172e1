//! Text, and its translation.

use std::fmt;

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;

use crate::UiNode;

type Resolve = dyn Fn(&str, &wbp::Text) -> Option<String> + Send + Sync;

/// Translates text that has a key. Insert another when the language changes, and all text on screen follows.
///
/// ```
/// # use bevy::prelude::*;
/// # use wbp_bevy::TextResolver;
/// App::new().insert_resource(TextResolver::new(|key| (key == "menu.quit").then(|| "Quitter".to_owned())));
/// ```
#[derive(Resource)]
pub struct TextResolver(Box<Resolve>);

impl TextResolver {
    /// Where `resolve` gives `None` for a key, the blueprint's default is shown. A text's arguments are filled into
    /// what it gives.
    pub fn new(resolve: impl Fn(&str) -> Option<String> + Send + Sync + 'static) -> Self {
        Self::with_text(move |key, _| resolve(key))
    }

    /// Like [`Self::new`], and `resolve` also gets the text, whose [arguments](wbp::Text::args) may decide a plural.
    ///
    /// ```
    /// wbp_bevy::TextResolver::with_text(|key, text| {
    ///     let is_one = text.args().any(|(name, value)| name == "count" && value.as_integer() == Some(1));
    ///     (key == "hud.coins").then(|| if is_one { "Une pièce" } else { "{count} pièces" }.to_owned())
    /// });
    /// ```
    pub fn with_text(resolve: impl Fn(&str, &wbp::Text) -> Option<String> + Send + Sync + 'static) -> Self {
        Self(Box::new(resolve))
    }

    pub(crate) fn look_up(&self, key: &str, text: &wbp::Text) -> Option<String> {
        self.0(key, text)
    }
}

impl fmt::Debug for TextResolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextResolver").finish_non_exhaustive()
    }
}

/// A node's text before translation.
#[derive(Component, Default)]
pub struct SourceText(pub wbp::Text);

impl SourceText {
    /// An argument may have a key where the text has none.
    fn may_translate(&self) -> bool {
        self.0.key().is_some() || self.0.args().len() > 0
    }

    pub fn show(&self, resolver: Option<&TextResolver>, text: &mut Mut<'_, Text>) {
        let translated = resolver.filter(|_| self.may_translate()).map(|resolver| self.0.translate(&resolver.0));
        let words = translated.as_deref().unwrap_or(self.0.as_str());
        if text.0 != words {
            words.clone_into(&mut text.0);
        }
    }
}

pub fn translate(
    resolver: Option<Res<TextResolver>>,
    mut had_one: Local<bool>,
    mut texts: Query<(&mut SourceText, &mut Text)>,
) {
    let is_new = resolver.as_ref().map_or(*had_one, Res::is_changed);
    *had_one = resolver.is_some();
    if is_new {
        for (mut source, mut text) in texts.iter_mut().filter(|(source, _)| source.may_translate()) {
            source.show(resolver.as_deref(), &mut text);
            // Rich text is then cut again.
            source.set_changed();
        }
    }
}

type Justified = (&'static TextLayout, &'static TextLayoutInfo, &'static mut ComputedNode);

/// Bevy justifies lines that do not wrap only against each other, and draws them at the left of their node.
pub fn justify(mut texts: Query<Justified, (With<Text>, With<UiNode>)>) {
    for (layout, laid_out, mut node) in &mut texts {
        let share = match (layout.linebreak, layout.justify) {
            (LineBreak::NoWrap, Justify::Center) => 0.5_f32,
            (LineBreak::NoWrap, Justify::Right) => 1.0,
            _ => continue,
        };
        let spare = node.content_box().width() - laid_out.size.x / node.inverse_scale_factor();
        // Layout writes the padding afresh in each frame.
        node.bypass_change_detection().padding.min_inset.x += (share * spare).max(0.0).floor();
    }
}
