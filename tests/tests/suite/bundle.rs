//! The bytes that the derive embeds.

use std::path::Path;

use wbp_model::Bundle;
use wbp_tests::Compiled;

fn everything() -> Bundle {
    Compiled::new(Path::new(env!("CARGO_MANIFEST_DIR")), "ui/everything.wbp.toml").assert(&[]).bundle()
}

#[test]
fn decoding_gives_back_what_was_encoded() {
    for bundle in [Bundle::default(), everything()] {
        assert_eq!(Bundle::decode(&bundle.encode()), Ok(bundle));
    }
}

#[test]
fn compiling_twice_gives_the_same_bytes() {
    assert_eq!(everything().encode(), everything().encode());
}

#[test]
fn too_few_or_too_many_bytes_are_damage() {
    let mut bytes = everything().encode();
    for length in 0..bytes.len() {
        assert!(Bundle::decode(&bytes[..length]).is_err(), "{length} bytes");
    }
    bytes.push(0);
    assert!(Bundle::decode(&bytes).is_err());
}

#[test]
fn a_false_count_is_damage_and_reserves_no_memory() {
    assert!(Bundle::decode(&u32::MAX.to_le_bytes()).is_err());
}
