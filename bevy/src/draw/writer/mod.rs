//! Writes properties to nodes. A component is touched only if its value differs.

mod boxes;
#[cfg(feature = "controls")]
mod parts;
mod place;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use wbp::host::{self, Setting};
use wbp::{AnyInstance, Property, Value};

pub use self::place::place_moved_instances;
use super::content;
use super::decoration::Decoration;
use super::layout::Layout;
use super::look::{Inherited, Look, Role};
use super::number_write::{NumberTarget, NumberWrite};
use super::picture::{Atlas, Picture};
use super::pose::{FollowsSize, Pose};
use super::switcher::Switcher;
use super::text::{SourceText, TextResolver};
use crate::changes::NodesChanged;
use crate::tree::Tree;
use crate::warnings::warn_once;
use crate::{CustomChanged, UiClock};

type Painted = (&'static mut Look, &'static mut BackgroundColor, Has<Children>);

#[derive(SystemParam)]
pub struct Writer<'w, 's> {
    looks: Query<'w, 's, Painted>,
    pickables: Query<'w, 's, &'static mut Pickable>,
    bars: Query<'w, 's, &'static mut BackgroundColor, Without<Look>>,
    text_colors: Query<'w, 's, &'static mut TextColor>,
    images: Query<'w, 's, &'static mut ImageNode>,
    pictures: Query<'w, 's, &'static Picture>,
    atlases: Query<'w, 's, &'static mut Atlas>,
    decorations: Query<'w, 's, &'static mut Decoration>,
    poses: Query<'w, 's, (&'static mut Pose, &'static mut UiTransform)>,
    following_sizes: Query<'w, 's, (), With<FollowsSize>>,
    layouts: Query<'w, 's, &'static mut Layout>,
    nodes: Query<'w, 's, &'static mut Node>,
    visibilities: Query<'w, 's, &'static mut Visibility>,
    texts: Query<'w, 's, (&'static mut SourceText, &'static mut Text)>,
    switchers: Query<'w, 's, &'static mut Switcher>,
    #[cfg(feature = "controls")]
    controls: Query<'w, 's, &'static super::ControlValues>,
    clocks: Query<'w, 's, &'static UiClock>,
    parents: Query<'w, 's, &'static ChildOf>,
    children: Query<'w, 's, &'static Children>,
    resolver: Option<Res<'w, TextResolver>>,
    nodes_changed: Option<ResMut<'w, NodesChanged>>,
    commands: Commands<'w, 's>,
}

/// Whether a new node shows the default of `property` before that is written. Writing `padding` also lays it out.
fn starts_at_default(property: &Property) -> bool {
    !matches!(property, Property::Padding | Property::Size | Property::Image | Property::Percent | Property::Custom(_))
}

impl Writer<'_, '_> {
    pub fn changes(&mut self, tree: &Tree, instance: &AnyInstance) {
        for change in instance.changes() {
            if let Some(entity) = tree.entity(change.widget()) {
                self.write(entity, change.property(), change.value());
            }
        }
        for ((_, tree), (_, nested)) in tree.nested.iter().zip(instance.nested()) {
            self.changes(tree, nested);
        }
    }

    /// Writes every property, except most defaults on nodes that `are_new`. The instance must be placed afterwards.
    pub fn everything(&mut self, tree: &Tree, instance: &AnyInstance, are_new: bool) {
        let widgets = instance.class().widgets().chain([instance.itself().untyped()]);
        for (widget, entity) in widgets.filter_map(|widget| Some((widget, tree.entity(widget)?))) {
            let is_owner = self.layouts.get(entity).is_ok_and(|layout| layout.is_owner);
            for (property, value) in &instance.properties(widget).unwrap_or_default() {
                let shows_default =
                    (are_new && starts_at_default(property)) || (is_owner && self.is_unwritten(entity, property));
                if !(shows_default && *value == host::default_value(property)) {
                    self.write(entity, property, value.clone());
                }
            }
            // Placing the instance paints all that lies below it, but a control may move a part away, as a tooltip is.
            if !is_owner && !self.parents.get(entity).is_ok_and(|parent| self.looks.contains(parent.parent())) {
                self.change_look(entity, true, |_| {});
            }
        }
        for ((_, tree), (_, nested)) in tree.nested.iter().zip(instance.nested()) {
            self.everything(tree, nested, are_new);
        }
    }

