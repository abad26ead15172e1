//! What an asset's widgets become: their kinds, layout and text.

use wbp_model::{Kind, Property, Setting, SettingValue, Style, Text, Visibility};
use wbp_tests::Compiled;
use wbp_tests::asset::{bytes, compile, hud, widget};
use wbp_unreal::asset::{ObjectPath, Properties, Value, Widget, WidgetBlueprint};

fn tree(widgets: Vec<Widget>) -> Compiled {
    compile(bytes(WidgetBlueprint { widgets, ..hud(Vec::new()) }))
}

fn child(slot: &str, slot_properties: Properties) -> Widget {
    Widget { parent: Some(0), slot_class: Some(slot.into()), slot_properties, ..widget("Child", "Spacer") }
}

#[track_caller]
fn last_style(widgets: Vec<Widget>) -> Style {
    tree(widgets).assert(&[]).bundle().root.widgets.pop().expect("a widget").style
}

fn fields<const N: usize>(fields: [(&str, Value); N]) -> Value {
    Value::Struct(fields.into())
}

#[test]
fn a_canvas_slot_gets_unreals_defaults_where_nothing_is_stored() {
    let layout = fields([
        ("Offsets", fields([("Left", Value::Number(8.0))])),
        ("Anchors", fields([("Maximum", Value::Numbers(vec![1.0, 0.5]))])),
    ]);
    let slot = [("LayoutData", layout), ("ZOrder", Value::Number(-2.0))].into();
    let style = last_style(vec![widget("Root", "CanvasPanel"), child("CanvasPanelSlot", slot)]);
    assert_eq!(style.values(), [(Property::Offsets, [8.0, 0.0, 100.0, 30.0].into())]);
    let anchors = SettingValue::Numbers(vec![0.0, 0.0, 1.0, 0.5]);
    assert_eq!(
        Vec::from_iter(style.settings()),
        [(Setting::Anchors, anchors), (Setting::ZOrder, SettingValue::Number(-2.0))]
    );
}

#[test]
fn a_box_slot_keeps_its_padding_alignment_and_share() {
    let slot = Properties::from([
        ("Padding", fields([("Top", Value::Number(4.0))])),
        ("HorizontalAlignment", Value::Name("HAlign_Center".into())),
        ("Size", fields([("SizeRule", Value::Name("ESlateSizeRule::Fill".into()))])),
    ]);
    let style = last_style(vec![widget("Root", "VerticalBox"), child("VerticalBoxSlot", slot)]);
    assert_eq!(style.values(), [(Property::Padding, [0.0, 4.0, 0.0, 0.0].into())]);
    let across = (Setting::HorizontalAlignment, SettingValue::Text("center".into()));
    assert_eq!(Vec::from_iter(style.settings()), [across, (Setting::Fill, SettingValue::Number(1.0))]);
}

#[test]
fn text_keeps_only_a_key_that_someone_chose() {
    for (key, expected) in
        [("0A1B2C3D0A1B2C3D0A1B2C3D0A1B2C3D", Text::from("Grüße")), ("Add", Text::keyed("Add", "Grüße"))]
    {
        let text = Value::Text { key: Some(key.into()), table: None, source: "Grüße".into() };
        let properties = [("Text", text), ("Font", fields([("Size", Value::Number(12.0))]))].into();
        let style = last_style(vec![Widget { properties, ..widget("Title", "TextBlock") }]);
        assert_eq!(style.values(), [(Property::Text, expected.into())]);
        assert_eq!(Vec::from_iter(style.settings()), [(Setting::FontSize, SettingValue::Number(16.0))]);
    }
}

#[test]
fn a_value_that_wbp_has_no_key_for_is_listed_as_left_out() {
    let properties = Properties::from([
        ("Visibility", Value::Name("ESlateVisibility::Hidden".into())),
        ("bIsVariable", Value::Bool(true)),
        ("Cursor", Value::Name("EMouseCursor::Hand".into())),
    ]);
    let compiled = tree(vec![Widget { properties, ..widget("Gap", "Spacer") }]);
    let node = &compiled.assert(&[]).unit.widgets[0];
    assert_eq!(node.style.values(), [(Property::Visibility, Visibility::Hidden.into())]);
    assert_eq!(node.widget.left_out, ["Cursor"]);
}

#[test]
fn a_class_that_wbp_does_not_know_is_fine_and_a_panel_is_known_by_its_slots() {
    let own = |name| Widget { class: ObjectPath::new("/Script/Game", name), ..widget(name, "") };
    let compiled = tree(vec![own("Stack"), child("VerticalBoxSlot", Properties::default()), own("Dial")]);
    let compiled = compiled.against("#[bind_widget] dial: WidgetRef<kind::Image>");
    let widgets = compiled.assert(&[]).bundle().root.widgets;
    let types: Vec<_> = widgets.iter().map(|widget| (widget.ty.kind, widget.ty.name())).collect();
    assert_eq!(types, [(Kind::VerticalBox, "Stack"), (Kind::Spacer, "Spacer"), (Kind::Widget, "Dial")]);
}
