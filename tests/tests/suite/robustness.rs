//! No text makes the compiler panic, and whatever it says can be shown.

use miette::NarratableReportHandler;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use wbp_compiler::{Diagnostic, Presented};
use wbp_model::{Bundle, Time};
use wbp_tests::Files;

const SAMPLE: &str = include_str!("../../ui/everything.wbp.toml");

/// Values that are valid TOML, so that an edit gets past the parser.
const VALUES: &[&str] = &[
    "0",
    "-1",
    "1e12",
    "-1e12",
    "1e-40",
    "1e6",
    "nan",
    "true",
    "''",
    "'.'",
    "'Title'",
    "'Canvas'",
    "'custom.é'",
    "'color.a'",
    "'text'",
    "'cubic'",
    "'linear'",
    "'main.wbp.toml'",
    "\"\\u0000\\r\\u202e\"",
    "[]",
    "[[]]",
    "[0, 0]",
    "{}",
    "{ a = {} }",
    "[{}]",
    "1979-05-27",
    "99999999999999999999999999999999999999999",
];

#[test]
fn scenario_10_cut_short_at_any_character() {
    let text = SAMPLE.replace('\n', "\r\n");
    let sound = text.char_indices().filter(|(end, _)| compiles(&text[..*end])).count();
    assert!(0 < sound && sound < text.len());
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn random_characters(edits in vec((any::<Index>(), 0..4_usize, "[\\[\\]{}=.,'\"#\\\\\r\n\t a0é淡\u{feff}-]{0,3}"), 1..4)) {
        let mut text: Vec<_> = SAMPLE.chars().collect();
        for (at, removed, added) in edits {
            let at = at.index(text.len() - removed);
            text.splice(at..at + removed, added.chars());
        }
        compiles(&text.into_iter().collect::<String>());
    }

    #[test]
    fn random_values(edits in vec((any::<Index>(), select(VALUES)), 1..4)) {
        let mut text = SAMPLE.to_owned();
        for (at, value) in edits {
            let starts: Vec<_> = text.match_indices(" = ").map(|(at, sign)| at + sign.len()).collect();
            let start = *at.get(&starts);
            let ends: &[char] = if text[start..].starts_with(['[', '{']) { &['\n'] } else { &['\n', ',', '}'] };
            let end = text[start..].find(ends).map_or(text.len(), |length| start + length);
            text.replace_range(start..end, value);
        }
        compiles(&text);
    }
}

/// Whether `text` compiles. If so its curves must be finite, and if not its errors must be fit to print.
fn compiles(text: &str) -> bool {
    thread_local! {
        static FILES: Files = Files::new()
            .file("menu.wbp.toml", include_str!("../../ui/menu.wbp.toml"))
            .file("button.wbp.toml", include_str!("../../ui/button.wbp.toml"));
    }
    let compiled = FILES.with(|files| {
        std::fs::write(files.path("main.wbp.toml"), text).expect("the file is written");
        files.compile("main.wbp.toml")
    });
    for diagnostic in &compiled.diagnostics {
        assert!(!diagnostic.to_string().contains(char::is_control), "{diagnostic:?}");
        let presented = Presented::from(diagnostic.clone());
        assert!(NarratableReportHandler::new().render_report(&mut String::new(), &presented).is_ok(), "{diagnostic}");
    }
    if compiled.diagnostics.iter().any(Diagnostic::is_error) {
        return false;
    }
    let bundle = compiled.bundle();
    for curve in bundle.root.animations.iter().flat_map(|each| &each.tracks).flat_map(|track| &track.curves) {
        assert!((-8..16).all(|quarter| curve.sample(Time(quarter * 250_000_000)).is_finite()), "{curve:?}");
    }
    assert_eq!(Bundle::decode(&bundle.encode()), Ok(bundle));
    true
}
