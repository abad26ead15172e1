//! Controls, focus, screens and lists.

mod action;
mod any_ui;
mod check_box;
mod click;
mod combo_box;
mod commands;
mod control;
mod describe;
mod disable;
mod entry;
mod equip;
mod float;
mod focus;
mod input;
mod intent;
mod language;
mod list;
mod mouse_buttons;
mod navigate;
mod operate;
mod paging;
mod plain;
mod screen_reader;
mod screens;
mod scroll_bar;
mod site;
mod slider;
mod text_box;
mod tooltip;

use bevy::a11y::ActionRequest;
use bevy::input::{InputPlugin, InputSystems};
use bevy::picking::PickingSystems;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy_input_focus::tab_navigation::TabIndex;
use bevy_input_focus::{InputDispatchPlugin, InputFocusPlugin, InputFocusSystems};
use bevy_ui_widgets as widgets;

pub use self::action::UiAction;
pub use self::any_ui::{Access, AnyUi};
pub use self::commands::UiCommands;
pub use self::equip::equip;
pub use self::list::PlaceholderRows;
use self::mouse_buttons::is_primary;
use crate::changes::is_or_was;
use crate::stage::Stage;
use crate::{WbpSystems, draw};

/// Makes controls, focus, screens and lists work. Needs the feature `controls`.
///
/// Add it beside [`WbpPlugin`](crate::WbpPlugin), after Bevy's own plugins. It adds those for focus and widgets that
/// the app lacks. A widget that has a [spawner](crate::RegisterWidget) is left to that.
///
/// ```
/// # use bevy::prelude::*;
/// App::new().add_plugins((MinimalPlugins, wbp_bevy::WbpPlugin, wbp_bevy::WbpControlsPlugin)).update();
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct WbpControlsPlugin;

impl Plugin for WbpControlsPlugin {
    fn build(&self, app: &mut App) {
        add_bevy_plugins(app);
        mouse_buttons::add_to(app);
        click::add_to(app);
        let read = (mouse_buttons::forget, screen_reader::read_requests, input::show_press, input::read_gamepads);
        // States see what comes before the instances play, and the screen what comes after.
        let before = (screens::settle, combo_box::close_if_unusable, list::update, list::start_entrances);
        let marks = || (disable::spread, check_box::show, focus::keep).chain();
        let show = (slider::show, slider::show_parts, combo_box::show, text_box::show, describe::describe);
        let attached = (tooltip::update, float::follow, scroll_bar::update, scroll_bar::place_parts);
        let paint = (plain::paint, combo_box::paint_options, focus::draw_ring);
        let after = (language::follow, marks(), show.chain(), attached.chain(), paint);
        let read = Stage::Input.of(app, read.chain()).run_if(is_or_was::<Served>);
        let before = Stage::BeforePlay.of(app, (before, marks()).chain()).run_if(is_or_was::<Served>);
        let after = Stage::AfterPlay.of(app, after.chain()).run_if(is_or_was::<Served>);
        app.init_resource::<focus::Scope>()
            .init_resource::<focus::Memory>()
            .init_resource::<screens::Stack>()
            .add_systems(
                PreUpdate,
                read.after(InputSystems).after(PickingSystems::Hover).before(InputFocusSystems::Dispatch),
            )
            .add_systems(PostUpdate, before.in_set(WbpSystems).before(Stage::Play))
            .add_systems(PostUpdate, after.in_set(WbpSystems).after(Stage::Play))
            .add_systems(
                PostUpdate,
                text_box::centre.run_if(is_or_was::<Served>).after(UiSystems::Layout).before(UiSystems::PostLayout),
            )
            .add_observer(input::read_key)
            .add_observer(focus::follow_pointer)
            .add_observer(focus::scroll_into_view)
            .add_observer(operate::report_press.run_if(is_primary))
            .add_observer(slider::slide.run_if(is_primary))
            .add_observer(check_box::toggle.run_if(is_primary))
            .add_observer(combo_box::activate.run_if(is_primary))
            .add_observer(text_box::edit)
            .add_observer(text_box::leave);
    }
}

/// The stages run only while there is a control or a screen.
type Served = Or<(With<draw::ControlValues>, With<TabIndex>, With<tooltip::OwnTooltip>, With<screens::Layer>)>;

fn add_bevy_plugins(app: &mut App) {
    fn add<P: Plugin>(app: &mut App, plugin: P) {
        if !app.is_plugin_added::<P>() {
            app.add_plugins(plugin);
        }
    }
    add(app, InputPlugin);
    add(app, InputFocusPlugin);
    add(app, InputDispatchPlugin);
    add(app, widgets::ButtonPlugin);
    add(app, widgets::CheckboxPlugin);
    add(app, widgets::EditableTextInputPlugin);
    add(app, widgets::RadioGroupPlugin);
    add(app, widgets::ScrollAreaPlugin);
    add(app, widgets::ScrollbarPlugin);
    add(app, widgets::SliderPlugin);
    add(app, widgets::popover::PopoverPlugin);
    // Those read these, which an app with no window lacks.
    app.add_message::<ActionRequest>()
        .add_message::<Ime>()
        .add_message::<Pointer<Release>>()
        .init_resource::<UiScale>();
}
