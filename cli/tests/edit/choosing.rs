//! Which tracks are copied, and clips.

use wbp_tests::asset::{self, animation, ramp};
use wbp_unreal::asset::{ChannelData, Interp};

use crate::folder::*;
use crate::project::Project;

fn tracks() -> [String; 4] {
    [
        track("A", "opacity", "", "0"),
        track("A", "scale.x", "", "2"),
        track("B", "rotation", "additive = true, ", "3"),
        track("B", "text", "", r#""Привет \"you\"""#),
    ]
}

fn project() -> Project {
    Project::of(&[(FROM, &going(&tracks().join(", "))), (TO, &going(""))])
}

#[test]
fn options_choose_tracks() {
    for (options, chosen) in [
        ("--widget a", &[0, 1][..]),
        ("--widget A --widget B", &[0, 1, 2, 3]),
        ("--property scale --property text", &[1, 3]),
        ("--property scale.x", &[1]),
        ("--absolute", &[0, 1, 3]),
        ("--additive", &[2]),
        ("--absolute --widget B", &[3]),
    ] {
        let project = project();
        project.copy(&options.split(' ').collect::<Vec<_>>());
        let chosen: Vec<_> = chosen.iter().map(|at| tracks()[*at].clone()).collect();
        assert_eq!(project.text(TO), going(&chosen.join(", ")), "{options}");
    }
}

#[test]
fn a_choice_that_matches_nothing_is_refused() {
    for (options, why) in [
        (&["--widget", "C"][..], "no track for `C`"),
        (&["--property", "shear"], "no track for `shear`"),
        (&["--map", "C=A"], "no track for `C`"),
        (&["--map", "A"], "OLD=NEW"),
        (&["--absolute", "--additive"], "cannot be used with"),
        (&["--widget", "A", "--additive"], "no track of `Go`"),
    ] {
        project().refuses(&[&["copy", FROM, "Go", TO], options].concat(), 2, why);
    }
    project().refuses(&["copy", FROM, "Gone", TO], 2, "no animation named `Gone`");
}

#[test]
fn tracks_that_do_not_fit_are_left_out_and_named() {
    let target = |tracks| going(tracks).replace(HEAD, "format = 1\nwidget = [{ name = 'B', kind = 'Image' }]\n");
    let project = project().file(TO, target(""));
    let run = project.copy(&[]);
    for lost in ["`opacity` of `A`", "`scale.x` of `A`", "`text` of `B`"] {
        assert!(run.err.contains(&format!("left out: {lost}")), "{run:?}");
    }
    let [_, _, rotation, _] = tracks();
    assert_eq!(project.text(TO), target(&rotation));
}

#[test]
fn a_copy_of_which_no_track_is_left_is_refused() {
    let unread = ChannelData::Unsupported { type_name: "MovieSceneAudioChannel".into() };
    let sound = animation("Beep", vec![asset::track("Unheard", "FloatCurve", unread)]);
    let project = project().file(TO, going("").replace(HEAD, "format = 1\n"));
    let project = project.file("Hud.uasset", asset::bytes(asset::hud(vec![sound])));
    for arguments in [&[FROM, "Go", TO][..], &[FROM, "Go", TO, "New"], &["Hud.uasset", "Beep", "-"]] {
        project.refuses(&[&["copy"], arguments].concat(), 1, "every track was left out");
    }
}

#[test]
fn a_target_that_matches_only_loosely_is_refused() {
    project().refuses(&["copy", FROM, "g_o", TO, "g_o"], 2, "did you mean `Go`?");
    let project = project();
    project.ok(&["copy", FROM, "g_o", TO, "GO"]);
    assert_eq!(project.text(TO), going(&tracks().join(", ")));
}

#[test]
fn map_swaps_widgets_and_reaches_the_instance() {
    let project = project();
    project.copy(&["--map", "A=b", "--map", "B=A", "--property", "opacity", "--property", "rotation"]);
    let swapped = [track("B", "opacity", "", "0"), track("A", "rotation", "additive = true, ", "3")];
    assert_eq!(project.text(TO), going(&swapped.join(", ")));

    let project = project.file(TO, going(""));
    project.copy(&["--map", "A=", "--property", "opacity"]);
    let whole = going(r#"{ property = "opacity", keys = [{ time = 0, value = 0 }] }"#);
    assert_eq!(project.text(TO), whole);
    let project = project.file(FROM, whole).file(TO, going(""));
    project.copy(&["--map", "=B"]);
    assert_eq!(project.text(TO), going(&track("B", "opacity", "", "0")));
}

#[test]
fn events_come_only_with_all_tracks_into_a_new_animation() {
    let source = going(&tracks()[0]).replace("'Go',", "'Go', length = 2, event = [{ name = 'hit', time = 1 }],");
    let project = project().file(FROM, &source);
    assert!(project.copy(&[]).err.contains("left out: the events"));
    project.copy(&["Some", "--widget", "A"]);
    assert!(!project.text(TO).contains("hit"));
    project.ok(&["copy", FROM, "Go", FROM, "All"]);
    let all =
        format!(r#"{{ name = "All", length = 2, track = [{}], event = [{{ name = "hit", time = 1 }}] }}"#, tracks()[0]);
    assert_eq!(project.text(FROM), format!("{}, {all}]\n", source.strip_suffix("]\n").unwrap()));
}

#[test]
fn a_clip_pastes_as_its_source_does_under_any_name() {
    let clip = project().ok(&["copy", FROM, "Go", "-", "Other"]).out;
    for saved in SAVED {
        let project = project().file("clip", saved(&clip));
        let run = project.fed("clip", &["copy", "-", "Whatever", TO, "Go"]);
        assert_eq!((run.status, project.text(TO)), (0, going(&tracks().join(", "))), "{run:?}");
    }
}

#[test]
fn a_clipboard_that_holds_no_clip_changes_nothing() {
    for junk in [&b""[..], b"Dear Sir,", b"\xff\xfe\0", b"format = 1"] {
        let project = project().file("clip", junk);
        let run = project.fed("clip", &["copy", "-", "Go", TO]);
        assert!(matches!(run.status, 1 | 2) && !run.err.is_empty(), "{run:?}");
        assert_eq!(project.text(TO), going(""));
    }
}

#[test]
fn an_asset_is_a_source_but_never_a_target() {
    let fade = animation("Fade", vec![asset::track("RenderOpacity", "FloatCurve", ramp(Interp::Linear))]);
    let project = project().file("Hud.uasset", asset::bytes(asset::hud(vec![fade])));
    project.ok(&["copy", "Hud.uasset", "Fade", TO, "--map", "Logo=A"]);
    let expected = serde_json::json!([{ "widget": "A", "property": "opacity", "value": 0.25 }]);
    assert_eq!(project.sample(TO, "Fade", 0.25), expected);
    project.refuses(&["copy", FROM, "Go", "Hud.uasset"], 2, "wbp convert");
    project.refuses(&["rename", "Hud.uasset", "Fade", "In"], 2, "wbp convert");
}
