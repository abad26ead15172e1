//! Loads the pictures and fonts that a blueprint names.

use bevy::asset::AssetPath;
use bevy::prelude::*;
use bevy::text::FontCx;

use crate::warnings::warn_once;

/// Loads `path` if it names a file. The paths in an Unreal asset name packages, which Bevy cannot load.
pub fn load<A: Asset>(world: &World, path: Option<&str>) -> Option<Handle<A>> {
    let path =
        AssetPath::try_parse(path?).ok().filter(|path| !path.path().has_root() && path.path().extension().is_some());
    if path.is_none() {
        warn_once!("a blueprint names a picture or font that is not a file; such pictures are drawn as faint boxes");
    }
    world.contains_resource::<Assets<A>>().then_some(())?;
    Some(world.get_resource::<AssetServer>()?.load(path?.into_owned()))
}

/// The blueprint's font, until it has loaded.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct PendingFont {
    handle: Handle<Font>,
    is_replaced: bool,
}

impl PendingFont {
    pub fn new(handle: Handle<Font>) -> Self {
        Self { handle, is_replaced: false }
    }
}

/// Bevy draws no text whose font is missing or damaged. The default font stands in, until a missing one is there.
pub fn replace_failed_fonts(
    mut texts: Query<(Entity, &mut PendingFont, &mut TextFont)>,
    (server, fonts): (Option<Res<AssetServer>>, Option<Res<Assets<Font>>>),
    context: Option<ResMut<FontCx>>,
    mut commands: Commands,
) {
    let (Some(server), Some(fonts), Some(mut context)) = (server, fonts, context) else { return };
    for (entity, mut pending, mut font) in &mut texts {
        // Any file loads as a font. Bevy names it once it has tried to read it.
        let alias = fonts.get(&pending.handle).map(|font| &font.alias).filter(|alias| !alias.is_empty());
        let is_readable = alias.map(|alias| context.collection.family_id(alias).is_some());
        let has_failed = is_readable == Some(false) || server.load_state(&pending.handle).is_failed();
        let (wanted, fallback) = (pending.handle.clone().into(), TextFont::default().font);
        if has_failed && font.font == wanted {
            (font.font, pending.is_replaced) = (fallback, true);
            let path = pending.handle.path().map(ToString::to_string).unwrap_or_default();
            let message = format!("the font `{}` cannot be read, so the default is used", path.escape_debug());
            commands.queue(move |world: &mut World| warn_once(world, message));
        } else if is_readable == Some(true) {
            if pending.is_replaced && font.font == fallback {
                font.font = wanted;
            }
            commands.entity(entity).try_remove::<PendingFont>();
        }
    }
}
