//! The changes that nearly every frame is made of, as small plain data that one thread can hand to another.

use bevy::prelude::*;
use wbp::Property;

#[derive(Clone, Copy)]
pub struct Stroke {
    /// Those that the property lacks are zero.
    pub numbers: Vec4,
    pub entity: Entity,
    pub aspect: Aspect,
}

/// The numeric properties that need no layout.
#[derive(Clone, Copy)]
pub enum Aspect {
    Opacity,
    Color,
    Background,
    Translation,
    Scale,
    Rotation,
    Pivot,
}

impl Stroke {
    #[inline]
    pub fn new(entity: Entity, property: &Property, numbers: &[f32]) -> Option<Self> {
        let aspect = match property {
            Property::Opacity => Aspect::Opacity,
            Property::Color => Aspect::Color,
            Property::Background => Aspect::Background,
            Property::Translation => Aspect::Translation,
            Property::Scale => Aspect::Scale,
            Property::Rotation => Aspect::Rotation,
            Property::Pivot => Aspect::Pivot,
            _ => return None,
        };
        let numbers = match *numbers {
            [x] => Vec4::new(x, 0.0, 0.0, 0.0),
            [x, y] => Vec4::new(x, y, 0.0, 0.0),
            [x, y, z, w] => Vec4::new(x, y, z, w),
            _ => return None,
        };
        Some(Self { numbers, entity, aspect })
    }
}
