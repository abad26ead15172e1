//! What a blueprint stores for its instances as a whole.

use wbp_unreal::asset::Properties;

use super::stored::Stored;

/// A design size whose shorter side is less is that of a part of a screen, such as a button. Scaling by it would
/// enlarge the whole UI.
const LEAST_SCREEN: f32 = 720.0;

/// The resolution, and what is left out, in words.
pub fn translate(defaults: &Properties) -> (Option<[f32; 2]>, Option<String>) {
    let mut stored = Stored::new(defaults);
    let mode = stored.variant("DesignSizeMode", Some);
    let size = stored.numbers::<2>("DesignTimeSize").map(|size| size.map(f32::round));
    let is_screen = |size: &[f32; 2]| size.iter().all(|side| (LEAST_SCREEN..=i16::MAX.into()).contains(side));
    let resolution = size.filter(|size| matches!(mode, Some("Custom" | "CustomOnScreen")) && is_screen(size));
    let names = stored.left_out();
    (resolution, (!names.is_empty()).then(|| format!("of the instance as a whole: {}", names.join(", "))))
}
