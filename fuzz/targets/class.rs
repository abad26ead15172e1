//! The bytes of a compiled class: whatever passes `validate` can be played.
#![no_main]

use wbp_model::Bundle;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(bundle) = Bundle::decode(bytes)
        && bundle.validate().is_ok()
    {
        // By bytes, since a value as it is written may be NaN.
        let bytes = bundle.encode();
        assert_eq!(Bundle::decode(&bytes).map(|again| again.encode()), Ok(bytes));
        wbp_fuzz::play(&wbp::__private::class_of(bundle), None);
    }
});
