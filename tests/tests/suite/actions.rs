//! Operating controls: the actions that result, values that are tied both ways, and lists.

use std::time::Duration;

use proptest::prelude::*;
use wbp::host::{self, Operation, Rows, Tree};
use wbp::{AnyInstance, Class, Error, Instance, List, Property, Theme, Value, Widget};
use wbp_tests::Files;

#[derive(Widget, Default)]
#[widget(blueprint = "ui/controls/task.wbp.toml")]
struct Task {
    #[bind_param]
    title: String,
    #[bind_param]
    done: bool,
    #[bind_param]
    share: f32,
    #[bind_state]
    late: bool,
}

#[derive(Widget, Default)]
#[widget(blueprint = "ui/controls/form.wbp.toml", actions = FormAction, serde)]
struct Form {
    #[bind_param]
    volume: u8,
    #[bind_param]
    fullscreen: bool,
    #[bind_param]
    difficulty: usize,
    #[bind_param]
    name: String,
    #[bind_param]
    age: u32,
    #[bind_list]
    tasks: List<Task, u8>,
}

/// Operates the control at a path of names joined by dots.
fn operate(instance: &mut AnyInstance, path: &str, value: Option<Value>) -> Result<Operation, Error> {
    let (mut inner, mut handles) = (&*instance, Vec::new());
    for name in path.split('.') {
        let handle = inner.class().widget(name).expect(name);
        handles.push(handle);
        inner = inner.child_ref(handle).unwrap_or(inner);
    }
    let control = handles.pop().expect("a name");
    host::operate(instance, &handles, control, value)
}

fn act(form: &mut Instance<Form>, path: &str, value: impl Into<Value>) -> Option<FormAction> {
    operate(form, path, Some(value.into())).expect(path).action::<Form>()
}

fn get(instance: &AnyInstance, widget: &str, property: Property) -> Value {
    instance.get(instance.class().widget(widget).expect(widget), property).expect("the property")
}

fn tasks(form: &mut Instance<Form>) -> &mut dyn Rows {
    let list = form.class().widget("Tasks").expect("the list");
    host::rows(form, list).expect("a field binds it")
}

fn row(form: &AnyInstance) -> Instance<()> {
    let tree = Tree::of(form);
    Instance::with_class((), tree.widgets().find_map(host::WidgetInfo::entry).expect("an entry")).expect("it binds")
}

#[test]
fn each_control_gives_its_variant_and_writes_its_field() {
    let mut form = Instance::new(Form::default());
    assert_eq!(act(&mut form, "Back", 0), Some(FormAction::Back));
    assert_eq!(act(&mut form, "Zoom.More", 0), Some(FormAction::ZoomMore));
    assert_eq!(act(&mut form, "Volume", 6.9), Some(FormAction::Volume(6.9)));
    assert_eq!(act(&mut form, "Fullscreen.Box", true), Some(FormAction::Fullscreen(true)));
    assert_eq!(act(&mut form, "Quality", 1), Some(FormAction::Quality(FormQuality::VeryHigh)));
    assert_eq!(act(&mut form, "Hard.Box", true), Some(FormAction::Difficulty(FormDifficulty::Hard)));
    assert_eq!(act(&mut form, "Name", "Ada"), Some(FormAction::Name("Ada".to_owned())));
    assert_eq!((form.volume, form.fullscreen, form.difficulty, form.name.as_str()), (7, true, 1, "Ada"));

    assert_eq!(act(&mut form, "Easy", false), Some(FormAction::Difficulty(FormDifficulty::Easy)));
    assert_eq!((form.difficulty, get(&form, "Difficulty", Property::Value)), (0, 0.0.into()));
}

#[test]
fn a_value_that_is_tied_to_nothing_stays_in_its_control() {
    let mut form = Instance::new(Form::default());
    act(&mut form, "Gamma", 0.25);
    act(&mut form, "Sync.Box", false);
    assert_eq!(get(&form, "Gamma", Property::Value), 0.25.into());
    assert_eq!(
        get(form.child_ref(form.class().widget("Sync").unwrap()).unwrap(), "Box", Property::Checked),
        false.into()
    );
}

#[test]
fn a_field_still_drives_its_control_after_the_player_has() {
    let mut form = Instance::new(Form::default());
    act(&mut form, "Fullscreen.Box", true);
    form.fullscreen = false;
    form.tick(Duration::ZERO);
    let toggle = form.child_ref(form.class().widget("Fullscreen").unwrap()).unwrap();
    assert_eq!(get(toggle, "Box", Property::Checked), false.into());
}

