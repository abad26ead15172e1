//! Input past each stated limit gets one error that names it.

use std::path::Path;

use wbp_compiler::{Disk, Loader, Reader, errors, limits};
use wbp_model::code::Code;
use wbp_tests::Files;

const MAIN: &str = "main.wbp.toml";

#[test]
fn a_file_of_tiny_items_is_refused_unparsed() {
    assert_refused(main(&format!("a = [{}]", "1,".repeat(limits::TOML_TOKENS / 2))), "TOML tokens");
    assert_refused(main(&format!("a = [{}]", "{},".repeat(limits::TOML_TABLES + 1))), "tables");
    assert_refused(main(&repeat(limits::TOML_TABLES / 2 + 1, |n| format!("{n}.a.a = 1\n"))), "dots in keys");
}

#[test]
fn fifty_thousand_keys_as_people_write_them_are_within_the_limits() {
    let keys = repeat(10, |n| format!("  {{ time = {n}.25, value = 0.{n}5, ease = \"cubic-out\" }},\n"));
    let tracks =
        repeat(10, |n| format!("[[animation.track]]\nwidget = 'W{n}'\nproperty = 'opacity'\nkeys = [\n{keys}]\n"));
    let widgets = repeat(2000, |n| format!("[[widget]]\nname = 'W{n}'\nkind = 'Image'\n"));
    let class = wbp_tests::load(&(widgets + &repeat(500, |n| format!("[[animation]]\nname = 'A{n}'\n{tracks}"))));
    assert_eq!(class.variables().len(), 500);
}

#[test]
fn deep_brackets_and_keys_are_a_syntax_error() {
    for body in [
        "a = ".to_owned() + &"[".repeat(100_000),
        "a = ".to_owned() + &"{a=".repeat(30_000),
        "a.".repeat(500) + "a = 1",
    ] {
        let codes: Vec<_> = main(&body).compile(MAIN).diagnostics.iter().map(|each| each.code).collect();
        assert_eq!(codes, [Code::Syntax]);
    }
}

#[test]
fn long_names_and_keys() {
    let long = "n".repeat(limits::NAME_BYTES + 1);
    assert_refused(main(&format!("widget = [{{ name = '{long}', kind = 'Image' }}]")), "512 bytes");
    assert_refused(
        main(&format!("widget = [{{ name = 'A', kind = 'Image', custom.{long} = {{ a = 1, b = 1 }} }}]")),
        "512 bytes",
    );
}

#[test]
fn many_values() {
    let customs = |count| repeat(count, |n| format!("c{n} = 1\n"));
    let widget = |count| main(&format!("[[widget]]\nname = 'A'\nkind = 'Image'\n[widget.custom]\n{}", customs(count)));
    assert_eq!(widget(limits::CUSTOM_NAMES).compile(MAIN).bundle().validate(), Ok(()));
    assert_refused(widget(limits::CUSTOM_NAMES + 1), "501 custom properties");

    let set = format!("extends = 'base.wbp.toml'\n[set.A.custom]\n{}", customs(limits::OVERRIDES + 1));
    assert_refused(main(&set).blueprint("base", ""), "this `set` has more than 5000 values");

    let widgets = repeat(limits::ASSIGNMENTS / 400 + 1, |n| {
        format!("[[widget]]\nname = 'W{n}'\nkind = 'Image'\n[widget.custom]\n{}", customs(400))
    });
    assert_refused(main(&widgets), "100000 values for widgets");
}

#[test]
fn many_events() {
    let events = "{ name = 'A', time = 0 },".repeat(limits::EVENTS + 1);
    assert_refused(main(&format!("animation = [{{ name = 'A', event = [{events}] }}]")), "1001 events");
}

