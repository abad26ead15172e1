//! The kinds of widget, for use in [`WidgetRef<K>`](crate::WidgetRef). They carry Unreal's names and hierarchy.
//!
//! A field binds a widget of its kind or of one derived from it: `WidgetRef<kind::PanelWidget>` binds a `VerticalBox`.

/// Any widget.
#[derive(Debug)]
pub enum Widget {}

macro_rules! declare_kinds {
    ($($kind:ident: $base:ident,)*) => {
        $(
            #[doc = concat!("A kind of [`", stringify!($base), "`].")]
            #[derive(Debug)]
            pub enum $kind {}
        )*
    };
}

wbp_model::with_kinds!(declare_kinds);
