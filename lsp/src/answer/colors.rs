//! Swatches beside colours, and the text for one that has been picked.

use fast_srgb8::f32_to_srgb8;
use gen_lsp_types::{Color, ColorInformation, ColorPresentation, ColorPresentationParams, DocumentColorParams};
use wbp_compiler::read::syntax::{Form, Value};
use wbp_model::{Interpreter, Literal, Scalar, Shape};

use crate::session::Session;
use crate::toml::{File, Place, Wanted};

/// The protocol has no `null` for this request.
pub fn swatches(session: &Session, params: DocumentColorParams) -> Vec<ColorInformation> {
    let mut swatches = Vec::new();
    let Some(open) = session.find(&params.text_document.uri) else { return swatches };
    let Some(file) = File::of(&open) else { return swatches };
    let rules = Interpreter(file.theme.as_ref().map(|theme| &theme.model));
    file.walk(&mut |place, value| {
        let color = literal(place, value).and_then(|literal| rules.value(&literal, Shape::Color).ok());
        if let Some(&[red, green, blue, alpha]) = color.as_ref().map(|color| color.numbers()) {
            let [red, green, blue] = [red, green, blue].map(|linear| f32::from(f32_to_srgb8(linear)) / 255.0);
            let color = Color { red, green, blue, alpha: alpha.clamp(0.0, 1.0) };
            swatches.push(ColorInformation { range: open.lines.range(value.range.clone()), color });
        }
        color.is_none()
    });
    swatches
}

/// What is written, if it may be a colour. Only its use shows that a token of four numbers is one.
fn literal(place: Place<'_>, value: &Value<'_>) -> Option<Literal> {
    let number =
        |value: &Value<'_>| if let Form::Scalar(it) = value.form { it.parse().ok().map(Scalar::Number) } else { None };
    match (place, &value.form) {
        (Place::Value(Wanted::Shape(Shape::Color), _), Form::List(list)) => {
            list.iter().map(number).collect::<Option<_>>().map(Literal::List)
        }
        (Place::Value(Wanted::Shape(Shape::Color) | Wanted::Any, _), _) => {
            Some(Literal::Scalar(Scalar::String(value.as_str()?.into_owned())))
        }
        (Place::Token(Wanted::Shape(Shape::Color)), _) => {
            Some(Literal::Scalar(Scalar::Token(value.as_str()?.into_owned())))
        }
        _ => None,
    }
}

/// A token's name gets none, so that a picker cannot overwrite it.
pub fn presentations(session: &Session, params: ColorPresentationParams) -> Vec<ColorPresentation> {
    let Some(open) = session.find(&params.text_document.uri) else { return Vec::new() };
    let quote = match open.document.text[open.lines.bytes(params.range)].as_bytes() {
        [b'\'', b'#', ..] => '\'',
        [b'"', b'#', ..] | [b'[', ..] => '"',
        _ => return Vec::new(),
    };
    let Color { red, green, blue, alpha } = params.color;
    let bytes = [red, green, blue, alpha].map(|channel| (channel * 255.0).round() as u8);
    let digits: String =
        bytes[..if bytes[3] == u8::MAX { 3 } else { 4 }].iter().map(|byte| format!("{byte:02x}")).collect();
    vec![ColorPresentation { label: format!("{quote}#{digits}{quote}"), ..ColorPresentation::default() }]
}
