//! When each of the plugin's systems runs. A frame in which nothing happens skips all but one.

use bevy::a11y::{AccessibilityNode, AccessibilitySystems};
use bevy::camera::CameraUpdateSystems;
use bevy::camera::visibility::VisibilitySystems;
use bevy::picking::PickingSystems;
use bevy::prelude::*;
use bevy::ui::{ContentSize, UiSystems};

use crate::changes::{NodesChanged, any_changed, is_or_was};
use crate::draw::{self, BarFill, Decoration, FollowsSize, Layout, Look, ScaleBox, ScrollStart};
use crate::resolution::{self, Resolution};
use crate::stage::{Stage, WbpSystems};
use crate::{UiNode, conditions, lifecycle};

pub fn add_to(app: &mut App) {
    app.init_resource::<NodesChanged>();
    add_input(app);
    add_play(app);
    add_layout(app);
    add_accessibility(app);
}

fn add_input(app: &mut App) {
    let scroll = draw::note_scroll_positions.run_if(any_with_component::<ScrollStart>);
    let press = draw::clear_interactions.run_if(any_match_filter::<(With<Look>, With<Interaction>)>);
    app.add_systems(PreUpdate, (scroll.before(PickingSystems::Hover), press.after(UiSystems::Focus)))
        .add_observer(draw::scroll);
}

fn add_play(app: &mut App) {
    let write = (draw::place_moved_instances, conditions::sense, lifecycle::run_all, draw::switch, draw::translate);
    let dress = (draw::decorate, draw::choose_cells, (draw::cut_spans, draw::color_spans).chain());
    let blocking_may_differ = resource_changed::<NodesChanged>
        .or_eager(any_changed::<ChildOf, With<Node>>)
        .or_eager(any_changed::<Interaction, ()>);
    let follow_writes = (
        draw::replace_failed_fonts,
        draw::label_texts,
        draw::update_focus_policies.run_if(blocking_may_differ),
        draw::warn_of_ignored_layout.run_if(resource_changed::<NodesChanged>),
    );
    let play = Stage::Play.of(app, (write.chain(), dress, follow_writes).chain());
    let set = WbpSystems.before(UiSystems::Prepare).before(UiSystems::Stack);
    app.configure_sets(PostUpdate, set.before(VisibilitySystems::VisibilityPropagate))
        .add_systems(PostUpdate, play.in_set(WbpSystems));
}

fn add_layout(app: &mut App) {
    let scale = resolution::scale_to_screen.run_if(is_or_was::<With<Resolution>>);
    let measure = draw::note_measures.run_if(
        resource_changed::<NodesChanged>
            .or_eager(any_changed::<ContentSize, With<Layout>>)
            .or_eager(any_changed::<Children, With<Layout>>),
    );
    let correct = (
        draw::follow_sizes.run_if(any_with_component::<FollowsSize>),
        draw::fit_children.run_if(any_with_component::<ScaleBox>),
        draw::keep_thin_borders.run_if(any_with_component::<Decoration>),
    );
    let fill = draw::fit_fills.run_if(any_with_component::<BarFill>);
    let justify = draw::justify.run_if(any_match_filter::<(With<Text>, With<UiNode>)>);
    app.add_systems(
        PostUpdate,
        (
            scale.after(WbpSystems).after(CameraUpdateSystems).before_ignore_deferred(UiSystems::Prepare),
            measure.after(UiSystems::Content).before(UiSystems::Layout),
            (correct.chain(), fill).after(UiSystems::Layout).before(UiSystems::PostLayout),
            justify.after(bevy::ui::widget::text_system),
        ),
    );
}

fn add_accessibility(app: &mut App) {
    let systems = (draw::hide_unseen, draw::name_buttons, draw::name_pictures, draw::name_rich_texts);
    let stage = Stage::Accessibility
        .of(app, systems.chain())
        .run_if(any_match_filter::<(With<Look>, With<AccessibilityNode>)>)
        .after(UiSystems::PostLayout)
        .after(VisibilitySystems::VisibilityPropagate)
        .before(AccessibilitySystems::Update);
    app.add_systems(PostUpdate, stage);
}
