//! Paths as Windows writes them.

use wbp_tests::overlong_name;

use crate::project::*;

#[test]
fn wildcards_are_expanded_in_paths_but_not_in_exclusions() {
    let project =
        Project::menu(TITLE, &[]).asset("Content/B.uasset", MENU, &[]).asset("Content/UI/B.uasset", MENU, &[]);
    assert_eq!(project.check(&[r"Content\*.uasset"]).blames(), ["Content/B.uasset", ASSET]);
    assert_eq!(project.check(&["--exclude", r"Content\**\B.*"]).blames(), [ASSET]);
    project.check(&[r"Content\*.wbp.toml"]).fails("cannot open");
    project.check(&[r"Content\*.wbp.toml", "--allow-empty"]).finds(&[]).counts(0);
}

#[test]
fn messages_name_a_path_with_slashes() {
    let project = Project::bare();
    assert_eq!(project.wbp(&["new", r"ui\menu.wbp.toml"]).err, "wrote ui/menu.wbp.toml\n");
    project.wbp(&["inspect", r"gone\menu.wbp.toml"]).fails("`gone/menu.wbp.toml`");
    project.wbp(&["link", r"ui\gone", "--listen", "127.0.0.1:0"]).fails("cannot watch `ui/gone`");
}

#[test]
fn a_verbatim_path_is_shown_like_any_other() {
    assert_shown_from_the_current_folder(|_| "Content/A folder/A.uasset".into());
}

#[test]
fn a_long_path_is_shown_like_any_other() {
    assert_shown_from_the_current_folder(|project| overlong_name(&project.path(""), "Content/A folder", "/A.uasset"));
}

fn assert_shown_from_the_current_folder(name_asset: impl Fn(&Project) -> String) {
    let project = Project::menu(TITLE, &["Title: TextBlock"]);
    let asset = &*name_asset(&project);
    let project = project.asset(asset, MENU, &[]);
    let verbatim = project.path(asset).canonicalize().expect("it is there");
    for path in [".", asset, verbatim.to_str().expect("Unicode")] {
        assert_eq!(project.check(&[path]).finds(&[NO_TITLE]).blames(), [asset], "{path}");
        let sarif = project.wbp(&["check", "--format", "sarif", path]).says("\"Content/A%20folder");
        assert!(!sarif.out.contains("%3F"), "{sarif:?}");
    }
}
