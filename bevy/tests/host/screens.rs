//! The structs of the blueprints in `assets`.

use wbp::{Anim, Play, Widget, WidgetRef, kind};
use wbp_bevy::Ui;

#[derive(Widget, Default)]
#[widget(blueprint = "tests/host/assets/menu.wbp.toml")]
pub struct Menu {
    #[bind_widget_anim]
    #[widget(transient)]
    pub fade: Anim,
    #[bind_widget]
    pub logo: WidgetRef<kind::Image>,
    #[bind_widget]
    pub go: WidgetRef<GoButton>,
    pub score: u32,
}

#[derive(Widget, Default)]
#[widget(blueprint = "tests/host/assets/button.wbp.toml")]
pub struct GoButton {
    #[bind_widget]
    pub label: WidgetRef<kind::TextBlock>,
}

#[derive(Widget, Default)]
#[widget(blueprint = "tests/host/assets/row.wbp.toml")]
pub struct Row {}

#[derive(Widget, Default)]
#[widget(blueprint = "tests/host/assets/status.wbp.toml")]
pub struct Status {
    #[bind_param]
    pub health: f32,
    #[bind_param]
    pub coins: u32,
    #[bind_param]
    pub icon: String,
    #[bind_state]
    pub low: bool,
}

pub fn status() -> Ui<Status> {
    Ui::new(Status { health: 1.0, ..Status::default() })
}

pub fn menu() -> Ui<Menu> {
    Ui::default()
}

/// Its `Logo` goes from clear to opaque in a second.
pub fn fading_menu() -> Ui<Menu> {
    menu().playing(|menu| menu.fade, Play::once()).expect("the play is accepted")
}

/// As a whole it fades, slides away and collapses in a second.
pub fn leaving_menu() -> Ui<Menu> {
    menu().playing(|menu| menu.anims().leave(), Play::once()).expect("the play is accepted")
}

/// Its `Icon` moves 100 pixels to the right in a second.
pub fn sliding_row() -> Ui<Row> {
    Ui::<Row>::default().playing(|row| row.anims().slide(), Play::once()).expect("the play is accepted")
}
