//! The edits that someone may choose to make: those that mend a fault, and those that add fields.

use std::path::Path;
use std::sync::Arc;

use wbp_compiler::index::Role;
use wbp_compiler::native::{Field, FieldType, Handle, Target};
use wbp_compiler::read::Format;
use wbp_compiler::read::syntax::{Document, Form, touches};
use wbp_compiler::{Correction, Diagnostic, Edit, Source, Span, Unit, identifier, type_identifier};
use wbp_model::ParamType;
use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};

use super::{Language, Workspace};
use crate::Pair;
use crate::edit::{naming, requote};
use crate::fields::{NewField, is_cpp_identifier};
use crate::write_toml::{self, Table};

/// Some edits that belong together.
#[derive(Debug)]
pub struct Fix {
    /// What they do, as a command.
    pub title: String,
    /// The edits.
    pub edits: Vec<Edit>,
}

impl Fix {
    fn new(title: String, edit: Edit) -> Self {
        Self { title, edits: vec![edit] }
    }
}

impl Workspace {
    /// The ways to mend one of its findings, with the likeliest first.
    pub fn fixes(&self, diagnostic: &Diagnostic) -> Vec<Fix> {
        let (span, pairs) = (&diagnostic.primary.span, self.pairs());
        let mut fixes = Vec::new();
        if !diagnostic.edits.is_empty() {
            let title = if diagnostic.code == Code::NotTransient { "Make the field transient" } else { "Mend this" };
            fixes.push(Fix { title: title.to_owned(), edits: diagnostic.edits.clone() });
        }
        let is_absent = matches!(diagnostic.code, Code::MissingBinding | Code::OptionalAbsent);
        let mut fields =
            pairs.iter().filter(|_| is_absent).flat_map(|it| it.native.fields.iter().map(move |field| (it, field)));
        if let Some((pair, field)) = fields.find(|(_, field)| field.wants().0.span == *span) {
            fixes.extend(diagnostic.correction.iter().flat_map(|it| rebind(pair, field, &it.meant)));
            fixes.extend(declare_for(&pair.unit, field));
        } else {
            fixes.extend(diagnostic.correction.as_ref().and_then(|correction| respell(span, correction)));
            fixes.extend(self.declare_unknown(diagnostic));
        }
        fixes
    }

    /// A field for each thing in a pair's blueprint that has none.
    pub fn new_fields(&self, pair: &Pair) -> Vec<NewField> {
        pair.new_fields(|unit| {
            let other = self.structs.pairs().find(|other| std::ptr::eq(&*other.unit, unit))?;
            Some(other.native.name.value.clone())
        })
    }

    /// On a name in a blueprint, a field for it in each struct that has none. On a struct's name, all that it lacks.
    pub fn fields_to_add(&self, path: &Path, offset: usize) -> Vec<Fix> {
        let Some(unit) = self.blueprint(path) else {
            let pair = self.pairs_in(path).into_iter().find(|it| touches(&it.native.name.span.range, offset));
            let fix = pair.and_then(|pair| {
                let title = format!("Add the missing fields for {}", file_name(&pair.unit));
                add_fields(title, &pair, &self.new_fields(&pair))
            });
            return fix.into_iter().collect();
        };
        let Some(mention) = self.mentions_at(path, offset).pop() else { return Vec::new() };
        let users = self.structs.pairs().filter(|pair| pair.unit.ancestry().any(|each| std::ptr::eq(each, &*unit)));
        let fixes = users.filter(|_| matches!(mention.role, Role::Declares | Role::Replaces)).filter_map(|pair| {
            let mut fields = self.new_fields(pair);
            fields.retain(|field| {
                let sort = if field.target == Target::List { Target::Widget } else { field.target };
                sort.noun() == mention.symbol.kind.noun() && name::same(&field.binds, &mention.symbol.name)
            });
            let title = format!("Add a field for {} to {}", Quoted(&mention.symbol.name), Quoted(&pair.native.name));
            add_fields(title, pair, &fields)
        });
        fixes.collect()
    }

    /// Declares the animation or the parameter that a blueprint names and lacks.
    fn declare_unknown(&self, diagnostic: &Diagnostic) -> Option<Fix> {
        let (span, name) = (&diagnostic.primary.span, diagnostic.name.as_deref()?);
        let is_unknown = matches!(diagnostic.code, Code::UnknownAnimation | Code::UnknownParam);
        let unit = is_unknown.then(|| self.blueprint(span.source.path()))??;
        if diagnostic.code == Code::UnknownAnimation {
            return declare(&unit, Target::Animation, name, None);
        }
        let shape = unit.blueprint.param_uses.iter().find(|used| used.name.span == *span)?.shape;
        let types = ParamType::ALL.iter();
        let ty = types.clone().find(|ty| ty.shape() == shape).or_else(|| types.clone().find(|ty| ty.fits(shape)))?;
        declare(&unit, Target::Param, name, Some(("type", ty.name())))
    }
}

/// Writes the name that was meant, where the place at fault holds the misspelt one.
fn respell(span: &Span, Correction { written, meant }: &Correction) -> Option<Fix> {
    let text = span.source.text()?.get(span.range.clone())?;
    let is_toml = Language::of(span.source.path()).is_some_and(Language::is_blueprint_or_theme);
    let edit = if is_toml && text.trim_matches(['"', '\'']) == written {
        requote(span, meant)
    } else {
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let stands_alone =
            |at: &usize| !text[..*at].ends_with(is_word) && !text[at + written.len()..].starts_with(is_word);
        let at = span.range.start + text.match_indices(written.as_str()).map(|(at, _)| at).find(stands_alone)?;
        let is_plain = !meant.contains(|c| matches!(c, '"' | '\'' | '\\') || name::is_hidden(c));
        is_plain.then(|| Edit::replace(&span.source, at..at + written.len(), meant))?
    };
    Some(Fix::new(format!("Change to {}", Quoted(meant)), edit))
}

