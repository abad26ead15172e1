//! `wbp-preview`: a blueprint in a window.

mod controls;
mod screenshot;
mod stage;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{ExitCode, Termination};
use std::time::Duration;

use bevy::asset::UnapprovedPathMode;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use clap::Parser;
use wbp::Class;
use wbp_bevy::WbpPlugin;
use wbp_model::name::{self, Quoted};

/// Shows a widget blueprint, plays its animations, and follows the file as it is saved.
#[derive(Parser, Resource, Clone)]
#[command(name = "wbp-preview", version)]
struct Arguments {
    /// A `.wbp.toml` or `.uasset` file
    file: PathBuf,
    /// The animation to start with
    #[arg(long, value_name = "NAME")]
    animation: Option<String>,
    /// Pause that animation at this time
    #[arg(long, value_name = "SECONDS", requires = "animation", value_parser = seconds)]
    at: Option<Duration>,
    /// Save a picture of the blueprint, and exit
    #[arg(long, value_name = "FILE.png", value_parser = png)]
    screenshot: Option<PathBuf>,
    /// The folder that pictures and fonts are named from [default: the nearest `assets` or `Content`, or the file's]
    #[arg(long, value_name = "DIR")]
    assets: Option<PathBuf>,
    /// The window's width
    #[arg(long, default_value_t = 1280, value_parser = clap::value_parser!(u32).range(64..=8192))]
    width: u32,
    /// The window's height
    #[arg(long, default_value_t = 720, value_parser = clap::value_parser!(u32).range(64..=8192))]
    height: u32,
}

/// Any other name may be that of a blueprint, which would be lost.
fn png(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("png")).then_some(path).ok_or("expected a `.png` file")
}

fn main() -> ExitCode {
    run(Arguments::parse()).unwrap_or_else(|(status, message)| {
        let _ = writeln!(io::stderr(), "error: {message}");
        ExitCode::from(status)
    })
}

fn run(arguments: Arguments) -> Result<ExitCode, (u8, String)> {
    let open = |path: &Path| {
        path.canonicalize().map_err(|cause| (2, format!("cannot open {}: {cause}", Quoted(&path.to_string_lossy()))))
    };
    let file = open(&arguments.file)?;
    let is_root = |folder: &&Path| {
        folder.file_name().is_some_and(|name| name == "assets" || name.eq_ignore_ascii_case("Content"))
    };
    // One level above `Content`, so that an asset's path still tells where its project's content starts.
    let nearest = file
        .ancestors()
        .find(is_root)
        .and_then(|root| if root.ends_with("assets") { Some(root) } else { root.parent() });
    let root = open(arguments.assets.as_deref().or(nearest).or(file.parent()).unwrap_or(&file))?;
    let path =
        file.strip_prefix(&root).map_err(|_| (2, "the file must lie inside the folder of `--assets`".to_owned()))?;
    match Class::load(&arguments.file) {
        Ok(class) => check_animation(&class, arguments.animation.as_deref())?,
        Err(faults) if arguments.screenshot.is_some() => return Err((1, faults.to_string())),
        // The window shows the errors, and the blueprint once they are mended.
        Err(_) => {}
    }
    if cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_none() {
        return Err((2, "there is no display; on a server, run it under `xvfb-run`".to_owned()));
    }

    let window = Window {
        title: format!("{} - wbp-preview", arguments.file.display()),
        resolution: (arguments.width, arguments.height).into(),
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin {
            file_path: root.to_string_lossy().into_owned(),
            watch_for_changes_override: Some(arguments.screenshot.is_none()),
            unapproved_path_mode: UnapprovedPathMode::Allow,
            ..default()
        })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(LogPlugin { level: bevy::log::Level::ERROR, filter: "wbp_bevy=warn".to_owned(), ..default() });
    let mut app = App::new();
    app.insert_resource(ClearColor(Color::srgb(0.22, 0.24, 0.28))).add_plugins((plugins, WbpPlugin));
    stage::add_to(&mut app, path);
    match &arguments.screenshot {
        Some(_) => app.add_systems(Update, screenshot::take_when_ready),
        None => app.add_plugins(controls::plugin),
    };
    Ok(app.insert_resource(arguments).run().report())
}

fn check_animation(class: &Class, wanted: Option<&str>) -> Result<(), (u8, String)> {
    let Some(wanted) = wanted.filter(|wanted| !class.variable(wanted).is_some_and(|each| each.anim().is_bound()))
    else {
        return Ok(());
    };
    let names = name::list(class.variables().filter(|each| each.anim().is_bound()).map(wbp::Variable::name));
    let offer = if names.is_empty() { "it has none".to_owned() } else { format!("it has {names}") };
    Err((2, format!("the blueprint has no animation named {} to play; {offer}", Quoted(wanted))))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).ok_or("expected seconds, from 0")
}
