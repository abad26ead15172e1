//! What can be typed in a blueprint or a theme.

use std::collections::BTreeSet;
use std::ops::Range;

use gen_lsp_types::CompletionItemKind as Icon;
use wbp_compiler::blueprint::ExtrapolationMode;
use wbp_compiler::read::syntax::{Entry, touches};
use wbp_compiler::read::vocabulary::{self, Key, Referent, Takes};
use wbp_compiler::{Node, Theme};
use wbp_model::{
    Condition, Ease, Interpreter, Kind, Literal, ParamType, Property, Scalar, Shape, Visibility, WidgetType,
};
use wbp_project::write_toml;

use super::describe;
use super::offers::{Offer, Offers};
use crate::session::Open;
use crate::toml::{About, Context, Cursor, File, Member, Origin, Place, Spot, Wanted, Word};

pub fn complete<'a>(open: &'a Open<'a>, file: &File<'_>, offset: usize) -> Option<Offers<'a>> {
    let Cursor { context, place, spot, word } = Cursor::at(file, offset)?;
    let is_text = matches!((spot, place), (Spot::Value, Place::Value(Wanted::Shape(Shape::Text), _)));
    let tag = tag_at(file.text, &word, offset).filter(|_| is_text);
    let is_tag = tag.is_some();
    let mut completion = Completion { open, context, offers: Offers::new(open, tag.unwrap_or(word)) };
    match (spot, place) {
        (Spot::Header { is_list }, _) => completion.headers(place, is_list),
        (Spot::Key { siblings, is_followed, starts_line }, _) => {
            completion.keys(place, siblings, is_followed);
            if starts_line && file.unit.is_some() {
                completion.new_tables(&vocabulary::BLUEPRINT, "");
            }
        }
        _ if is_tag => completion.tags(),
        (_, Place::Value(wanted, origin)) => completion.value(wanted, origin),
        (_, Place::Param(shape)) => completion.params(shape, false),
        (_, Place::Token(wanted)) => completion.tokens(wanted, false),
        (_, Place::Plain(takes)) => completion.plain(takes),
        _ => {}
    }
    Some(completion.offers)
}

/// The name of the tag that is being typed at `offset`. Until that has its `>`, what follows the cursor is prose.
fn tag_at(text: &str, word: &Word, offset: usize) -> Option<Word> {
    let Range { start, end } = word.range;
    let is_in_tag = text[..start].ends_with('<') && !text[start..offset].contains(['>', '\n']);
    let is_closed = text[end..].starts_with('>') && !text[offset..end].contains(char::is_whitespace);
    is_in_tag.then(|| Word { range: start..if is_closed { end } else { offset }, ..word.clone() })
}

struct Completion<'a, 'f> {
    open: &'a Open<'a>,
    context: Context<'f>,
    offers: Offers<'a>,
}

/// The keys of each table, if a key takes a list of tables.
fn tables_of(key: &Key) -> Option<&'static [Key]> {
    match key.takes {
        Takes::Tables(keys) => Some(keys),
        Takes::Widgets => Some(&vocabulary::WIDGET),
        Takes::Tracks => Some(&vocabulary::TRACK),
        _ => None,
    }
}

