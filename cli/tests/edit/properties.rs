//! Laws that hold for random blueprints and names.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::folder::*;
use crate::project::Project;
use crate::renaming::{FAMILY, named};

/// The entries of a track, in any order. There are few properties, so that tracks often meet.
fn entries() -> impl Strategy<Value = Vec<String>> {
    let options = ["additive = true", "muted = true", "start = 0.5", "end = 2", "after = 'cycle'"];
    let options = proptest::sample::subsequence(options.to_vec(), 0..3);
    let parts = (select(&["scale", "scale.x", "scale.y", "opacity"][..]), 1..4_u8, options);
    parts.prop_flat_map(|(property, value, options)| {
        let value = if property == "scale" { format!("[{value}, 0]") } else { value.to_string() };
        let keys = format!("keys = [{{ time = 0, value = {value} }}, {{ time = 1, value = {value} }}]");
        let required = ["widget = 'A'".to_owned(), format!("property = '{property}'"), keys];
        Just(required.into_iter().chain(options.into_iter().map(String::from)).collect::<Vec<_>>()).prop_shuffle()
    })
}

fn blueprint() -> impl Strategy<Value = String> {
    (vec(entries(), 0..5), 0..4, 0..SAVED.len()).prop_map(|(tracks, style, saved)| {
        let inline = tracks.iter().map(|entries| format!("{{ {} }}", entries.join(", ")));
        let list = match style {
            0 => format!("track = [{}]\n", inline.collect::<Vec<_>>().join(",")),
            1 => format!("track = [\n{}]\n", inline.map(|track| format!("  {track}, # é,\n")).collect::<String>()),
            2 => format!("track = [\n{}\n]\n", inline.collect::<Vec<_>>().join(" # a\n,\n")),
            _ => tracks.iter().map(|entries| format!("[[animation.track]]\n{} \n", entries.join(" # b,\n"))).collect(),
        };
        SAVED[saved](&format!("{HEAD}[[animation]]\nname = 'Go'\nlength = 2\n{list}"))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn pasting_twice_equals_pasting_once(
        from in blueprint(),
        to in blueprint(),
        options in select(vec![vec![], vec!["--fit"], vec!["--offset", "0.25"], vec!["New", "--fit"]]),
    ) {
        let project = Project::of(&[(FROM, &from), (TO, &to)]);
        project.copy(&options);
        let once = project.text(TO);
        project.copy(&options);
        prop_assert_eq!(project.text(TO), once);
    }

    #[test]
    fn pasting_an_animation_over_itself_changes_nothing(text in blueprint()) {
        let project = Project::of(&[(FROM, &text), (TO, &text)]);
        project.copy(&[]);
        prop_assert_eq!(project.text(TO), text);
    }

    #[test]
    fn renaming_there_and_back_restores_the_bytes(
        old in select(&["Title", "Go"][..]),
        new in "[a-cЖ字][a-c0-9 .'#=_Ж字-]{0,6}",
        saved in 0..SAVED.len(),
    ) {
        let project = named(&FAMILY, "Title", SAVED[saved]);
        let before = project.files();
        project.ok(&["rename", TO, old, &new]);
        prop_assert_ne!(&project.files(), &before);
        project.ok(&["rename", TO, &new, old]);
        prop_assert_eq!(project.files(), before);
    }
}
