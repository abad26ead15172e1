//! The text, picture or bar that a widget shows.
//!
//! After a reload, only what the blueprint now says differently is written, so that the game's own changes last.

use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::ui::ContentSize;
use wbp::Property;
use wbp::host::{self, Kind, Setting, Settings, WidgetInfo};

use super::assets::{PendingFont, load};
use super::bar;
use super::layout::Layout;
use super::look::{Look, Role};
use super::picture::{self, Atlas, Picture};
use super::text::SourceText;

/// What a node was under its last class.
pub struct Earlier {
    pub role: Role,
    pub settings: Settings,
}

/// Gives `entity` the content of `widget`. `earlier` is what it has now, as a widget of the same type.
pub fn update(entity: &mut EntityWorldMut<'_>, widget: WidgetInfo<'_>, earlier: Option<&Earlier>) -> Role {
    let (kind, settings) = (widget.kind(), widget.settings());
    let is = |other| kind.is_a(other);
    let mut handle = None;
    let has_text = widget.given_value(&Property::Text).is_some() && kind == Kind::Widget && widget.nested().is_none();
    let role = if host::has_property(kind, &Property::Text) || has_text {
        Role::Text
    } else if is(Kind::ProgressBar) {
        let is_whole = |role: &Role| matches!(role, Role::Bar(fill) if entity.world().get_entity(*fill).is_ok());
        earlier.map(|earlier| earlier.role).filter(is_whole).unwrap_or_else(|| Role::Bar(bar::spawn_fill(entity)))
    } else {
        Picture::prepare(entity, widget, earlier.is_some());
        Atlas::prepare(entity, settings);
        let role;
        (role, handle) = picture::resolve(entity, kind);
        role
    };
    if let Some(earlier) = earlier.filter(|earlier| earlier.role != role) {
        remove(entity, earlier.role);
    }
    let before = earlier.filter(|earlier| earlier.role == role).map(|earlier| &earlier.settings);
    match (role, handle) {
        (Role::Text, _) => update_text(entity, settings, before),
        (Role::Bar(fill), _) => bar::update_fill(entity, fill),
        (_, Some(handle)) => update_picture(entity, kind, settings, handle, before),
        _ => {}
    }
    role
}

/// Gives `entity` the picture at `path`, and returns the role that it then has, unless it shows text or a bar.
pub fn change_picture(entity: &mut EntityWorldMut<'_>, path: wbp::Text) -> Option<Role> {
    let earlier =
        entity.get::<Look>().map(|look| look.role).filter(|role| !matches!(role, Role::Text | Role::Bar(_)))?;
    let layout = entity.get::<Layout>()?;
    let (kind, image_mode) = (layout.kind, picture::mode(layout.kind, &layout.settings, layout.has_size()));
    entity.insert_if_new(Picture::default()).get_mut::<Picture>()?.path = path;
    let (role, handle) = picture::resolve(entity, kind);
    if role != earlier {
        remove(entity, earlier);
    }
    match (handle, entity.get_mut::<ImageNode>()) {
        (Some(handle), Some(mut node)) if role == earlier => node.image = handle,
        (Some(handle), _) => _ = entity.insert(ImageNode { image_mode, ..ImageNode::new(handle) }),
        (None, _) => {}
    }
    Some(role)
}

/// Takes off what `role` gave `entity`, and leaves what the game has added.
pub fn remove(entity: &mut EntityWorldMut<'_>, role: Role) {
    let is_announced = (role != Role::Text || entity.contains::<Label>()) && !entity.contains::<Button>();
    match role {
        Role::Bar(fill) => return entity.world_scope(|world| _ = world.try_despawn(fill)),
        Role::Text => entity.remove::<(Text, SourceText, PendingFont, Label)>(),
        Role::Picture | Role::PictureFrame => entity.remove::<ImageNode>(),
        Role::Panel | Role::EmptyFrame | Role::ColorFill(_) => return,
    };
    // Bevy would go on asking for the room of what is gone, and announcing it.
    entity.insert(ContentSize::default());
    if is_announced {
        entity.remove::<AccessibilityNode>();
    }
}

/// What `read` finds in `now`, unless it found the same `before`.
fn changed<'a, T: PartialEq>(
    now: &'a Settings,
    before: Option<&'a Settings>,
    read: impl Fn(&'a Settings) -> T,
) -> Option<T> {
    Some(read(now)).filter(|value| before.map(&read).as_ref() != Some(value))
}

fn update_picture(
    entity: &mut EntityWorldMut<'_>,
    kind: Kind,
    now: &Settings,
    handle: Handle<Image>,
    before: Option<&Settings>,
) {
    if before.is_none() {
        entity.insert(ImageNode::new(handle));
    }
    if let Some(mode) = changed(now, before, |settings| picture::mode(kind, settings, settings.contains(Setting::Size)))
        && let Some(mut node) = entity.get_mut::<ImageNode>()
    {
        node.image_mode = mode;
    }
}

fn update_text(entity: &mut EntityWorldMut<'_>, now: &Settings, before: Option<&Settings>) {
    if before.is_none() {
        entity.insert((Text::default(), SourceText::default(), TextFont::default(), TextLayout::default()));
    }
    if let Some(path) = changed(now, before, |settings| settings.text(Setting::Font)) {
        set_font(entity, path);
    }
    if let Some(size) = changed(now, before, |settings| settings.number(Setting::FontSize))
        && let Some(mut font) = entity.get_mut::<TextFont>()
    {
        font.font_size = size.map_or(TextFont::default().font_size, font_size);
    }
    let Some(mut layout) = entity.get_mut::<TextLayout>() else { return };
    if let Some(word) = changed(now, before, |settings| settings.text(Setting::Justification)) {
        layout.justify = match word {
            Some("center") => Justify::Center,
            Some("right") => Justify::Right,
            _ => Justify::Left,
        };
    }
    if let Some(wraps) = changed(now, before, |settings| settings.flag(Setting::AutoWrap) == Some(true)) {
        layout.linebreak = if wraps { LineBreak::WordBoundary } else { LineBreak::NoWrap };
    }
}

/// Gives a text or a span the font at `path`, or else the default.
pub fn set_font(entity: &mut EntityWorldMut<'_>, path: Option<&str>) {
    let handle = load::<Font>(entity.world(), path);
    match &handle {
        Some(handle) => entity.insert(PendingFont::new(handle.clone())),
        None => entity.remove::<PendingFont>(),
    };
    if let Some(mut font) = entity.get_mut::<TextFont>() {
        font.font = handle.map_or(TextFont::default().font, Into::into);
    }
}

/// A glyph must fit in a texture.
pub fn font_size(pixels: f32) -> FontSize {
    FontSize::Px(pixels.clamp(1.0, 1000.0))
}
