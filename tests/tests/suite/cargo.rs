//! Packages as users write them, built by the real cargo.

use wbp_tests::{Package, asset};
use wbp_unreal::asset::{ObjectPath, Widget, WidgetBlueprint};

/// A program that prints the variables of the blueprint at `path`, and binds `fade_in`.
fn program(path: &str) -> String {
    format!(
        r#"
        #[derive(wbp::Widget, Default)]
        #[widget(blueprint = {path:?})]
        struct Menu {{
            #[bind_widget_anim]
            #[widget(transient)]
            fade_in: wbp::Anim,
        }}

        fn main() {{
            let menu = wbp::Instance::new(Menu::default());
            assert!(menu.fade_in.is_bound());
            menu.variables().for_each(|variable| print!("{{}} ", variable.name()));
        }}"#
    )
}

fn blueprint(animation: &str) -> String {
    format!("format = 1\nanimation = [{{ name = '{animation}' }}]\n")
}

fn package(name: &str) -> Package {
    Package::new(env!("CARGO_TARGET_TMPDIR"), name)
}

#[test]
fn editing_only_a_blueprint_rebuilds_and_rechecks() {
    let menu =
        |own| blueprint(own) + "extends = 'base.wbp.toml'\nwidget = [{ name = 'A', blueprint = 'part.wbp.toml' }]";
    let package = package("rebuild");
    package.write("src/main.rs", &program("menu.wbp.toml")).write("menu.wbp.toml", &menu("One"));
    package.write("base.wbp.toml", &blueprint("FadeIn")).write("part.wbp.toml", "format = 1");
    assert_eq!(package.cargo("run").clean(), "FadeIn One");
    assert_eq!(package.write("menu.wbp.toml", &menu("Two")).cargo("run").clean(), "FadeIn Two");

    package.write("base.wbp.toml", &blueprint("Appear")).cargo("build").one_error("missing_binding");
    package.write("base.wbp.toml", &blueprint("FadeIn")).cargo("build").clean();
    package.write("part.wbp.toml", "format = 1\noops = 1").cargo("build").one_error("unknown_key");
}

