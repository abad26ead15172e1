//! A game that has every fault of a graph, whose baseline and report are frozen.

use wbp_unreal::asset::write::write_script_with;

use super::game::*;
use crate::frozen::{holds, read};

fn faulty_game() -> Project {
    let members =
        format!("{OPEN} {HEALTH} UPROPERTY() float Hidden; UPROPERTY(meta = (BindWidgetOptional)) UImage* Logo;");
    let noted = Node { message: Some("Pin Target is not connected".into()), ..branch() };
    let nodes = [call("Close").declared_by(MENU), get("Hidden").declared_by(MENU), open().gives("Gone"), noted];
    let graphs = [
        running(nodes),
        Graph { name: "Ticks".into(), ..chain([event("/Script/UMG.UserWidget:Tick")]) },
        function("/Script/Game.Menu:Shown", []),
    ];
    let widgets = ["Root: Overlay", "Play: Button", "Items: ListView", "Frame: /Game/Base.Base_C"];
    let mut menu = widget_blueprint("WBP_Menu", MENU, &widgets, graphs);
    menu.class.animations.push("Fade".into());
    menu.bindings = vec![binding("Play.RenderOpacity", &["Health"]), binding("Root.RenderOpacity", &["Mana"])];
    menu.imports = vec![Import::Struct(path("/Script/Game.Item")), Import::Asset(path("/Game/Art/Logo.Logo"))];

    let frame = ["Root: CanvasPanel", "Body: NamedSlot"];
    let filling = |name: &str, parent| {
        let mut script = widget_blueprint(name, parent, &[&format!("In{name}: Image")], []);
        script.class.widgets[0].named_slot = Some("Body".into());
        script
    };
    let vendor = write_script_with(&blueprint("Sold", "/Script/Game.Sold", []), Engine::V5_7, &<_>::default());
    game(&members)
        .script_with(&menu, Engine::V5_7, ScriptOptions { message_level: Some(1), ..<_>::default() })
        .script(&widget_blueprint("Base", USER_WIDGET, &frame, []))
        .script(&filling("First", BASE))
        .script(&filling("Second", "/Game/First.First_C"))
        .script(&widget_blueprint("Holder", USER_WIDGET, &["Row: /Game/Row.Row_C"], []))
        .script(&blueprint("Door", "/Script/Game.Door", []))
        .script(&blueprint("Excluded", "/Script/Game.Excluded", []))
        .damaged(&widget_blueprint("Damaged", USER_WIDGET, &[], [running([branch()])]))
        .file("Vendor/Sold.uasset", vendor)
        .file("wbp.toml", read("settings.toml"))
}

#[test]
fn released_findings_of_graphs_are_reported_and_set_aside_as_they_were() {
    let codes = [
        "bad_entry_class",
        "broken_property_binding",
        "editor_message",
        "missing_asset",
        "missing_member",
        "missing_parent",
        "missing_pin",
        "missing_type",
        "missing_widget_class",
        "nested_canvas",
        "not_exposed",
        "polled_binding",
        "slot_filled_twice",
        "unreachable_handler",
        "unread_graph",
        "unused_animation",
        "wired_tick",
    ];
    holds(faulty_game(), "graphs", &codes);
}