#[test]
fn inherited_keys_count() {
    let animation = |name: &str| {
        let keys = "{time=0,value=0},".repeat(limits::KEYS / 2 + 1);
        format!("[[animation]]\nname = '{name}'\ntrack = [{{ property = 'opacity', keys = [{keys}] }}]")
    };
    let files = main(&format!("extends = 'base.wbp.toml'\n{}", animation("A"))).blueprint("base", &animation("B"));
    assert_refused(files, "100002 keys");
}

#[test]
fn what_a_nested_blueprint_holds_counts_each_time() {
    let nest =
        |file: &str| format!("widget = [{}]", repeat(100, |n| format!("{{ name = 'W{n}', blueprint = '{file}' }},")));
    let uses =
        |leaf: &str| main(&nest("row.wbp.toml")).blueprint("row", &nest("leaf.wbp.toml")).blueprint("leaf", leaf);
    let text = format!("widget = [{{ name = 'A', kind = 'TextBlock', text = '{}' }}]", "x".repeat(4000));
    assert_refused(uses(&text), "bytes of text");
    let track = "{ property = 'opacity', keys = [{ time = 0, value = 0 }] },";
    assert_refused(uses(&format!("[[animation]]\nname = 'A'\ntrack = [{}]", track.repeat(100))), "values, tracks");
}

#[test]
fn many_children_of_one_large_blueprint_are_refused_whatever_was_loaded_before() {
    let base = format!("[[animation]]\nname = 'A'\nlabel = '{}'", "x".repeat(1 << 20));
    let children = repeat(40, |n| format!("{{ name = 'W{n}', blueprint = '{n}.wbp.toml' }},"));
    let files = main(&format!("widget = [{children}]")).blueprint("base", &base);
    let files = (0..40).fold(files, |files, n| files.blueprint(&n.to_string(), "extends = 'base.wbp.toml'"));
    let mut loader = Loader::new(Disk::new(files.path("")));
    for n in 0..40 {
        assert_eq!(errors(&loader.load(Path::new(&format!("{n}.wbp.toml")))), []);
    }
    assert_eq!(errors(&loader.load(Path::new(MAIN))), files.compile(MAIN).diagnostics);
    assert_refused(files, "would take more than 64 MiB");
}

/// Its values take nearly all that one load may, and none of them is read.
fn junk() -> String {
    format!("a = '{}'", ",".repeat(900_000))
}

#[test]
fn a_chain_of_large_files_with_errors_is_refused_at_the_second() {
    let mut opened = Vec::new();
    let read = |path: &Path| {
        opened.push(path.to_owned());
        Ok(format!("format = 1\nextends = '{}.wbp.toml'\n{}", opened.len(), junk()).into_bytes())
    };
    let faults = errors(&Loader::new(Reader(read)).load(Path::new(MAIN)));
    assert_eq!(faults.iter().map(|each| each.code).collect::<Vec<_>>(), [Code::TooLarge]);
    assert_eq!(opened, [MAIN, "1.wbp.toml"].map(Path::new));
}

#[test]
fn large_files_with_errors_are_refused_whatever_was_loaded_before() {
    let files = main(&format!("extends = 'base.wbp.toml'\n{}", junk())).blueprint("base", &junk());
    let mut loader = Loader::new(Disk::new(files.path("")));
    assert_eq!(errors(&loader.load(Path::new("base.wbp.toml")))[0].code, Code::UnknownKey);
    assert_eq!(errors(&loader.load(Path::new(MAIN))), files.compile(MAIN).diagnostics);
    assert_refused(files, "would take more than 64 MiB");
}

#[test]
fn one_large_file_with_errors_shows_them() {
    let files = main("extends = 'base.wbp.toml'\nb = 1").blueprint("base", &(junk() + "\n#" + &junk()));
    let codes: Vec<_> = files.compile(MAIN).diagnostics.iter().map(|each| each.code).collect();
    assert_eq!(codes, [Code::UnknownKey; 2]);
}

