//! Swaps served classes into live instances.

use bevy::prelude::*;
use wbp::Widget;

use super::LiveLink;
use super::received::{Content, Wanted};
use crate::UiTheme;
use crate::ui::{Linked, Ui};

/// The served blueprint that a [`Ui`] follows, in place of its own. Needs the feature `link`.
///
/// ```
/// # use bevy::prelude::*;
/// # use wbp_bevy::{Ui, UiLink};
/// fn show_without_a_struct(mut commands: Commands) {
///     commands.spawn((Ui::new(()), UiLink::new("ui/pause.wbp.toml")));
/// }
/// # App::new().add_plugins((MinimalPlugins, wbp_bevy::WbpPlugin)).add_systems(Startup, show_without_a_struct).update();
/// ```
#[derive(Component, Clone, Debug)]
pub struct UiLink(Wanted);

impl UiLink {
    /// Names a blueprint by its path from the served folder.
    pub fn new(path: &str) -> Self {
        Self(Wanted::new(path, None))
    }
}

/// The file that the instance's class was compiled from, if that is its struct's own.
#[derive(Component)]
pub struct OwnFile(Option<&'static str>);

#[cfg(feature = "hot_reload")]
type Skin = Option<Ref<'static, crate::UiSource>>;
#[cfg(not(feature = "hot_reload"))]
type Skin = ();

type Sources = (Option<Ref<'static, UiLink>>, Skin, Ref<'static, OwnFile>);

pub fn note_own_file<T: Widget + Send + Sync + 'static>(world: &mut World, entity: Entity) {
    let Ok(mut owner) = world.get_entity_mut(entity) else { return };
    let own = owner.get::<Ui<T>>().and_then(Ui::own_file);
    owner.remove::<Linked>().insert(OwnFile(own));
}

pub fn swap<T: Widget + Send + Sync + 'static>(
    mut instances: Query<(Entity, &mut Ui<T>, Sources, Option<&Linked>)>,
    link: Option<ResMut<LiveLink>>,
    theme: Option<Res<UiTheme>>,
    mut commands: Commands,
) {
    let Some(mut link) = link else { return };
    // A class that was refused may fit a new theme.
    let is_rethemed = theme.as_ref().is_some_and(Res::is_changed);
    let (has_news, mut refusals) = (link.is_changed() || is_rethemed, Vec::new());
    let received = &mut link.bypass_change_detection().received;
    for (entity, mut ui, (chosen, _skin, own), linked) in &mut instances {
        let is_due = has_news || own.is_changed() || chosen.as_ref().is_some_and(Ref::is_changed);
        #[cfg(feature = "hot_reload")]
        let is_due = is_due || _skin.as_ref().is_some_and(Ref::is_changed);
        if !is_due {
            continue;
        }
        let path = own.0.map(std::borrow::Cow::from);
        #[cfg(feature = "hot_reload")]
        let path = _skin.as_ref().map_or(path, |skin| Some(skin.0.path()?.path().to_string_lossy()));
        let wanted = chosen.map(|chosen| chosen.0.clone()).or_else(|| Some(Wanted::new(&path?, None)));
        match wanted.and_then(|wanted| received.get(&wanted)) {
            Some((revision, Content::Class(class)))
                if is_rethemed || linked.is_none_or(|linked| linked.0 != revision.0) =>
            {
                Ui::follow(&mut ui, class, theme.as_deref().and_then(UiTheme::theme), &mut refusals);
                commands.entity(entity).try_insert(Linked(revision.0));
            }
            None if linked.is_some() => _ = commands.entity(entity).try_remove::<Linked>(),
            _ => {}
        }
    }
}
