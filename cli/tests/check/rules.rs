//! What Unreal rejects.

use serde_json::json;

use crate::project::*;

#[test]
fn a_blueprint_that_has_what_its_class_binds_is_fine() {
    Project::menu(&format!("{TITLE}{FADE}"), &["Title: TextBlock", "Fade", "Unbound"]).check(&[]).finds(&[]);
}

#[test]
fn an_error_points_at_the_line_of_the_header_and_names_the_asset() {
    let report = Project::menu(FADE, &["Fades"]).check(&[]).finds(&["error missing_binding Fade"]).json();
    let diagnostic = &report["diagnostics"][0];
    assert_eq!(diagnostic["labels"][0], json!({ "file": HEADER, "line": 5, "column": 69, "text": "" }));
    assert_eq!([&diagnostic["blueprint"], &diagnostic["labels"][1]["file"]], [ASSET, ASSET]);
    assert_eq!(diagnostic["help"], "did you mean `Fades`?");
}

#[test]
fn only_letter_case_may_differ() {
    Project::menu(TITLE, &["Ti_tle: TextBlock"]).check(&[]).finds(&[NO_TITLE]);
}

#[test]
fn an_animation_property_is_transient_even_if_optional_and_absent() {
    let member = |meta| format!("UPROPERTY(meta = ({meta})) UWidgetAnimation* Fade;");
    Project::menu(&member("BindWidgetAnim"), &["Fade"]).check(&[]).finds(&["error not_transient Fade"]);
    let absent = Project::menu(&member("BindWidgetAnimOptional"), &[]);
    absent.check(&[]).finds(&["error not_transient Fade", "note optional_absent Fade"]);
}

#[test]
fn an_unmarked_property_of_any_type_clashes_with_an_animation() {
    for member in ["UPROPERTY(Transient) UWidgetAnimation* Fade;", "UPROPERTY() float Fade;"] {
        Project::menu(member, &["FADE"]).check(&[]).finds(&["error name_clash Fade"]);
    }
}

#[test]
fn a_widget_is_of_the_class_of_its_property_or_below_it() {
    for (wanted, widget, fits) in [
        ("UWidget", "Image", true),
        ("UPanelWidget", "Button", true),
        ("UTextBlock", "/Script/CommonUI.CommonTextBlock", true),
        ("UImage", "/Script/Game.Icon", true),
        ("UTile", "/Game/Fancy.Fancy_C", true),
        ("UUserWidget", "/Game/Fancy.Fancy_C", true),
        ("UTextBlock", "Image", false),
        ("UButton", "Border", false),
        ("UIcon", "Image", false),
        ("UButton", "/Game/Fancy.Fancy_C", false),
        ("UMenu", "/Game/Fancy.Fancy_C", false),
    ] {
        Project::menu(&format!("UPROPERTY(meta = (BindWidget)) {wanted}* It;"), &[&format!("It: {widget}")])
            .file("Source/Game/Parts.h", class("UIcon", "UImage", "") + &class("UTile", "UUserWidget", ""))
            .asset("Content/Tile.uasset", "/Script/Game.Tile", &[])
            .asset("Content/Fancy.uasset", "/Game/Tile.Tile_C", &[])
            .check(&[])
            .finds(if fits { &[] } else { &["error wrong_type It"] });
    }
}

#[test]
fn the_wrong_specifier_for_an_animation_is_one_error() {
    let member = "UPROPERTY(Transient, meta = (BindWidget)) UWidgetAnimation* Fade;";
    Project::menu(member, &["Fade"]).check(&[]).finds(&["error wrong_type Fade"]);
}

#[test]
fn a_widget_that_no_slot_leads_to_still_binds() {
    let mut blueprint = blueprint(MENU, &["Root: Overlay", "Title: TextBlock"]);
    let title = &mut blueprint.widgets[1];
    (title.parent, title.slot_class) = (None, None);
    Project::menu(TITLE, &[]).file(ASSET, wbp_tests::asset::bytes(blueprint)).check(&[]).finds(&[]);
}