/// The ways to have a field bind `meant`.
fn rebind(pair: &Pair, field: &Field, meant: &str) -> Vec<Fix> {
    let rename = |ident: String| {
        Fix::new(format!("Rename the field to {}", Quoted(&ident)), Edit { span: field.name.span.clone(), text: ident })
    };
    let Some(binding) = field.binding.as_ref().filter(|_| !pair.is_cpp()) else {
        let may_edit = field.engine_class.is_none() && is_cpp_identifier(meant);
        return may_edit.then(|| rename(meant.to_owned())).into_iter().collect();
    };
    let ident = identifier(meant);
    let finds_it = binding.name.is_none() && name::squash(ident.trim_start_matches("r#")) == name::squash(meant);
    let role =
        if binding.name.is_some() { Role::Attribute } else { Role::Field { attribute_end: binding.close.clone() } };
    let named = naming(&field.wants().0.span, &role, meant).map(|it| Fix::new(format!("Bind {}", Quoted(meant)), it));
    finds_it.then(|| rename(ident)).into_iter().chain(named).collect()
}

/// Declares what a field looks for and does not find.
fn declare_for(unit: &Unit, field: &Field) -> Option<Fix> {
    let binding = field.binding.as_ref()?;
    let name = binding.name.as_ref().map_or_else(|| type_identifier(&field.name), |name| name.value.clone());
    let further = match (binding.target, &*field.ty) {
        // One that has the name and another movie scene is reported in the same way.
        (Target::Animation, _) if !unit.animation_names().find(&name, name::Rule::Field).is_empty() => return None,
        (Target::Animation | Target::State, _) => None,
        (Target::Widget, FieldType::Handle { handle: Handle::Kind(kind), .. }) => Some(("kind", kind.name())),
        (Target::Param, FieldType::Value([ty, ..])) => Some(("type", ty.name())),
        _ => return None,
    };
    declare(unit, binding.target, &name, further)
}

/// Adds a table to one of a TOML blueprint's lists, in the form that the list has.
fn declare(unit: &Unit, target: Target, name: &str, further: Option<(&str, &str)>) -> Option<Fix> {
    let source = &unit.blueprint.source;
    let text = source.text().filter(|_| Format::of(source.path()) == Some(Format::Toml))?;
    let key = if target == Target::Param { "param" } else { target.noun() };
    let mut table = Table::new(key);
    [("name", name)].into_iter().chain(further).for_each(|(key, value)| table.entry(key, write_toml::string(value)));
    let document = Document::parse(text);
    let inline = document.sections.first()?.entries.iter().find(|entry| entry.keys[0].name == key);
    let edit = match inline.map(|entry| entry.value.as_ref().map(|list| (&list.form, &list.range))) {
        None => {
            let gap = if text.ends_with('\n') { "\n" } else { "\n\n" };
            Edit::insert(source, text.len(), format!("{gap}{}\n", table.headed().trim()))
        }
        Some(Some((Form::List(elements), range))) => match elements.last().map(|last| &last.range) {
            Some(last) => {
                let gap = indent_at(source, last.start).map_or(" ".to_owned(), |indent| format!("\n{indent}"));
                Edit::insert(source, last.end, format!(",{gap}{}", table.inline()))
            }
            None => Edit::insert(source, range.start + 1, table.inline()),
        },
        Some(_) => return None,
    };
    Some(Fix::new(format!("Add the {} {} to {}", target.noun(), Quoted(name), file_name(unit)), edit))
}

/// Puts fields at the end of a struct or class.
fn add_fields(title: String, pair: &Pair, fields: &[NewField]) -> Option<Fix> {
    let source = &pair.native.name.span.source;
    let (text, body) = (source.text()?, pair.body().filter(|_| !fields.is_empty())?);
    text.get(body.end..).filter(|rest| rest.starts_with('}'))?;
    let last = pair.native.fields.last().map(|field| &field.span.range).filter(|_| !pair.is_cpp());
    let outer = indent_at(source, body.end);
    let step = if pair.is_cpp() { "\t" } else { "    " };
    let indent = last.and_then(|last| indent_at(source, last.start).map(str::to_owned));
    let indent = indent.unwrap_or_else(|| format!("{}{step}", outer.unwrap_or_default()));
    let is_public = last.is_some_and(|last| text[last.clone()].contains("pub "));
    let lines = fields.iter().map(|NewField { attributes, declaration, .. }| {
        let (gap, public) = (if pair.is_cpp() { "\n" } else { "" }, if is_public { "pub " } else { "" });
        format!("{gap}{indent}{}\n{indent}{public}{declaration}\n", attributes.join(&format!("\n{indent}")))
    });
    let lines: String = lines.collect();
    let lacks_comma = last.filter(|last| !text[last.end..].trim_start().starts_with(','));
    let comma = lacks_comma.map(|last| Edit::insert(source, last.end, ","));
    let addition = match outer {
        Some(outer) => Edit::insert(source, body.end - outer.len(), lines),
        None => Edit::insert(source, body.end, format!("\n{lines}")),
    };
    Some(Fix { title, edits: comma.into_iter().chain([addition]).collect() })
}

/// What comes before a byte on its line, if that is only an indent.
fn indent_at(source: &Arc<Source>, at: usize) -> Option<&str> {
    source.text()?.get(source.line_at(at).1.start..at).filter(|before| before.trim().is_empty())
}

fn file_name(unit: &Unit) -> Quoted<'_> {
    Quoted(unit.blueprint.source.name().rsplit('/').next().unwrap_or_default())
}
