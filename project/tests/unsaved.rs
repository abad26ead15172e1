//! Checks see texts that have not been saved, as an editor needs.

use std::path::{Path, PathBuf};

use wbp_project::{Project, Scope};
use wbp_tests::{Files, asset};
use wbp_unreal::asset::{ObjectPath, WidgetBlueprint};

fn codes(project: &Project) -> Vec<&'static str> {
    let scope = Scope::new(project.vfs(), &[PathBuf::from(".")], &[]).expect("the folder is there");
    let findings = project.check(&scope, &|_| {}).expect("the check runs");
    findings.list.iter().map(|finding| finding.diagnostic.code.name()).collect()
}

#[test]
fn a_new_text_reaches_the_blueprints_that_extend_its_file() {
    let files = Files::new()
        .file("base.wbp.toml", "format = 1\nwidget = [{ name = 'Title', kind = 'Image' }]")
        .file("child.wbp.toml", "format = 1\nextends = 'base.wbp.toml'\nset = { 'Title.opacity' = 0 }");
    let (mut project, base) = (Project::open(&files.path("")), Path::new("base.wbp.toml"));
    assert_eq!(codes(&project), [""; 0]);
    project.set_text(base, Some("format = 1".to_owned()));
    assert_eq!(codes(&project), ["unknown_widget"]);
    project.set_text(base, None);
    assert_eq!(codes(&project), [""; 0]);
}

#[test]
fn a_file_that_was_never_saved_is_found_and_checked() {
    let files = Files::new().file("child.wbp.toml", "format = 1\nextends = 'ui/base.wbp.toml'");
    let mut project = Project::open(&files.path(""));
    assert_eq!(codes(&project), ["unreadable"]);
    project.set_text(Path::new("ui/base.wbp.toml"), Some("format = 1".to_owned()));
    assert_eq!(codes(&project), [""; 0]);
    project.set_text(Path::new("other.wbp.toml"), Some("format = 1\n[[".to_owned()));
    assert_eq!(codes(&project), ["syntax"]);
}

#[test]
fn an_unsaved_header_is_checked_against_its_assets() {
    let header = |members| format!("UCLASS() class UMenu : public UUserWidget {{ GENERATED_BODY() {members} }};");
    let menu = WidgetBlueprint { parent_class: Some(ObjectPath::new("/Script/Game", "Menu")), ..Default::default() };
    let files = Files::new()
        .file("Game.uproject", "{}")
        .file("Source/Game/Menu.h", header(""))
        .file("Content/Menu.uasset", asset::bytes(menu));
    let mut project = Project::open(&files.path(""));
    assert_eq!(codes(&project), [""; 0]);
    project.set_text(Path::new("Source/Game/Menu.h"), Some(header("UPROPERTY(meta = (BindWidget)) UImage* Icon;")));
    assert_eq!(codes(&project), ["missing_binding"]);
}

#[test]
fn an_unsaved_theme_reaches_the_blueprints_that_use_it() {
    let hud = "format = 1\ntheme = 'a.theme.toml'\nwidget = [{ name = 'A', kind = 'Image', opacity.token = 'dim' }]";
    let files = Files::new().file("hud.wbp.toml", hud);
    let (mut project, theme) = (Project::open(&files.path("")), Path::new("a.theme.toml"));
    assert_eq!(codes(&project), ["unreadable"]);
    project.set_text(theme, Some("format = 1\ntoken.dim = 0.5".to_owned()));
    assert_eq!(codes(&project), [""; 0]);
    project.set_text(theme, Some("format = 1".to_owned()));
    assert_eq!(codes(&project), ["unknown_token"]);
    project.set_text(Path::new("b.theme.toml"), Some("[[".to_owned()));
    assert_eq!(codes(&project), ["syntax", "unknown_token"]);
}
