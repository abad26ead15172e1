//! Unreal's slots and panels in terms of flexbox and grid.

use bevy::prelude::*;
use wbp::Property;
use wbp::host::{Kind, Setting, Settings};

use super::Slot;
use super::edges::Edges;
use super::interaction::Blocks;
use super::pose::Pose;

/// Shares are relative, but flexbox and grid leave room unfilled where they come to less than one.
const SHARE: f32 = 1024.0;

/// A setting that counts a grid's tracks, from `least`. Far more of them would exhaust the layout engine.
pub fn tracks(settings: &Settings, setting: Setting, least: u16) -> u16 {
    (settings.number(setting).unwrap_or(0.0) as u16).clamp(least, 1000)
}

/// All that a widget's `Node` is made from. What it requires is added once, so a reload keeps that.
#[derive(Component, Clone, Debug)]
#[require(Pickable, Pose, Blocks)]
pub struct Layout {
    pub kind: Kind,
    pub settings: Settings,
    pub slot: Slot,
    /// Whether it stands for an instance that the game spawned, which has no keys to place it by.
    pub is_owner: bool,
    pub padding: [f32; 4],
    pub offsets: [f32; 4],
    pub size: [f32; 2],
    pub edges: Edges,
    /// An animated width and height, which win over the settings.
    pub overrides: [Option<f32>; 2],
    /// The room that a canvas's children ask for.
    pub extent: [f32; 2],
    pub is_collapsed: bool,
    /// Whether its switcher shows another child.
    pub is_inactive: bool,
    /// Whether it is what a named slot holds, and an enclosing blueprint has filled that.
    pub is_replaced: bool,
    /// Whether Bevy may size it by a measure of its content.
    pub is_measured: bool,
    /// Where the control that it is a part of puts it, in place of its slot.
    pub pin: Option<Pin>,
    /// Whether it is a list that places its own rows, and asks for their `extent`.
    pub is_list: bool,
    /// On which axes it has the size of its content even where there is less room, as a row of such a list does.
    pub overflows: [bool; 2],
}

/// A place as on a canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pin {
    pub anchor: Vec2,
    pub alignment: Vec2,
    pub offset: Vec2,
}

/// What goes into a `Node` for one axis.
#[derive(Clone, Copy, Default)]
struct Axis {
    size: Val,
    least: Val,
    most: Val,
    inset: [Val; 2],
    margin: [f32; 2],
    align: AlignSelf,
}

impl Layout {
    pub fn new(kind: Kind, settings: Settings, slot: Slot) -> Self {
        let (padding, offsets, overrides, extent) = Default::default();
        Self {
            kind,
            size: settings.array(Setting::Size).unwrap_or_default(),
            edges: default(),
            settings,
            slot,
            is_owner: false,
            padding,
            offsets,
            overrides,
            extent,
            is_collapsed: false,
            is_inactive: false,
            is_replaced: false,
            is_measured: false,
            pin: None,
            is_list: false,
            overflows: [false; 2],
        }
    }

    /// The node. `current` is kept as far as the game has placed it.
    pub fn node(&self, current: &Node) -> Node {
        let mut node = if self.slot == Slot::Own { current.clone() } else { self.placed(current) };
        self.arrange(&mut node);
        if self.is_collapsed || self.is_inactive || self.is_replaced {
            node.display = Display::None;
        }
        node
    }

    /// The share of its own size by which the widget is moved back, where only layout can tell that size.
    pub fn alignment_shift(&self) -> Vec2 {
        let alignment = self.alignment();
        let is_shifted =
            |axis| self.slot() == Slot::Canvas && !self.is_stretched(axis) && self.canvas_size(axis).is_none();
        Vec2::from_array([0, 1].map(|axis| if is_shifted(axis) { alignment[axis] } else { 0.0 }))
    }

    /// Whether the blueprint, a play or the game gives it a `size`.
    pub fn has_size(&self) -> bool {
        self.size != [0.0; 2] || self.settings.contains(Setting::Size)
    }

