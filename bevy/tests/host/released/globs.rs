//! A game may import everything from Bevy's prelude and from wbp. This fails to compile if a later name is in both.

#![expect(unused_imports, reason = "an import is enough to find a name that is ambiguous")]

mod everything {
    #![allow(ambiguous_glob_reexports, reason = "`Event`, `Text` and `Visibility` have always been in both")]

    pub use bevy::prelude::*;
    pub use wbp::*;
    pub use wbp_bevy::*;
}

use everything::{
    ActionOf, AnyUi, Fields, List, ParamField, Theme, UiAction, UiCommands, UiReloaded, UiTheme, WbpControlsPlugin,
    host, include_theme,
};
