//! A conversation between a client and a server, either of which may lie, over a line that may garble.
#![no_main]

use std::sync::LazyLock;

use arbitrary::Arbitrary;
use wbp_fuzz::scene::Scene;
use wbp_link::Update;
use wbp_link::fuzzing::{Link, Parts, blueprint_parts, scene_parts};
use wbp_model::name::is_hidden;

const PATHS: [&str; 4] = ["a.wbp.toml", "b/c.wbp.toml", "d.glb", "../e"];

static SAMPLES: LazyLock<Vec<Parts>> = LazyLock::new(|| {
    let meshes = scene_parts(&Scene::of(&[("A", 1.0), ("B", 2.0)]).glb(), &[]).expect("a sound scene");
    [1, 2].map(|position| blueprint_parts(wbp_fuzz::fixture(position))).into_iter().chain(meshes).collect()
});

#[derive(Arbitrary, Debug)]
enum Step {
    Offer { path: u8, own: Option<Content>, children: Option<Vec<(u8, Content)>>, diagnostics: Option<String> },
    Withdraw { path: u8 },
    Want(u16),
    Exchange { requests: Option<Edit>, replies: Option<Edit> },
    Reconnect,
}

/// Sound parts, perhaps with one edited. The server gives them the right digests.
#[derive(Arbitrary, Debug)]
struct Content {
    sample: u8,
    edit: Option<(u8, Edit)>,
}

#[derive(Arbitrary, Debug)]
struct Edit {
    at: u16,
    removed: u8,
    added: Vec<u8>,
}

libfuzzer_sys::fuzz_target!(|steps: Vec<Step>| {
    let mut link = Link::connected();
    // Whatever the steps leave is then subscribed to and sent.
    let exchange = || Step::Exchange { requests: None, replies: None };
    for step in steps.into_iter().take(32).chain([exchange(), Step::Want(u16::MAX), exchange()]) {
        match step {
            Step::Offer { path, own, children, diagnostics } => {
                let child = |(name, content): (u8, Content)| (name.to_string(), content.parts());
                let children = children.map(|children| children.into_iter().take(8).map(child).collect());
                link.offer(PATHS[usize::from(path) % PATHS.len()], own.map(Content::parts), children, diagnostics);
            }
            Step::Withdraw { path } => link.withdraw(PATHS[usize::from(path) % PATHS.len()]),
            Step::Want(wanted) => link.want(wanted),
            Step::Exchange { requests, replies } => {
                let tamper = |edit: Option<Edit>| |bytes: &mut Vec<u8>| edit.into_iter().for_each(|it| it.apply(bytes));
                if link.ask(tamper(requests)).and_then(|()| link.answer(tamper(replies))).is_err() {
                    link.reconnect();
                }
                link.poll().into_iter().for_each(|update| take(update, &link));
            }
            Step::Reconnect => link.reconnect(),
        }
    }
});

/// Holds an update to what the client promises a game.
fn take(update: Update, link: &Link) {
    let id = match update {
        Update::Blueprint { id, class, .. } | Update::Animation { id, class, .. } => {
            wbp::Instance::with_class((), &class).expect("any class binds to no fields");
            id
        }
        Update::Mesh { id, primitives, .. } => {
            for primitive in primitives {
                assert!(primitive.indices.iter().flatten().all(|index| (*index as usize) < primitive.positions.len()));
            }
            id
        }
        Update::Broken { id, diagnostics, .. } => {
            assert!(!diagnostics.contains(|c| c != '\n' && is_hidden(c)));
            id
        }
        Update::Added(id) | Update::Mended(id) | Update::Renamed { id, .. } => id,
        _ => return,
    };
    assert!(link.outline().get(id).is_some());
}

impl Content {
    fn parts(self) -> Parts {
        let mut parts = SAMPLES[usize::from(self.sample) % SAMPLES.len()].clone();
        if let Some((part, edit)) = self.edit {
            match parts.get_mut(usize::from(part % 8)) {
                Some(part) => edit.apply(part),
                None => parts.push(edit.added),
            }
        }
        parts
    }
}

impl Edit {
    fn apply(self, bytes: &mut Vec<u8>) {
        let start = usize::from(self.at) % (bytes.len() + 1);
        bytes.splice(start..bytes.len().min(start + usize::from(self.removed)), self.added);
    }
}
