//! `wbp lsp`, from a keystroke to its diagnostics, and its memory over many edits.
//!
//! It reads the server's use of the processor and of memory from Linux's `/proc`. The Unreal project is that of the
//! benchmark `project`, so it needs `WBP_CORPUS`.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::time::Instant;

use wbp_benches::{Corpus, Outcome, at_most, build_command, median, write};
use wbp_tests::Editor;

const KEYSTROKES: usize = 40;
const EDITS: usize = 10_000;
const SMALL: &str = "ui/0/screen1.wbp.toml";
const LARGE: &str = "ui/large.wbp.toml";

/// Measures the command in an empty folder.
type Part = fn(&Path, &Path) -> Outcome;

/// An argument chooses one part: `keys`, `memory` or `header`.
fn main() -> Outcome {
    let (wbp, chosen) = (build_command()?, std::env::args().nth(1));
    let parts: [(_, Part); 3] = [("keys", keys), ("memory", memory), ("header", header)];
    let mut parts = parts.into_iter().filter(|(name, _)| chosen.as_ref().is_none_or(|chosen| chosen == name));
    parts.try_for_each(|(_, part)| part(&wbp, tempfile::tempdir()?.path()))
}

fn keys(wbp: &Path, root: &Path) -> Outcome {
    generate(root, 1_000)?;
    let mut editor = start("1,000 blueprints and their structs", wbp, root)?;
    for (what, file, words, text, faulted) in [
        ("a name that the struct binds", LARGE, "name = \"Animation7", "x", "src/large.rs"),
        ("a syntax error", LARGE, "kind = \"Image", "\"", LARGE),
        ("a field", "src/large.rs", "animation7", "x", "src/large.rs"),
        ("a small blueprint", SMALL, "name = \"Animation0", "x", "src/screen1.rs"),
    ] {
        Keystroke::after(&mut editor, file, words, text)?.measure(what, &mut editor, faulted, 30.0)?;
    }
    println!("{:.0} MB", megabytes(&mut editor)?);
    Ok(())
}

/// In a small package, where a leak would stand out.
fn memory(wbp: &Path, root: &Path) -> Outcome {
    generate(root, 20)?;
    let mut editor = start("20 blueprints and their structs", wbp, root)?;
    let keystrokes = [
        Keystroke::after(&mut editor, SMALL, "name = \"Animation0", "x")?,
        Keystroke::after(&mut editor, SMALL, "kind = \"Image", "\"")?,
        Keystroke::after(&mut editor, "src/screen1.rs", "animation0", "x")?,
    ];
    let mut memory = Vec::new();
    for edit in 0..EDITS {
        keystrokes[edit / 2 % keystrokes.len()].send(&mut editor, edit % 2 == 0);
        editor.catch_up();
        if (edit + 1) % (EDITS / 10) == 0 {
            memory.push(megabytes(&mut editor)?);
        }
    }
    println!("MB after each tenth of {EDITS} edits: {memory:.1?}");
    at_most("memory at the end over that after a tenth", memory[9] / memory[0], 1.1);
    Ok(())
}

fn header(wbp: &Path, root: &Path) -> Outcome {
    let files = Corpus::read()?.generate(root, 5_000)?;
    let mut editor = start("5,000 assets and headers", wbp, root)?;
    // The header that the most assets bind, as a keystroke in each shows.
    let mut widest = None;
    for header in files.iter().filter(|file| file.ends_with(".h")) {
        let Ok(keystroke) = Keystroke::in_binding(&mut editor, header) else { continue };
        keystroke.send(&mut editor, true);
        editor.catch_up();
        let broken = assets_at_fault(&editor, header);
        keystroke.send(&mut editor, false);
        widest = widest.filter(|(most, _)| *most >= broken).or(Some((broken, keystroke)));
    }
    let (broken, keystroke) = widest.ok_or("no header has a binding")?;
    keystroke.measure(&format!("a header that breaks {broken} assets"), &mut editor, &keystroke.file, 100.0)?;
    println!("{:.0} MB", megabytes(&mut editor)?);
    Ok(())
}

fn start(what: &str, wbp: &Path, root: &Path) -> Outcome<Editor> {
    let started = Instant::now();
    let mut editor = Editor::start(wbp, root);
    println!(
        "{what}: first diagnostics after {:.2} s, {:.2} s of CPU",
        started.elapsed().as_secs_f64(),
        cpu_seconds(&mut editor)?
    );
    Ok(editor)
}

/// A character that is typed and deleted by turns.
struct Keystroke {
    file: String,
    line: usize,
    column: usize,
    text: &'static str,
}

impl Keystroke {
    /// Opens the file, to type after the first `words` in it.
    fn after(editor: &mut Editor, file: &str, words: &str, text: &'static str) -> Outcome<Self> {
        let whole = editor.text(file);
        let before = &whole[..whole.find(words).ok_or("the words are not in the file")? + words.len()];
        editor.write(file, &whole);
        editor.catch_up();
        let column = before.rsplit('\n').next().unwrap_or_default().len();
        Ok(Self { file: file.to_owned(), line: before.matches('\n').count(), column, text })
    }

