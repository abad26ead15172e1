//! Turns the rows of the table into the enums `Property` and `Setting`.

use super::scope::Scope;
use super::shape::Shape;

/// One row of the table: all that is known of a property or setting.
#[derive(Debug)]
pub struct KeyInfo {
    /// The name, as a blueprint spells it.
    pub name: &'static str,
    /// The type of its value.
    pub shape: Shape,
    /// Which widgets it means something on.
    pub scope: Scope,
    /// For a setting, the custom property by which tracks and code can change it after all.
    pub custom_name: Option<&'static str>,
    /// What it means.
    pub about: &'static str,
}

macro_rules! key_info {
    ($about:literal, $name:literal, $shape:expr, $scope:expr $(, $custom:literal)?) => {
        &const {
            use Shape::*;
            let custom_name = [$(Some($custom),)? None][0];
            KeyInfo { name: $name, shape: $shape, scope: $scope, custom_name, about: $about.trim_ascii() }
        }
    };
}

macro_rules! table {
    (
        $(#[$property_meta:meta])*
        enum Property {$(
            #[doc = $property_doc:literal]
            $property:ident = $property_name:literal, $property_shape:expr, $property_scope:expr,
                default = $default:expr;
        )*}

        $(#[$setting_meta:meta])*
        enum Setting {$(
            #[doc = $setting_doc:literal]
            $(#[$setting_attribute:meta])*
            $setting:ident = $setting_name:literal, $setting_shape:expr, $setting_scope:expr
                $(, custom = $custom:literal)?;
        )*}
    ) => {
        $(#[$property_meta])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Property {
            $(#[doc = $property_doc] $property,)*
            /// A number or flag whose meaning is the game's own. Make one with [`Property::custom`].
            Custom(CustomName),
        }

        #[doc(hidden)]
        impl Property {
            pub const BUILT_IN: &[Self] = &[$(Self::$property),*];

            pub const fn info(&self) -> &'static KeyInfo {
                match self {
                    $(Self::$property => key_info!($property_doc, $property_name, $property_shape, $property_scope),)*
                    Self::Custom(_) => key_info!("Numbers and flags of the game's own.", "custom", NumberOrFlag, Any),
                }
            }

            /// The resting value where the blueprint sets none.
            pub fn initial(&self) -> Value {
                match self {
                    $(Self::$property => Value::from($default),)*
                    Self::Custom(_) => Value::Number(0.0),
                }
            }
        }

        $(#[$setting_meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Setting {
            $(#[doc = $setting_doc] $(#[$setting_attribute])* $setting,)*
        }

        #[doc(hidden)]
        impl Setting {
            pub const ALL: &[Self] = &[$(Self::$setting),*];

            pub const fn info(self) -> &'static KeyInfo {
                match self {
                    $(Self::$setting => {
                        key_info!($setting_doc, $setting_name, $setting_shape, $setting_scope $(, $custom)?)
                    })*
                }
            }
        }
    };
}

pub(super) use {key_info, table};