#[test]
fn a_text_box_that_is_tied_to_a_number_ignores_other_text() {
    let mut form = Instance::new(Form::default());
    let ages = [" 42", "4x", "", "inf"].map(|text| act(&mut form, "Age", text).map(|_| form.age));
    assert_eq!(ages, [Some(42); 4]);
}

#[test]
fn what_does_not_fit_a_control_is_refused() {
    let mut form = Instance::new(Form::default());
    let mut refusal = |path, value| operate(&mut form, path, value).unwrap_err();
    assert_eq!(refusal("Tasks", None), Error::NotAControl);
    assert_eq!(refusal("Quality", Some(2.into())), Error::BadValue(Property::Value));
    assert_eq!(refusal("Volume", Some(f32::NAN.into())), Error::BadValue(Property::Value));
    assert_eq!(refusal("Sync.Box", None), Error::BadValue(Property::Checked));
}

/// The form's blueprints, with one replacement made in all of them.
fn edited(from: &str, to: &str) -> Result<Class, wbp::Faults> {
    let files = ["form", "pair", "task", "toggle"].into_iter().fold(Files::new(), |files, stem| {
        let text = std::fs::read_to_string(format!("{}/ui/controls/{stem}.wbp.toml", env!("CARGO_MANIFEST_DIR")));
        files.file(&format!("{stem}.wbp.toml"), text.expect(stem).replace(from, to))
    });
    files.load("form.wbp.toml")
}

#[test]
fn actions_survive_a_reload() {
    let mut form = Instance::new(Form::default());
    form.swap_class(&edited("\"Box\"", "\"Tick box\"").unwrap()).unwrap();
    assert_eq!(act(&mut form, "Fullscreen.Tick box", true), Some(FormAction::Fullscreen(true)));

    form.swap_class(&edited("[\"Low\"", "[\"Off\", \"Low\"").unwrap()).unwrap();
    assert_eq!(
        [0, 1].map(|index| act(&mut form, "Quality", index)),
        [None, Some(FormAction::Quality(FormQuality::Low))]
    );
}

#[test]
fn an_action_survives_a_reload_that_adds_or_removes_the_control_beside_it() {
    let mut form = Instance::new(Form::default());
    form.swap_class(&edited("{ name = \"Box\"", "{ name = \"Help\", kind = \"Button\" }, { name = \"Box\"").unwrap())
        .unwrap();
    assert_eq!(act(&mut form, "Fullscreen.Box", true), Some(FormAction::Fullscreen(true)));
    assert_eq!(act(&mut form, "Fullscreen.Help", 0), None);

    form.swap_class(&edited("{ name = \"Less\", kind = \"Button\" }, ", "").unwrap()).unwrap();
    assert_eq!(act(&mut form, "Zoom.More", 0), Some(FormAction::ZoomMore));
}

#[test]
fn only_the_check_box_of_a_nested_radio_button_is_a_control() {
    let class = edited("{ name = \"Box\"", "{ name = \"Icon\", kind = \"Image\" }, { name = \"Box\"").unwrap();
    let mut form = Instance::with_class(Form::default(), &class).unwrap();
    assert_eq!(operate(&mut form, "Hard.Icon", Some(true.into())), Err(Error::NotAControl));
}

#[test]
fn reading_a_row_back_keeps_what_the_game_has_changed_since_it_was_shown() {
    let mut form = Instance::new(Form::default());
    form.tasks.sync([1], |id| *id, |_, _| {});
    let mut row = row(&form);
    tasks(&mut form).show(0, &mut row);
    *form.tasks.get_mut(0).unwrap() = Task { title: "New".to_owned(), late: true, ..Task::default() };
    operate(&mut row, "Tick.Box", Some(true.into())).unwrap();
    tasks(&mut form).read_back(0, &mut row);
    let task = form.tasks.get(0).unwrap();
    assert_eq!((task.title.as_str(), task.late, task.done), ("New", true, true));
}

#[test]
fn a_sync_that_panics_leaves_a_list_that_a_host_reads_afresh() {
    for keys in [[1, 0], [9, 0]] {
        let mut list = List::<Task, u8>::default();
        list.sync([1, 2], |key| *key, |_, _| {});
        let revision = list.revision();
        let sync = std::panic::AssertUnwindSafe(|| list.sync(keys, |key| *key, |_, key| assert_ne!(key, 0)));
        assert!(std::panic::catch_unwind(sync).is_err());
        assert!(list.len() == 1 && list.revision() > revision && list.id(0).unwrap() < list.revision());
    }
}

