//! The `Widget` derive. Use it through [wbp](https://docs.rs/wbp); this package is internal.

mod actions;
mod assertions;
mod bindings;
mod compiled;
mod dependencies;
mod expand;
mod getters;
mod inputs;
mod lists;
mod places;
mod report;
mod theme;
mod views;

use std::path::PathBuf;

use proc_macro::TokenStream;

/// Checks a struct against its blueprint, embeds the compiled class and implements `Widget`.
#[proc_macro_derive(
    Widget,
    attributes(
        widget,
        bind_widget,
        bind_widget_optional,
        bind_widget_anim,
        bind_widget_anim_optional,
        bind_param,
        bind_param_optional,
        bind_state,
        bind_state_optional,
        bind_list,
        bind_list_optional,
        serde
    )
)]
pub fn derive_widget(input: TokenStream) -> TokenStream {
    let input = syn::parse_macro_input!(input);
    expand::derive(&input, &package()).into()
}

/// Checks a theme, and gives its compiled bytes. `wbp::include_theme!` calls it.
#[proc_macro]
pub fn theme_bytes(input: TokenStream) -> TokenStream {
    theme::bytes(&syn::parse_macro_input!(input), &package()).into()
}

fn package() -> PathBuf {
    std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from).unwrap_or_default()
}