    /// Whether it goes in the next free cell of a grid.
    pub fn takes_next_cell(&self) -> bool {
        let names_a_cell = self.settings.contains(Setting::Row) || self.settings.contains(Setting::Column);
        matches!(self.slot, Slot::Grid { flows } if self.is_owner || (flows && !names_a_cell))
    }

    /// A property that has a value which its slot has no use for, and why.
    pub fn ignored_property(&self) -> Option<(Property, &'static str)> {
        const OWN: &str = "it was spawned with a `Node` of its own";
        match self.slot() {
            Slot::Own if self.offsets != [0.0; 4] => Some((Property::Offsets, OWN)),
            Slot::Own if self.padding != [0.0; 4] => Some((Property::Padding, OWN)),
            Slot::Own if self.size != [0.0; 2] => Some((Property::Size, OWN)),
            Slot::Canvas => None,
            _ => (self.offsets != [0.0; 4]).then_some((Property::Offsets, "its parent is not a `CanvasPanel`")),
        }
    }

    fn slot(&self) -> Slot {
        match self.slot {
            _ if self.pin.is_some() => Slot::Canvas,
            Slot::Whole | Slot::Canvas if self.offsets != [0.0; 4] => Slot::Canvas,
            Slot::Root if self.settings.contains(Setting::Anchors) || self.offsets != [0.0; 4] => Slot::Canvas,
            Slot::Root => Slot::Cell { centres: false },
            Slot::Canvas if self.is_owner => Slot::Whole,
            slot => slot,
        }
    }

    fn placed(&self, current: &Node) -> Node {
        let [x, y] = [0, 1].map(|axis| self.axis(axis));
        let mut node = Node {
            width: x.size,
            height: y.size,
            min_width: x.least,
            min_height: y.least,
            max_width: x.most,
            max_height: y.most,
            left: x.inset[0],
            right: x.inset[1],
            top: y.inset[0],
            bottom: y.inset[1],
            margin: UiRect::px(x.margin[0], x.margin[1], y.margin[0], y.margin[1]),
            align_self: y.align,
            justify_self: match x.align {
                AlignSelf::Start => JustifySelf::Start,
                AlignSelf::Center => JustifySelf::Center,
                AlignSelf::End => JustifySelf::End,
                _ => JustifySelf::Stretch,
            },
            overflow: if self.settings.flag(Setting::Clip) == Some(true) {
                Overflow::clip()
            } else {
                Overflow::visible()
            },
            // These are the game's, or are written from the `Edges`.
            border_radius: current.border_radius,
            aspect_ratio: current.aspect_ratio,
            border: current.border,
            padding: current.padding,
            row_gap: current.row_gap,
            column_gap: current.column_gap,
            ..default()
        };
        let place = |start, span| {
            let span = GridPlacement::span(tracks(&self.settings, span, 1));
            if self.takes_next_cell() { span } else { span.set_start(tracks(&self.settings, start, 0) as i16 + 1) }
        };
        match self.slot() {
            Slot::Whole | Slot::Canvas => node.position_type = PositionType::Absolute,
            Slot::Line { axis } => {
                let fill = self.settings.number(Setting::Fill).unwrap_or(0.0);
                node.align_self = if axis == 0 { y.align } else { x.align };
                (node.flex_grow, node.flex_shrink) = (fill * SHARE, if fill > 0.0 { 1.0 } else { 0.0 });
                node.flex_basis = if fill > 0.0 { percent(0) } else { Val::Auto };
                if fill == 0.0 && self.padding[axis] + self.padding[axis + 2] < 0.0 {
                    self.allow_overlap(&mut node, axis);
                }
            }
            // A canvas places its children from its edges, so its content gives it no size to scale from.
            Slot::Scaled if self.kind.is_a(Kind::CanvasPanel) && !self.has_size() => {
                (node.flex_grow, node.align_self) = (1.0, AlignSelf::Stretch);
            }
            Slot::Scaled => (node.flex_shrink, node.align_self) = (0.0, AlignSelf::Center),
            Slot::Grid { .. } => {
                (node.grid_row, node.grid_column) =
                    (place(Setting::Row, Setting::RowSpan), place(Setting::Column, Setting::ColumnSpan))
            }
            _ => (node.grid_row, node.grid_column) = (GridPlacement::start(1), GridPlacement::start(1)),
        }
        node
    }

