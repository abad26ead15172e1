//! Colour, opacity and the other things that pass down the tree.

use bevy::prelude::*;

use crate::UiClock;

/// The opacity of the placeholder for a picture that is not a file, as an Unreal texture is not.
pub const PLACEHOLDER_OPACITY: f32 = 0.06;

/// A node's own part in how it looks, and what it has from its ancestors.
#[derive(Component, Clone, Debug)]
pub struct Look {
    pub role: Role,
    pub opacity: f32,
    pub color: Vec4,
    pub background: Vec4,
    /// Whether a blueprint gives it a `background`. If not, the clear default does not tint its picture.
    pub is_background_given: bool,
    pub has_gradient: bool,
    /// A further opacity, which is below 1 for a disabled control whose blueprint has no state for that.
    pub dimming: f32,
    pub visibility: wbp::Visibility,
    /// Whether a pointer stops at it. A bare panel lets clicks through to what lies behind.
    pub is_solid: bool,
    pub own_clock: Option<UiClock>,
    pub inherited: Inherited,
}

/// Where a widget's `color` and `background` go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// `color` tints the children.
    Panel,
    /// Likewise, and `background` tints its picture.
    PictureFrame,
    Text,
    /// A panel whose picture was not found.
    EmptyFrame,
    /// `color` tints its picture.
    Picture,
    /// `color` fills it, at this opacity. A picture that was not found is shown so, faintly.
    ColorFill(f32),
    /// `color` fills this child.
    Bar(Entity),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Inherited {
    pub tint: Vec4,
    pub is_clickable: bool,
    pub clock: UiClock,
}

impl Default for Inherited {
    fn default() -> Self {
        Self { tint: Vec4::ONE, is_clickable: true, clock: UiClock::Virtual }
    }
}

impl Look {
    pub fn new(role: Role, is_solid: bool) -> Self {
        let (color, background, visibility) = (Vec4::ONE, Vec4::ZERO, wbp::Visibility::Visible);
        Self {
            role,
            opacity: 1.0,
            color,
            background,
            is_background_given: false,
            has_gradient: false,
            dimming: 1.0,
            visibility,
            is_solid,
            own_clock: None,
            inherited: default(),
        }
    }

    #[inline]
    pub fn clock(&self) -> UiClock {
        self.own_clock.unwrap_or(self.inherited.clock)
    }

    /// What its children inherit.
    #[inline]
    pub fn for_children(&self) -> Inherited {
        let tints = matches!(self.role, Role::Panel | Role::PictureFrame | Role::EmptyFrame);
        Inherited {
            tint: self.tinted(if tints { self.color } else { Vec4::ONE }),
            is_clickable: self.inherited.is_clickable && self.visibility != wbp::Visibility::HitTestInvisible,
            clock: self.clock(),
        }
    }

    /// Whether its visibility, and that of its ancestors, lets it take a click.
    #[inline]
    pub fn takes_clicks(&self) -> bool {
        self.inherited.is_clickable && self.visibility == wbp::Visibility::Visible
    }

    #[inline]
    pub fn pickable(&self) -> Pickable {
        let is_solid = self.is_solid || self.background.w > 0.0 || self.has_gradient;
        if is_solid && self.takes_clicks() { Pickable::default() } else { Pickable::IGNORE }
    }

    /// Whether it has a colour behind it. If not, the node's `BackgroundColor` is the game's.
    #[inline]
    pub fn is_filled(&self) -> bool {
        self.background != Vec4::ZERO || matches!(self.role, Role::ColorFill(_))
    }

    /// The colour behind the node, and that of its text, picture or bar.
    #[inline]
    pub fn colors(&self) -> (Color, Color) {
        let is_untinted = !self.is_background_given && self.background == Vec4::ZERO;
        let tint = if is_untinted { Vec4::ONE } else { self.background };
        let (behind, front) = match self.role {
            Role::ColorFill(opacity) => (self.color * Vec3::ONE.extend(opacity), Vec4::ZERO),
            Role::EmptyFrame => (tint * Vec3::ONE.extend(PLACEHOLDER_OPACITY), Vec4::ZERO),
            Role::PictureFrame => (Vec4::ZERO, tint),
            _ => (self.background, self.color),
        };
        (self.drawn(behind), self.drawn(front))
    }

    /// One of its own colours, as its opacity and its ancestors leave it.
    #[inline]
    pub fn drawn(&self, color: Vec4) -> Color {
        let color = self.tinted(color).max(Vec4::ZERO);
        Color::linear_rgba(color.x, color.y, color.z, color.w.min(1.0))
    }

    #[inline]
    fn tinted(&self, color: Vec4) -> Vec4 {
        color * self.inherited.tint * Vec3::ONE.extend(self.opacity.clamp(0.0, 1.0) * self.dimming)
    }
}
