//! The pose of one animation at one time, for tools.

use wbp_model::{Property, Time, Value};

use crate::AnyInstance;
use crate::program::Cell;

/// Each property that an animation touches, with its widget's name, at any `time`: keys may lie outside the length.
///
/// It lies over the instance's pose, and reads its parameters.
pub fn sample(instance: &AnyInstance, animation: usize, time: Time) -> Vec<(Option<&str>, &Property, Value)> {
    let (player, class) = (&instance.player, instance.class());
    let (program, variables) = (class.program(), player.inputs().map_or(&[][..], |inputs| &inputs.variables));
    let Some(clip) = program.clips.get(animation) else { return Vec::new() };
    let mut pose = program.resting_pose.clone();
    player.mixer().mix(program, &mut pose);
    for channel in &clip.channels {
        let slot = &mut pose[channel.target.slot as usize];
        *slot = channel.sample(time, variables).unwrap_or(*slot);
    }
    for (target, offset) in clip.offsets(time.0, variables) {
        pose[target.slot as usize] += offset;
    }
    let mut touched: Vec<_> = clip.channels.iter().chain(&clip.additive).collect();
    touched.sort_by_key(|channel| channel.parts.first().map(|part| part.track));
    let mut is_listed = vec![false; program.cells.len()];
    touched.retain(|channel| !std::mem::replace(&mut is_listed[channel.target.cell as usize], true));
    let cells = touched.into_iter().map(|channel| &program.cells[channel.target.cell as usize]);
    let name = |widget: u32| class.model().widgets.get(widget as usize).map(|widget| widget.name.as_str());
    let value = |cell: &Cell| {
        cell.value(&pose, |param| player.shown_param(param))
            .or_else(|| player.resting(cell.widget as usize, &cell.property))
    };
    cells.filter_map(|cell| Some((name(cell.widget), &cell.property, value(cell)?))).collect()
}
