//! Assets that cannot be read.

use wbp_tests::asset;
use wbp_unreal::asset::Asset;
use wbp_unreal::asset::write::{Engine, Options, write, write_with};

use crate::project::*;

const POINTER: &str = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n";

#[test]
fn an_unreadable_asset_is_reported_and_the_rest_are_checked() {
    let whole = asset::bytes(blueprint(MENU, &["Title: TextBlock"]));
    for bytes in [&b""[..], b"no asset at all", &whole[..whole.len() / 2]] {
        let project = Project::menu(TITLE, &[]).file("Content/Bad.uasset", bytes);
        let run = project.check(&[]).counts(1).finds(&["error unreadable", NO_TITLE]);
        assert_eq!(run.blames(), ["Content/Bad.uasset", ASSET]);
    }
}

#[test]
fn the_run_passes_only_if_that_is_excluded() {
    let project = Project::menu("", &[]).file("Content/Bad.uasset", "");
    project.check(&[]).finds(&["error unreadable"]);
    project.check(&["--allow", "unreadable"]).finds(&["error unreadable"]);
    project.check(&["--exclude", "Bad.uasset"]).finds(&[]);
}

#[test]
fn the_child_of_an_unreadable_parent_lacks_no_binding() {
    Project::menu(TITLE, &[])
        .asset(ASSET, "/Game/Bad.Bad_C", &[])
        .file("Content/Bad.uasset", "")
        .check(&[])
        .finds(&["error unreadable", "warning unknown_parent Bad_C"]);
}

#[test]
fn a_cooked_asset_is_an_error_and_a_newer_one_is_checked() {
    let menu = Asset::WidgetBlueprint(blueprint(MENU, &[]));
    let cooked = write_with(&menu, Engine::V5_7, Options { cooked: true, ..Options::default() });
    Project::menu(TITLE, &[]).file(ASSET, cooked).check(&[]).finds(&["error cooked_asset"]);
    let newer = Project::menu(TITLE, &[]).file(ASSET, write(&menu, Engine::Newer));
    newer.check(&[]).finds(&["warning newer_engine", NO_TITLE]);
}

#[test]
fn a_checkout_of_lfs_pointers_gets_one_message_and_never_passes() {
    let project = (0..40).fold(Project::game(), |project, at| project.file(&format!("Content/{at}.uasset"), POINTER));
    let run = project.check(&[]).finds(&["error lfs_pointer"]);
    assert!(run.out.contains("40 files are Git LFS pointers") && run.out.contains("git lfs pull"), "{run:?}");
    project.check(&["--allow", "lfs_pointer"]).finds(&["error lfs_pointer"]);
    project.check(&["--baseline", "known.json", "--update-baseline"]).finds(&["error lfs_pointer"]);
    assert!(!project.path("known.json").exists());
}