#[test]
fn editing_only_a_theme_rebuilds_and_rechecks() {
    let program = r#"
        #[derive(wbp::Widget, Default)]
        #[widget(blueprint = "menu.wbp.toml", themes("listed.theme.toml"))]
        struct Menu {}

        fn main() {
            let mut menu = wbp::Instance::new(Menu::default());
            print!("{:?} ", wbp::host::param(&menu, "Word").unwrap().as_str());
            wbp::include_theme!("included.theme.toml").apply(&mut menu).unwrap();
            print!("{:?}", wbp::host::param(&menu, "Word").unwrap().as_str());
        }"#;
    let menu = "format = 1
        theme = 'own.theme.toml'
        param = [{ name = 'Word', type = 'text', default = { token = 'word' } }]
        widget = [{ name = 'A', kind = 'TextBlock', text = { param = 'Word' } }]";
    let (package, theme) = (package("themes"), |word| format!("format = 1\ntoken.word = '{word}'"));
    package.write("src/main.rs", program).write("menu.wbp.toml", menu).write("listed.theme.toml", &theme("a"));
    package.write("own.theme.toml", &theme("a")).write("included.theme.toml", &theme("b"));
    assert_eq!(package.cargo("run").clean(), r#"Some("a") Some("b")"#);
    assert_eq!(package.write("own.theme.toml", &theme("c")).cargo("run").clean(), r#"Some("c") Some("b")"#);
    assert_eq!(package.write("included.theme.toml", &theme("d")).cargo("run").clean(), r#"Some("c") Some("d")"#);
    package.write("listed.theme.toml", "format = 1").cargo("build").one_error("unknown_token");
}

#[test]
fn a_nested_asset_that_arrives_is_built_in() {
    let program = r#"
        #[derive(wbp::Widget, Default)]
        #[widget(blueprint = "Content/Hud.uasset")]
        struct Hud {}

        fn main() {
            let tree = wbp::host::Tree::of(&wbp::Instance::new(Hud::default()));
            print!("{}", tree.widgets().all(|widget| widget.nested().is_some()));
        }"#;
    let holding = |class| {
        let widgets = vec![Widget { class, ..asset::widget("Part", "") }];
        let parent_class = Some(ObjectPath::new("/Script/UMG", "UserWidget"));
        asset::bytes(WidgetBlueprint { name: "WBP".into(), parent_class, widgets, ..WidgetBlueprint::default() })
    };
    for (name, pointer) in [("absent", None), ("pointer", Some("version https://git-lfs.github.com/spec/v1\n"))] {
        let (package, part) = (package(name), "Content/Parts/Bar.uasset");
        package.write("src/main.rs", program);
        package.write("Content/Hud.uasset", &holding(ObjectPath::new("/Game/Parts/Bar", "Bar_C")));
        pointer.into_iter().for_each(|pointer| _ = package.write(part, pointer));
        assert_eq!(package.cargo("run").stdout, "false");
        package.write(part, &holding(ObjectPath::new("/Script/UMG", "Image")));
        assert_eq!(package.cargo("run").clean(), "true");
    }
}

#[test]
fn a_workspace_member_builds_from_anywhere_and_shows_relative_paths() {
    let package = package("workspace");
    package.write("Cargo.toml", "[workspace]\nresolver = '3'\nmembers = ['game']");
    package.write("ui/menu.wbp.toml", &blueprint("Namesake"));
    package.write("game/Cargo.toml", &Package::manifest("member"));
    package.write("game/src/main.rs", &program("ui/menu.wbp.toml"));
    for folder in ["", "game/src"] {
        package.write("game/ui/menu.wbp.toml", &blueprint("FadeIn"));
        assert_eq!(package.cargo_in(folder, "run").clean(), "FadeIn");

        let run = package.write("game/ui/menu.wbp.toml", &blueprint("FadeInn")).cargo_in(folder, "build");
        let message = run.one_error("missing_binding");
        assert!(message.contains("--> ui/menu.wbp.toml:2:23"), "{message}");
        assert!(!message.contains(env!("CARGO_TARGET_TMPDIR")), "{message}");
    }
}

#[test]
fn cargo_verifies_a_package_that_holds_its_blueprint() {
    let package = package("packaged");
    package.write("src/main.rs", &program("ui/menu.wbp.toml")).write("ui/menu.wbp.toml", &blueprint("FadeIn"));
    let verify = |include: &str| {
        let manifest = Package::manifest("packaged").replace("[package]", &format!("[package]\ninclude = {include}"));
        package.write("Cargo.toml", &(manifest + "[workspace]")).cargo("package --allow-dirty --exclude-lockfile")
    };
    verify("['src', 'ui']").clean();
    let run = verify("['src']");
    assert!(!run.success && run.stderr.contains("cannot read `ui/menu.wbp.toml`"), "{}", run.stderr);
}

#[test]
fn code_that_uses_a_broken_struct_gets_no_further_errors() {
    let uses = "fn uses(menu: &wbp::Instance<Menu>) -> [wbp::Anim; 2] { [menu.fade_in, menu.anims().other()] }";
    let package = package("broken");
    package.write("src/main.rs", &(program("menu.wbp.toml") + uses));
    package.write("menu.wbp.toml", &blueprint("Other")).cargo("build").one_error("missing_binding");
    package.write("menu.wbp.toml", "format = [").cargo("build").one_error("syntax");
}

#[test]
fn a_path_may_hold_spaces_backslashes_and_any_letters() {
    let package = package("paths");
    package.write("src/main.rs", &program(r"my ui\menús {1}\淡入.wbp.toml"));
    package.write("my ui/menús {1}/淡入.wbp.toml", &blueprint("FadeIn"));
    assert_eq!(package.cargo("run").clean(), "FadeIn");
}

#[test]
fn the_dependency_may_be_renamed_or_reexported() {
    let manifest = Package::manifest("renamed").replace("wbp = ", "ui.package = 'wbp'\nui.version = ");
    let derive = |name, path| {
        format!(
            "#[derive(ui::Widget)] #[widget(blueprint = 'a.wbp.toml', crate = {path}, serde, actions = {name}Action)]
            struct {name} {{ n: u8, #[bind_list_optional] rows: ui::List<()> }}"
        )
        .replace('\'', "\"")
    };
    let main = r#"
        mod engine { pub use ::ui as widgets; }
        fn main() {
            let (a, b) = (A { n: 0, rows: Default::default() }, B { n: 0, rows: Default::default() });
            let (a, b) = (ui::Instance::new(a), ui::Instance::new(b));
            print!("{}", a.anims().go().is_bound() && b.anims().go().is_bound());
        }"#;
    let package = package("renamed");
    package.write("Cargo.toml", &(manifest + "[workspace]")).write("a.wbp.toml", &blueprint("Go"));
    package.write("src/main.rs", &(derive("A", "ui") + &derive("B", "crate::engine::widgets") + main));
    assert_eq!(package.cargo("run").clean(), "true");
}

#[test]
fn a_user_who_denies_every_lint_builds_clean() {
    let package = package("strict");
    package.write("src/lib.rs", include_str!("../fixtures/strict.rs"));
    package.write("ui/menu.wbp.toml", include_str!("../../ui/menu.wbp.toml"));
    package.write("ui/button.wbp.toml", include_str!("../../ui/button.wbp.toml"));
    package.write("ui/names.wbp.toml", include_str!("../../ui/names.wbp.toml"));
    for stem in ["form", "pair", "task", "toggle"] {
        let text = std::fs::read_to_string(format!("{}/ui/controls/{stem}.wbp.toml", env!("CARGO_MANIFEST_DIR")));
        package.write(&format!("ui/{stem}.wbp.toml"), &text.expect(stem));
    }
    assert_eq!(package.cargo("clippy").clean(), "");
}

#[test]
fn a_warning_is_rustcs_own_and_stops_nothing() {
    let package = package("warned");
    package.write(
        "src/main.rs",
        &program("menu.wbp.toml").replace("fade_in: wbp::Anim,", "fade_in: wbp::Anim, pub _spare: wbp::Anim"),
    );
    let run = package.write("menu.wbp.toml", &blueprint("FadeIn")).cargo("run");
    assert!(run.success && run.stderr.starts_with("warning: ") && run.stderr.contains("wbp::unbound_field"), "{run:?}");
}

#[test]
fn a_widget_type_that_is_a_parameter_is_checked_where_it_is_filled_in() {
    let program = r#"
        #[derive(wbp::Widget)]
        #[widget(blueprint = "menu.wbp.toml")]
        struct Menu<K: wbp::WidgetKind> {
            #[bind_widget]
            logo: wbp::WidgetRef<K>,
        }

        fn main() {
            wbp::Instance::new(Menu::<wbp::kind::Button> { logo: Default::default() });
        }"#;
    let package = package("generic");
    package.write("menu.wbp.toml", "format = 1\nwidget = [{ name = 'Logo', kind = 'Image' }]");
    let run = package.write("src/main.rs", program).cargo("build");
    assert!(!run.success && run.stderr.contains("wbp::wrong_type: the type of `logo`"), "{run:?}");
}
