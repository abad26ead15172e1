//! New text for some files, which reaches the disk for all of them or for none.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use similar::TextDiff;
use wbp_model::name::{Plain, is_hidden};

use super::Splices;
use crate::failure::Failure;
use crate::{disk, paths};

const MARK: &str = "\u{feff}";

/// By absolute path.
#[derive(Default)]
pub struct Draft(BTreeMap<PathBuf, Texts>);

/// Each with its byte-order mark, if the file has one.
struct Texts {
    old: String,
    new: String,
}

impl Draft {
    /// Edits a file. `plan` is given its text as edited so far, without a byte-order mark.
    pub fn edit(&mut self, path: &Path, plan: impl FnOnce(&str) -> Splices) -> Result<(), Failure> {
        let file = paths::resolve(path)?;
        let Texts { old, new } = match self.0.remove(&file) {
            Some(texts) => texts,
            None => {
                let old =
                    std::fs::read_to_string(&file).map_err(|cause| Failure::Open { path: path.to_owned(), cause })?;
                Texts { new: old.clone(), old }
            }
        };
        let text = new.trim_start_matches(MARK);
        let new = new[..new.len() - text.len()].to_owned() + &plan(text).apply(text);
        if new != old {
            self.0.insert(file, Texts { old, new });
        }
        Ok(())
    }

    /// A file's bytes as they would be.
    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match self.0.get(&dunce::canonicalize(path)?) {
            Some(texts) => Ok(texts.new.clone().into()),
            None => std::fs::read(path),
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = (&Path, &str)> {
        self.0.iter().map(|(path, texts)| (path.as_path(), texts.new.as_str()))
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.0.keys().map(|path| paths::shown(path))
    }

    pub fn write_diff(&self, out: &mut dyn Write) -> io::Result<()> {
        // A diff applies only if all its paths start from one folder.
        let current = dunce::canonicalize(".").unwrap_or_default();
        let top = current.ancestors().find(|folder| self.0.keys().all(|path| path.starts_with(folder)));
        for (path, Texts { old, new }) in &self.0 {
            let path = top.and_then(|top| path.strip_prefix(top).ok()).unwrap_or(path);
            let name = Plain(&paths::slashed(path)).to_string();
            // Without a tab after it, `patch` takes a name to end at its first space.
            let tab = if name.contains(' ') { "\t" } else { "" };
            let [before, after] = ["a", "b"].map(|side| format!("{side}/{}{tab}", name.trim_start_matches('/')));
            let diff = TextDiff::from_lines(old, new).unified_diff().header(&before, &after).to_string();
            // A diff that is piped must still apply, and some scripts are written with invisible characters.
            let is_unsafe = if io::stdout().is_terminal() { is_hidden } else { char::is_control };
            let steers = |c: char| is_unsafe(c) && c != '\u{feff}' && !c.is_whitespace();
            out.write_all(diff.replace(steers, "\u{fffd}").as_bytes())?;
        }
        Ok(())
    }

    /// Writes each file beside itself first, since that is what can run out of room, and only then replaces them.
    pub fn commit(&self) -> Result<(), Failure> {
        let stage = |(path, texts): (&PathBuf, &Texts)| {
            let is_unchanged = std::fs::read(path).is_ok_and(|now| now == texts.old.as_bytes());
            let changed = || Failure::Save {
                path: paths::shown(path).to_owned(),
                cause: io::Error::other("it has just changed"),
            };
            if is_unchanged { disk::stage(paths::shown(path), texts.new.as_bytes()) } else { Err(changed()) }
        };
        let staged = self.0.iter().map(stage).collect::<Result<Vec<_>, _>>()?;
        for (done, (path, file)) in self.files().zip(staged).enumerate() {
            if let Err(cause) = file.commit() {
                self.0.iter().take(done).try_for_each(|(path, texts)| disk::save(path, texts.old.as_bytes()))?;
                return Err(Failure::Save { path: path.to_owned(), cause });
            }
        }
        Ok(())
    }
}