    /// Whether what shows `property` may still be as the game gave it, on an entity that the game spawned.
    fn is_unwritten(&self, owner: Entity, property: &Property) -> bool {
        match property {
            Property::Translation | Property::Scale | Property::Rotation | Property::Pivot => {
                self.poses.get(owner).is_ok_and(|(pose, _)| pose.is_identity())
            }
            Property::Visibility => {
                self.looks.get(owner).is_ok_and(|(look, ..)| look.visibility == wbp::Visibility::Visible)
            }
            _ => false,
        }
    }

    pub fn follows_real_time(&self, entity: Entity) -> bool {
        self.looks.get(entity).is_ok_and(|(look, ..)| look.clock() == UiClock::Real)
    }

    /// Empties `writes`.
    pub fn write_numbers(&mut self, writes: &mut Vec<NumberWrite>) {
        writes.drain(..).for_each(|write| self.write_number(write));
    }

    #[inline]
    fn write_number(&mut self, NumberWrite { numbers, entity, target }: NumberWrite) {
        match target {
            NumberTarget::Opacity => self.change_look(entity, false, |look| look.opacity = numbers.x),
            NumberTarget::Color => self.change_look(entity, false, |look| look.color = numbers),
            NumberTarget::Background => self.change_look(entity, false, |look| look.background = numbers),
            NumberTarget::Translation => self.pose(entity, |pose| pose.translation = numbers.xy()),
            NumberTarget::Scale => self.pose(entity, |pose| pose.scale = numbers.xy()),
            NumberTarget::Rotation => self.pose(entity, |pose| pose.degrees = numbers.x),
            NumberTarget::Pivot => self.pose(entity, |pose| pose.pivot = numbers.xy()),
        }
    }

    fn write(&mut self, entity: Entity, property: &Property, value: Value) {
        if let Some(write) = NumberWrite::new(entity, property, value.numbers()) {
            return self.write_number(write);
        }
        #[cfg(feature = "controls")]
        super::ControlValues::write(&self.controls, entity, property, &value, &mut self.commands);
        Decoration::write(self.decorations.get_mut(entity).ok(), entity, property, &value, &mut self.commands);
        match (property, value) {
            (Property::Shear, Value::Vec2(shear)) if shear != [0.0; 2] => {
                warn_once!("Bevy cannot draw `shear`, so it is ignored")
            }
            (Property::Padding, Value::Vec4(sides)) => self.lay_out(entity, |layout| layout.padding = sides),
            (Property::Offsets, Value::Vec4(sides)) => self.lay_out(entity, |layout| layout.offsets = sides),
            (Property::Size, Value::Vec2(size)) => self.resize(entity, size),
            (Property::Gap, Value::Vec2(gap)) => self.change_edges(entity, |edges| edges.gap = gap),
            (Property::Border, Value::Vec4(sides)) => self.change_edges(entity, |edges| edges.border = sides),
            (Property::CornerRadius, Value::Vec4(radii)) => self.change_edges(entity, |edges| edges.radii = radii),
            (Property::Frame, Value::Number(frame)) => self.choose_frame(entity, frame),
            (Property::Percent, Value::Number(share)) => self.fill(entity, share),
            (Property::Visibility, Value::Visibility(visibility)) => self.show(entity, visibility),
            (Property::Text, Value::Text(words)) => {
                // A reload writes every property, and must not undo what the game has put in the component.
                if let Ok((mut source, mut text)) = self.texts.get_mut(entity)
                    && source.0 != words
                {
                    source.0 = words;
                    source.show(self.resolver.as_deref(), &mut text);
                }
            }
            (Property::Image, Value::Text(path)) => self.change_picture(entity, path),
            (Property::Custom(_), value) if self.looks.contains(entity) => {
                if let (Some(setting), Some(number)) = (Setting::changed_by(property), value.as_number()) {
                    self.change_setting(entity, setting, number.max(0.0));
                }
                self.commands.trigger(CustomChanged { entity, property: property.clone(), value });
            }
            _ => {}
        }
    }

    /// Components may come or go with a picture, so this takes a command.
    fn change_picture(&mut self, entity: Entity, path: wbp::Text) {
        fn take_role(In((entity, role)): In<(Entity, Role)>, mut writer: Writer) {
            writer.change_look(entity, false, |look| look.role = role);
        }
        if self.pictures.get(entity).map_or("", |picture| picture.path.as_str()) != path.as_str() {
            self.commands.queue(move |world: &mut World| {
                let node = world.get_entity_mut(entity).ok();
                let role = node.and_then(|mut node| content::change_picture(&mut node, path));
                role.map_or(Ok(()), |role| world.run_system_cached_with(take_role, (entity, role)))
            });
        }
    }