    /// The same at the end of the name of a header's first required widget.
    fn in_binding(editor: &mut Editor, header: &str) -> Outcome<Self> {
        let whole = editor.text(header);
        let property = &whole[whole.find("(BindWidget))").ok_or("it binds no widget")?..];
        Self::after(editor, header, property.split(';').next().unwrap_or_default(), "x")
    }

    fn send(&self, editor: &mut Editor, is_typed: bool) {
        let (end, text) = if is_typed { (self.column, self.text) } else { (self.column + 1, "") };
        editor.type_in(&self.file, self.line, self.column..end, text);
    }

    /// Times the wait for the new diagnostics of the file `faulted`.
    fn measure(&self, what: &str, editor: &mut Editor, faulted: &str, target: f64) -> Outcome {
        let (mut waits, mut costs) = (Vec::new(), Vec::new());
        for count in 0..KEYSTROKES {
            let (before, cpu, start) = (editor.diagnostics.get(faulted).cloned(), cpu_seconds(editor)?, Instant::now());
            self.send(editor, count % 2 == 0);
            while editor.diagnostics.get(faulted) == before.as_ref() {
                editor.receive();
            }
            waits.push(start.elapsed().as_secs_f64() * 1e3);
            editor.catch_up();
            costs.push((cpu_seconds(editor)? - cpu) * 1e3);
        }
        waits.sort_by(f64::total_cmp);
        println!(
            "{what}: {:.1} ms of CPU; 95% of waits are within {:.1} ms",
            median(costs),
            waits[KEYSTROKES * 95 / 100]
        );
        at_most("  median wait in ms", median(waits), target);
        Ok(())
    }
}

/// How many assets the keystroke has broken, as far as the diagnostics list them.
fn assets_at_fault(editor: &Editor, header: &str) -> usize {
    let errors = editor.diagnostics.get(header).into_iter().flatten().filter(|each| each["code"] == "missing_binding");
    let typed = errors.filter(|each| each["message"].as_str().is_some_and(|message| message.contains("x`")));
    typed.filter_map(|each| each["relatedInformation"].as_array()).map(Vec::len).sum()
}

/// The time for which all the server's threads have run.
fn cpu_seconds(editor: &mut Editor) -> Outcome<f64> {
    let threads = fs::read_dir(format!("/proc/{}/task", editor.server().id()))?;
    let each = threads.map(|thread| {
        let statistics = fs::read_to_string(thread?.path().join("schedstat"))?;
        Ok(statistics.split(' ').next().unwrap_or_default().parse::<f64>()? / 1e9)
    });
    each.sum()
}

fn megabytes(editor: &mut Editor) -> Outcome<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", editor.server().id()))?;
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).ok_or("no VmRSS")?;
    Ok(resident.trim_end_matches("kB").trim().parse::<f64>()? / 1e3)
}

/// A package of `count` blueprints with a theme and a struct each. One has 200 widgets and 5,000 keyframes.
fn generate(root: &Path, count: usize) -> Outcome {
    write(root.join("Cargo.toml"), "[package]\nname = \"game\"\n")?;
    write(root.join("ui/main.theme.toml"), "format = 1\ntoken.accent = \"#f2a541\"\n")?;
    let mut modules = String::new();
    for number in 0..count {
        let (module, path, theme, widgets, animations) = match number {
            0 => ("large".to_owned(), LARGE.to_owned(), "main", 200, 50),
            _ => (format!("screen{number}"), format!("ui/{}/screen{number}.wbp.toml", number / 50), "../main", 20, 1),
        };
        let mut blueprint = format!(
            "format = 1\ntheme = \"{theme}.theme.toml\"\n\n[[widget]]\nname = \"Widget0\"\nkind = \"Overlay\"\n"
        );
        let mut code =
            format!("#[derive(Widget, Default)]\n#[widget(blueprint = {path:?})]\nstruct Screen{number} {{\n");
        for widget in 1..widgets {
            let keys = "kind = \"Image\"\nparent = \"Widget0\"\ncolor = { token = \"accent\" }";
            writeln!(blueprint, "\n[[widget]]\nname = \"Widget{widget}\"\n{keys}")?;
            writeln!(code, "    #[bind_widget]\n    widget{widget}: WidgetRef<kind::Image>,")?;
        }
        for animation in 0..animations {
            writeln!(blueprint, "\n[[animation]]\nname = \"Animation{animation}\"")?;
            writeln!(code, "    #[bind_widget_anim]\n    #[widget(transient)]\n    animation{animation}: Anim,")?;
            for track in 0..10 {
                writeln!(
                    blueprint,
                    "\n[[animation.track]]\nwidget = \"Widget{track}\"\nproperty = \"opacity\"\nkeys = ["
                )?;
                (0..10).try_for_each(|key| {
                    writeln!(blueprint, "  {{ time = 0.{key}, value = 0.{track}, ease = \"quad-out\" }},")
                })?;
                blueprint += "]\n";
            }
        }
        write(root.join(path), blueprint)?;
        write(root.join(format!("src/{module}.rs")), code + "}\n")?;
        writeln!(modules, "mod {module};")?;
    }
    write(root.join("src/lib.rs"), modules)
}