#[test]
fn large_files_that_inherit_their_theme_count_as_having_no_errors() {
    let body = |start: &str, name: &str| {
        format!("{start}\nwidget = [{{ name = '{name}', kind = 'Image', opacity = {{ token = 'dim' }} }}]\n#{}", junk())
    };
    let files = main(&body("extends = 'middle.wbp.toml'", "A"))
        .blueprint("middle", &body("extends = 'base.wbp.toml'", "B"))
        .blueprint("base", &body("theme = 'dark.theme.toml'", "C"))
        .file("dark.theme.toml", "format = 1\ntoken.dim = 0.5");
    assert_eq!(errors(&files.compile(MAIN).unit), []);
}

#[test]
fn faults_past_the_limit_are_counted() {
    let lines = main(&repeat(limits::FAULTS + 7, |n| format!("key{n} = 1\n"))).compile(MAIN).lines();
    assert_eq!(lines.len(), limits::FAULTS + 1);
    assert!(lines.iter().any(|line| line.starts_with("error") && line.contains("7 more faults are not listed")));
}

#[test]
fn an_error_after_many_warnings_is_listed() {
    let events = "{ name = 'late', time = 2 },".repeat(limits::FAULTS + 1);
    let keys = "[{ time = 1, value = 0 }, { time = 0, value = 0 }]";
    let body = format!(
        "animation = [{{ name = 'A', length = 1, event = [{events}] }}, \
         {{ name = 'B', track = [{{ property = 'opacity', keys = {keys} }}] }}]"
    );
    let codes: Vec<_> = errors(&main(&body).compile(MAIN).unit).iter().map(|error| error.code).collect();
    assert_eq!(codes, [Code::KeyOrder]);
}

#[cfg(unix)]
#[test]
fn loops_of_links_end() {
    let files = main("extends = 'again/main.wbp.toml'").blueprint("other", "extends = 'ring.wbp.toml'");
    for (target, link) in [(".", "again"), ("ring.wbp.toml", "ring.wbp.toml")] {
        std::os::unix::fs::symlink(target, files.path(link)).unwrap();
    }
    let codes = [MAIN, "other.wbp.toml"].map(|name| files.compile(name).diagnostics[0].code);
    assert_eq!(codes, [Code::Cycle, Code::Unreadable]);
}

#[test]
fn many_parameters_and_states() {
    let params = |count| format!("param = [{}]", repeat(count, |n| format!("{{ name = 'P{n}', type = 'flag' }},")));
    let uses =
        |count| repeat(count, |n| format!("[[widget]]\nname = 'W{n}'\nkind = 'Image'\nvisibility.param = 'P{n}'\n"));
    let used = |count| main(&format!("{}\n{}", params(count), uses(count)));
    assert_eq!(used(limits::PARAMS).compile(MAIN).bundle().validate(), Ok(()));
    assert_refused(used(limits::PARAMS + 1), "1001 parameters");

    let states = format!("state = [{}]", repeat(limits::STATES, |n| format!("{{ name = 'S{n}' }},")));
    assert_eq!(main(&states).compile(MAIN).bundle().validate(), Ok(()));
    let child = main("extends = 'base.wbp.toml'\nstate = [{ name = 'Own' }]");
    assert_refused(child.blueprint("base", &states), "1001 states");
}

#[test]
fn many_parameters_in_one_track_or_arguments_in_one_text() {
    let track = |first: &str| {
        let params = repeat(limits::TERMS, |n| format!("{{ name = 'P{n}', type = 'number' }},"));
        let keys = repeat(limits::TERMS, |n| format!("{{ time = {n}, value = {{ param = 'P{n}' }} }},"));
        let track = format!("{{ property = 'opacity', keys = [{{ time = -1, value = {first} }}, {keys}] }}");
        main(&format!("param = [{params}]\nanimation = [{{ name = 'A', track = [{track}] }}]"))
    };
    assert_eq!(track("{ param = 'p0' }").compile(MAIN).bundle().validate(), Ok(()));
    assert_refused(track("{ resting = true }"), "more than 8 parameters");

    let text = |count| {
        let args = repeat(count, |n| format!("text.args.a{n} = 1\n"));
        main(&format!("[[widget]]\nname = 'W'\nkind = 'TextBlock'\ntext.key = 'k'\n{args}"))
    };
    assert_eq!(text(limits::ARGUMENTS).compile(MAIN).bundle().validate(), Ok(()));
    assert_refused(text(limits::ARGUMENTS + 1), "32 arguments");
}

