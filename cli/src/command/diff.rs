//! `wbp diff`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use wbp_project::Project;
use wbp_project::diff::{self, Outcome};

use crate::failure::{Failure, Verdict};
use crate::output::changes::Report;
use crate::output::changes::json::{self, Paths};

#[derive(clap::Args)]
#[command(override_usage = "wbp diff [OPTIONS] <OLD> <NEW>\n       wbp diff [OPTIONS] --base <BASE> <OURS> <THEIRS>")]
pub struct Diff {
    /// Two assets, TOML blueprints or themes under any names, or the arguments that git gives to an external diff
    #[arg(required = true, value_name = "FILES")]
    files: Vec<std::ffi::OsString>,
    /// Explain a merge conflict: the two files are ours and theirs, and this is the revision that both started from
    #[arg(long, value_name = "BASE")]
    base: Option<PathBuf>,
    /// How to print the changes
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// For a terminal
    Human,
    /// For programs
    Json,
    /// For a pull request
    Markdown,
}

impl Diff {
    pub fn run(self, project: &Project, out: &mut dyn Write) -> Result<Verdict, Failure> {
        let files: Vec<_> = self.files.iter().map(Path::new).collect();
        let is_fine = match (self.base.as_deref(), &files[..]) {
            (Some(base), &[ours, theirs]) => self.merge(project, [base, ours, theirs], out)?,
            (None, &[old, new]) => self.compare(project, None, [old, new], out)?,
            // git adds the new path and a description if the file was renamed. It stops at any status but 0.
            (None, &[path, old, old_hash, old_mode, new, new_hash, new_mode, ref renamed @ ..])
                if renamed.len() <= 2 && is_from_git(old_hash, old_mode) && is_from_git(new_hash, new_mode) =>
            {
                let paths = paths(path, renamed.first().unwrap_or(&path));
                match self.compare(project, Some(&paths), [old, new], out) {
                    Err(failure @ Failure::Project(_)) => self.skip(&paths, &failure.to_string(), out)?,
                    outcome => _ = outcome?,
                }
                true
            }
            (None, &[path]) if std::env::var_os("GIT_DIFF_PATH_TOTAL").is_some() => {
                let why = "it is unmerged; `wbp diff --base` explains a conflict";
                self.skip(&paths(path, path), why, out).map(|()| true)?
            }
            _ => return Err(Failure::NotTwoFiles(files.len())),
        };
        Ok(if is_fine { Verdict::Fine } else { Verdict::ErrorsFound })
    }

    /// Whether the files are the same.
    fn compare(
        &self,
        project: &Project,
        paths: Option<&Paths>,
        files: [&Path; 2],
        out: &mut dyn Write,
    ) -> Result<bool, Failure> {
        let compared = diff::compare(project, files.map(present))?;
        match self.format {
            Format::Json => json::changes(out, paths, &compared)?,
            _ => self.print(&Report::of_changes(paths.map(|paths| &*paths.path), &compared), out)?,
        }
        Ok(compared.found.is_empty())
    }

    /// Whether one side can be taken.
    fn merge(&self, project: &Project, files: [&Path; 3], out: &mut dyn Write) -> Result<bool, Failure> {
        let compared = diff::merge(project, files.map(present))?;
        match self.format {
            Format::Json => json::merge(out, &compared)?,
            _ => self.print(&Report::of_merge(&compared), out)?,
        }
        Ok(compared.found.outcome != Outcome::Neither)
    }

    fn skip(&self, paths: &Paths, why: &str, out: &mut dyn Write) -> std::io::Result<()> {
        let note = format!("Not compared: {why}.");
        match self.format {
            Format::Json => json::skipped(out, paths, note),
            _ => self.print(&Report::of_note(&paths.path, note), out),
        }
    }

    fn print(&self, report: &Report, out: &mut dyn Write) -> std::io::Result<()> {
        if self.format == Format::Markdown { report.write_markdown(out) } else { report.write_human(out) }
    }
}

/// Whether these are a hash and a mode. git gives a dot for each if there is no file.
fn is_from_git(hash: &Path, mode: &Path) -> bool {
    let is_number = |text: &str, radix| !text.is_empty() && text.chars().all(|digit| digit.is_digit(radix));
    [(hash, 16), (mode, 8)]
        .into_iter()
        .all(|(word, radix)| word.to_str().is_some_and(|text| text == "." || is_number(text, radix)))
}

fn paths(old: &Path, new: &Path) -> Paths {
    Paths { path: new.to_string_lossy().into_owned(), old_path: old.to_string_lossy().into_owned() }
}

/// git names the side on which a file was added or deleted like this, on Windows too.
fn present(path: &Path) -> Option<&Path> {
    (path != Path::new("/dev/null") && !(cfg!(windows) && path.as_os_str().eq_ignore_ascii_case("nul"))).then_some(path)
}
