//! Checks that serve both written and real files.

use wbp_unreal::asset::{Asset, Classified, Depth, Error, classify, read};

/// Checks that the outline and the classification say nothing that a full read does not.
pub fn assert_views_agree(bytes: &[u8]) {
    let mut asset = read(bytes, Depth::Full).expect("a sound file");
    let expected = match &mut asset {
        Asset::WidgetBlueprint(blueprint) => {
            for widget in &mut blueprint.widgets {
                widget.properties.0.retain(|property| ["bIsVariable", "EntryWidgetClass"].contains(&&*property.name));
                widget.slot_properties = Default::default();
            }
            blueprint.animations.iter_mut().for_each(|animation| animation.tracks.clear());
            blueprint.defaults = Default::default();
            Classified::WidgetBlueprint
        }
        Asset::Redirector { .. } => Classified::Redirector,
        Asset::Other { class } => Classified::Other { class: class.clone() },
    };
    assert_eq!(read(bytes, Depth::Outline), Ok(asset));
    assert_eq!(classify(bytes).as_ref(), Ok(&expected));
    match (classify_from_nothing(bytes).0, expected) {
        (Classified::Other { .. }, Classified::Other { .. }) => {}
        (found, expected) => assert_eq!(found, expected),
    }
}

/// Gives `classify` only what it asks for, and returns how much that was.
pub fn classify_from_nothing(bytes: &[u8]) -> (Classified, usize) {
    let mut len = 0;
    loop {
        match classify(&bytes[..len]).expect("a sound file") {
            Classified::NeedBytes(needed) => {
                assert!(needed > len);
                len = needed;
            }
            classified => return (classified, len),
        }
    }
}

/// Checks a prefix that lacks part of the tables or bodies.
pub fn assert_cut_short(bytes: &[u8], len: usize) {
    for depth in [Depth::Outline, Depth::Full] {
        let result = read(&bytes[..len], depth);
        let is_cut = matches!(result, Err(Error::CutShort { needed, .. }) if needed > len);
        assert!(is_cut, "{len} of {} bytes gave {result:?}", bytes.len());
    }
    assert!(classify(&bytes[..len]).is_ok());
}

/// Damages a file in `rounds` repeatable ways, none of which may panic or break an invariant.
pub fn survive_mutations(bytes: &[u8], rounds: usize) {
    for damaged in mutations(bytes, rounds) {
        assert!(!matches!(classify(&damaged), Err(Error::CutShort { .. })));
        for depth in [Depth::Outline, Depth::Full] {
            if let Ok(Asset::WidgetBlueprint(blueprint)) = read(&damaged, depth) {
                let mut widgets = blueprint.widgets.iter().enumerate();
                assert!(widgets.all(|(index, widget)| widget.parent.is_none_or(|p| p < index)));
            }
        }
    }
}

/// Copies of a file, each damaged in a repeatable way.
pub fn mutations(bytes: &[u8], rounds: usize) -> impl Iterator<Item = Vec<u8>> {
    let mut state = 0x9E37_79B9_7F4A_7C15_u64 ^ bytes.len() as u64;
    let mut below = move |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % limit
    };
    (0..rounds).map(move |_| {
        let mut damaged = bytes.to_vec();
        for _ in 0..=below(4) {
            let at = below(bytes.len() - 4);
            // Small numbers make references that resolve, and extreme ones strain counts.
            let word = [below(40) as i32, -(below(40) as i32), i32::MAX, i32::MIN][below(4)];
            match below(2) {
                0 => damaged[at] = below(256) as u8,
                _ => damaged[at..at + 4].copy_from_slice(&word.to_le_bytes()),
            }
        }
        damaged
    })
}
