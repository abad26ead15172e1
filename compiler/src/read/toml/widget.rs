//! `[[widget]]` tables.

use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};
use wbp_model::{Kind, WidgetType};

use super::assignment::{is_widget_key, widget_keys};
use super::{Item, Reader, vocabulary};
use crate::blueprint::Widget;
use crate::{Hint, Spanned};

impl Reader<'_> {
    pub(super) fn widget(&mut self, item: &Item<'_>) -> Option<Widget> {
        let keys = const { vocabulary::names(&vocabulary::WIDGET) };
        let (mut table, others) = self.open_table(item, "a widget", keys)?;
        let mut assignments = Vec::new();
        for (key, value) in others {
            if is_widget_key(key.get_ref()) {
                self.assignments(key, value, &mut assignments);
            } else {
                self.stray(&mut table, (key, value), &widget_keys());
            }
        }
        let [_, kind, class, blueprint, parent, slot, style, set, params, options, entry, navigation] = table.items;
        let name = self.required(&table, "name").and_then(|name| self.name(name));
        let ty = match (blueprint, kind.or(class)) {
            (Some(path), None) => Some(self.span(path).with(WidgetType::BLUEPRINT)),
            (Some(_), Some(other)) => self.refuse(other, "a widget with `blueprint` has no `kind` or `class`"),
            (None, _) => self.required(&table, "kind").and_then(|kind| self.widget_type(kind, class)),
        };
        let instance_of = blueprint.and_then(|path| self.reference(path));
        let parent = parent.and_then(|parent| self.name(parent));
        let slot = slot.and_then(|slot| self.name(slot));
        let overrides = self.overrides(set, blueprint.is_some(), "blueprint");
        let style = style.and_then(|style| self.name(style));
        let passed = params.and_then(|params| self.passed(params, blueprint.is_some())).unwrap_or_default();
        let interaction = self.interaction(options, entry, navigation);
        let (class, is_variable, fills, left_out) = Default::default();
        Some(Widget {
            name: name?,
            ty,
            instance_of,
            class,
            is_variable,
            parent,
            fills,
            slot,
            style,
            assignments,
            overrides,
            passed,
            interaction,
            left_out,
        })
    }

    fn widget_type(&mut self, item: &Item<'_>, class: Option<&Item<'_>>) -> Option<Spanned<WidgetType>> {
        let written = self.name(item)?;
        let Some(kind) = Kind::from_name(&written) else {
            let names = || Kind::ALL.iter().map(|kind| kind.name());
            let completion = || {
                names().find(|name| *name != "TextLayoutWidget" && name::fold(name).starts_with(&name::fold(&written)))
            };
            let help = match self.report.nearest(&written, names()).or_else(completion) {
                Some(nearest) => Hint::did_you_mean(&written, nearest),
                None => format!("for a widget of your own, write the nearest kind and `class = {:?}`", *written).into(),
            };
            self.report
                .error(Code::UnknownKind, &written.span, format!("{} is not a kind", Quoted(&written)))
                .about(&written)
                .help(help);
            return None;
        };
        let class = match class {
            Some(class) => Some(self.name(class)?.value),
            None => None,
        };
        Some(written.span.with(WidgetType { kind, class }))
    }
}
