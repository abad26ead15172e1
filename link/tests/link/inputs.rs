//! Blueprints that have parameters, states and a theme.

use std::time::Duration;

use wbp::{Class, Instance, Property, Theme, Value, host};

use crate::studio::*;

const HUD: &str = "ui/hud.wbp.toml";
const THEME: &str = "look/a.theme.toml";
const BLUEPRINT: &str = "format = 1
theme = '../look/a.theme.toml'
param = [{ name = 'Turn', type = 'number', transition = { time = 1 } }]
widget = [{ name = 'Title', kind = 'TextBlock', rotation = { param = 'Turn' }, pivot.x = { token = 'faint' } }]
state = [{ name = 'Low', loop = 'Dim' }]
[[animation]]
name = 'Other'
[[animation]]
name = 'Dim'
length = 1
track = [{ widget = 'Title', property = 'opacity', keys = [{ time = 0, value = { token = 'faint' } }] }]";

fn theme(faint: f32) -> String {
    format!("format = 1\ntoken.faint = {faint}")
}

fn hud() -> (Studio, Game) {
    let studio = Studio::new(&[(HUD, BLUEPRINT.as_bytes()), (THEME, theme(0.25).as_bytes())]);
    let game = studio.game();
    (studio, game)
}

fn title(instance: &Instance<()>, property: Property) -> Value {
    instance.get(instance.class().widget("Title").expect("it has a title"), property).expect("it has the property")
}

#[test]
fn what_arrives_takes_parameters_states_and_another_theme() {
    let (studio, mut game) = hud();
    let id = game.follow(HUD);
    assert!(host::same_content(&game.classes[&id], &Class::load(studio.path(HUD)).unwrap()));
    let mut instance = Instance::with_class((), &game.classes[&id]).unwrap();
    host::set_param(&mut instance, "Turn", 8).unwrap();
    host::set_state(&mut instance, "Low", true).unwrap();
    instance.tick(Duration::from_millis(500));
    assert_eq!([Property::Rotation, Property::Opacity].map(|it| title(&instance, it)), [4.0.into(), 0.25.into()]);

    Theme::load_with("b.theme.toml", |_| Ok(theme(0.75).into())).unwrap().apply(&mut instance).unwrap();
    assert_eq!(title(&instance, Property::Opacity), 0.75.into());
}

#[test]
fn saving_a_theme_sends_the_blueprints_and_animations_that_use_it() {
    let (studio, mut game) = hud();
    let ids = [HUD, "ui/hud.wbp.toml#Dim"].map(|name| game.follow(name));
    assert_eq!(game.client.outline().files().len(), 1);
    studio.save(THEME, theme(0.5));
    game.until(|game| ids.iter().all(|id| opacity(&game.classes[id], "Dim") == Some(0.5)));
}

#[test]
fn saving_a_token_that_nothing_uses_sends_nothing() {
    let (studio, mut game) = hud();
    game.follow(HUD);
    studio.save(THEME, theme(0.25) + "\ntoken.spare = 1");
    studio.sync(&mut game);
    assert_eq!(game.news, [""; 0]);
}

#[test]
fn a_theme_that_breaks_or_goes_is_reported_until_it_is_mended() {
    let (studio, mut game) = hud();
    let id = game.follow(HUD);
    studio.save(THEME, "format = 1\ntoken.feint = 1");
    game.hear("did you mean `feint`?");
    std::fs::remove_file(studio.path(THEME)).unwrap();
    game.hear("there is no such file");
    assert_eq!(opacity(&game.classes[&id], "Dim"), Some(0.25));
    studio.save(THEME, theme(0.5));
    game.until(|game| opacity(&game.classes[&id], "Dim") == Some(0.5));
}

#[test]
fn a_theme_outside_the_folder_is_not_read() {
    let studio = Studio::new(&[]);
    let mut game = studio.game();
    wbp_tests::write(&studio.outer.path().join(THEME), theme(0.25).as_bytes());
    studio.save("hud.wbp.toml", BLUEPRINT);
    game.hear("added hud.wbp.toml");
    let diagnostics = game.client.outline().file("hud.wbp.toml").unwrap().diagnostics().unwrap_or_default();
    assert!(diagnostics.contains("wbp::unreadable") && diagnostics.contains("outside"), "{diagnostics}");
}