    /// Taffy takes a box for far too short if a child that cannot shrink has negative margins. So the child may shrink,
    /// and its least size stops that. A panel's content gives no such size.
    fn allow_overlap(&self, node: &mut Node, axis: usize) {
        let is_leaf = self.kind.is_a(Kind::TextLayoutWidget) || self.kind.is_a(Kind::Image) && !self.has_size();
        let least = if axis == 0 { &mut node.min_width } else { &mut node.min_height };
        if let Some(size) = self.wanted(axis).map(px).or(is_leaf.then_some(Val::Auto))
            && [Val::Auto, Val::ZERO].contains(least)
        {
            (*least, node.flex_shrink) = (size, 1.0);
        }
    }

    fn axis(&self, axis: usize) -> Axis {
        let pair = |sides: [f32; 4]| [sides[axis], sides[axis + 2]];
        let bound = |settings: [Setting; 2]| self.settings.number(settings[axis]).map(px);
        let wanted = self.wanted(axis);
        // Bevy measures content at its least size, if it has one.
        let is_measured = self.is_measured
            || self.settings.flag(Setting::AutoWrap) == Some(true)
            || self.kind.is_a(Kind::Image) && !self.has_size();
        let least = if is_measured { Val::Auto } else { Val::ZERO };
        let mut out = Axis {
            size: wanted.map_or(Val::Auto, px),
            least: bound([Setting::MinDesiredWidth, Setting::MinDesiredHeight]).unwrap_or(least),
            most: bound([Setting::MaxDesiredWidth, Setting::MaxDesiredHeight]).unwrap_or(Val::Auto),
            margin: pair(self.padding),
            ..default()
        };
        let word = self.settings.text([Setting::HorizontalAlignment, Setting::VerticalAlignment][axis]);
        out.align = match word {
            Some("left" | "top") => AlignSelf::Start,
            Some("center") => AlignSelf::Center,
            Some("right" | "bottom") => AlignSelf::End,
            None if self.slot() == (Slot::Cell { centres: true }) => AlignSelf::Center,
            _ => AlignSelf::Stretch,
        };
        match self.slot() {
            Slot::Whole => out.inset = [Val::ZERO; 2],
            Slot::Canvas => self.anchor(axis, &mut out),
            Slot::Scaled => {}
            Slot::Line { axis: main } if main == axis => {}
            // A size is kept unless the blueprint says `fill` outright.
            _ if word == Some("fill") && wanted.is_some() && out.margin == [0.0; 2] => {
                (out.least, out.most) = (percent(100), if out.most == Val::Auto { percent(100) } else { out.most });
            }
            _ if word == Some("fill") && wanted.is_some() => (out.least, out.size) = (out.size, Val::Auto),
            _ => {}
        }
        out
    }

    fn anchor(&self, axis: usize, out: &mut Axis) {
        let anchors = self.anchors();
        out.inset[0] = percent(100.0 * anchors[axis]);
        out.margin[0] += self.offsets[axis] + self.pin.map_or(0.0, |pin| pin.offset[axis]);
        if self.is_stretched(axis) {
            (out.size, out.inset[1]) = (Val::Auto, percent(100.0 * (1.0 - anchors[axis + 2])));
            out.margin[1] += self.offsets[axis + 2];
        } else if let Some(size) = self.canvas_size(axis) {
            out.size = px(size);
            out.margin[0] -= size * self.alignment()[axis];
        }
    }

    fn anchors(&self) -> [f32; 4] {
        let pinned = self.pin.map(|pin| pin.anchor.xyxy().to_array());
        pinned.or_else(|| self.settings.array(Setting::Anchors)).unwrap_or([0.0; 4])
    }

    fn alignment(&self) -> [f32; 2] {
        self.pin
            .map(|pin| pin.alignment.to_array())
            .or_else(|| self.settings.array(Setting::Alignment))
            .unwrap_or([0.0; 2])
    }

    fn is_stretched(&self, axis: usize) -> bool {
        self.anchors()[axis] != self.anchors()[axis + 2]
    }

