//! Borders' colours, shadows, outlines and gradients.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use wbp::{Property, Value, host};

use super::look::Look;
use crate::changes::NodesChanged;

/// Bevy does not smooth the round corners of a shadow that has no blur.
const LEAST_BLUR: f32 = 0.75;

const PROPERTIES: &[Property] = &[
    Property::Border,
    Property::BorderColor,
    Property::ShadowOffset,
    Property::ShadowBlur,
    Property::ShadowSpread,
    Property::ShadowColor,
    Property::TextShadowOffset,
    Property::TextShadowColor,
    Property::OutlineWidth,
    Property::OutlineOffset,
    Property::OutlineColor,
    Property::GradientAngle,
    Property::GradientFrom,
    Property::GradientVia,
    Property::GradientTo,
];

/// The values of [`PROPERTIES`]. A widget gets it when the first of those leaves its default.
#[derive(Component, PartialEq)]
#[require(Drawn)]
pub struct Decoration([Vec4; PROPERTIES.len()]);

/// Which of Bevy's components wbp has written. The others are the game's.
#[derive(Component, Default)]
pub struct Drawn {
    border: bool,
    shadow: bool,
    text_shadow: bool,
    outline: bool,
    gradient: bool,
}

impl Default for Decoration {
    fn default() -> Self {
        Self(std::array::from_fn(|index| lanes(&host::default_value(&PROPERTIES[index]))))
    }
}

fn lanes(value: &Value) -> Vec4 {
    Vec4::from_array(std::array::from_fn(|lane| value.numbers().get(lane).copied().unwrap_or(0.0)))
}

impl Decoration {
    /// Takes a write to `entity`, which has this component if it is `current`, unless `property` is not one of its.
    pub fn write(
        current: Option<Mut<Self>>,
        entity: Entity,
        property: &Property,
        value: &Value,
        commands: &mut Commands,
    ) {
        let Some(index) = PROPERTIES.iter().position(|own| own == property) else { return };
        let numbers = lanes(value);
        match current {
            Some(current) => _ = current.map_unchanged(|it| &mut it.0[index]).set_if_neq(numbers),
            None if *value == host::default_value(property) => {}
            None => commands.queue(move |world: &mut World| {
                if let Ok(mut entity) = world.get_entity_mut(entity) {
                    entity.entry::<Self>().or_default().get_mut().0[index] = numbers;
                }
            }),
        }
    }

    fn get(&self, property: Property) -> Vec4 {
        PROPERTIES.iter().position(|own| *own == property).map_or(Vec4::ZERO, |index| self.0[index])
    }

    /// A colour alone serves a border whose width the game has given.
    fn border(&self, look: &Look) -> Option<BorderColor> {
        let color = self.get(Property::BorderColor);
        (self.get(Property::Border) != Vec4::ZERO || color != Vec4::ONE).then(|| BorderColor::all(look.drawn(color)))
    }

    fn shadow(&self, look: &Look) -> Option<BoxShadow> {
        let [offset, blur, spread] =
            [Property::ShadowOffset, Property::ShadowBlur, Property::ShadowSpread].map(|property| self.get(property));
        // Bevy's blur is a deviation, which is half of what CSS and design tools call one. Its spread is of both sides.
        ([offset, blur, spread] != [Vec4::ZERO; 3]).then(|| {
            let color = look.drawn(self.get(Property::ShadowColor));
            BoxShadow::new(color, px(offset.x), px(offset.y), px(2.0 * spread.x), px(blur.x.max(LEAST_BLUR) / 2.0))
        })
    }

    fn text_shadow(&self, look: &Look) -> Option<TextShadow> {
        let offset = self.get(Property::TextShadowOffset).xy();
        // Letters that fade by their colour take their shadow with them.
        let color = self.get(Property::TextShadowColor) * Vec3::ONE.extend(look.color.w.clamp(0.0, 1.0));
        (offset != Vec2::ZERO).then(|| TextShadow { offset, color: look.drawn(color) })
    }