/// What a value starts as.
fn opening(Member { about, place, .. }: &Member<'_>) -> &'static str {
    match (about, place) {
        (About::Key(key), _) if tables_of(key).is_some() => "[{ $0 }]",
        (About::Key(Key { takes: Takes::Set(_) | Takes::Params, .. }), _) => "{ $0 }",
        (_, Place::Table(_) | Place::Named(_) | Place::Value(Wanted::Transition, _)) => "{ $0 }",
        (_, Place::Plain(Takes::Format)) => "1",
        (_, Place::Plain(Takes::Resolution | Takes::Texts)) => "[$0]",
        (_, Place::Plain(Takes::Flag | Takes::Slopes | Takes::Weights | Takes::Tokens | Takes::Styles)) => "",
        (_, Place::Plain(_) | Place::Param(_) | Place::Token(_) | Place::Value(Wanted::Ease, _)) => "\"$0\"",
        (_, Place::Value(Wanted::Shape(Shape::Word(_) | Shape::Path), _)) => "\"$0\"",
        _ => "",
    }
}

impl<'f> Completion<'_, 'f> {
    fn headers(&mut self, place: Place<'f>, is_list: bool) {
        for member in self.context.members(place) {
            if let About::Key(key) = member.about
                && tables_of(key).is_some() == is_list
                && (is_list || opening(&member).starts_with('{') || matches!(key.takes, Takes::Tokens | Takes::Styles))
            {
                self.offers.add(Icon::Struct, key.name, key.name.to_owned()).about(describe::about(member.about));
            }
        }
    }

    fn new_tables(&mut self, keys: &'static [Key], before: &str) {
        // Keyframes are written inline.
        for (key, inner) in keys.iter().filter(|key| !key.is_required).filter_map(|key| Some((key, tables_of(key)?))) {
            let header = format!("[[{before}{}]]", key.name);
            let first = format!("\n{} = \"$0\"", inner[0].name);
            let offer = self.offers.add(Icon::Struct, &header, header.clone());
            offer.filter(key.name).about(describe::about(About::Key(key))).then(&first);
            self.new_tables(inner, &format!("{before}{}.", key.name));
        }
    }

    fn keys(&mut self, place: Place<'f>, siblings: &[Entry<'_>], is_followed: bool) {
        let word = self.offers.word.clone();
        let others = siblings.iter().filter(|entry| !touches(&entry.range, word.range.start));
        let written: BTreeSet<_> =
            others.map(|it| it.keys.iter().map(|key| &*key.name).collect::<Vec<_>>().join(".")).collect();
        for member in self.context.members(place).iter().filter(|it| it.fits && !written.contains(it.name)) {
            let (icon, is_name) = match member.about {
                About::Widget(_) => (Icon::Class, true),
                About::Param(_) => (Icon::Variable, true),
                About::Property(_) | About::Setting(_) => (Icon::Property, false),
                About::Key(_) | About::Words(_) => (Icon::Field, false),
            };
            let is_bare = !is_name || member.name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'));
            let name = match word.quote {
                Some(_) => self.offers.escaped(member.name),
                None if is_bare => member.name.to_owned(),
                None => write_toml::string(member.name),
            };
            let goes_on = is_followed || matches!(member.about, About::Widget(_)) || member.name == "custom";
            let offer = match word.quote {
                Some(quote) if word.is_unclosed && !goes_on => {
                    self.offers.add(icon, member.name, format!("{name}{quote} = "))
                }
                None if !goes_on => self.offers.add(icon, member.name, name + " = ").then(opening(member)),
                _ => self.offers.add(icon, member.name, name),
            };
            offer.about(describe::about(member.about));
        }
    }

    fn plain(&mut self, takes: Takes) {
        match takes {
            Takes::Format => self.bare(&[&vocabulary::FORMAT.to_string()]),
            Takes::Flag => self.bare(&["true", "false"]),
            Takes::Kind => Kind::ALL
                .iter()
                .for_each(|it| _ = self.offers.string(Icon::Class, it.name()).about(describe::kind(*it))),
            Takes::Extrapolation => self.words(ExtrapolationMode::NAMED.map(|(name, _)| name)),
            Takes::ParamType => self.words(ParamType::ALL.iter().map(|ty| ty.name())),
            Takes::Condition => self.words(Condition::ALL.iter().map(|condition| condition.name())),
            Takes::Property => self.properties(),
            Takes::Reference(referent) => self.references(referent),
            Takes::Neighbor => {
                self.references(Referent::Widget);
                self.bare(&["false"]);
            }
            _ => {}
        }
    }

    /// Those of the track's widget.
    fn properties(&mut self) {
        let whole = self.context.sibling("widget").is_none().then_some(&WidgetType::BLUEPRINT);
        let ty = whole.or_else(|| self.context.widget("widget")?.ty());
        let fitting = Property::BUILT_IN.iter().filter(|property| ty.is_none_or(|ty| ty.has(property.scope())));
        for property in fitting.clone() {
            self.offers.string(Icon::Property, property.word()).about(describe::about(About::Property(property)));
        }
        for property in fitting {
            let components = (0..property.shape().components().len() as u8).map(|at| property.path(Some(at)));
            components.for_each(|path| _ = self.offers.string(Icon::Property, &path));
        }
    }

    fn references(&mut self, referent: Referent) {
        let Context { unit, theme, .. } = self.context;
        let nodes: Vec<&Node> = match referent {
            Referent::Widget => {
                // Only in a widget's own table is `name` a widget's, and there it is never the answer.
                let is_widget = ["kind", "blueprint"].iter().any(|key| self.context.sibling(key).is_some());
                let own = self.context.widget("name").filter(|_| is_widget);
                unit.iter()
                    .flat_map(|unit| &unit.widgets)
                    .filter(|node| own.is_none_or(|own| !std::ptr::eq(own, *node)))
                    .collect()
            }
            Referent::Slot => {
                self.context.widget("parent").iter().flat_map(|it| &it.nested).flat_map(|it| it.named_slots()).collect()
            }
            Referent::Animation => {
                for animation in unit.iter().flat_map(|unit| &unit.animations) {
                    self.offers
                        .string(Icon::Function, &animation.name)
                        .detail(format!("{} s", animation.length().seconds()));
                }
                return;
            }
            Referent::Style => {
                return theme
                    .iter()
                    .flat_map(|it| it.styles.values())
                    .for_each(|it| _ = self.offers.string(Icon::Class, &it.name));
            }
            Referent::Blueprint | Referent::Theme => {
                return self
                    .offers
                    .paths(self.open.workspace.folder_for(&self.open.document.path).as_deref(), Some(referent));
            }
        };
        nodes
            .into_iter()
            .for_each(|node| _ = self.offers.string(Icon::Class, node.name()).detail(describe::type_of(node)));
    }

    fn value(&mut self, wanted: Wanted, origin: Origin) {
        match wanted {
            Wanted::Ease => Ease::named()
                .for_each(|(name, it)| _ = self.offers.string(Icon::EnumMember, name).detail(describe::ease(it))),
            Wanted::Shape(Shape::Flag | Shape::NumberOrFlag) => self.bare(&["true", "false"]),
            Wanted::Shape(Shape::Word(words)) => self.words(words.iter().copied()),
            Wanted::Shape(Shape::Visibility) => self.words(Visibility::ALL.iter().map(|each| each.name())),
            Wanted::Shape(Shape::Path) => {
                self.offers.paths(self.open.workspace.asset_folder(&self.open.document.path).as_deref(), None)
            }
            _ => {}
        }
        if self.offers.word.quote.is_none() {
            if let Wanted::Shape(shape) = wanted
                && origin != Origin::Fixed
            {
                self.params(shape, true);
            }
            self.tokens(wanted, true);
            if origin == Origin::Keyframe {
                self.offers.add(Icon::Keyword, "{ resting = true }", "{ resting = true }".to_owned()).filter("resting");
            }
        }
    }

    /// The parameters that fit: their names, or with `is_whole` the tables that name them.
    fn params(&mut self, shape: Shape, is_whole: bool) {
        for param in self.context.unit.into_iter().flat_map(|unit| &unit.params).filter(|param| param.ty.fits(shape)) {
            self.named(Icon::Variable, &param.name, is_whole.then_some("param"))
                .detail(param.ty.name())
                .about(describe::param(param));
        }
    }

    /// The tokens likewise.
    fn tokens(&mut self, wanted: Wanted, is_whole: bool) {
        let Some(theme) = self.context.theme else { return };
        let rules = Interpreter(Some(&theme.model));
        for name in theme.tokens.values() {
            let literal = Literal::Scalar(Scalar::Token(name.value.clone()));
            let fits = match wanted {
                Wanted::Shape(Shape::Amounts) => matches!(theme.model.token(name), Some(Literal::List(_))),
                Wanted::Shape(shape) => rules.value(&literal, shape).is_ok(),
                Wanted::Ease => rules.ease(&literal).is_ok(),
                Wanted::Transition => false,
                Wanted::Any => true,
            };
            if fits {
                let value = theme.model.token(name).map(describe::literal).unwrap_or_default();
                let icon = if wanted == Wanted::Shape(Shape::Color) { Icon::Color } else { Icon::Constant };
                self.named(icon, name, is_whole.then_some("token")).detail(value.trim_matches('"'));
            }
        }
        for table in tables_for(theme, wanted) {
            self.named(Icon::Constant, table, is_whole.then_some("token"));
        }
    }

    fn named(&mut self, icon: Icon, name: &str, key: Option<&str>) -> Offer<'_> {
        let Some(key) = key else { return self.offers.string(icon, name) };
        let table = format!("{{ {key} = {} }}", write_toml::string(name));
        self.offers.add(icon, &table, table.clone()).filter(name)
    }

    fn tags(&mut self) {
        let is_closed = self.open.document.text[self.offers.word.range.end..].starts_with('>');
        for style in self.context.theme.iter().flat_map(|theme| theme.styles.values()) {
            let text = self.offers.escaped(&style.name) + if is_closed { "" } else { ">" };
            self.offers.add(Icon::Class, &style.name, text);
        }
    }

    fn words(&mut self, words: impl IntoIterator<Item = &'static str>) {
        words.into_iter().for_each(|word| _ = self.offers.string(Icon::EnumMember, word));
    }

    /// Values that take no quotes.
    fn bare(&mut self, words: &[&str]) {
        let words = if self.offers.word.quote.is_none() { words } else { &[] };
        words.iter().for_each(|word| _ = self.offers.add(Icon::Keyword, word, (*word).to_owned()));
    }
}

/// The tables of tokens that can stand for a transition or a text, by the key that each must have.
fn tables_for(theme: &Theme, wanted: Wanted) -> impl Iterator<Item = &str> {
    let key = match wanted {
        Wanted::Transition => Some(vocabulary::TRANSITION[0].name),
        Wanted::Shape(Shape::Text) => Some(vocabulary::TEXT[0].name),
        _ => None,
    };
    let parts = theme.tokens.values().filter_map(|name| name.rsplit_once('.'));
    parts.filter(move |(_, last)| Some(*last) == key).map(|(table, _)| table)
}
