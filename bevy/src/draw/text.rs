//! Text, and its translation.

use std::fmt;

use bevy::prelude::*;

type Resolve = dyn Fn(&str) -> Option<String> + Send + Sync;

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
    /// Where `resolve` gives `None` for a key, the blueprint's default is shown.
    pub fn new(resolve: impl Fn(&str) -> Option<String> + Send + Sync + 'static) -> Self {
        Self(Box::new(resolve))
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
    pub fn show(&self, resolver: Option<&TextResolver>, text: &mut Mut<'_, Text>) {
        let translated = resolver.zip(self.0.key()).and_then(|(resolver, key)| resolver.0(key));
        let words = translated.as_deref().unwrap_or(self.0.as_str());
        if text.0 != words {
            words.clone_into(&mut text.0);
        }
    }
}

pub fn translate(
    resolver: Option<Res<TextResolver>>,
    mut had_one: Local<bool>,
    mut texts: Query<(&SourceText, &mut Text)>,
) {
    let is_new = resolver.as_ref().map_or(*had_one, Res::is_changed);
    *had_one = resolver.is_some();
    if is_new {
        let keyed = texts.iter_mut().filter(|(source, _)| source.0.key().is_some());
        keyed.for_each(|(source, mut text)| source.show(resolver.as_deref(), &mut text));
    }
}
