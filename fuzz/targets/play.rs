//! From files to frames: whatever compiles passes `validate` and can be played, and every fault can be shown.
//!
//! If the second file is a theme, it is applied to the playing instance too.
#![no_main]

use wbp_compiler::{Diagnostic, Report, bake, check};

libfuzzer_sys::fuzz_target!(|files: &[u8]| {
    let unit = wbp_fuzz::load(files);
    let diagnostics = check(&unit, None, Report::default()).diagnostics;
    diagnostics.iter().for_each(wbp_fuzz::assert_printable);
    if !diagnostics.iter().any(Diagnostic::is_error) {
        _ = wbp_compiler::actions(&unit);
        let bundle = bake(&unit);
        assert_eq!(bundle.validate(), Ok(()));
        let theme = wbp_fuzz::files(files).1.and_then(wbp_fuzz::theme);
        wbp_fuzz::play(&wbp::__private::class_of(bundle), theme.as_ref());
    }
});
