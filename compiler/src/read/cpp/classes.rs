//! A project's C++ types, by name.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use wbp_model::name;
use wbp_unreal::header::TypeKind;

use super::header::Class;
use crate::Doubt;
use crate::native::Field;
use crate::paths::is_named;

/// The types of some headers.
#[derive(Default)]
pub struct Classes<'a>([HashMap<String, Vec<Declared<'a>>>; 4]);

/// Which table holds the types of a kind. An asset does not tell a class from an interface.
pub(super) fn table(kind: TypeKind) -> usize {
    match kind {
        TypeKind::Class | TypeKind::Interface => 0,
        TypeKind::Struct => 1,
        TypeKind::Enum => 2,
        TypeKind::Delegate => 3,
    }
}

/// A type, and where it is declared.
pub struct Declared<'a> {
    /// The type.
    pub class: Arc<Class>,
    /// Its header.
    pub header: &'a Path,
    /// The modules that the nearest folder around the header has a `.Build.cs` for. That is normally one.
    pub modules: &'a [&'a str],
}

/// The declaration that a name most likely means.
pub struct Found<'a> {
    /// The one that fits best.
    pub best: &'a Declared<'a>,
    /// Others that fit the name as well.
    pub rivals: Vec<&'a Declared<'a>>,
}

impl<'a> Classes<'a> {
    /// Adds a type that `header` declares, in a folder that belongs to `modules`.
    pub fn add(&mut self, class: impl Into<Arc<Class>>, header: &'a Path, modules: &'a [&'a str]) {
        let class = class.into();
        let namesakes = self.0[table(class.kind)].entry(name::fold(&class.name));
        namesakes.or_insert_with(|| Vec::with_capacity(1)).push(Declared { class, header, modules });
    }

    /// Every type, in no order.
    pub(super) fn iter(&self) -> impl Iterator<Item = &Declared<'a>> {
        self.0.iter().flat_map(HashMap::values).flatten()
    }

    /// The type of this kind and name. Namesakes are told apart by `module`, or else by which lies nearest to the header
    /// `from`.
    pub(super) fn find(
        &self,
        kind: TypeKind,
        name: &str,
        module: Option<&str>,
        from: Option<&Path>,
    ) -> Option<Found<'_>> {
        let namesakes = self.0[table(kind)].get(&name::fold(name))?;
        let fit = |each: &Declared<'_>| {
            let shared = from.map(|from| from.iter().zip(each.header).take_while(|(a, b)| a == b).count());
            (module.is_some_and(|module| each.lies_in(module)), !each.modules.is_empty(), !each.class.is_copy, shared)
        };
        // A copy has a longer name than its original, or lies in a folder of its own.
        let best = namesakes.iter().min_by_key(|each| (Reverse(fit(each)), each.header.as_os_str().len()))?;
        let rivals = namesakes.iter().filter(|each| !std::ptr::eq(*each, best) && fit(each) == fit(best));
        Some(Found { best, rivals: rivals.collect() })
    }
}

impl Found<'_> {
    /// The doubt that its rivals raise where they disagree with it.
    pub fn doubt(&self) -> Doubt {
        let prefix = match self.best.class.kind {
            TypeKind::Class | TypeKind::Interface => "U",
            TypeKind::Struct | TypeKind::Delegate => "F",
            TypeKind::Enum => "",
        };
        Doubt::Namesakes(format!("{prefix}{}", *self.best.class.name))
    }

    /// Why its base may be another class than the one that it names.
    pub fn base_doubt(&self) -> Option<Doubt> {
        let class = &self.best.class;
        let is_disputed = self.rivals.iter().any(|rival| rival.class.base != class.base);
        class.conditional.then_some(Doubt::If).or_else(|| is_disputed.then(|| self.doubt()))
    }

    /// Its fields that are `wanted`. One that a rival lacks, or declares in another way, is in doubt.
    pub fn fields(&self, wanted: impl Fn(&Field) -> bool) -> Vec<Field> {
        let mut fields: Vec<_> = self.best.class.fields.iter().filter(|field| wanted(field)).cloned().collect();
        for rival in &self.rivals {
            let theirs: HashMap<_, _> = rival.class.fields.iter().map(|field| (&*field.name, field)).collect();
            for field in &mut fields {
                if !theirs.get(&*field.name).is_some_and(|other| are_alike(field, other)) {
                    field.conditional.get_or_insert_with(|| self.doubt());
                }
            }
        }
        fields
    }
}

fn are_alike(a: &Field, b: &Field) -> bool {
    let binding = |field: &Field| field.binding.as_ref().map(|binding| (binding.target, binding.optional));
    *a.ty == *b.ty && binding(a) == binding(b) && a.transient == b.transient && b.conditional.is_none()
}

impl Declared<'_> {
    /// Without a `.Build.cs`, a folder's name tells. The project's own is often named like a module, and is none.
    pub fn lies_in(&self, module: &str) -> bool {
        let mut folders = self.header.ancestors().skip(1).take_while(|folder| !is_named(folder, "Source"));
        match self.modules {
            [] => folders.any(|folder| is_named(folder, module)),
            modules => modules.iter().any(|own| name::same(own, module)),
        }
    }
}
