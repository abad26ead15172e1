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
pub fn mode(kind: Kind, settings: &Settings, has_size: bool) -> NodeImageMode {
    match settings.array(Setting::Slice) {
        Some([left, top, right, bottom]) => {
            let border = BorderRect { min_inset: vec2(left, top), max_inset: vec2(right, bottom) };
            NodeImageMode::Sliced(TextureSlicer { border, ..default() })
        }
        None if kind.is_a(Kind::Image) && !has_size => NodeImageMode::Auto,
        None => NodeImageMode::Stretch,
    }
}

/// The cells that a widget's picture is cut into, and the one that it shows.
#[derive(Component)]
pub struct Atlas {
    cells: UVec2,
    pub frame: f32,
}

impl Atlas {
    pub fn prepare(entity: &mut EntityWorldMut<'_>, settings: &Settings) {
        if let Some(cells) = settings.array(Setting::Atlas) {
            entity.insert(Self { cells: Vec2::from_array(cells).as_uvec2().max(UVec2::ONE), frame: 0.0 });
        } else if entity.take::<Self>().is_some()
            && let Some(mut node) = entity.get_mut::<ImageNode>()
        {
            node.rect = None;
        }
    }

    /// A frame past either end is the first or the last.
    fn cell(&self, picture: Vec2) -> Rect {
        let index = (self.frame as u32).min(self.cells.x.saturating_mul(self.cells.y) - 1);
        let (size, place) =
            (picture / self.cells.as_vec2(), uvec2(index % self.cells.x, index / self.cells.x).as_vec2());
        Rect::from_corners(size * place, size * (place + 1.0))
    }
}

/// A cell's place depends on the size of the picture, which may load or change at any time.
pub fn choose_cells(mut nodes: Query<(&Atlas, &mut ImageNode)>, images: Option<Res<Assets<Image>>>) {
    for (atlas, node) in &mut nodes {
        if let Some(image) = images.as_ref().and_then(|images| images.get(&node.image)) {
            node.map_unchanged(|node| &mut node.rect).set_if_neq(Some(atlas.cell(image.size_f32())));
        }
    }
}
