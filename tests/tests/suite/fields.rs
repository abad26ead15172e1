//! The passes that hold a struct against its blueprint. `ui-tests/` shows how rustc prints them.

use wbp_compiler::Diagnostic;
use wbp_tests::{Compiled, Files, compile};

const FADE_IN: &str = "#[bind_widget_anim] #[widget(transient)] fade_in: Anim,";

fn menu(fields: &str) -> Compiled {
    compile("animation = [{ name = 'FadeIn' }]\nwidget = [{ name = 'Title', kind = 'TextBlock' }]").against(fields)
}

/// The text of the blueprint's line that a diagnostic shows.
fn snippet(diagnostic: &Diagnostic) -> Option<String> {
    diagnostic.labels().find_map(|label| label.line()).map(|line| line.text)
}

#[test]
fn scenario_01_a_misspelt_field_gets_a_suggestion_and_the_blueprints_line() {
    let required = menu("#[bind_widget_anim] #[widget(transient)] fade_inn: Anim");
    required.assert(&["error missing_binding: rename the field to `fade_in`"]);
    assert_eq!(required.diagnostics[0].name.as_deref(), Some("fade_inn"));
    assert_eq!(snippet(&required.diagnostics[0]).unwrap(), "animation = [{ name = 'FadeIn' }]");

    menu("#[bind_widget_anim_optional] #[widget(transient)] fade_inn: Option<Anim>")
        .assert(&["warning optional_absent: rename the field to `fade_in`"]);
}

#[test]
fn an_absent_optional_is_only_a_note_unless_a_free_name_is_near() {
    menu("#[bind_widget_optional] logo: Option<WidgetRef>").assert(&["note optional_absent: `logo`"]);
    menu(&format!("{FADE_IN} #[bind_widget_anim_optional] #[widget(transient)] fade_in2: Option<Anim>"))
        .assert(&["note optional_absent: `fade_in2`"]);
}

#[test]
fn scenario_02_a_hidden_character_is_shown() {
    let compiled = compile(r#"animation = [{ name = "intro\r" }]"#);
    compiled
        .against("#[bind_widget_anim] #[widget(transient)] intro: Anim")
        .assert(&[r#"error missing_binding: "intro\r""#]);
}

#[test]
fn scenario_04_an_unmarked_handle_clashes_or_warns() {
    menu("fade_in: Anim").assert(&["error name_clash: add `#[bind_widget_anim]` and `#[widget(transient)]`"]);
    menu("fade_in: Option<Anim>").assert(&["error name_clash: `#[bind_widget_anim_optional]`"]);
    menu("sparkle: Anim").assert(&["warning unbound_field: stays unbound"]);
    menu("title: WidgetRef<kind::TextBlock>").assert(&["warning unbound_field: add `#[bind_widget]`"]);
    menu("title: String").assert(&[]);
}

#[test]
fn scenario_05_every_fault_comes_at_once() {
    menu(
        "#[bind_widget] logo: WidgetRef, #[bind_widget] score: WidgetRef, #[bind_widget] title: WidgetRef<kind::Image>",
    )
    .assert(&["error missing_binding: `logo`", "error missing_binding: `score`", "error wrong_type: TextBlock"]);
}

#[test]
fn scenario_05_an_unreadable_blueprint_gives_no_missing_bindings() {
    let fields = format!("{FADE_IN} #[bind_widget] title: WidgetRef, spare: Anim");
    Files::new().compile("absent.wbp.toml").against(&fields).assert(&["error unreadable: no such file"]);
    compile("widget = »?").against(&fields).assert(&["error syntax"]);
    compile("extends = »'absent.wbp.toml'").against(&fields).assert(&["error unreadable: no such file"]);
}

#[test]
fn an_exact_match_beats_a_loose_one_and_two_loose_ones_clash() {
    compile("widget = [{ name = 'Top_Bar', kind = 'Image' }, { name = 'TopBar', kind = 'Border' }]")
        .against("#[bind_widget] top_bar: WidgetRef<kind::Image>")
        .assert(&[]);
    compile("widget = [{ name = 'Top Bar', kind = 'Image' }, { name = 'TopBar', kind = 'Image' }]")
        .against("#[bind_widget] top_bar: WidgetRef")
        .assert(&["error name_clash: more than one widget"]);
}

#[test]
fn a_name_in_the_attribute_ignores_only_case() {
    menu(r#"#[bind_widget(name = "TITLE")] heading: WidgetRef"#).assert(&[]);
    menu(r#"#[bind_widget(name = "Ti_tle")] heading: WidgetRef"#).assert(&[r#"error missing_binding: name = "Title""#]);
}

#[test]
fn a_field_binds_a_widget_of_its_kind_or_one_below() {
    let fit = |kind: &str, widget: &str| {
        let compiled = compile(&format!("widget = [{{ name = 'A', {widget} }}]"));
        compiled.against(&format!("#[bind_widget] a: WidgetRef<kind::{kind}>")).diagnostics.is_empty()
    };
    assert!(fit("PanelWidget", "kind = 'Button'") && fit("Button", "kind = 'PanelWidget', class = 'Mine'"));
    assert!(!fit("Button", "kind = 'PanelWidget'") && !fit("Image", "kind = 'PanelWidget', class = 'Mine'"));
}

#[test]
fn the_wrong_attribute_is_one_error() {
    menu("#[bind_widget_anim] title: WidgetRef").assert(&["error wrong_type: the attribute to `#[bind_widget]`"]);
    menu("#[bind_widget] fade_in: Anim").assert(&["error wrong_type: the attribute to `#[bind_widget_anim]`"]);
    menu("#[bind_widget] logo: Option<WidgetRef>").assert(&["error wrong_type: `#[bind_widget_optional]`"]);
}

#[test]
fn a_field_that_is_not_transient_comes_with_its_edit() {
    let compiled = menu("#[bind_widget_anim] fade_in: Anim");
    let edits = &compiled.assert(&["error not_transient"]).diagnostics[0].edits;
    assert_eq!(edits.iter().map(|edit| edit.text.trim()).collect::<Vec<_>>(), ["#[widget(transient)]"]);
}

#[test]
fn a_field_that_matches_only_the_name_gets_one_diagnostic_with_the_cause() {
    let renamed = || compile("animation = [{ name = 'FadeIn', movie_scene = 'Old' }]");
    renamed().against(FADE_IN).assert(&["error missing_binding: its movie scene is named `Old`"]);
    renamed()
        .against("#[bind_widget_anim_optional] #[widget(transient)] fade_in: Option<Anim>")
        .assert(&["warning movie_scene_name: its movie scene is named `Old`"]);
    compile("animation = [{ name = 'FadeIn', movie_scene = '' }]")
        .against(FADE_IN)
        .assert(&["error missing_binding: it has no movie scene"]);
}

#[test]
fn a_clash_in_the_blueprint_is_not_blamed_on_the_field_too() {
    compile("animation = [{ name = 'FadeIn' }, { name = »'fadein' }]").against(FADE_IN).assert(&["error name_clash"]);
}

#[test]
fn getters_that_collide_get_a_warning() {
    compile("animation = [{ name = 'FadeIn' }, { name = »'Fade In' }]").against("").assert(&["warning getter_clash"]);
}
