//! `--fix`.

use std::fs;

use crate::cargo::{menu, workspace};
use crate::headers::encodings;
use crate::project::*;

const LOOSE: &str = "UPROPERTY(meta = (BindWidgetAnim)) UWidgetAnimation* Fade;";

fn header(members: &str) -> String {
    class("UMenu", "UUserWidget", members)
}

#[test]
fn a_header_gains_transient_once_and_keeps_every_other_byte() {
    for ((encoding, before), (_, after)) in encodings(&header(LOOSE)).into_iter().zip(encodings(&header(FADE))) {
        let project = Project::menu("", &["Fade"]).file(HEADER, before).asset("Content/B.uasset", MENU, &["Fade"]);
        for summary in ["1 fixed\n", "0 fixed\n"] {
            let run = project.wbp(&["check", "--fix"]);
            assert!(run.status == 0 && run.out.ends_with(summary), "{encoding}: {run:?}");
            assert_eq!(project.read(HEADER), after, "{encoding}");
        }
    }
}

#[test]
fn several_properties_are_fixed_and_what_is_left_is_reported() {
    let members = |first, second| {
        format!(
            "UPROPERTY({first}meta=(BindWidgetAnim)) UWidgetAnimation* A; {TITLE}
             UPROPERTY({second}\n  meta=(BindWidgetAnimOptional)) UWidgetAnimation* B;"
        )
    };
    let project = Project::menu(&members("", ""), &["A", "B"]);
    project.check(&["--fix"]).finds(&[NO_TITLE]);
    assert_eq!(project.read(HEADER), header(&members("Transient, ", "Transient,")).as_bytes());
}

#[test]
fn a_struct_gains_the_attribute_in_its_own_layout() {
    for gap in [" ", "\n    "] {
        let [before, after] = [String::new(), format!("#[widget(transient)]{gap}")]
            .map(|added| encodings(&menu(&format!("#[bind_widget_anim]{gap}{added}fade_in: Anim,"))));
        // Rust is always UTF-8.
        for ((encoding, before), (_, after)) in before.into_iter().zip(after).take(3) {
            let project = workspace(before);
            project.check(&["--fix"]).finds(&[]);
            assert_eq!(project.read("game/src/ui/menu.rs"), after, "{encoding}");
        }
    }
}

#[test]
fn nothing_is_edited_unasked_excluded_or_only_included() {
    let project = Project::menu(LOOSE, &["Fade"]);
    project.check(&[]).finds(&["error not_transient Fade"]);
    project.check(&["--fix", "--exclude", "Source"]).finds(&["error not_transient Fade"]);
    assert_eq!(project.read(HEADER), header(LOOSE).as_bytes());

    let project = Project::bare().file("Kit/Menu.h", header(LOOSE)).asset("Game/Content/A.uasset", MENU, &["Fade"]);
    project.check(&["Game", "--fix", "--include", "Kit"]).finds(&["error not_transient Fade"]);
    assert_eq!(project.read("Kit/Menu.h"), header(LOOSE).as_bytes());
}

#[test]
fn a_read_only_file_is_left_and_the_others_are_fixed() {
    let project = Project::menu(LOOSE, &["Fade"])
        .file("Source/Game/Shop.h", class("UShop", "UUserWidget", LOOSE))
        .asset("Content/Shop.uasset", "/Script/Game.Shop", &["Fade"]);
    let mut permissions = fs::metadata(project.path(HEADER)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(project.path(HEADER), permissions).unwrap();
    project.check(&["--fix"]).fails("cannot write `Source/Game/Menu.h`: it is read-only");
    assert_eq!(project.read(HEADER), header(LOOSE).as_bytes());
    assert_eq!(project.read("Source/Game/Shop.h"), class("UShop", "UUserWidget", FADE).as_bytes());
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link() {
    let project = Project::game().file("menu.txt", header(LOOSE)).link(HEADER, "../../menu.txt");
    let project = project.asset(ASSET, MENU, &["Fade"]);
    project.check(&[ASSET, "--fix"]).finds(&[]);
    assert!(project.path(HEADER).is_symlink());
    assert_eq!(project.read("menu.txt"), header(FADE).as_bytes());
}

#[test]
fn an_allowed_warning_is_not_fixed() {
    let members = format!("\n#if STEAM\n{LOOSE}\n#endif");
    let project = Project::menu(&members, &["Fade"]);
    project.check(&[]).finds(&["warning not_transient Fade"]);
    project.check(&["--fix", "--allow", "not_transient"]).finds(&[]);
    assert_eq!(project.read(HEADER), header(&members).as_bytes());
}

#[test]
fn the_help_offers_the_fix_in_either_language() {
    for project in [Project::menu(LOOSE, &["Fade"]), workspace(menu("#[bind_widget_anim] fade_in: Anim,"))] {
        let run = project.wbp(&["check"]);
        assert!(run.out.contains(", or run `wbp check --fix`\n"), "{run:?}");
    }
}
