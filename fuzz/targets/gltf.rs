//! The link server's reader of glTF files: a client accepts every mesh that it makes.
#![no_main]

use wbp_link::fuzzing::{primitives, scene_parts};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for mesh in scene_parts(bytes, &[0; 4096]).unwrap_or_default() {
        primitives(&mesh).expect("the client accepts what the server sends");
    }
});
