//! The look of a control whose blueprint gives it none: a few nodes, in the control's own colours.

use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::Pressed;
use wbp::Property;

use super::site::Site;
use crate::UiNode;
use crate::draw::Look;

/// The width of a control that nothing stretches.
pub const WIDTH: f32 = 160.0;
pub const RADIUS: f32 = 6.0;

/// Where one of a control's colours goes.
#[derive(Clone, Copy)]
pub enum Coloring {
    /// A tint of its `color` fills the control itself, unless it has a `background`.
    Field,
    /// Its `background`, or else a tint, fills a piece and not the control.
    Track,
    Fill,
    Stroke,
    Letters,
    Hint,
}

/// The nodes that wbp has added to a control.
#[derive(Component, Default)]
pub struct Plain {
    children: Vec<Entity>,
    colorings: Vec<(Entity, Coloring)>,
    /// The control's padding before it got a frame.
    padding: Option<UiRect>,
    /// Its corners, if the frame has replaced them. A blueprint's own are written only when they change.
    corners: Option<BorderRadius>,
}

/// Builds a [`Plain`].
pub struct PlainBuilder<'w> {
    pub world: &'w mut World,
    control: Entity,
    has_corners: bool,
    is_framed: bool,
    plain: Plain,
}

impl<'w> PlainBuilder<'w> {
    pub fn new(world: &'w mut World, site: Site) -> Self {
        let has_corners = site.gives_any(&[Property::CornerRadius]);
        Self { world, control: site.entity(), has_corners, is_framed: site.is_framed(), plain: default() }
    }

    /// Pads the control itself, and rounds it for its `coloring` or for the focus ring.
    pub fn frame(&mut self, padding: UiRect, coloring: Option<Coloring>) {
        let Some(mut node) = self.world.get_mut::<Node>(self.control) else { return };
        self.plain.padding = Some(node.padding);
        if node.padding == UiRect::ZERO {
            node.padding = padding;
        }
        if !self.has_corners && (coloring.is_some() || !self.is_framed) {
            self.plain.corners = Some(std::mem::replace(&mut node.border_radius, BorderRadius::all(px(RADIUS))));
        }
        self.plain.colorings.extend(coloring.map(|coloring| (self.control, coloring)));
    }

    /// Adds a piece to `parent`, or else to the control.
    pub fn add(&mut self, parent: Option<Entity>, coloring: Option<Coloring>, piece: impl Bundle) -> Entity {
        let widget = self.world.get::<UiNode>(self.control).cloned();
        let mut entity = self.world.spawn((piece, Pickable::IGNORE, ChildOf(parent.unwrap_or(self.control))));
        if let Some(widget) = widget {
            entity.insert(widget);
        }
        self.plain.children.extend(parent.is_none().then_some(entity.id()));
        self.plain.colorings.extend(coloring.map(|coloring| (entity.id(), coloring)));
        entity.id()
    }

    /// Adds a text that gives the control its size, and is cut off at the control's edge.
    pub fn add_text(&mut self, coloring: Coloring, frame: Node, layout: TextLayout) -> Entity {
        let frame = self.add(None, None, in_cell(Node { overflow: Overflow::clip_x(), min_width: px(0), ..frame }));
        let node = Node { min_width: px(WIDTH), flex_grow: 1.0, ..default() };
        self.add(Some(frame), Some(coloring), (node, Text::new(" "), layout))
    }

    pub fn finish(self) {
        self.world.entity_mut(self.control).insert(self.plain).insert_if_new(Hovered(false));
    }
}

/// Puts `node` in the one cell that a control's children share.
pub fn in_cell(node: Node) -> Node {
    Node { grid_row: GridPlacement::start(1), grid_column: GridPlacement::start(1), ..node }
}

/// A corner of two strokes, turned to point down: a tick, or an arrow.
pub fn angle(size: Vec2, stroke: f32, node: Node) -> impl Bundle {
    let border = UiRect { right: px(stroke), bottom: px(stroke), ..default() };
    let turned = UiTransform { translation: Val2::px(0, -1.5), ..UiTransform::from_rotation(Rot2::degrees(45.0)) };
    (Node { width: px(size.x), height: px(size.y), border, ..node }, turned)
}

pub fn strip(entity: &mut EntityWorldMut<'_>) {
    let Some(plain) = entity.take::<Plain>() else { return };
    if let Some((padding, mut node)) = plain.padding.zip(entity.get_mut::<Node>()) {
        (node.padding, node.border_radius) = (padding, plain.corners.unwrap_or(node.border_radius));
    }
    entity.insert(BackgroundColor::DEFAULT);
    entity.world_scope(|world| plain.children.into_iter().for_each(|piece| _ = world.try_despawn(piece)));
}

/// A text of no letters would have no height.
pub fn write_text(text: &mut Mut<'_, Text>, words: &str) {
    text.set_if_neq(Text::new(if words.is_empty() { " " } else { words }));
}

type Painted = (&'static Plain, &'static Look, Option<&'static Hovered>, Has<Pressed>);
type Stale = (With<Plain>, Or<(Changed<Look>, Changed<Plain>, Changed<Hovered>, Added<Pressed>)>);

pub fn paint(
    (stale, mut released): (Query<Entity, Stale>, RemovedComponents<Pressed>),
    controls: Query<Painted>,
    mut nodes: Query<(&mut BackgroundColor, &mut BorderColor, Option<&mut TextColor>)>,
) {
    for control in stale.iter().chain(released.read()) {
        let Ok((plain, look, hovered, is_pressed)) = controls.get(control) else { continue };
        let is_hovered = hovered.is_some_and(Hovered::get) && look.dimming == 1.0;
        let has_background = look.is_background_given || look.is_filled();
        let thinned = |opacity: f32| look.drawn(look.color * Vec3::ONE.extend(opacity));
        let tint = tint_opacity(look.color, u8::from(is_hovered) + u8::from(is_pressed));
        for &(piece, coloring) in &plain.colorings {
            let Ok((mut background, mut border, letters)) = nodes.get_mut(piece) else { continue };
            let mut fill = |color| _ = background.set_if_neq(BackgroundColor(color));
            match coloring {
                Coloring::Field if has_background => {}
                Coloring::Field => fill(thinned(tint)),
                Coloring::Track => {
                    fill(if has_background { look.drawn(look.background) } else { thinned(2.0 * tint) });
                    _ = nodes.get_mut(control).map(|(mut own, ..)| own.set_if_neq(BackgroundColor::DEFAULT));
                }
                Coloring::Fill => fill(thinned(1.0)),
                Coloring::Stroke => _ = border.set_if_neq(BorderColor::all(thinned(1.0))),
                Coloring::Letters => _ = letters.map(|mut color| color.set_if_neq(TextColor(thinned(1.0)))),
                Coloring::Hint => {
                    _ = letters.map(|mut color| color.set_if_neq(TextColor(thinned(faint_opacity(look.color)))))
                }
            }
        }
    }
}

pub fn is_light(color: Vec4) -> bool {
    LinearRgba::from_vec4(color).luminance() > 0.18
}

/// The opacity at which `color` just sets a box off from what is behind, with some steps of `emphasis`.
///
/// Colours are blended in linear light, where a light one shows much sooner than a dark one.
pub fn tint_opacity(color: Vec4, emphasis: u8) -> f32 {
    (1.0 + 0.75 * f32::from(emphasis)) * if is_light(color) { 0.05 } else { 0.16 }
}

/// The opacity at which `color` can still be read, but plainly does not count.
pub fn faint_opacity(color: Vec4) -> f32 {
    if is_light(color) { 0.28 } else { 0.65 }
}