    fn outline(&self, look: &Look) -> Option<Outline> {
        let (width, offset) = (self.get(Property::OutlineWidth).x, self.get(Property::OutlineOffset).x);
        (width > 0.0).then(|| Outline::new(px(width), px(offset), look.drawn(self.get(Property::OutlineColor))))
    }

    fn gradient(&self, look: &Look) -> Option<BackgroundGradient> {
        let [from, via, to] =
            [Property::GradientFrom, Property::GradientVia, Property::GradientTo].map(|property| self.get(property));
        let via = Some(via).filter(|via| *via != Vec4::ZERO);
        if from.w <= 0.0 && to.w <= 0.0 && via.is_none() {
            return None;
        }
        // A clear end takes the hue beside it, since a fade to clear black would turn grey on its way.
        let end = |own: Vec4, other: Vec4| if own.w > 0.0 { own } else { via.unwrap_or(other).with_w(0.0) };
        let colors = [Some(end(from, to)), via, Some(end(to, from))];
        let stops = colors.into_iter().flatten().map(|color| ColorStop::auto(look.drawn(color))).collect();
        Some(LinearGradient::new(self.get(Property::GradientAngle).x.to_radians(), stops).into())
    }
}

type Decorated = (Entity, &'static Decoration, &'static mut Drawn, &'static mut Look, &'static mut Pickable, Outputs);
type Outputs = (
    &'static mut BorderColor,
    Option<&'static mut BoxShadow>,
    Option<&'static mut TextShadow>,
    Option<&'static mut Outline>,
    Option<&'static mut BackgroundGradient>,
);
type Stale = Or<(Changed<Decoration>, Changed<Look>)>;

/// Writes the components that draw each decoration, under the opacity and tint of its widget.
pub fn decorate(mut nodes: Query<Decorated, Stale>, mut changed: ResMut<NodesChanged>, mut commands: Commands) {
    for (entity, decoration, mut drawn, mut look, mut pickable, outputs) in &mut nodes {
        let (mut border, shadow, text_shadow, outline, gradient) = outputs;
        let mut entity = commands.entity(entity);
        let color = decoration.border(&look);
        if std::mem::replace(&mut drawn.border, color.is_some()) || color.is_some() {
            border.set_if_neq(color.unwrap_or_default());
        }
        show(&mut entity, shadow, decoration.shadow(&look), &mut drawn.shadow);
        show(&mut entity, text_shadow, decoration.text_shadow(&look), &mut drawn.text_shadow);
        show(&mut entity, outline, decoration.outline(&look), &mut drawn.outline);
        show(&mut entity, gradient, decoration.gradient(&look), &mut drawn.gradient);
        look.bypass_change_detection().has_gradient = drawn.gradient;
        if pickable.set_if_neq(look.pickable()) {
            changed.set_changed();
        }
    }
}

/// Layout rounds to the screen's pixels, which would lose some sides of a thin border at a scale below one.
pub fn keep_thin_borders(mut nodes: Query<(&Decoration, &mut ComputedNode)>) {
    for (decoration, mut node) in &mut nodes {
        let least = Vec4::select(decoration.get(Property::Border).cmpgt(Vec4::ZERO), Vec4::ONE, Vec4::ZERO);
        let border = &mut node.bypass_change_detection().border;
        (border.min_inset, border.max_inset) = (border.min_inset.max(least.xy()), border.max_inset.max(least.zw()));
    }
}

fn show<C: Component<Mutability = Mutable> + PartialEq>(
    entity: &mut EntityCommands,
    current: Option<Mut<C>>,
    wanted: Option<C>,
    is_drawn: &mut bool,
) {
    let was_drawn = std::mem::replace(is_drawn, wanted.is_some());
    match (current, wanted) {
        (Some(mut current), Some(wanted)) => _ = current.set_if_neq(wanted),
        (None, Some(wanted)) => _ = entity.try_insert(wanted),
        (Some(_), None) if was_drawn => _ = entity.try_remove::<C>(),
        (_, None) => {}
    }
}
