//! The structs of `ui/menu.wbp.toml` and of the button that it nests.

use wbp::{Anim, Widget, WidgetRef, kind};

#[derive(Widget, Default)]
#[widget(blueprint = "ui/menu.wbp.toml")]
pub struct Menu {
    #[bind_widget_anim]
    #[widget(transient)]
    pub fade_in: Anim,

    #[bind_widget_anim_optional(name = "Idle Pulse")]
    #[widget(transient)]
    pub pulse: Option<Anim>,

    #[bind_widget]
    pub title: WidgetRef<kind::TextBlock>,

    #[bind_widget_optional]
    pub logo: Option<WidgetRef<kind::Image>>,

    #[bind_widget]
    pub play: WidgetRef<Button>,

    #[bind_widget]
    pub quit: WidgetRef<Button>,
}

#[derive(Widget, Default)]
#[widget(blueprint = "ui/button.wbp.toml")]
pub struct Button {
    #[bind_widget_anim]
    #[widget(transient)]
    pub hover: Anim,

    #[bind_widget]
    pub label: WidgetRef<kind::TextBlock>,

    pub clicks: u32,
}
