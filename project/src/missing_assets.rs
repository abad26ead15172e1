//! The fonts and pictures that a TOML blueprint or a theme names are in the folder of assets.
//!
//! This is no pass, since it reads the disk, and a build must not depend on files that it does not embed.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wbp_compiler::blueprint::Assignment;
use wbp_compiler::read::Format;
use wbp_compiler::{Report, Source, Span, Spanned, Theme, Unit};
use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};
use wbp_model::{Literal, Operand, ParamType, Scalar, SettingValue, Shape, Themed, Value};

use crate::{Vfs, paths};

pub const ASSETS: &str = "assets";

/// Warns of each file that is named and is not there.
pub struct MissingAssets<'a> {
    vfs: &'a Vfs,
    /// The themes that have been checked by way of a blueprint, whose package says where the assets are.
    applied: HashSet<Option<PathBuf>>,
}

/// A place that takes a path.
struct Named<'a> {
    /// The word for what the file holds.
    noun: &'static str,
    span: &'a Span,
    path: &'a str,
    /// What is written there, if that is a token.
    token: Option<&'a Literal>,
}

impl<'a> MissingAssets<'a> {
    pub fn new(vfs: &'a Vfs) -> Self {
        Self { vfs, applied: HashSet::new() }
    }

    /// Checks what the blueprint itself names, and what its theme and each of `others` give to all that is in it.
    pub fn check(&mut self, unit: &Unit, others: &[Arc<Theme>], report: &mut Report) {
        let source = &unit.blueprint.source;
        if Format::of(source.path()) == Some(Format::Asset) {
            return;
        }
        let mut named: Vec<_> = in_blueprint(unit).filter(|each| each.token.is_none()).collect();
        for theme in unit.theme().into_iter().chain(others) {
            self.applied.insert(theme.identity.clone());
            let tokens = unit.all().into_iter().flat_map(in_blueprint).filter(|each| each.token.is_some());
            named.extend(tokens.chain(in_styles(theme)).filter_map(|each| each.under(theme)));
        }
        self.report(source, named, report);
    }

    /// Checks the styles of a theme that no blueprint has led to. Only its use shows that a token is a path.
    pub fn check_alone(&self, theme: &Theme, report: &mut Report) {
        if !self.applied.contains(&theme.identity) {
            self.report(&theme.source, in_styles(theme).filter_map(|each| each.under(theme)).collect(), report);
        }
    }

    fn report(&self, owner: &Source, named: Vec<Named<'_>>, report: &mut Report) {
        let (vfs, mut seen) = (self.vfs, HashSet::new());
        let Some(folder) = asset_folder(&vfs.absolute(owner.path())) else { return };
        for Named { noun, span, path, .. } in named {
            if seen.insert((span.source.name(), span.range.start, path))
                && let Some(path) = file_named(path).filter(|path| !vfs.is_file(&folder.join(path)))
            {
                let message = format!("the {noun} {} is not in the folder of assets", Quoted(path));
                let help = format!("add the file, or give its path from {}", Quoted(&vfs.between(vfs.base(), &folder)));
                report.warning(Code::MissingAsset, span, message).about(path).help(help);
            }
        }
    }
}

impl<'a> Named<'a> {
    fn of(noun: &'static str, span: &'a Span, given: &'a Themed<Value>) -> Option<Self> {
        Some(Self { noun, span, path: given.value.as_str()?, token: given.written.as_deref() })
    }

    fn of_operand(noun: &'static str, span: &'a Span, operand: &'a Operand) -> Option<Self> {
        if let Operand::Value(given) = operand { Self::of(noun, span, given) } else { None }
    }

    fn of_assignment(assignment: &'a Spanned<Assignment>) -> Option<Self> {
        let (noun, span) = (assignment.key().0, &assignment.span);
        match &assignment.value {
            Assignment::Setting(setting, Themed { value: SettingValue::Text(path), written }) => {
                (setting.shape() == Shape::Path).then_some(Self { noun, span, path, token: written.as_deref() })
            }
            Assignment::Property(property, _, operand) if property.shape() == Shape::Path => {
                Self::of_operand(noun, span, operand)
            }
            _ => None,
        }
    }

    /// The place where the path is written out, which for a token is in `theme`.
    fn under(self, theme: &'a Theme) -> Option<Self> {
        let Some(token) = self.token.and_then(|written| written.tokens().next()) else { return Some(self) };
        let Literal::Scalar(Scalar::String(path)) = theme.model.token(token)? else { return None };
        Some(Self { span: &theme.tokens.get(&name::fold(token))?.span, path, ..self })
    }
}

fn in_blueprint(unit: &Unit) -> impl Iterator<Item = Named<'_>> {
    const IMAGE: &str = ParamType::Image.name();
    let blueprint = &unit.blueprint;
    let overrides = blueprint.widgets.iter().flat_map(|widget| &widget.overrides).chain(&blueprint.overrides);
    let set = overrides.chain(blueprint.states.iter().flat_map(|state| &state.set)).map(|each| &each.assignment);
    let assigned = blueprint.widgets.iter().flat_map(|widget| &widget.assignments).chain(set);

    let images = blueprint.params.iter().filter(|param| *param.ty == ParamType::Image);
    let defaults = images.filter_map(|param| Named::of(IMAGE, &param.name.span, &param.default));
    let passed = unit.own_widgets().flat_map(|(_, node)| {
        node.passed.iter().filter(|passed| passed.ty == ParamType::Image).filter_map(move |passed| {
            let param = node.nested.as_ref()?.params.get(passed.param as usize)?;
            let written = node.widget.passed.iter().find(|written| name::same(&written.name, &param.name))?;
            Named::of_operand(IMAGE, &written.value.span, &passed.operand)
        })
    });
    let tracks = blueprint.animations.iter().flat_map(|animation| &animation.tracks);
    let keys = tracks.filter(|track| track.property.shape() == Shape::Path).flat_map(|track| {
        let noun = track.property.word();
        track.keys.iter().filter_map(move |key| match &key.operand {
            Some(operand) => Named::of_operand(noun, &key.time.span, operand),
            None => Some(Named { noun, span: &key.time.span, path: key.value.as_str()?, token: None }),
        })
    });
    assigned.filter_map(Named::of_assignment).chain(defaults).chain(passed).chain(keys)
}

fn in_styles(theme: &Theme) -> impl Iterator<Item = Named<'_>> {
    theme.styles.values().flat_map(|style| &style.assignments).filter_map(Named::of_assignment)
}

/// The `assets` folder of the blueprint's package that holds it, or else the one beside that package's manifest.
pub fn asset_folder(blueprint: &Path) -> Option<PathBuf> {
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
