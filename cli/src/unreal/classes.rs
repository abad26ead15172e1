//! A project's C++ classes, by name.

use std::collections::HashMap;
use std::io;
use std::path::Path;

use rayon::prelude::*;
use wbp_compiler::read::cpp::{self, Class};
use wbp_model::name;

use crate::paths::is_named;
use crate::text;

#[derive(Default)]
pub struct Classes<'a> {
    by_name: HashMap<String, Vec<Declared<'a>>>,
    pub failures: Vec<(&'a Path, io::Error)>,
}

pub struct Declared<'a> {
    pub class: Class,
    pub header: &'a Path,
}

impl<'a> Classes<'a> {
    pub fn read(headers: &[&'a Path]) -> Self {
        let read = |header: &&Path| Ok(text::read_if_it_holds(header, "UCLASS")?.map(|source| cpp::read(&source)));
        let outcomes: Vec<io::Result<_>> = headers.par_iter().map(read).collect();
        let mut classes = Self::default();
        for (&header, outcome) in headers.iter().zip(outcomes) {
            match outcome {
                Ok(declared) => declared.into_iter().flatten().for_each(|class| {
                    classes.by_name.entry(name::fold(&class.name)).or_default().push(Declared { class, header });
                }),
                Err(cause) => classes.failures.push((header, cause)),
            }
        }
        classes
    }

    /// The class of this name, and whether it is surely the one meant. Namesakes are told apart by `module`, or
    /// else by which lies nearest to the header `from`.
    pub fn find(&self, name: &str, module: Option<&str>, from: Option<&Path>) -> Option<(&Declared<'a>, bool)> {
        let namesakes = self.by_name.get(&name::fold(name))?;
        if let [only] = &namesakes[..] {
            return Some((only, true));
        }
        let closeness = |each: &Declared<'_>| {
            let in_module = module.is_some_and(|module| each.header.ancestors().any(|folder| is_named(folder, module)));
            let shared = from.map(|from| from.iter().zip(each.header).take_while(|(a, b)| a == b).count());
            (in_module, shared)
        };
        let best = namesakes.iter().rev().max_by_key(|each| closeness(each))?;
        Some((best, namesakes.iter().filter(|each| closeness(each) == closeness(best)).count() == 1))
    }
}
