//! Where a widget lies in its slot, and how a panel lays out its children.

use wbp_model::{Kind, Property, Setting, SettingValue};
use wbp_unreal::asset::Value;

use super::narrow;
use super::output::Output;
use super::stored::Stored;

pub fn slot(slot: &mut Stored<'_>, class: &str, out: &mut Output<'_>) {
    if class == "CanvasPanelSlot" {
        out.property(Property::Offsets, Some(slot.sides("LayoutData.Offsets", [0.0, 0.0, 100.0, 30.0])));
        let [min, max] = ["Minimum", "Maximum"].map(|end| slot.numbers::<2>(&format!("LayoutData.Anchors.{end}")));
        out.numbers(Setting::Anchors, min.or(max).map(|_| [min, max].map(Option::unwrap_or_default).concat()));
        out.numbers(Setting::Alignment, slot.numbers::<2>("LayoutData.Alignment"));
        out.flag(Setting::AutoSize, slot.flag("bAutoSize"));
    }
    let padding = if matches!(class, "BorderSlot" | "ButtonSlot") { [4.0, 2.0, 4.0, 2.0] } else { [0.0; 4] };
    out.property(Property::Padding, Some(slot.sides("Padding", padding)));
    let (across, down) = match class {
        "OverlaySlot" | "UniformGridSlot" => (Some("left"), Some("top")),
        "ScaleBoxSlot" => (Some("center"), Some("center")),
        // wbp fills by default too, but stretches a widget that has a size only if told to.
        "" | "CanvasPanelSlot" | "ButtonSlot" => (None, None),
        _ if [Kind::SizeBox, Kind::Image, Kind::ProgressBar].iter().any(|kind| out.is(*kind)) => {
            (Some("fill"), Some("fill"))
        }
        _ => (None, None),
    };
    out.word(Setting::HorizontalAlignment, slot, "HorizontalAlignment", across);
    out.word(Setting::VerticalAlignment, slot, "VerticalAlignment", down);
    if slot.variant("Size.SizeRule", Some) == Some("Fill") {
        out.number(Setting::Fill, slot, "Size.Value", Some(1.0));
    } else {
        slot.pass_over("Size.Value");
    }
    for (setting, name) in [
        (Setting::ZOrder, "ZOrder"),
        (Setting::ZOrder, "Layer"),
        (Setting::Row, "Row"),
        (Setting::Column, "Column"),
        (Setting::RowSpan, "RowSpan"),
        (Setting::ColumnSpan, "ColumnSpan"),
    ] {
        out.number(setting, slot, name, None);
    }
}

pub fn panel(own: &mut Stored<'_>, out: &mut Output<'_>) {
    out.number(Setting::ActiveIndex, own, "ActiveWidgetIndex", None);
    out.word(Setting::Orientation, own, "Orientation", None);
    for (setting, name) in [(Setting::RowFill, "RowFill"), (Setting::ColumnFill, "ColumnFill")] {
        if out.ty.has(setting.scope()) {
            out.numbers(setting, own.take(name, shares));
        }
    }
    size_box(own, out);
    gap(own, out);
    if out.is(Kind::ScaleBox) {
        stretch(own, out);
    }
}

/// A share that is negative counts as none in Unreal too.
fn shares(value: &Value) -> Option<Vec<f32>> {
    let Value::Array(shares) = value else { return None };
    shares.iter().map(|share| narrow(share.as_number()?.max(0.0))).collect()
}

fn size_box(own: &mut Stored<'_>, out: &mut Output<'_>) {
    for (setting, name) in [
        (Setting::WidthOverride, "WidthOverride"),
        (Setting::HeightOverride, "HeightOverride"),
        (Setting::MinDesiredWidth, "MinDesiredWidth"),
        (Setting::MinDesiredHeight, "MinDesiredHeight"),
        (Setting::MaxDesiredWidth, "MaxDesiredWidth"),
        (Setting::MaxDesiredHeight, "MaxDesiredHeight"),
    ] {
        if out.ty.has(setting.scope()) && own.flag(&format!("bOverride_{name}")) == Some(true) {
            out.number(setting, own, name, Some(0.0));
        } else if out.is(Kind::SizeBox) {
            own.pass_over(name);
        }
    }
}

/// A tile view takes its spacing out of each tile, which no gap does.
fn gap(own: &mut Stored<'_>, out: &mut Output<'_>) {
    if out.is(Kind::WrapBox) {
        out.property(Property::Gap, own.amounts::<2>("InnerSlotPadding"));
    } else if out.is(Kind::ListView) && !out.is(Kind::TileView) {
        let both = own.amount("EntrySpacing").unwrap_or_default();
        let gap = ["HorizontalEntrySpacing", "VerticalEntrySpacing"].map(|name| own.amount(name).unwrap_or(both));
        out.property(Property::Gap, Some(gap));
    } else if out.is(Kind::UniformGridPanel) {
        // Every cell has this padding, so it also lies along the grid's edges, where a clear border stands for it.
        let padding @ [left, top, right, bottom] = own.margins("SlotPadding", 0.0);
        if padding != [0.0; 4] {
            out.property(Property::Gap, Some([left + right, top + bottom].map(super::limit)));
            out.property(Property::Border, Some(padding));
            out.property(Property::BorderColor, Some([0.0; 4]));
        }
    }
}

fn stretch(own: &mut Stored<'_>, out: &mut Output<'_>) {
    let Some((word, is_exact)) = own.variant("Stretch", |stretch| {
        Some(match stretch {
            "None" => ("none", true),
            "ScaleToFit" => ("fit", true),
            "ScaleToFitX" => ("width", true),
            "ScaleToFitY" => ("height", true),
            "ScaleToFill" => ("cover", true),
            // Unreal resizes the child, where wbp scales it.
            "Fill" => ("fill", false),
            "ScaleBySafeZone" | "UserSpecified" | "UserSpecifiedWithClipping" => ("none", false),
            _ => return None,
        })
    }) else {
        return;
    };
    if !is_exact {
        own.note_approximation("Stretch", &format!("the nearest is `{word}`"));
    }
    out.setting(Setting::Stretch, Some(SettingValue::Text(word.to_owned())));
}