    /// The size that its offsets give it. None, or zero, leaves it the size of its content.
    fn canvas_size(&self, axis: usize) -> Option<f32> {
        Some(self.offsets[axis + 2]).filter(|size| *size > 0.0 && self.settings.flag(Setting::AutoSize) != Some(true))
    }

    /// The size that it asks for, if not its content's.
    fn wanted(&self, axis: usize) -> Option<f32> {
        let fixed = self.settings.number([Setting::WidthOverride, Setting::HeightOverride][axis]);
        let size = Some(self.size[axis]).filter(|size| *size > 0.0);
        let bar =
            (self.kind.is_a(Kind::ProgressBar) && axis == 1 && !self.settings.contains(Setting::Size)).then_some(12.0);
        self.overrides[axis].or(fixed).or(size).or(bar)
    }

    /// Sets how it lays out its children.
    fn arrange(&self, node: &mut Node) {
        node.display = Display::Grid;
        if self.is_list {
            node.overflow = Overflow { x: OverflowAxis::Clip, y: OverflowAxis::Scroll };
        }
        match if self.is_list { Slot::Canvas } else { Slot::inside(self.kind, &self.settings) } {
            Slot::Line { axis } => {
                node.display = Display::Flex;
                node.flex_direction = [FlexDirection::Row, FlexDirection::Column][axis];
                if self.kind.is_a(Kind::WrapBox) || self.kind.is_a(Kind::TileView) {
                    (node.flex_wrap, node.align_content) = (FlexWrap::Wrap, AlignContent::Start);
                } else if self.kind.is_a(Kind::ScrollBox) {
                    let scrolls = |own| if own == axis { OverflowAxis::Scroll } else { OverflowAxis::Clip };
                    node.overflow = Overflow { x: scrolls(0), y: scrolls(1) };
                }
            }
            Slot::Grid { flows } => {
                let columns = if flows { tracks(&self.settings, Setting::Columns, 1) } else { 0 };
                self.arrange_grid(node, usize::from(columns));
            }
            Slot::Scaled => {
                (node.display, node.flex_direction) = (Display::Flex, FlexDirection::Row);
                node.justify_content = JustifyContent::Center;
            }
            // Its children are out of the flow, so an empty track asks for their room.
            Slot::Canvas => {
                let track = |size| GridTrack::minmax(MinTrackSizingFunction::Px(0.0), MaxTrackSizingFunction::Px(size));
                (node.grid_template_columns, node.grid_template_rows) = (track(self.extent[0]), track(self.extent[1]));
            }
            // An `fr` track would leave the children's margins out of the room that it asks for.
            _ => {
                let cell = || GridTrack::minmax(MinTrackSizingFunction::Px(0.0), MaxTrackSizingFunction::Auto);
                [node.grid_template_columns, node.grid_template_rows] =
                    self.overflows.map(|overflows| if overflows { GridTrack::max_content() } else { cell() });
            }
        }
    }

    /// Gives a grid its tracks, with at least `columns` across.
    fn arrange_grid(&self, node: &mut Node, columns: usize) {
        if self.kind.is_a(Kind::GridPanel) {
            let track = |share: &f32| {
                if *share > 0.0 { RepeatedGridTrack::fr(1, share * SHARE) } else { RepeatedGridTrack::auto(1) }
            };
            let template = |setting, least: usize| {
                let shares = self.settings.numbers(setting).unwrap_or_default();
                (0..shares.len().max(least).min(1000)).map(|nth| track(shares.get(nth).unwrap_or(&0.0))).collect()
            };
            (node.grid_template_rows, node.grid_template_columns) =
                (template(Setting::RowFill, 0), template(Setting::ColumnFill, columns));
            (node.align_content, node.justify_content) = (AlignContent::Start, JustifyContent::Start);
            return;
        }
        node.grid_template_columns = vec![RepeatedGridTrack::fr(1, 1.0); columns];
        if self.kind.is_a(Kind::TileView) {
            node.align_content = AlignContent::Start;
        } else {
            (node.grid_auto_rows, node.grid_auto_columns) = (GridTrack::fr(1.0), GridTrack::fr(1.0));
        }
    }
}
