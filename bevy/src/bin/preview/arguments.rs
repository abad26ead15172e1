//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::Resource;
use clap::Parser;

/// Shows a widget blueprint, plays its animations, and follows the file as it is saved.
#[derive(Parser, Resource, Clone)]
#[command(name = "wbp-preview", version)]
pub struct Arguments {
    /// A `.wbp.toml` or `.uasset` file
    pub file: PathBuf,
    /// The animation to start with
    #[arg(long, value_name = "NAME")]
    pub animation: Option<String>,
    /// Pause that animation at this time
    #[arg(long, value_name = "SECONDS", requires = "animation", value_parser = seconds)]
    pub at: Option<Duration>,
    /// Give a parameter a value, such as `Health=0.4`, `Tint=#ff8000` or `Shift=[10,20]`
    #[arg(long = "param", value_name = "NAME=VALUE", value_parser = assignment)]
    pub params: Vec<(String, String)>,
    /// Turn a state on
    #[arg(long = "state", value_name = "NAME")]
    pub states: Vec<String>,
    /// A `.theme.toml` file to use in place of the blueprint's own
    #[arg(long, value_name = "FILE")]
    pub theme: Option<PathBuf>,
    /// Save a picture of the blueprint, and exit
    #[arg(long, value_name = "FILE.png", value_parser = png)]
    pub screenshot: Option<PathBuf>,
    /// The folder that pictures and fonts are named from [default: the nearest `assets` or `Content`, or the file's]
    #[arg(long, value_name = "DIR")]
    pub assets: Option<PathBuf>,
    /// The window's width
    #[arg(long, default_value_t = 1280, value_parser = clap::value_parser!(u32).range(64..=8192))]
    pub width: u32,
    /// The window's height
    #[arg(long, default_value_t = 720, value_parser = clap::value_parser!(u32).range(64..=8192))]
    pub height: u32,
}

/// Any other name may be that of a blueprint, which would be lost.
fn png(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("png")).then_some(path).ok_or("expected a `.png` file")
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(name, value)| (name.to_owned(), value.to_owned())).ok_or("expected `NAME=VALUE`")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).ok_or("expected seconds, from 0")
}
