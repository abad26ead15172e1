//! Colours as designers write them, in sRGB, and as they are kept, in linear light.

/// The linear colour of `#rrggbb` or `#rrggbbaa`.
///
/// ```
/// assert_eq!(wbp_model::color::from_hex("#ff000033"), Some([1.0, 0.0, 0.0, 0.2]));
/// ```
pub fn from_hex(hex: &str) -> Option<[f32; 4]> {
    let digits = hex.strip_prefix('#')?.chars().map(|digit| digit.to_digit(16)).collect::<Option<Vec<_>>>()?;
    let byte = |channel: usize| digits.as_chunks().0.get(channel).map_or(255, |[high, low]| (high * 16 + low) as u8);
    matches!(digits.len(), 6 | 8).then(|| std::array::from_fn(|channel| decode(channel, byte(channel))))
}

/// The hex form that reads back as exactly `color`, if there is one.
///
/// ```
/// use wbp_model::color::{from_hex, to_hex};
///
/// assert_eq!(from_hex("#1F2937").and_then(to_hex).as_deref(), Some("#1f2937"));
/// assert_eq!(to_hex([0.5; 4]), None);
/// ```
pub fn to_hex(color: [f32; 4]) -> Option<String> {
    let channels = if color[3] == 1.0 { 0..3 } else { 0..4 };
    let bytes = channels.map(|channel| (0..=255).find(|byte| decode(channel, *byte) == color[channel]));
    bytes.map(|byte| Some(format!("{:02x}", byte?))).collect::<Option<String>>().map(|digits| format!("#{digits}"))
}

fn decode(channel: usize, byte: u8) -> f32 {
    let encoded = f64::from(byte) / 255.0;
    match encoded {
        _ if channel == 3 => encoded as f32,
        ..=0.04045 => (encoded / 12.92) as f32,
        _ => ((encoded + 0.055) / 1.055).powf(2.4) as f32,
    }
}
