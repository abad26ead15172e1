//! The brush of an image, a border or a button: its picture, tint, slices, corners and outline.

use wbp_model::{Kind, Property, Setting, WidgetType};

use super::limit;
use super::output::Output;
use super::stored::Stored;

pub const WHITE: [f32; 4] = [1.0; 4];

/// A host limits a radius to half of the shorter side.
const FULLY_ROUND: f32 = 10_000.0;

/// A brush, with Unreal's defaults where nothing is stored.
pub struct Brush {
    /// The name of the widget's field that holds it.
    path: &'static str,
    /// The property that the widget's own colour and the tint are multiplied into.
    pub colored: Property,
    pub tint: [f32; 4],
    picture: Option<String>,
    size: [f32; 2],
    slice: [f32; 4],
    radii: [f32; 4],
    /// Whether its stored radii are the ones that are drawn.
    pub has_fixed_radii: bool,
    outline: Outline,
}

#[derive(Default)]
struct Outline {
    width: f32,
    color: [f32; 4],
    /// Whether its opacity is that of what it surrounds.
    shares_opacity: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Drawn {
    Nothing,
    Stretched,
    Sliced,
    Rounded,
}

impl Brush {
    /// The brush that a widget draws, if wbp draws one for it. A button's default changed with Unreal 5.
    pub fn read(own: &mut Stored<'_>, ty: &WidgetType, before_ue5: bool) -> Option<Self> {
        let (path, colored) = match ty.kind {
            kind if kind.is_a(Kind::Border) => ("Background", Property::Background),
            kind if kind.is_a(Kind::Button) => ("WidgetStyle.Normal", Property::Background),
            kind if kind.is_a(Kind::Image) => ("Brush", Property::Color),
            _ if ty.class.is_some() && own.peek("Brush.ResourceObject").is_some() => ("Brush", Property::Color),
            _ => return None,
        };
        let is_button = ty.kind.is_a(Kind::Button);
        let (drawn, margin) = match (is_button, before_ue5) {
            (true, true) => (Drawn::Sliced, 0.25),
            (true, false) => (Drawn::Rounded, 0.0),
            (false, _) => (Drawn::Stretched, 0.0),
        };
        let field = |name| format!("{path}.{name}");
        let drawn = Drawn::read(own, &field("DrawAs")).unwrap_or(drawn);
        let tint = own.color(&field("TintColor"));
        let mut brush = Self {
            path,
            colored,
            tint: tint.unwrap_or(if is_button { [0.5, 0.5, 0.5, 1.0] } else { WHITE }),
            picture: own.asset(&field("ResourceObject")),
            size: own.numbers(&field("ImageSize")).unwrap_or([32.0; 2]),
            slice: [0.0; 4],
            radii: [0.0; 4],
            has_fixed_radii: false,
            outline: Outline::default(),
        };
        match drawn {
            Drawn::Nothing => brush.tint = [1.0, 1.0, 1.0, 0.0],
            _ if tint.is_some_and(|tint| tint != WHITE) => {
                own.note_approximation(&field("TintColor"), &format!("multiplied into `{}`", brush.colored));
            }
            _ => {}
        }
        if drawn == Drawn::Sliced && brush.picture.is_some() {
            brush.read_slice(own, margin);
        } else {
            own.pass_over(&field("Margin"));
        }
        if drawn == Drawn::Rounded {
            brush.read_rounding(own, is_button);
        } else {
            own.pass_over(&field("OutlineSettings"));
        }
        Some(brush)
    }

    /// Margins are fractions of the texture, whose size the editor copies into the brush.
    fn read_slice(&mut self, own: &mut Stored<'_>, default: f32) {
        let path = format!("{}.Margin", self.path);
        let margins = own.margins(&path, default);
        self.slice = std::array::from_fn(|side| limit(margins[side] * self.size[side % 2].max(0.0)));
        if self.slice != [0.0; 4] {
            own.note_approximation(&path, "`slice` takes ImageSize for the size of the picture");
        }
    }

    fn read_rounding(&mut self, own: &mut Stored<'_>, is_button: bool) {
        let field = |name| format!("{}.OutlineSettings.{name}", self.path);
        let (radius, width, color) =
            if is_button { (4.0, 1.0, [0.695_111, 0.695_111, 0.695_111, 1.0]) } else { Default::default() };
        let radii = own.amounts(&field("CornerRadii")).unwrap_or([radius; 4]);
        let is_fixed = own.variant(&field("RoundingType"), |rounding| match rounding {
            "FixedRadius" => Some(true),
            "HalfHeightRadius" => Some(false),
            _ => None,
        });
        self.has_fixed_radii = is_fixed.unwrap_or(is_button);
        self.radii = if self.has_fixed_radii {
            radii
        } else {
            own.note_approximation(&field("RoundingType"), "half of the shorter side, where Unreal takes the height");
            [FULLY_ROUND; 4]
        };
        self.outline = Outline {
            width: own.amount(&field("Width")).unwrap_or(width),
            color: own.color(&field("Color")).unwrap_or(color),
            shares_opacity: own.flag(&field("bUseBrushTransparency")).unwrap_or(is_button),
        };
    }

    /// What follows the brush's own path in `path`, if that leads into it.
    pub fn field<'a>(&self, path: &'a str) -> Option<&'a str> {
        path.strip_prefix(self.path)?.strip_prefix('.')
    }

    /// Whether Unreal fades its outline with the widget's own colour.
    pub fn fades_its_outline(&self) -> bool {
        self.outline.width > 0.0 && self.outline.shares_opacity
    }

    /// Gives the widget this brush, under its own `color`.
    pub fn paint(self, color: Option<[f32; 4]>, out: &mut Output<'_>) {
        let color = color.unwrap_or(WHITE);
        let tinted: [f32; 4] = std::array::from_fn(|channel| limit(color[channel] * self.tint[channel]));
        out.property(Property::Image, self.picture);
        if self.colored == Property::Color {
            out.always(Property::Size, self.size.into());
        }
        out.property(self.colored, Some(tinted));
        out.numbers(Setting::Slice, Some(self.slice).filter(|slice| *slice != [0.0; 4]));
        out.property(Property::CornerRadius, Some(self.radii));
        // Unreal's outline lies inside the widget and takes no room, which a `border` would.
        let Outline { width, color: [red, green, blue, alpha], shares_opacity } = self.outline;
        if width > 0.0 {
            out.property(Property::OutlineWidth, Some(width));
            out.property(Property::OutlineOffset, Some(-width));
            out.property(
                Property::OutlineColor,
                Some([red, green, blue, if shares_opacity { tinted[3] } else { alpha }]),
            );
        }
    }
}

impl Drawn {
    fn read(own: &mut Stored<'_>, path: &str) -> Option<Self> {
        let (drawn, is_hollow) = own.variant(path, |variant| {
            Some(match variant {
                "NoDrawType" => (Self::Nothing, false),
                "Image" => (Self::Stretched, false),
                "Box" => (Self::Sliced, false),
                "Border" => (Self::Sliced, true),
                "RoundedBox" => (Self::Rounded, false),
                _ => return None,
            })
        })?;
        if is_hollow {
            own.note_approximation(path, "drawn as a box, with its middle, and its sides stretched");
        }
        Some(drawn)
    }
}
