//! C++ headers, and the assets that they break.

use wbp_tests::{Files, asset, write};
use wbp_unreal::asset::{Animation, ObjectPath, WidgetBlueprint};

use crate::game::{Game, list, text};

pub const HEADER: &str = "Source/Game/Menu.h";

const HEADER_TEXT: &str = "UCLASS()
class UMenu : public UUserWidget
{
\tGENERATED_BODY()
\tvoid Show() { Open('{'); }

\tUPROPERTY(meta = (BindWidget))
\tTObjectPtr<UImage> Logo;
};
";

fn blueprint(class: &str, widgets: &[&str]) -> Vec<u8> {
    asset::bytes(WidgetBlueprint {
        parent_class: Some(ObjectPath::new("/Script/Game", class)),
        widgets: widgets.iter().map(|name| asset::widget(name, "Image")).collect(),
        animations: vec![Animation { bindings: Vec::new(), ..asset::animation("FadeIn", Vec::new()) }],
        ..asset::hud(Vec::new())
    })
}

pub fn project() -> Files {
    Files::new()
        .file("Game.uproject", "{}")
        .file("Source/Game/Game.Build.cs", "")
        .file(HEADER, HEADER_TEXT)
        .file("Content/Main.uasset", blueprint("Menu", &["Logo", "Icon"]))
        .file("Content/Pause.uasset", blueprint("Menu", &["Logo"]))
}

#[test]
fn an_edit_of_a_header_names_the_assets_that_it_breaks() {
    let mut game = Game::of(project());
    assert_eq!(game.faults(), [""; 0]);
    for (old, new, assets) in [("Logo", "Icon", "Pause: "), ("Icon", "Banner", "Main, Pause: ")] {
        game.replace(HEADER, old, new);
        assert_eq!(game.faults(), [format!("{HEADER}: missing_binding: {new}")]);
        let fault = &game.diagnostics[HEADER][0];
        assert!(text(&fault["message"]).starts_with(assets), "{fault}");
        assert!(
            list(&fault["relatedInformation"]).iter().any(|it| text(&it["location"]["uri"]).ends_with("Pause.uasset"))
        );
    }
    game.close(HEADER);
    assert_eq!(game.faults(), [""; 0]);
}

#[test]
fn a_class_that_is_renamed_and_one_that_is_new_reach_their_assets() {
    let mut game = Game::of(project().file("Content/Shop.uasset", blueprint("Shop", &[])));
    game.wait_for(&["Content/Shop.uasset: missing_parent"]);
    game.replace(HEADER, "};", "};\nUCLASS() class UShop : public UUserWidget { GENERATED_BODY() };");
    game.wait_for(&[]);
    game.replace(HEADER, "UMenu", "UOther");
    assert_eq!(game.faults(), ["Content/Main.uasset: missing_parent: ", "Content/Pause.uasset: missing_parent: "]);
    game.replace(HEADER, "UOther", "UMenu");
    game.wait_for(&[]);
}

#[test]
fn an_asset_outside_a_project_is_checked_alone_only_while_no_struct_binds_it() {
    let code = "#[derive(Widget)]\n#[widget(blueprint = \"Main.uasset\")]\nstruct Main {}";
    let files = Files::new().file("Cargo.toml", "[package]\nname = 'game'").file("src/lib.rs", code);
    let mut game = Game::of(files.file("Main.uasset", blueprint("Menu", &["Logo", "Logo"])));
    game.wait_for(&["Main.uasset: name_clash"]);
    game.write("src/lib.rs", "");
    game.wait_for(&["Main.uasset: name_clash", "Main.uasset: unknown_parent"]);
    game.write("src/lib.rs", code);
    game.wait_for(&["Main.uasset: name_clash"]);
}

#[test]
fn an_asset_that_is_saved_is_checked_again() {
    let mut game = Game::of(project());
    write(&game.files.path("Content/Pause.uasset"), &blueprint("Menu", &[]));
    game.wait_for(&["Source/Game/Menu.h: missing_binding"]);
}

#[test]
fn a_class_is_offered_the_properties_that_it_lacks() {
    let mut game = Game::of(project());
    let at = game.replace(HEADER, "Logo;", "Logo;\n\tFa»");
    assert_eq!(game.labels(at.clone()), ["Icon", "FadeIn"]);
    let property = "\tUPROPERTY(Transient, meta = (BindWidgetAnim))\n\tTObjectPtr<UWidgetAnimation> FadeIn;\n};";
    assert!(game.accept(at, "FadeIn").contains(property));
    assert_eq!(game.faults(), [""; 0]);
    let at = game.replace(HEADER, "FadeIn;", "FadeIn;\n\tUPROPERTY(meta = (BindWidgetOptional))\n\tUImage* »");
    assert!(game.accept(at, "Icon").ends_with("\tUImage* Icon\n};\n"));
    let at = game.replace(HEADER, "Open('{'); }", "Open('{');\n\t» }");
    assert_eq!(game.labels(at), [""; 0]);
}

#[test]
fn a_property_leads_to_its_assets_and_has_quick_fixes() {
    let mut game = Game::of(project());
    let at = game.at(HEADER, "Lo»go");
    assert_eq!(
        game.hover(at.clone()),
        "Widget `Logo`: `Image`.\n\nDeclared in `Content/Main.uasset`, `Content/Pause.uasset`."
    );
    assert_eq!(list(&game.ask("textDocument/definition", at)).len(), 2);
    let at = game.replace(HEADER, "Logo", "Lo»goo");
    game.fix(at, "Rename the field to `Logo`");
    let at = game.replace(HEADER, "Logo;", "Logo;\n\tUPROPERTY(meta = (BindWidgetAnim)) UWidgetAnimation* Fade»In;");
    game.fix(at, "Make the field transient");
}
