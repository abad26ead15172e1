//! The fonts and pictures that a TOML blueprint names are in the folder of assets.
//!
//! This is no pass, since it reads the disk, and a build must not depend on files that it does not embed.

use std::path::{Path, PathBuf};

use wbp_compiler::blueprint::Assignment;
use wbp_compiler::read::Format;
use wbp_compiler::{Report, Unit};
use wbp_model::code::Code;
use wbp_model::name::Quoted;
use wbp_model::{SettingValue, Shape, Value};

use crate::{Vfs, paths};

const ASSETS: &str = "assets";

/// Warns of each file that the blueprint itself names, and that is not there.
pub fn check(vfs: &Vfs, unit: &Unit, report: &mut Report) {
    let blueprint = &unit.blueprint;
    let file = vfs.absolute(blueprint.source.path());
    let Some(folder) = asset_folder(&file).filter(|_| Format::of(&file) != Some(Format::Asset)) else { return };
    let overrides = blueprint.widgets.iter().flat_map(|widget| &widget.overrides).chain(&blueprint.overrides);
    let own = blueprint.widgets.iter().flat_map(|widget| &widget.assignments);
    for assignment in own.chain(overrides.map(|each| &each.assignment)) {
        if let Some(written) = path_in(assignment)
            && let Some(path) = file_named(written).filter(|path| !vfs.is_file(&folder.join(path)))
        {
            let message = format!("the {} {} is not in the folder of assets", assignment.key().0, Quoted(path));
            let help = format!("add the file, or give its path from {}", Quoted(&vfs.between(vfs.base(), &folder)));
            report.warning(Code::MissingAsset, &assignment.span, message).about(path).help(help);
        }
    }
}

/// The path that `assignment` gives, if its key takes one.
fn path_in(assignment: &Assignment) -> Option<&str> {
    match assignment {
        Assignment::Setting(setting, given) if setting.shape() == Shape::Path => match &given.value {
            SettingValue::Text(path) => Some(path),
            _ => None,
        },
        Assignment::Property(property, _, operand) if property.shape() == Shape::Path => match operand.value()? {
            Value::Text(path) => Some(path.as_str()),
            _ => None,
        },
        _ => None,
    }
}

/// The `assets` folder of the blueprint's package that holds it, or else the one beside that package's manifest.
fn asset_folder(blueprint: &Path) -> Option<PathBuf> {
    let package = paths::package_of(blueprint);
    let mut above = blueprint.ancestors().take_while(|folder| Some(*folder) != package);
    let around = above.find(|folder| folder.file_name().is_some_and(|name| name == ASSETS));
    around.map(Path::to_owned).or_else(|| Some(package?.join(ASSETS)).filter(|folder| folder.is_dir()))
}

/// The file in `written`, without a `#label`. `None` for an Unreal package, another asset source, or a mere name.
fn file_named(written: &str) -> Option<&str> {
    let path = written.rsplit_once('#').map_or(written, |(path, _)| path);
    (!path.starts_with(['/', '\\']) && !path.contains(':') && Path::new(path).extension().is_some()).then_some(path)
}
