//! `wbp schema`.

use std::collections::BTreeSet;

use serde_json::Value;
use wbp_model::{Property, Setting};

use crate::folder::TO;
use crate::project::Project;
use crate::run::{list, text};

#[test]
fn the_kept_schema_is_the_printed_one() {
    let kept = [
        (&["schema"][..], include_str!("../../../docs/wbp.schema.json"), "wbp"),
        (&["schema", "--theme"], include_str!("../../../docs/theme.schema.json"), "theme"),
    ];
    for (arguments, kept, name) in kept {
        let is_current = Project::bare().ok(arguments).out == kept.replace("\r\n", "\n");
        assert!(is_current, "run `wbp {} > docs/{name}.schema.json`", arguments.join(" "));
    }
}

fn keys(table: &Value) -> BTreeSet<String> {
    table["properties"].as_object().expect("a table").keys().cloned().collect()
}

#[test]
fn each_table_allows_the_keys_that_the_reader_knows_and_no_others() {
    let schema = Project::bare().ok(&["schema"]).json();
    let inside = |table: &Value, key: &str| table["properties"][key]["items"].clone();
    let animation = inside(&schema, "animation");
    let track = inside(&animation, "track");
    let in_track = "format = 1\n[[animation]]\nname = 'A'\n[[animation.track]]\nproperty = 'opacity'\n";
    let tables = [
        (inside(&schema, "widget"), "format = 1\n[[widget]]\nname = 'A'\nkind = 'Image'\n".to_owned()),
        (inside(&animation, "event"), "format = 1\n[[animation]]\nname = 'A'\n[[animation.event]]\n".to_owned()),
        (inside(&track, "keys"), format!("{in_track}[[animation.track.keys]]\n")),
        (inside(&schema, "param"), "format = 1\n[[param]]\n".to_owned()),
        (inside(&schema, "state"), "format = 1\n[[state]]\n".to_owned()),
        (track, in_track.to_owned()),
        (animation, "format = 1\n[[animation]]\nname = 'A'\n".to_owned()),
        (schema, "format = 1\n".to_owned()),
    ];
    // The reader cannot list its keys, so every word that it may know is tried in every table.
    let mut words: BTreeSet<_> = tables.iter().flat_map(|(table, _)| keys(table)).collect();
    words.extend(Property::BUILT_IN.iter().map(ToString::to_string));
    words.extend(Setting::ALL.iter().map(|setting| setting.name().to_owned()));
    words.insert("nonsense".to_owned());
    let value = |word: &str| {
        let mut groups = Property::BUILT_IN.iter().filter_map(Property::group).chain([("custom", "Glow")]);
        groups.find(|(group, _)| *group == word).map_or("1".to_owned(), |(_, member)| format!("{{ {member} = 1 }}"))
    };
    for (table, opening) in tables {
        let own = opening.rsplit("]]").next().unwrap();
        let tried = words.iter().filter(|word| !own.lines().any(|line| line.starts_with(&format!("{word} ="))));
        let files = tried.map(|word| (word, format!("{opening}'{word}' = {}\n", value(word))));
        let project = files.fold(Project::of(&[]), |project, (word, text)| project.file(&format!("{word}/{TO}"), text));
        let report = project.check(&[]).json();
        let refused = list(&report["diagnostics"]).iter().filter(|each| each["code"] == "wbp::unknown_key");
        let refused: BTreeSet<_> =
            refused.filter_map(|each| text(&each["blueprint"]).split(['/', '\\']).next()).map(String::from).collect();
        assert_eq!(&words - &refused, keys(&table), "{opening}");
    }
}
