//! Tables with a fixed set of keys, and lists of them.

use toml::de::{DeString, DeValue};
use wbp_model::code::Code;
use wbp_model::name::Quoted;

use super::{Item, Reader};
use crate::{Hint, Span};

pub type Entry<'t, 'a> = (&'t toml::Spanned<DeString<'a>>, &'t Item<'a>);

/// The values of a table's known keys, in the order asked for.
pub struct Table<'t, 'a, const N: usize> {
    pub items: [Option<&'t Item<'a>>; N],
    pub span: Span,
    /// Whether it has a key that resembles no known one, and so may have been meant as any.
    pub has_strays: bool,
    what: &'static str,
    keys: [&'static str; N],
}

impl Reader<'_> {
    /// Reads a table, reporting every key that is not among `keys`.
    pub(super) fn table<'t, 'a, const N: usize>(
        &mut self,
        item: &'t Item<'a>,
        what: &'static str,
        keys: [&'static str; N],
    ) -> Option<Table<'t, 'a, N>> {
        let (mut table, others) = self.open_table(item, what, keys)?;
        for entry in others {
            self.stray(&mut table, entry, &[]);
        }
        Some(table)
    }

    /// Reads a table, and returns the entries that are not among `keys` in the file's order.
    pub(super) fn open_table<'t, 'a, const N: usize>(
        &mut self,
        item: &'t Item<'a>,
        what: &'static str,
        keys: [&'static str; N],
    ) -> Option<(Table<'t, 'a, N>, Vec<Entry<'t, 'a>>)> {
        let DeValue::Table(entries) = item.get_ref() else { return self.expected(item, format_args!("{what} table")) };
        let mut table = Table { items: [None; N], span: self.span(item), has_strays: false, what, keys };
        let mut others = Vec::new();
        for (key, value) in entries {
            match keys.iter().position(|known| *known == key.get_ref().as_ref()) {
                Some(index) => table.items[index] = Some(value),
                None => others.push((key, value)),
            }
        }
        if others.len() > 1 {
            others.sort_by_key(|(key, _)| key.span().start);
        }
        Some((table, others))
    }

    /// Reports an unknown key. A misspelling is then read as the key it resembles, so that nothing follows from it.
    pub(super) fn stray<'t, 'a, const N: usize>(
        &mut self,
        table: &mut Table<'t, 'a, N>,
        (key, value): Entry<'t, 'a>,
        further_keys: &[&'static str],
    ) {
        let name = key.get_ref();
        let known = table.keys.iter().chain(further_keys).copied();
        let nearest = self.report.nearest(name, known.clone());
        let help = match name.as_ref() {
            "track" | "event" if table.keys.contains(&"animation") => format!("write `[[animation.{name}]]`").into(),
            "play" if table.keys.contains(&"loop") => "write `enter`, `loop` or `exit`".into(),
            "leave" if table.keys.contains(&"exit") => Hint::correcting("write `exit`".to_owned(), name, "exit"),
            _ => self.report.suggest(name, "keys", known),
        };
        let span = self.span(key);
        self.report
            .error(Code::UnknownKey, &span, format!("{} has no key {}", table.what, Quoted(name)))
            .about(name)
            .help(help);
        match table.keys.iter().position(|known| Some(*known) == nearest) {
            Some(index) => drop(table.items[index].get_or_insert(value)),
            None => table.has_strays |= nearest.is_none(),
        }
    }

    /// The value of a key that the table must have.
    pub(super) fn required<'t, 'a, const N: usize>(
        &mut self,
        table: &Table<'t, 'a, N>,
        key: &str,
    ) -> Option<&'t Item<'a>> {
        let item = table.items[table.keys.iter().position(|known| *known == key)?];
        if item.is_none() && !table.has_strays {
            self.report.error(Code::MissingKey, &table.span, format!("{} needs `{key}`", table.what)).about(key);
        }
        item
    }

    /// Reads each element of the list under `key`, and tells whether none was lost.
    pub(super) fn list<'a, T>(
        &mut self,
        item: Option<&Item<'a>>,
        key: &str,
        mut read: impl FnMut(&mut Self, &Item<'a>) -> Option<T>,
    ) -> (Vec<T>, bool) {
        let Some(item) = item else { return (Vec::new(), true) };
        let DeValue::Array(elements) = item.get_ref() else {
            let span = self.span(item);
            let help = match key {
                "keys" => "write `keys = [{ time = 0, value = … }]`".to_owned(),
                _ => format!("give each entry the header `[[{key}]]`, with double brackets"),
            };
            self.report.error(Code::BadValue, &span, format!("`{key}` must be a list of tables")).help(help);
            return (Vec::new(), false);
        };
        let list: Vec<_> = elements.iter().filter_map(|element| read(self, element)).collect();
        let whole = list.len() == elements.len();
        (list, whole)
    }
}
