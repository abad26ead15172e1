//! Sliders.

use bevy::prelude::*;
use bevy_ui_widgets::{
    self as widgets, SliderOrientation, SliderRange, SliderStep, SliderThumb, SliderValue, TrackClick, ValueChange,
};
use wbp::host::Setting;

use super::operate::operate;
use super::plain::{self, Coloring, PlainBuilder};
use super::site::{Site, THUMB_OWNERS};
use crate::draw::{ControlValues, Pin, Writer};

const THUMB: f32 = 20.0;
const TRACK: f32 = 6.0;

#[derive(Component)]
pub struct Slider {
    range: SliderRange,
    step: Option<f32>,
    /// Each is the designer's part, or else a plain piece.
    thumb: Entity,
    fill: Entity,
}

impl Slider {
    fn share(&self, value: f32) -> f32 {
        Some(self.range.thumb_position(value).clamp(0.0, 1.0)).filter(|share| !share.is_nan()).unwrap_or(0.0)
    }

    /// The nearest value that it can have.
    fn snap(&self, value: f32) -> f32 {
        // Nine steps of 0.1 make 0.9 only if they are counted as the blueprint writes them.
        let decimal = |number: f32| number.to_string().parse().unwrap_or(f64::from(number));
        let Some(step) = self.step.filter(|_| value < self.range.end()).map(decimal) else { return value };
        let least = decimal(self.range.start());
        self.range.clamp((least + ((f64::from(value) - least) / step).round() * step) as f32)
    }
}

pub fn equip(world: &mut World, site: Site) {
    let number = |setting| site.widget.settings().number(setting);
    let least = number(Setting::Min).unwrap_or(0.0);
    let range = SliderRange::new(least, number(Setting::Max).unwrap_or(1.0).max(least));
    let step = number(Setting::Step).filter(|step| *step > 0.0);
    let part = |name| site.part(name, &THUMB_OWNERS);
    let [thumb, fill] = ["thumb", "fill"].map(|name| Some(part(name)?.adopt(world, Vec2::splat(THUMB))));

    let mut builder = PlainBuilder::new(world, site);
    builder.frame(UiRect::ZERO, None);
    let track = plain::in_cell(Node {
        display: Display::Grid,
        // An empty column asks for a width without insisting on it.
        grid_template_columns: GridTrack::minmax(
            MinTrackSizingFunction::Px(0.0),
            MaxTrackSizingFunction::Px(plain::WIDTH),
        ),
        min_width: px(0),
        margin: UiRect::vertical(px((THUMB + 4.0 - TRACK) / 2.0)),
        align_self: AlignSelf::Center,
        ..rounded(Val::Auto, TRACK)
    });
    let track = builder.add(None, fill.is_none().then_some(Coloring::Track), (track, ZIndex(-1)));
    let free = |node| Node { position_type: PositionType::Absolute, ..node };
    let fill = fill.unwrap_or_else(|| builder.add(Some(track), Some(Coloring::Fill), free(rounded(px(0), TRACK))));
    let thumb = thumb.unwrap_or_else(|| {
        builder.add(None, Some(Coloring::Fill), Node { top: percent(50), ..free(rounded(px(THUMB), THUMB)) })
    });
    builder.finish();

    world.entity_mut(thumb).insert(SliderThumb);
    world.entity_mut(site.entity()).insert((
        widgets::Slider { track_click: TrackClick::Snap, orientation: SliderOrientation::Horizontal },
        range,
        SliderStep(step.unwrap_or_else(|| key_step(range))),
        Slider { range, step, thumb, fill },
    ));
}

fn rounded(width: Val, height: f32) -> Node {
    Node { width, height: px(height), border_radius: BorderRadius::MAX, ..default() }
}

/// How far a key moves a slider that has no `step`. A wide range may be that of an integer, which would round off less.
fn key_step(range: SliderRange) -> f32 {
    let step = range.end() / 20.0 - range.start() / 20.0;
    if range.span() >= 5.0 { step.ceil() } else { step }
}

pub fn slide(change: On<ValueChange<f32>>, sliders: Query<(&Slider, &SliderValue)>, mut commands: Commands) {
    let entity = change.source;
    let Ok((slider, current)) = sliders.get(entity) else { return };
    let value = slider.snap(change.value);
    if value != current.0 && value.is_finite() {
        // A drag that begins in this frame starts from it.
        commands.entity(entity).try_insert(SliderValue(value));
        commands.queue(move |world: &mut World| operate(world, entity, Some(value.into())));
    }
}

pub fn show(
    sliders: Query<(Entity, &Slider, &ControlValues), Changed<ControlValues>>,
    mut pieces: Query<(&mut Node, &mut UiTransform), Without<super::site::Part>>,
    mut commands: Commands,
) {
    for (entity, slider, values) in &sliders {
        commands.entity(entity).try_insert(SliderValue(values.value));
        let share = 100.0 * slider.share(values.value);
        if let Ok((mut node, mut transform)) = pieces.get_mut(slider.thumb) {
            (node.left, transform.translation) = (percent(share), Val2::percent(-share, -50));
        }
        if let Ok((mut node, _)) = pieces.get_mut(slider.fill) {
            node.width = percent(share);
        }
    }
}

pub fn show_parts(sliders: Query<(&Slider, &ControlValues), Changed<ControlValues>>, mut writer: Writer) {
    for (slider, values) in &sliders {
        let share = slider.share(values.value);
        writer.pin(slider.thumb, Pin::along(vec2(share, 0.5)), [None; 2]);
        writer.fill(slider.fill, share);
    }
}