    fn choose_frame(&mut self, entity: Entity, frame: f32) {
        match self.atlases.get_mut(entity) {
            Ok(mut atlas) => atlas.frame = frame,
            Err(_) if frame >= 1.0 => self.commands.queue(|world: &mut World| {
                warn_once(world, "`frame` has no effect on a widget that has no `atlas`".to_owned());
            }),
            Err(_) => {}
        }
    }

    fn change_setting(&mut self, entity: Entity, setting: Setting, number: f32) {
        match setting {
            Setting::WidthOverride => self.lay_out(entity, |layout| layout.overrides[0] = Some(number)),
            Setting::HeightOverride => self.lay_out(entity, |layout| layout.overrides[1] = Some(number)),
            Setting::ActiveIndex => {
                _ = self.switchers.get_mut(entity).map(|mut switcher| switcher.set_if_neq(Switcher(number as usize)));
            }
            _ => {}
        }
    }

    fn show(&mut self, entity: Entity, visibility: wbp::Visibility) {
        // Bevy keeps the last size of what it does not lay out.
        let is_drawn = !matches!(visibility, wbp::Visibility::Hidden | wbp::Visibility::Collapsed);
        if let Ok(mut shown) = self.visibilities.get_mut(entity) {
            shown.set_if_neq(if is_drawn { Visibility::Inherited } else { Visibility::Hidden });
        }
        self.lay_out(entity, |layout| layout.is_collapsed = visibility == wbp::Visibility::Collapsed);
        self.change_look(entity, false, |look| look.visibility = visibility);
    }

    fn pose(&mut self, entity: Entity, change: impl FnOnce(&mut Pose)) {
        if let Ok((mut pose, mut transform)) = self.poses.get_mut(entity) {
            change(&mut pose);
            transform.set_if_neq(pose.transform());
            if pose.depends_on_size() && !self.following_sizes.contains(entity) {
                self.commands.entity(entity).try_insert(FollowsSize);
            }
        }
    }

    /// Changes a look, and those below it if that bears on them or if `to_the_leaves`.
    fn change_look(&mut self, entity: Entity, to_the_leaves: bool, change: impl FnOnce(&mut Look)) {
        let Ok((mut look, background, has_children)) = self.looks.get_mut(entity) else { return };
        let before = has_children.then(|| look.for_children());
        let (was_filled, had_pickable) = (look.is_filled(), look.pickable());
        change(&mut look);
        let pickable = Some(look.pickable()).filter(|pickable| to_the_leaves || *pickable != had_pickable);
        let (role, (behind, front)) = (look.role, look.colors());
        let for_children =
            before.map(|_| look.for_children()).filter(|for_children| to_the_leaves || Some(*for_children) != before);
        if was_filled || look.is_filled() {
            paint(background.map_unchanged(|background| &mut background.0), behind);
        }
        if let Some(pickable) = pickable {
            self.pickables.get_mut(entity).into_iter().for_each(|mut old| _ = old.set_if_neq(pickable));
            self.note_change();
        }
        match role {
            Role::Bar(bar) => _ = self.bars.get_mut(bar).map(|mut color| color.set_if_neq(BackgroundColor(front))),
            Role::Text => _ = self.text_colors.get_mut(entity).map(|mut color| color.set_if_neq(TextColor(front))),
            Role::Picture | Role::PictureFrame => {
                _ = self
                    .images
                    .get_mut(entity)
                    .map(|image| image.map_unchanged(|image| &mut image.color).set_if_neq(front));
            }
            Role::Panel | Role::EmptyFrame | Role::ColorFill(_) => {}
        }
        if let Some(for_children) = for_children {
            self.pass_down(entity, for_children, to_the_leaves);
        }
    }

    /// Has the systems that wait for [`NodesChanged`] run. A world without the plugin lacks that.
    fn note_change(&mut self) {
        self.nodes_changed.iter_mut().for_each(DetectChangesMut::set_changed);
    }

    fn pass_down(&mut self, entity: Entity, inherited: Inherited, to_the_leaves: bool) {
        let mut nth = 0;
        while let Some(child) = self.children.get(entity).ok().and_then(|children| children.get(nth).copied()) {
            nth += 1;
            match self.looks.contains(child) {
                true => self.change_look(child, to_the_leaves, |look| look.inherited = inherited),
                // The game's own nodes are left alone, but an instance may lie below one.
                false => self.pass_down(child, inherited, to_the_leaves),
            }
        }
    }
}

/// Does as `set_if_neq`, without its call to compare colours of any space.
#[inline]
fn paint(mut shown: Mut<'_, Color>, color: Color) {
    if !matches!((*shown, color), (Color::LinearRgba(old), Color::LinearRgba(new)) if old == new) {
        *shown = color;
    }
}
