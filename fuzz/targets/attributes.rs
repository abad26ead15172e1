//! The reader of Rust structs and their attributes, and the passes that check them against a blueprint.
#![no_main]

use std::sync::Arc;

use wbp_compiler::read::rust::read_file;
use wbp_compiler::{Report, Source, Unit, check};
use wbp_fuzz::{FIXTURES, assert_printable, load};

libfuzzer_sys::fuzz_target!(|text: &str| {
    thread_local!(static UNITS: [Arc<Unit>; 3] = [0, 5, 8].map(|position| load(FIXTURES[position].1.as_bytes())));
    // The command strips a byte-order mark as it decodes.
    let text = text.trim_start_matches('\u{feff}');
    let mut report = Report::default();
    for (found, faults) in read_file(&Source::new("lib.rs", Some(text.to_owned())), &mut report) {
        let path = found.blueprint.as_ref().map_or("", |path| path.as_str());
        let position = ["menu", "status", "form"].iter().rposition(|stem| path.contains(stem)).unwrap_or(0);
        let checked = UNITS.with(|units| check(&units[position], Some(&found.native), faults));
        for diagnostic in checked.diagnostics {
            assert_printable(&diagnostic);
            assert!(diagnostic.edits.iter().all(|edit| text.get(edit.span.range.clone()).is_some()));
        }
    }
    report.finish().iter().for_each(assert_printable);
    // It keeps every text that it has read, for the sake of spans.
    proc_macro2::extra::invalidate_current_thread_spans();
});
