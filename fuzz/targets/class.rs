//! The bytes of a compiled class: whatever passes `validate` can be played.
#![no_main]

use wbp_model::Bundle;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(bundle) = Bundle::decode(bytes)
        && bundle.validate().is_ok()
    {
        assert_eq!(Bundle::decode(&bundle.encode()).as_ref(), Ok(&bundle));
        wbp_fuzz::play(&wbp::__private::class_of(bundle));
    }
});
