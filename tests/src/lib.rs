//! Helpers for wbp's end-to-end tests. They panic where a test should fail.

pub mod asset;
mod compiled;
#[cfg(doctest)]
mod docs;
mod editor;
mod files;
mod package;
mod relay;
pub mod scene;

use std::path::PathBuf;

pub use compiled::Compiled;
pub use editor::Editor;
pub use files::{Files, MARK, overlong_name, write};
pub use package::{Package, Run};
pub use relay::Relay;
use wbp_model::Time;

/// Compiles one TOML blueprint, given without its `format` line.
pub fn compile(body: &str) -> Compiled {
    Files::new().blueprint("main", body).compile("main.wbp.toml")
}

/// The class of one TOML blueprint, given without its `format` line.
#[track_caller]
pub fn load(body: &str) -> wbp::Class {
    Files::new().blueprint("main", body).load("main.wbp.toml").expect("the blueprint loads")
}

/// Waits for other threads or processes to bring a state about, far longer than they should need.
pub fn eventually(mut is_done: impl FnMut() -> bool) -> bool {
    (0..30_000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(1));
        is_done()
    })
}

/// The folder of real Unreal projects, which cannot be kept in this repository.
pub fn corpus() -> PathBuf {
    let folder = std::env::var_os("WBP_CORPUS").expect("WBP_CORPUS names the corpus");
    std::path::absolute(folder).expect("WBP_CORPUS is a path")
}

/// What one of a class's animations gives each property at a time, after the widget's name.
pub fn sample(class: &wbp::Class, animation: usize, time: Time) -> Vec<(Option<String>, wbp::Property, wbp::Value)> {
    let instance = wbp::Instance::with_class((), class).expect("a struct without fields fits any class");
    let pose = wbp::__private::sample(&instance, animation, time).into_iter();
    pose.map(|(widget, property, value)| (widget.map(str::to_owned), property.clone(), value)).collect()
}
