//! What a blueprint stores for its instances as a whole.

use wbp_unreal::asset::Properties;

use super::stored::Stored;

/// What is left out, in words.
pub fn left_out(defaults: &Properties) -> Option<String> {
    let mut stored = Stored::new(defaults);
    // These size only the editor's canvas. A game scales by a setting of the project, so they are no `resolution`.
    ["DesignSizeMode", "DesignTimeSize"].into_iter().for_each(|path| stored.pass_over(path));
    let names = stored.left_out();
    (!names.is_empty()).then(|| format!("of the instance as a whole: {}", names.join(", ")))
}
