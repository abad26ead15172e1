//! What a host needs to start from: a class read from anywhere, and every property of a widget.

use std::io;
use std::path::{Path, PathBuf};

use wbp::{Class, Play, Property, Value};

use crate::stage::*;

#[test]
fn properties_are_those_of_the_kind_and_the_custom_ones_each_once_with_its_value_now() {
    let mut stage = Stage::of(&wbp_tests::load(&format!(
        "widget = [{{ name = 'W', kind = 'ProgressBar', percent = 0.5, custom.Given = true }}]\n{}",
        animation("A", &[ramp("opacity", 0.0, 1.0, 1.0), ramp("custom.Moved", 0.0, 8.0, 1.0)], &[])
    )));
    stage.start("A", Play::once());
    stage.after(250).put(Property::Rotation, 9.0);
    let properties = stage.properties(stage.w()).unwrap();
    let named = |name| properties.iter().filter(move |(property, _)| property.to_string() == name);
    let values = |name| named(name).map(|(_, value)| value.clone()).collect::<Vec<_>>();
    for (name, number) in [("opacity", 0.25), ("percent", 0.5), ("rotation", 9.0), ("custom.Moved", 2.0)] {
        assert_eq!(values(name), [Value::Number(number)], "{name}");
    }
    assert_eq!((values("custom.Given"), values("text")), (vec![true.into()], vec![]));
}

#[test]
fn load_with_asks_for_each_file_once_by_its_plain_path() {
    let mut asked = Vec::new();
    let class = Class::load_with("ui/menu.wbp.toml", |path| {
        asked.push(path.to_owned());
        let menu = "format = 1\nextends = './base.wbp.toml'\nwidget = [{ name = 'A', blueprint = '../parts/a.wbp.toml' }, \
                    { name = 'B', blueprint = '../parts/a.wbp.toml' }]";
        Ok(if path == Path::new("ui/menu.wbp.toml") { menu } else { "format = 1" }.into())
    });
    assert_eq!(instance(&class.unwrap()).nested().count(), 2);
    asked.sort();
    assert_eq!(asked, ["parts/a.wbp.toml", "ui/base.wbp.toml", "ui/menu.wbp.toml"].map(PathBuf::from));
}

#[test]
fn load_with_reports_the_error_of_its_reader() {
    let faults = Class::load_with("menu.wbp.toml", |_| Err(io::Error::other("the archive is locked"))).unwrap_err();
    assert!(faults.to_string().contains("the archive is locked"), "{faults}");
}
