//! The manual agrees with the product. `src/docs.rs` runs its Rust examples.

use std::fs;
use std::path::{Path, PathBuf};

use wbp_compiler::blueprint::ExtrapolationMode;
use wbp_compiler::limits;
use wbp_model::code::Code;
use wbp_model::{Easing, Kind, Property, Setting, Shape, Visibility};
use wbp_tests::{Files, compile};

#[test]
fn every_page_with_rust_is_a_doctest() {
    let doctests = read("tests/src/docs.rs") + &read("bevy/src/lib.rs");
    for (name, _) in pages().iter().filter(|(_, text)| text.contains("```rust")) {
        assert!(doctests.contains(&format!("\"../../{name}\"")), "add {name} to tests/src/docs.rs");
    }
}

#[test]
fn every_whole_blueprint_compiles_without_a_diagnostic() {
    let blueprints = blueprints();
    let named = blueprints.iter().filter_map(|block| Some((file_of(block)?, block)));
    let mut files = named.fold(Files::new(), |files, (name, block)| files.file(name, block));
    for block in blueprints.iter().filter(|block| !file_of(block).is_some_and(|name| name.ends_with(".theme.toml"))) {
        let name = file_of(block).unwrap_or("ui/block.wbp.toml");
        files = files.file(name, block);
        let lines = files.compile(name).lines();
        assert!(lines.is_empty(), "{block}\n{lines:#?}");
    }
}

#[test]
fn the_examples_use_the_blueprints_that_are_shown() {
    let blueprints = blueprints();
    let examples: String = pages().iter().flat_map(|(_, text)| blocks(text, "rust")).collect();
    for name in examples.split('"').filter(|string| string.starts_with("ui/") && string.ends_with(".wbp.toml")) {
        let shown: Vec<_> = blueprints.iter().filter(|block| file_of(block) == Some(name)).collect();
        assert!(!shown.is_empty(), "no block starts with `# {name}`");
        shown.into_iter().for_each(|block| assert_eq!(*block, read(&format!("tests/{name}"))));
    }
}

#[test]
fn the_bevy_tutorial_shows_the_blueprints_that_its_code_is_compiled_with() {
    let blocks = blocks(&read("docs/bevy-tutorial.md"), "toml");
    let named: Vec<_> = blocks.iter().filter_map(|block| Some((file_of(block)?, block))).collect();
    assert_eq!(named.len(), 2);
    named.into_iter().for_each(|(name, block)| assert_eq!(*block, read(&format!("bevy/{name}"))));
}

/// The snapshot is of the same mistake in other files, so the README's own file names and line numbers are put in.
#[test]
fn the_readme_shows_the_error_that_rustc_prints() {
    let readme = read("README.md");
    let line_of = |language, text| {
        let in_block = |block: &String| block.lines().position(|line| line.trim() == text);
        blocks(&readme, language).iter().find_map(in_block).expect(text) + 1
    };
    let (name, field) = (line_of("toml", "name = \"FadeIn\""), line_of("rust", "fade_in: Anim,"));
    let expected = read("ui-tests/fail/misspelt_animation.stderr")
        .replace("ui/main_menu.wbp.toml:19:", &format!("ui/banner.wbp.toml:{name}:"))
        .replace("19 |", &format!("{name} |"))
        .replace("fail/misspelt_animation.rs:8:", &format!("src/main.rs:{field}:"))
        .replace("8 |", &format!("{field} |"));
    let is_shown = blocks(&readme, "text").iter().any(|block| block.split_whitespace().eq(expected.split_whitespace()));
    assert!(is_shown, "the README should show\n{expected}");
}

#[test]
fn every_code_has_a_section_that_reads_in_a_terminal() {
    let page = read("cli/diagnostics.md");
    for code in Code::ALL {
        let section = page.split("\n## ").find_map(|section| section.strip_prefix(&format!("`{code}`\n\n")));
        let section = section.unwrap_or_else(|| panic!("{code} has no section"));
        assert!(["Error", "Warning", "Note"].iter().any(|word| section.starts_with(word)), "{code} has no severity");
        assert!(!section.contains("](") && !section.contains("\n|"), "{code} has a link or a table");
    }
}

