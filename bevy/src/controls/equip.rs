//! Gives the widgets of an instance their behaviour, each time that it is built.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::ui::{Checkable, Checked, IgnoreScroll, Pressed};
use bevy_input_focus::tab_navigation::TabIndex;
use bevy_ui_widgets as widgets;
use wbp::Widget;
use wbp::host::{self, Control, Kind};

use super::any_ui::Access;
use super::control::Behavior;
use super::entry::Entry;
use super::navigate::Ways;
use super::plain::{self, Coloring, PlainBuilder};
use super::site::{Part, Site, announce};
use super::{check_box, combo_box, focus, list, screen_reader, scroll_bar, slider, text_box, tooltip};
use crate::Ui;
use crate::conditions::Proxies;
use crate::draw::{ControlValues, Look, NamedByText};
use crate::spawners::{self, Provided};
use crate::tree::Tree;

/// `owner` has just been built from `source`, and its properties are written next.
pub fn equip<T: Widget + Send + Sync + 'static>(world: &mut World, owner: Entity, source: &host::Tree, tree: &Tree) {
    let is_entry = world.entity_mut(owner).insert(Access::of::<T>()).contains::<Ui<Entry>>();
    if world.contains_resource::<focus::Scope>() {
        equip_tree(world, source, tree, &Nesting::default());
        if let Some(first) = host::screen(&tree.class).focus.and_then(|first| tree.entity(first)).filter(|_| !is_entry)
        {
            focus::offer(world, first);
        }
    }
}

/// What the blueprints around a nested one make of its only control.
#[derive(Clone, Default)]
struct Nesting {
    holders: Vec<Entity>,
    radio: Option<check_box::Radio>,
}

fn equip_tree(world: &mut World, source: &host::Tree, tree: &Tree, around: &Nesting) {
    let sites = || source.widgets().map(|widget| Site { widget, tree });
    let groups = sites().filter(|site| site.widget.control() == Some(Control::RadioGroup));
    let radios: Vec<_> = groups
        .flat_map(|group| {
            let radio = move |index| check_box::Radio { group: group.entity(), index };
            group.widget.radio_buttons().enumerate().map(move |(index, member)| (member.index(), radio(index)))
        })
        .collect();
    let nesting = |site: Site| {
        let own = radios.iter().find(|(member, _)| *member == site.widget.index()).map(|(_, radio)| *radio);
        Nesting { radio: own.or(around.radio), holders: around.holders.clone() }
    };
    // A control changes its parts, so all are stripped first.
    let behaviors: Vec<_> = sites().map(|site| behavior(world, site, nesting(site).radio.is_some())).collect();
    sites().zip(&behaviors).for_each(|(site, behavior)| strip(world, site.entity(), *behavior));
    for (site, behavior) in sites().zip(behaviors) {
        Ways::equip(world, site);
        tooltip::equip(world, site);
        if let Some(behavior) = behavior {
            equip_control(world, site, behavior, nesting(site));
        }
        if let Some((inner, inner_tree)) = site.widget.nested().zip(tree.nested(site.widget.handle())) {
            let mut nesting = if count_controls(inner) == 1 { nesting(site) } else { Nesting::default() };
            nesting.holders.extend((count_controls(inner) == 1).then_some(site.entity()));
            equip_tree(world, inner, inner_tree, &nesting);
        }
    }
}

fn count_controls(tree: &host::Tree) -> usize {
    tree.widgets().map(|widget| widget.nested().map_or(widget.control().is_some().into(), count_controls)).sum()
}

fn behavior(world: &World, site: Site, is_radio: bool) -> Option<Behavior> {
    let behavior = match site.widget.control() {
        Some(Control::Button) => Behavior::Button,
        Some(Control::Slider) => Behavior::Slider,
        Some(Control::CheckBox) if is_radio => Behavior::RadioButton,
        Some(Control::CheckBox) => Behavior::CheckBox,
        Some(Control::ComboBox) => Behavior::ComboBox,
        Some(Control::TextBox) => Behavior::TextBox,
        // Its buttons need its value, whatever else a spawner makes of the panel.
        Some(Control::RadioGroup) => return Some(Behavior::RadioGroup),
        _ if site.is_a(Kind::ScrollBox) => Behavior::ScrollBox,
        _ if site.is_a(Kind::ListViewBase) && site.widget.entry().is_some() => Behavior::List,
        _ => return None,
    };
    (!spawners::has_spawner(world, site.widget)).then_some(behavior)
}

/// Takes off what the last build gave `entity`. If it `stays` what it was, it keeps its cursor, its rows and the like.
fn strip(world: &mut World, entity: Entity, stays: Option<Behavior>) {
    let mut entity = world.entity_mut(entity);
    if entity.contains::<Part>() {
        entity.remove::<(Part, widgets::SliderThumb, IgnoreScroll)>();
    }
    let Some(was) = entity.get::<Behavior>().copied() else { return };
    plain::strip(&mut entity);
    combo_box::close_for(&mut entity);
    entity.remove::<(Proxies, check_box::Mark)>();
    if stays != Some(was) {
        entity
            .remove::<(Behavior, Provided, TabIndex, AccessibilityNode, NamedByText, Pressed, Checkable, Checked)>()
            .remove::<(widgets::Button, widgets::Slider, widgets::Checkbox, widgets::RadioButton)>()
            .remove::<widgets::ScrollArea>()
            .remove::<(slider::Slider, check_box::Radio, combo_box::ComboBox, screen_reader::TakesRequests)>();
        text_box::strip(&mut entity);
        scroll_bar::strip(&mut entity);
        list::strip(&mut entity);
    }
}

fn equip_control(world: &mut World, site: Site, behavior: Behavior, nesting: Nesting) {
    let mut entity = world.entity_mut(site.entity());
    entity.insert((behavior, Provided)).entry::<ControlValues>().or_default().get_mut().set_changed();
    if behavior.takes_focus() {
        entity.insert_if_new(TabIndex(0)).insert(Proxies(nesting.holders));
    }
    if let Some(mut look) = entity.get_mut::<Look>().filter(|_| behavior != Behavior::RadioGroup) {
        look.is_solid = true;
    }
    match behavior {
        Behavior::Button => equip_button(world, site),
        Behavior::Slider => slider::equip(world, site),
        Behavior::CheckBox | Behavior::RadioButton => check_box::equip(world, site, nesting.radio),
        Behavior::RadioGroup => announce(&mut entity, Role::RadioGroup),
        Behavior::ComboBox => combo_box::equip(world, site),
        Behavior::TextBox => text_box::equip(world, site),
        Behavior::List => list::equip(world, site),
        Behavior::ScrollBox => {
            entity.insert(widgets::ScrollArea);
            scroll_bar::equip(world, site);
        }
    }
    if behavior.takes_focus() {
        screen_reader::offer_actions(&mut world.entity_mut(site.entity()), behavior);
    }
}

fn equip_button(world: &mut World, site: Site) {
    world.entity_mut(site.entity()).insert(widgets::Button);
    if site.content().next().is_some() && site.holds_only_text() && !site.is_framed() && !site.has_state(|_| true) {
        let mut builder = PlainBuilder::new(world, site);
        builder.frame(UiRect::axes(px(16), px(6)), Some(Coloring::Field));
        builder.finish();
    }
}
