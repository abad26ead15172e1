//! The bytes on the wire, which a game of an earlier release must still understand or else refuse.

use std::io::{Read, Write};
use std::net::TcpStream;

use twox_hash::XxHash3_64;
use wbp_tests::scene::Scene;

use crate::studio::Studio;

/// The length and hash of each version's outline, blueprint and mesh.
/// If the test fails, raise `protocol::VERSION` and add a row. Never change one.
const RELEASED: [(u32, [(usize, u64); 3]); 2] = [
    (1, [(69, 0x6b11676977081bbd), (604, 0xf4b28637e16f4c9a), (226, 0x4e4527bee44bb0a7)]),
    (2, [(69, 0xce13296a3a524a40), (1549, 0xd4e2b3537c46dde0), (226, 0x4e4527bee44bb0a7)]),
];

/// It has each variant of the compiled class's values and segments. Its numbers are exact on every platform.
const BLUEPRINT: &str = "format = 1
theme = 'a.theme.toml'
param = [{ name = 'Count', type = 'integer', default = 3, transition = { token = 'slow' } }]
state = [{ name = 'On', when = 'pressed', of = 'Title', set = { 'Title.scale.x' = 2 }, loop = 'In' }]
[[widget]]
name = 'Root'
kind = 'CanvasPanel'
class = 'Own'
clip = true
image = 'a.png'
visibility = 'hidden'
custom.Lit = true
[[widget]]
name = 'Title'
kind = 'TextBlock'
parent = 'Root'
anchors = [0, 1]
font_size = 12
style = 'Body'
pivot = [{ token = 'slow.time' }, 0]
scale = [1, 2]
color = [1, 0.5, 0, 1]
text = { key = 'k', default = 'Hi' }
[[widget]]
name = 'Inner'
blueprint = '.inner.wbp.toml'
set = { 'Bar.percent' = 0.5 }
params = { Turn = { param = 'Count' } }
[[animation]]
name = 'In'
event = [{ name = 'shown', time = 1 }]
[[animation.track]]
widget = 'Title'
property = 'translation.x'
additive = true
start = 0.5
before = 'cycle'
after = 'oscillate'
keys = [
  { time = 0, value = 0, ease = 'back-out' },
  { time = 1, value = 1, ease = 'cubic-bezier(0.25, 0, 0.5, 1)' },
  { time = 2, value = 3 },
]
[[animation.track]]
widget = 'Title'
property = 'text'
keys = [{ time = 0, value = 'Go' }, { time = 1, value = { key = 'n', args = { a = 1, b = { param = 'Count' } } } }]
[[animation.track]]
property = 'opacity'
keys = [{ time = 0, value = { resting = true } }, { time = { token = 'slow.time' }, value = { param = 'Count' } }]";

const INNER: &str = "format = 1
param = [{ name = 'Turn', type = 'number' }]
widget = [{ name = 'Bar', kind = 'ProgressBar', rotation = { param = 'Turn' } }]";

#[test]
fn the_bytes_change_only_with_the_version() {
    let studio = Studio::new(&[
        ("a.wbp.toml", BLUEPRINT.as_bytes()),
        (".inner.wbp.toml", INNER.as_bytes()),
        ("a.theme.toml", b"format = 1\ntoken.slow = { time = 2, ease = 'quad-in' }\nstyle.Body.opacity = 0.5"),
        ("b.glb", &Scene::of(&[("Crate", 1.0)]).glb()),
    ]);
    let mut stream = TcpStream::connect(studio.server.address()).unwrap();
    let mut greeting = [0; 12];
    stream.read_exact(&mut greeting).and_then(|()| stream.write_all(&greeting)).unwrap();

    let subscribe = |key: u64| [&[1][..], &key.to_le_bytes(), &[7, 0]].concat();
    let mesh = XxHash3_64::oneshot_with_seed(XxHash3_64::oneshot(b"b.glb"), b"Crate");
    let replies = [vec![0, 0], subscribe(XxHash3_64::oneshot(b"a.wbp.toml")), subscribe(mesh)].map(|request| {
        let mut length = (request.len() as u32).to_le_bytes();
        stream.write_all(&[&length[..], &request].concat()).and_then(|()| stream.read_exact(&mut length)).unwrap();
        let mut reply = vec![0; u32::from_le_bytes(length) as usize];
        stream.read_exact(&mut reply).unwrap();
        (reply.len(), XxHash3_64::oneshot(&reply))
    });
    let version = u32::from_le_bytes(*greeting.last_chunk().unwrap());
    assert_eq!(RELEASED.last(), Some(&(version, replies)));
}
