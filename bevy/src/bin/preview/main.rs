//! `wbp-preview`: a blueprint in a window.

mod arguments;
mod controls;
mod disk;
mod input_list;
mod inputs;
mod items;
#[path = "../../paths.rs"]
#[expect(dead_code, reason = "the library uses the rest")]
mod paths;
mod screenshot;
mod stage;
mod text;

use std::io::{self, Write};
use std::path::Path;
use std::process::{ExitCode, Termination};

use bevy::asset::{AssetPath, UnapprovedPathMode};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use clap::Parser;
use wbp::{Class, Instance, Theme};
use wbp_bevy::__preview::PlaceholderRows;
use wbp_bevy::{UiTheme, WbpControlsPlugin, WbpPlugin};

use crate::arguments::Arguments;
use crate::inputs::Inputs;
use crate::text::{not_found, printable};

fn main() -> ExitCode {
    run(Arguments::parse()).unwrap_or_else(|(status, message)| {
        let _ = writeln!(io::stderr(), "error: {message}");
        ExitCode::from(status)
    })
}

fn run(arguments: Arguments) -> Result<ExitCode, (u8, String)> {
    let open = |path: &Path| {
        path.canonicalize()
            .map_err(|cause| (2, format!("cannot open `{}`: {cause}", printable(&path.to_string_lossy()))))
    };
    let file = open(&arguments.file)?;
    let root = open(arguments.assets.as_deref().or(paths::asset_folder(&file)).unwrap_or(&file))?;
    let path =
        file.strip_prefix(&root).map_err(|_| (2, "the file must lie inside the folder of `--assets`".to_owned()))?;
    let theme = arguments.theme.as_deref().map(open).transpose()?;
    match load(&arguments) {
        Ok(mut instance) => {
            check_animation(instance.class(), arguments.animation.as_deref())?;
            let inputs = Inputs { params: arguments.params.clone(), states: arguments.states.clone() };
            inputs.apply(&mut instance).map_err(|refusal| (2, refusal))?;
        }
        Err(faults) if arguments.screenshot.is_some() => return Err((1, faults.to_string())),
        // The errors are shown, and the blueprint once they are fixed.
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
    app.insert_resource(ClearColor(Color::srgb(0.22, 0.24, 0.28))).add_plugins((plugins, WbpPlugin, WbpControlsPlugin));
    app.init_resource::<PlaceholderRows>();
    stage::add_to(&mut app, path);
    if let Some(theme) = theme {
        let path = AssetPath::from_path_buf(theme.strip_prefix(&root).unwrap_or(&theme).to_owned());
        app.insert_resource(UiTheme::load(app.world().resource(), path));
    }
    match &arguments.screenshot {
        Some(_) => app.add_plugins(screenshot::plugin),
        None => app.add_plugins(controls::plugin),
    };
    Ok(app.insert_resource(arguments).run().report())
}

/// The blueprint under its theme, as the window will load it again.
fn load(arguments: &Arguments) -> Result<Instance<()>, wbp::Faults> {
    let mut instance = Instance::with_class((), &Class::load(&arguments.file)?)?;
    if let Some(theme) = &arguments.theme {
        Theme::load(theme)?.apply(&mut instance)?;
    }
    Ok(instance)
}

fn check_animation(class: &Class, wanted: Option<&str>) -> Result<(), (u8, String)> {
    let Some(wanted) = wanted.filter(|wanted| !class.variable(wanted).is_some_and(|each| each.anim().is_bound()))
    else {
        return Ok(());
    };
    let playable = class.variables().filter(|each| each.anim().is_bound());
    Err((2, not_found("playable animation", wanted, playable.map(wbp::Variable::name))))
}
