//! What the tests of editing ask of a project.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::PathBuf;

use serde_json::Value;

use crate::project::Project;
use crate::run::{Run, command};

pub const FROM: &str = "from.wbp.toml";
pub const TO: &str = "to.wbp.toml";

/// The opening of a blueprint with the texts `A` and `B`.
pub const HEAD: &str =
    "format = 1\nwidget = [{ name = 'A', kind = 'TextBlock' }, { name = 'B', kind = 'TextBlock' }]\n";

/// A blueprint whose animation `Go` has these inline tracks.
pub fn going(tracks: &str) -> String {
    format!("{HEAD}animation = [{{ name = 'Go', track = [{tracks}] }}]\n")
}

/// A track as wbp writes it inline, with one key. `more` is further entries, each with its comma.
pub fn track(widget: &str, property: &str, more: &str, value: &str) -> String {
    format!(r#"{{ widget = "{widget}", property = "{property}", {more}keys = [{{ time = 0, value = {value} }}] }}"#)
}

/// A text as it is, and as other editors save it.
pub const SAVED: [fn(&str) -> String; 4] = [
    |text| text.to_owned(),
    |text| text.replace('\n', "\r\n"),
    |text| format!("\u{feff}{text}"),
    |text| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n")),
];

impl Project {
    /// A repository of its own, so that nothing around the temporary folder counts as a dependent.
    pub fn of(files: &[(&str, &str)]) -> Self {
        files.iter().fold(Self::bare().file(".git/HEAD", ""), |project, (name, text)| project.file(name, text))
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).expect("UTF-8")
    }

    /// Runs a command that must succeed.
    #[track_caller]
    pub fn ok(&self, arguments: &[&str]) -> Run {
        let run = self.wbp(arguments);
        assert_eq!(run.status, 0, "{arguments:?}: {}", run.err);
        run
    }

    /// Copies `Go` from `FROM` to `TO`.
    #[track_caller]
    pub fn copy(&self, more: &[&str]) -> Run {
        self.ok(&[&["copy", FROM, "Go", TO], more].concat())
    }

    /// Runs a command with the file `input` on its standard input.
    pub fn fed(&self, input: &str, arguments: &[&str]) -> Run {
        let mut command = command(&self.path(""), arguments);
        command.stdin(File::open(self.path(input)).expect("the input"));
        Run::of(command)
    }

    /// Asserts that a command ends with `status`, says `why`, and changes no file.
    #[track_caller]
    pub fn refuses(&self, arguments: &[&str], status: i32, why: &str) {
        let before = self.files();
        let run = self.wbp(arguments);
        assert!(run.status == status && run.err.contains(why) && run.out.is_empty(), "{arguments:?}: {run:?}");
        assert_eq!(self.files(), before);
    }

    /// Every file, hidden ones included.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let entries = walkdir::WalkDir::new(self.path("")).into_iter().flatten();
        entries.filter_map(|entry| Some((entry.path().to_owned(), fs::read(entry.path()).ok()?))).collect()
    }

    pub fn sample(&self, file: &str, animation: &str, at: f64) -> Value {
        self.ok(&["sample", file, animation, "--at", &at.to_string(), "--format", "json"]).json()
    }
}