#[test]
fn the_format_page_names_every_word() {
    let mut words: Vec<_> = Property::BUILT_IN.iter().map(Property::to_string).collect();
    words.extend(Easing::all().map(|easing| easing.to_string()));
    words.extend(Kind::ALL.iter().map(|kind| kind.name().to_owned()));
    words.extend(Visibility::ALL.iter().map(|visibility| visibility.name().to_owned()));
    words.extend(ExtrapolationMode::NAMED.map(|(name, _)| name.to_owned()));
    for setting in Setting::ALL {
        let choices = if let Shape::Word(choices) = setting.shape() { choices } else { &[] };
        words.extend(choices.iter().copied().chain([setting.name()]).map(str::to_owned));
    }
    // The reader's other eases are private, but lead its list of choices.
    let faulty = compile(
        "[[animation]]\nname = 'A'\ntrack = [{ property = 'opacity', keys = [{ time = 0, value = 0, ease = '?' }] }]",
    );
    let choices = faulty.diagnostics[0].help.as_deref().unwrap();
    assert!(choices.contains("`ease-in-out`"), "{choices}");
    words.extend(choices.split('`').skip(1).step_by(2).map(str::to_owned));

    let page = read("docs/format.md");
    words.retain(|word| !page.contains(&format!("`{word}`")));
    assert!(words.is_empty(), "{words:?}");
}

#[test]
fn the_limits_are_stated() {
    let limits = [
        format!(" {} MiB", limits::TOML_BYTES >> 20),
        format!(" {} MiB", limits::ASSET_BYTES >> 20),
        format!(" {} files", limits::FILE_DEPTH),
        format!(" {} levels", limits::TREE_DEPTH),
        format!(" {} widgets", limits::WIDGETS),
    ];
    for name in ["docs/format.md", "cli/diagnostics.md"] {
        let page = read(name).replace(',', "").replace('\n', " ");
        limits.iter().for_each(|limit| assert!(page.contains(limit), "{name} lacks{limit}"));
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        heading.to_lowercase().replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
    };
    for (name, text) in pages() {
        let targets = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for target in targets.filter(|target| !target.contains("://")) {
            let (file, heading) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { path(&name) } else { path(&name).with_file_name(file) };
            assert!(file.exists(), "{name}: {target}");
            let has_heading = || {
                let page = fs::read_to_string(&file).expect("a page");
                page.lines()
                    .filter_map(|line| line.strip_prefix('#')?.split_once(' '))
                    .any(|(_, each)| anchor(each) == heading)
            };
            assert!(heading.is_empty() || has_heading(), "{name}: {target}");
        }
    }
}

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name)
}

fn read(name: &str) -> String {
    fs::read_to_string(path(name)).expect(name).replace("\r\n", "\n")
}

/// The name and text of each page.
fn pages() -> Vec<(String, String)> {
    let entries = fs::read_dir(path("docs")).expect("the manual's folder").flatten();
    let names = entries.map(|entry| format!("docs/{}", entry.file_name().display()));
    let others = ["README.md", "CONTRIBUTING.md", "fuzz/README.md"].map(str::to_owned);
    let names = names.filter(|name| name.ends_with(".md")).chain(others);
    names.map(|name| (name.clone(), read(&name))).collect()
}

/// The content of each fenced block in `language`.
fn blocks(text: &str, language: &str) -> Vec<String> {
    let fenced = text.split("\n```").skip(1).step_by(2);
    fenced.filter_map(|block| Some(format!("{}\n", block.strip_prefix(language)?.strip_prefix('\n')?))).collect()
}

/// The TOML blocks that are whole blueprints or themes.
fn blueprints() -> Vec<String> {
    let mut all: Vec<_> = pages().iter().flat_map(|(_, text)| blocks(text, "toml")).collect();
    all.retain(|block| block.lines().any(|line| line.starts_with("format = ")));
    assert!(!all.is_empty());
    all
}

/// The file that a block names in a comment on its first line.
fn file_of(block: &str) -> Option<&str> {
    block.lines().next()?.strip_prefix("# ").filter(|name| name.ends_with(".wbp.toml") || name.ends_with(".theme.toml"))
}