#[test]
fn a_class_whose_entry_does_not_fit_the_rows_is_refused() {
    let mut form = Instance::new(Form::default());
    let mut refusal = |from, to| form.swap_class(&edited(from, to).unwrap()).unwrap_err().to_string();
    assert!(refusal("\"Late\"", "\"Due\"").contains("does not fit `Task`: there is no state named `late`"));
    assert!(refusal(", entry = \"task.wbp.toml\"", "").contains("a list that has an `entry`"));
}

#[test]
fn a_row_shows_its_data_and_gives_back_what_the_player_changes() {
    let mut form = Instance::new(Form::default());
    form.tasks.sync(
        [3, 4],
        |id| *id,
        |task, id| *task = Task { title: format!("T{id}"), share: 1.0, late: true, done: false },
    );
    let mut row = row(&form);
    tasks(&mut form).show(1, &mut row);
    let shown = [Property::Tooltip, Property::Opacity, Property::Rotation].map(|property| get(&row, "Drop", property));
    assert_eq!(shown, ["T4".into(), 1.0.into(), 5.0.into()]);

    let ticked = operate(&mut row, "Tick.Box", Some(true.into())).unwrap();
    tasks(&mut form).read_back(1, &mut row);
    let action = ticked.in_row(&form, &[], form.class().widget("Tasks").unwrap(), 1).unwrap().action::<Form>();
    assert_eq!(action, Some(FormAction::TasksTick(1, true)));
    assert_eq!(form.tasks.iter().map(|task| (task.done, task.late)).collect::<Vec<_>>(), [(false, true), (true, true)]);

    host::mark_built(&mut row);
    let revision = tasks(&mut form).revision();
    form.tasks.get_mut(1).unwrap().share = 0.0;
    assert_ne!(tasks(&mut form).revision(), revision);
    tasks(&mut form).show(1, &mut row);
    row.tick(Duration::from_millis(250));
    assert_eq!(get(&row, "Drop", Property::Opacity), 0.75.into());
}

#[test]
fn rows_are_not_saved() {
    let saved = serde_json::to_string(&Instance::new(Form::default()).saved()).unwrap();
    assert_eq!(saved, r#"{"volume":0,"fullscreen":false,"difficulty":0,"name":"","age":0}"#);
}

#[test]
fn a_theme_reaches_the_entry() {
    let files = Files::new()
        .file("a.theme.toml", "format = 1\ntoken.turn = 1")
        .file("b.theme.toml", "format = 1\ntoken.turn = 2")
        .file("c.theme.toml", "format = 1")
        .blueprint(
            "row",
            "theme = 'a.theme.toml'\nwidget = [{ name = 'A', kind = 'Image', rotation = { token = 'turn' } }]",
        )
        .blueprint("main", "widget = [{ name = 'List', kind = 'ListView', entry = 'row.wbp.toml' }]");
    let mut main = Instance::with_class((), &files.load("main.wbp.toml").unwrap()).unwrap();
    assert!(Theme::load(files.path("c.theme.toml")).unwrap().apply(&mut main).is_err());
    Theme::load(files.path("b.theme.toml")).unwrap().apply(&mut main).unwrap();
    assert_eq!(get(&row(&main), "A", Property::Rotation), 2.0.into());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    /// The model knows a row by its key and by how many earlier rows share that.
    #[test]
    fn a_row_is_kept_exactly_while_its_key_is(syncs in prop::collection::vec(prop::collection::vec(0..6_u8, 0..8), 1..6)) {
        let (mut list, mut before) = (List::<Task, u8>::default(), Vec::new());
        for keys in syncs {
            let revision = list.revision();
            list.sync(keys.iter(), |key| **key, |task, _| task.share += 1.0);
            prop_assert_eq!(list.len(), keys.len());
            let mut now = Vec::new();
            for (index, key) in keys.iter().enumerate() {
                let identity = (*key, keys[..index].iter().filter(|other| *other == key).count());
                let (id, updates) = (list.id(index).unwrap(), list.get(index).unwrap().share);
                match before.iter().find(|(other, _, _)| *other == identity) {
                    Some((_, old, count)) => prop_assert_eq!((id, updates), (*old, count + 1.0)),
                    None => prop_assert!(id > revision && updates == 1.0),
                }
                prop_assert!(list.key(index) == Some(key) && id < list.revision());
                now.push((identity, id, updates));
            }
            before = now;
        }
    }
}
