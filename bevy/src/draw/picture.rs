//! The picture that a widget shows, which may come, change and go while it plays.

use bevy::prelude::*;
use wbp::Property;
use wbp::host::{self, Kind, Setting, Settings, WidgetInfo};

use super::assets::load;
use super::look::{PLACEHOLDER_OPACITY, Role};

/// How many of a widget's earlier pictures stay loaded, so that one which comes round again does not flicker.
const MOST_KEPT: usize = 32;

/// A widget's `image`. One that has never had any lacks this.
#[derive(Component, Default)]
pub struct Picture {
    pub path: wbp::Text,
    /// Whether the blueprint gives the key. An `Image` is then no box of colour, even while its path is empty.
    is_given: bool,
    /// The latest is last.
    kept: Vec<Handle<Image>>,
}

impl Picture {
    /// Notes what `widget` starts with. If it `was_built` before, the writing of its properties brings any new path.
    pub fn prepare(entity: &mut EntityWorldMut<'_>, widget: WidgetInfo<'_>, was_built: bool) {
        let given = widget.given_value(&Property::Image);
        let mut picture =
            entity.take::<Self>().filter(|_| was_built && host::has_property(widget.kind(), &Property::Image));
        if let (None, Some(wbp::Value::Text(path))) = (&picture, &given) {
            picture = Some(Self { path: path.clone(), ..default() });
        }
        if let Some(picture) = picture {
            entity.insert(Self { is_given: given.is_some(), ..picture });
        }
    }
}

/// The role that its picture gives a widget which shows no text or bar, and that picture if it is a file.
pub fn resolve(entity: &mut EntityWorldMut<'_>, kind: Kind) -> (Role, Option<Handle<Image>>) {
    let picture = entity.get::<Picture>();
    let path = picture.map(|picture| picture.path.as_str()).filter(|path| !path.is_empty());
    let handle = load(entity.world(), path);
    let role = match (&handle, path) {
        (Some(_), _) if kind.is_a(Kind::PanelWidget) => Role::PictureFrame,
        (Some(_), _) => Role::Picture,
        (None, Some(_)) if kind.is_a(Kind::Image) => Role::ColorFill(PLACEHOLDER_OPACITY),
        (None, Some(_)) => Role::EmptyFrame,
        (None, None) if !kind.is_a(Kind::Image) => Role::Panel,
        (None, None) => Role::ColorFill(if picture.is_some_and(|picture| picture.is_given) { 0.0 } else { 1.0 }),
    };
    if let (Some(handle), Some(mut picture)) = (&handle, entity.get_mut::<Picture>()) {
        picture.kept.retain(|other| other != handle);
        if picture.kept.len() == MOST_KEPT {
            picture.kept.remove(0);
        }
        picture.kept.push(handle.clone());
    }
    (role, handle)
}

/// How a picture fills a widget of `kind`. With no size given, a lone picture has its own.
pub fn mode(kind: Kind, settings: &Settings) -> NodeImageMode {
    let is_natural = kind.is_a(Kind::Image) && !settings.contains(Setting::Size);
    if is_natural { NodeImageMode::Auto } else { NodeImageMode::Stretch }
}