#[test]
fn large_themes() {
    let theme = |body: String| main("theme = 'a.theme.toml'").theme("a", &body);
    let tokens = |count| theme(format!("[token]\n{}", repeat(count, |n| format!("t{n} = 1\n"))));
    let token = |bytes| theme(format!("token.a = '{}'", "a".repeat(bytes)));
    let style = |count| theme(format!("[style.S.custom]\n{}", repeat(count, |n| format!("c{n} = 1\n"))));
    let cases: [(&dyn Fn(usize) -> Files, _, _); 3] = [
        (&tokens, limits::TOKENS, "10000 tokens"),
        (&token, limits::TOKEN_BYTES, "1024 bytes"),
        (&style, limits::STYLE_VALUES, "64 values"),
    ];
    for (files, limit, words) in cases {
        files(limit).compile(MAIN).assert(&[]);
        assert_refused(files(limit + 1), words);
    }
    assert_refused(theme(format!("style.S.column_fill = [{}]", "1,".repeat(limits::TOKEN_BYTES))), "1024 bytes");
}

#[test]
fn a_long_chain_of_tokens_in_either_order() {
    for name in [|n: usize| 1000 + n, |n: usize| 9999 - n] {
        let chain = |count: usize| {
            let links = repeat(count - 1, |n| format!("t{} = {{ token = 't{}' }}\n", name(n), name(n + 1)));
            main("theme = 'a.theme.toml'").theme("a", &format!("[token]\n{links}t{} = 1", name(count - 1)))
        };
        chain(limits::TOKEN_DEPTH).compile(MAIN).assert(&[]);
        [limits::TOKEN_DEPTH + 1, 5000].into_iter().for_each(|count| assert_refused(chain(count), "32 deep"));
    }
}

#[test]
fn an_outer_theme_cannot_take_an_instance_past_the_limits() {
    let labels = repeat(200, |n| format!("[[widget]]\nname = 'W{n}'\nkind = 'TextBlock'\ntext.token = 'a'\n"));
    let copies = repeat(200, |n| format!("[[widget]]\nname = 'W{n}'\nblueprint = 'inner.wbp.toml'\n"));
    let files = main(&format!("theme = 'long.theme.toml'\n{copies}"))
        .theme("long", &format!("token.a = '{}'", "a".repeat(limits::TOKEN_BYTES)))
        .theme("short", "token.a = 'a'")
        .blueprint("inner", &format!("theme = 'short.theme.toml'\n{labels}"));
    assert_refused(files, "under the outermost theme");
}

fn main(body: &str) -> Files {
    Files::new().blueprint("main", body)
}

fn repeat(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect()
}

#[track_caller]
#[test]
fn each_blueprint_with_rich_text_counts_its_copy_of_the_styles() {
    let theme = repeat(1000, |n| format!("style.S{n}.font = '{}'\n", "f".repeat(500)));
    let nests = repeat(64, |n| format!("{{ name = 'W{n}', blueprint = 'part{n}.wbp.toml' }},"));
    let part = "theme = 'a.theme.toml'\nwidget = [{ name = 'A', kind = 'RichTextBlock' }]";
    let files = main(&format!("widget = [{nests}]")).theme("a", &theme);
    assert_refused((0..64).fold(files, |files, n| files.blueprint(&format!("part{n}"), part)), "MiB");
}

fn assert_refused(files: Files, words: &str) {
    let lines = files.compile(MAIN).lines();
    assert!(matches!(&lines[..], [line] if line.contains("wbp::too_large") && line.contains(words)), "{lines:#?}");
}
