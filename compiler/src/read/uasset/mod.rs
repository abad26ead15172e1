//! Translates an Unreal Widget Blueprint. Unreal's defaults and quirks end here.

mod animation;
mod approximations;
mod brush;
mod channel;
mod curve;
mod defaults;
mod layout;
mod output;
mod size;
mod stored;
mod style;
mod widget;

use std::sync::Arc;

use wbp_model::code::Code;
use wbp_model::name::{Plain, Quoted};
use wbp_unreal::asset::{Asset, Error, NEWEST_ENGINE, WidgetBlueprint};

use super::Detail;
use crate::blueprint::{Blueprint, Reference, Usage};
use crate::rules::FileRules;
use crate::{Report, Severity, Source, Span};

/// The editor has accepted the file, so only what it rejects is an error.
const RULES: FileRules = FileRules {
    tolerated: Severity::Warning,
    // Unreal has places for children that wbp does not model, such as the fields of a project's own widget.
    checks_children: false,
    // Whatever does not fit is imported as a custom property.
    checks_properties: false,
    replaces_tree: true,
};

const SPLIT: &str = "split it into blueprints that nest each other";

/// The blueprint in an asset, or the reason why there is none.
pub fn read_asset(source: Arc<Source>, asset: Result<Asset, Error>, detail: Detail, report: &mut Report) -> Blueprint {
    let span = source.start();
    match asset {
        Ok(Asset::WidgetBlueprint(asset)) => match size::excess(&asset) {
            Some(message) => _ = report.error(Code::TooLarge, &span, message).help(SPLIT),
            None => return translate(&asset, source, detail, report),
        },
        Ok(Asset::Redirector { destination }) => {
            report
                .error(Code::NotABlueprint, &span, "the asset is a redirector, left behind by a rename or a move")
                .help(format!("use the asset that it leads to, {}", Quoted(&destination.package)));
            return Blueprint {
                moved_to: Some(Reference::class(&destination, Usage::Type)),
                ..Blueprint::unreadable(source)
            };
        }
        Ok(Asset::Other { class }) if class.is_empty() => {
            report.error(Code::NotABlueprint, &span, "the asset is not a widget blueprint");
        }
        Ok(Asset::Other { class }) => {
            report.error(
                Code::NotABlueprint,
                &span,
                format!("the asset's class is {}, not a widget blueprint", Quoted(&class)),
            );
        }
        Err(error) => report_asset_error(&error, &span, report),
    }
    Blueprint::unreadable(source)
}

/// Says why an asset could not be read.
fn report_asset_error(error: &Error, span: &Span, report: &mut Report) {
    let (code, help) = match error {
        Error::LfsPointer => return report_lfs_pointer(span, report),
        Error::Cooked => (Code::CookedAsset, "use the editor's copy, from the project's `Content` folder"),
        Error::CutShort { .. } => (Code::Unreadable, "copy or fetch the file again"),
        Error::TooOld { .. } => (Code::Unreadable, "open it in a newer editor and save it"),
        Error::TooNew { .. } => (Code::NewerFormat, "update wbp"),
        Error::TooLarge => (Code::TooLarge, SPLIT),
        _ => (Code::Unreadable, "restore the file from version control"),
    };
    report.error(code, span, Plain(&error.to_string()).to_string()).help(help);
}

pub fn report_lfs_pointer(span: &Span, report: &mut Report) {
    report
        .error(Code::LfsPointer, span, "the file is a Git LFS pointer, and its content was not fetched")
        .help("run `git lfs pull`; in CI, turn on LFS in the checkout step");
}

fn translate(asset: &WidgetBlueprint, source: Arc<Source>, detail: Detail, report: &mut Report) -> Blueprint {
    let span = source.start();
    if asset.newer_than_known {
        report
            .warning(
                Code::NewerEngine,
                &span,
                format!("the asset was saved by an engine newer than Unreal {NEWEST_ENGINE}"),
            )
            .help(format!(
                "it was read as a {NEWEST_ENGINE} asset, so something may be missing; update wbp if you can"
            ));
    }
    let types = widget::types(asset);
    let (animations, approximated) = animation::translate_all(asset, &types, &span, report);
    Blueprint {
        name: asset.name.clone(),
        parent: asset.parent_class.as_ref().map(|class| span.with(Reference::class(class, Usage::Type))),
        lacks_parent: asset.parent_class.is_none(),
        widgets: widget::translate_all(asset, types, &animations, detail, &span),
        animations,
        left_out: defaults::left_out(&asset.defaults).into_iter().chain(approximated).collect(),
        ..Blueprint::new(source, &RULES)
    }
}

/// A stored number as one that a blueprint may hold.
fn narrow(number: f64) -> Option<f32> {
    Some(number as f32).filter(|number| number.abs() <= wbp_model::MAX_MAGNITUDE)
}

/// A result of stored numbers, brought within what a blueprint may hold.
fn limit(number: f32) -> f32 {
    number.clamp(-wbp_model::MAX_MAGNITUDE, wbp_model::MAX_MAGNITUDE)
}
