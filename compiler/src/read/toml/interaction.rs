//! The keys of controls, lists and screens that are neither properties nor settings.

use wbp_model::{Operand, Shape, Text, Themed, Value, Way, limits};

use super::{Item, Reader, vocabulary};
use crate::Spanned;
use crate::blueprint::{Interaction, Neighbors, Screen};

impl Reader<'_> {
    pub(super) fn interaction(
        &mut self,
        options: Option<&Item<'_>>,
        entry: Option<&Item<'_>>,
        navigation: Option<&Item<'_>>,
    ) -> Interaction {
        Interaction {
            options: options.map(|item| self.span(item).with(self.options(item).unwrap_or_default())),
            entry: entry.and_then(|path| self.reference(path)),
            neighbors: navigation.and_then(|item| Some(Box::new(self.span(item).with(self.neighbors(item)?)))),
        }
    }

    /// The top level's `enter`, `exit` and `screen`.
    pub(super) fn screen(&mut self, [enter, exit, screen]: [Option<&Item<'_>>; 3]) -> Screen {
        let table = screen.and_then(|it| self.table(it, "a screen", const { vocabulary::names(&vocabulary::SCREEN) }));
        let [focus, back, modal] = table.map_or([None; 3], |table| table.items);
        let [enter, exit] = [enter, exit].map(|name| self.name(name?));
        let [focus, back] = [focus, back].map(|name| self.name(name?));
        Screen { enter, exit, focus, back, is_modal: modal.and_then(|flag| self.flag(flag)) }
    }

    fn options(&mut self, item: &Item<'_>) -> Option<Vec<Spanned<Text>>> {
        let list = item.get_ref().as_array().or_else(|| self.expected(item, "a list of texts"))?;
        if list.len() > limits::OPTIONS {
            return self.too_large(&self.span(item), "the list", limits::OPTIONS, "options");
        }
        let option = |item| match self.operand(item, Shape::Text)? {
            Operand::Value(Themed { value: Value::Text(text), written: None }) => Some(self.span(item).with(text)),
            _ => self.refuse(item, "code knows an option by its text, so that takes no token, parameter or argument"),
        };
        Some(list.iter().filter_map(option).collect())
    }

    fn neighbors(&mut self, item: &Item<'_>) -> Option<Neighbors> {
        let table = self.table(item, "`navigation`", const { vocabulary::names(&vocabulary::NAVIGATION) })?;
        Some(table.items.map(|item| item.and_then(|item| self.way(item)).unwrap_or_default()))
    }

    fn way(&mut self, item: &Item<'_>) -> Option<Way<Spanned<String>>> {
        match item.get_ref() {
            value if value.as_bool() == Some(false) => Some(Way::Stop),
            value if value.is_str() => self.name(item).map(Way::To),
            _ => self.expected(item, "a widget's name, or `false` to stop the focus"),
        }
    }
}
