//! A setter for each property, on the handles of the kinds that have it.

use wbp_model::Kind;

use crate::{Error, Instance, Property, Text, Visibility, Widget, WidgetRef, kind};

/// Whether a kind has a property.
#[derive(Debug)]
pub struct Admits<const YES: bool>;

/// What a setter asks of the kind `K`.
#[diagnostic::on_unimplemented(
    message = "wbp::wrong_property: a `WidgetRef<{K}>` does not have this property",
    label = "not for this kind of widget",
    note = "give the field a kind that has the property, as in `WidgetRef<kind::ProgressBar>`"
)]
pub trait Has<K> {}

#[diagnostic::do_not_recommend]
impl<K> Has<K> for Admits<true> {}

/// Each scope is named for one property that has it.
macro_rules! scopes {
    ($($scope:ident),*) => {
        /// Which of the table's scopes admit a kind.
        pub trait Scopes {
            $(#[doc = "A scope."] type $scope;)*
        }

        macro_rules! answers {
            ($kind:expr) => {
                $(type $scope = Admits<{ Property::$scope.scope().admits($kind) }>;)*
            };
        }
    };
}

scopes!(Color, Background, Percent, Text, Image, Gap, Value, Checked, Hint);

macro_rules! implement_scopes {
    ($($kind:ident $(: $base:ident)?,)*) => {
        $(impl Scopes for kind::$kind { answers!(Kind::$kind); })*
    };
}

implement_scopes!(Widget,);
wbp_model::with_kinds!(implement_scopes);

impl<T: Widget> Scopes for T {
    answers!(Kind::UserWidget);
}

macro_rules! setters {
    ($($name:ident($value:ty) = $property:ident $(in $scope:ident)? $(as $through:ty)?;)*) => {
        /// # Setters
        ///
        /// Each is [`Instance::set`] for one property, where the build checks the widget's kind and the value's type.
        /// They fail only if the handle is not one of this instance's, or a number is not finite.
        ///
        #[doc = example!()]
        /// let mut menu = Instance::new(Menu::default());
        /// menu.title.set_text(&mut menu, "Paused")?;
        /// assert_eq!(menu.get(menu.title, Property::Text)?.as_str(), Some("Paused"));
        /// # Ok::<(), Error>(())
        /// ```
        impl<K: Scopes> WidgetRef<K> {$(
            #[doc = concat!("Sets [`Property::", stringify!($property), "`].")]
            pub fn $name<T: ?Sized>(self, instance: &mut Instance<T>, value: $value) -> Result<(), Error>
            $(where K::$scope: Has<K>)?
            {
                $(let value: $through = value.into();)?
                instance.set(self, Property::$property, value)
            }
        )*}

        #[test]
        fn each_property_has_a_setter_with_its_name_and_scope() {
            let setters = [$((stringify!($name), Property::$property, [$(Some(Property::$scope),)? None][0].clone())),*];
            assert!(setters.iter().map(|(_, property, _)| property).eq(Property::BUILT_IN));
            for (name, property, like) in setters {
                assert_eq!(name, format!("set_{property}").replace('.', "_"));
                let admits = |kind: &Kind| like.as_ref().is_none_or(|like: &Property| like.scope().admits(*kind));
                assert!(Kind::ALL.iter().all(|kind| property.scope().admits(*kind) == admits(kind)), "{name}");
            }
        }
    };
}

setters! {
    set_opacity(f32) = Opacity;
    set_translation([f32; 2]) = Translation;
    set_scale([f32; 2]) = Scale;
    set_shear([f32; 2]) = Shear;
    set_rotation(f32) = Rotation;
    set_pivot([f32; 2]) = Pivot;
    set_color([f32; 4]) = Color in Color;
    set_background([f32; 4]) = Background in Background;
    set_visibility(Visibility) = Visibility;
    set_padding([f32; 4]) = Padding;
    set_offsets([f32; 4]) = Offsets;
    set_percent(f32) = Percent in Percent;
    set_text(impl Into<Text>) = Text in Text as Text;
    set_image(&str) = Image in Image;
    set_frame(u32) = Frame in Image;
    set_size([f32; 2]) = Size;
    set_gap([f32; 2]) = Gap in Gap;
    set_border([f32; 4]) = Border;
    set_border_color([f32; 4]) = BorderColor;
    set_corner_radius([f32; 4]) = CornerRadius;
    set_shadow_offset([f32; 2]) = ShadowOffset;
    set_shadow_blur(f32) = ShadowBlur;
    set_shadow_spread(f32) = ShadowSpread;
    set_shadow_color([f32; 4]) = ShadowColor;
    set_text_shadow_offset([f32; 2]) = TextShadowOffset in Text;
    set_text_shadow_color([f32; 4]) = TextShadowColor in Text;
    set_outline_width(f32) = OutlineWidth;
    set_outline_offset(f32) = OutlineOffset;
    set_outline_color([f32; 4]) = OutlineColor;
    set_gradient_angle(f32) = GradientAngle in Background;
    set_gradient_from([f32; 4]) = GradientFrom in Background;
    set_gradient_via([f32; 4]) = GradientVia in Background;
    set_gradient_to([f32; 4]) = GradientTo in Background;
    set_value(f32) = Value in Value;
    set_checked(bool) = Checked in Checked;
    set_disabled(bool) = Disabled;
    set_hint(impl Into<Text>) = Hint in Hint as Text;
    set_tooltip(impl Into<Text>) = Tooltip as Text;
    set_accessible_label(impl Into<Text>) = AccessibleLabel as Text;
}
