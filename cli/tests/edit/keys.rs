//! Keys arrive whole, and keep their shape when moved or stretched.

use serde_json::Value;

use crate::folder::*;
use crate::project::Project;

const CURVES: &str = "
[[animation]]
name = 'Go'
length = 1
[[animation.track]]
widget = 'A'
property = 'opacity'
before = 'linear'
after = 'cycle-with-offset'
keys = [
  { time = 0, value = 0, leave = 3, leave_weight = 0.9 },
  { time = 0.5, value = 0.6, ease = 'cubic', arrive_weight = 0.3, leave_weight = 0.2 },
  { time = 1, value = 1, arrive = -2, arrive_weight = 0.4 },
]
[[animation.track]]
widget = 'A'
property = 'scale'
after = 'oscillate'
keys = [
  { time = 0, value = [0, 1], leave = [1, -4], leave_weight = [0.2, 0.7] },
  { time = 0.3, value = [1, 2], ease = 'cubic', arrive_weight = 0.1 },
  { time = 0.6, value = [4, 3], ease = 'cubic' },
  { time = 0.9, value = [5, 0] },
]
[[animation.track]]
widget = 'B'
property = 'color'
keys = [
  { time = 0, value = '#10203040', ease = 'cubic-bezier(0.1, 2, 0.3, 1)' },
  { time = 0.4, value = [0.123, 2, 0], ease = 'bounce-out' },
  { time = 0.8, value = '#ffffff', ease = 'constant' },
  { time = 1, value = '#000000' },
]
[[animation.track]]
property = 'rotation'
additive = true
start = 0.2
end = 0.7
restore = true
keys = [{ time = 0, value = 0, ease = 'ease-in' }, { time = 1, value = 90 }]
[[animation.track]]
widget = 'B'
property = 'text'
keys = [{ time = 0, value = { key = 'k', default = 'سلام' } }, { time = 0.5, value = 'b' }]
[[animation.track]]
property = 'shear.x'
muted = true
keys = [{ time = 0, value = 1 }]
";

const TIMES: [f64; 9] = [-0.3, 0.03, 0.17, 0.33, 0.47, 0.62, 0.77, 0.95, 1.4];

fn project(length: f64) -> Project {
    let target = format!("{HEAD}[[animation]]\nname = 'Go'\nlength = {length}\n");
    Project::of(&[(FROM, &format!("{HEAD}{CURVES}")), (TO, &target)])
}

fn is_close(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_close(a, b)),
        (Value::Object(a), Value::Object(b)) => a.iter().all(|(key, a)| is_close(a, &b[key])),
        _ => a == b || a.as_f64().zip(b.as_f64()).is_some_and(|(a, b)| (a - b).abs() < 1e-3),
    }
}

#[test]
fn a_copy_samples_exactly_as_its_source() {
    let project = project(1.0);
    project.copy(&[]);
    for at in TIMES {
        assert_eq!(project.sample(TO, "Go", at), project.sample(FROM, "Go", at), "{at}");
    }
}

#[test]
fn fit_and_offset_keep_every_shape() {
    for (length, offset) in [(4.0, 0.0), (0.25, 0.0), (3.0, 0.5), (1.0, -1.0)] {
        let project = project(length);
        project.copy(&["--fit", "--offset", &offset.to_string()]);
        for at in TIMES {
            let (copy, source) =
                (project.sample(TO, "Go", offset + at * (length - offset)), project.sample(FROM, "Go", at));
            assert!(is_close(&copy, &source), "{length} {offset} {at}\n{copy}\n{source}");
        }
    }
}

#[test]
fn an_offset_alone_moves_the_keys_and_says_when_they_overrun() {
    let project = project(1.0);
    assert!(project.copy(&["--offset", "2"]).err.contains("past the end"));
    for at in TIMES {
        assert!(is_close(&project.sample(TO, "Go", at + 2.0), &project.sample(FROM, "Go", at)), "{at}");
    }
}

#[test]
fn fit_writes_out_the_length() {
    let lasting = |time| going(&track("A", "opacity", "", "1").replace("time = 0", &format!("time = {time}")));
    let project = Project::of(&[(FROM, &lasting(1)), (TO, &lasting(3))]);
    project.copy(&["--fit"]);
    assert_eq!(project.text(TO), lasting(3).replace("'Go',", "'Go', length = 3,"));
}

#[test]
fn times_that_cannot_be_are_refused() {
    project(1.0).refuses(&["copy", FROM, "Go", TO, "--fit", "--offset", "1"], 2, "no time");
    project(1.0).refuses(&["copy", FROM, "Go", TO, "--offset", "1000000"], 2, "would lie past");
    project(1.0).refuses(&["copy", FROM, "Go", "-", "--fit"], 2, "needs a target");
}
