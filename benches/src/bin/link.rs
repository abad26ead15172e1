//! From a save to its being applied in a game, through a `wbp link` process, beside the least that any link could take.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use wbp::Instance;
use wbp_benches::{Outcome, at_most, build_command, median};
use wbp_link::{Client, Update};
use wbp_tests::Relay;
use wbp_tests::scene::{Scene, triangles};

const ROUNDS: usize = 41;

/// A file's name, what it stands for, and its content at each round.
type Case = (&'static str, &'static str, fn(usize) -> Vec<u8>);

const CASES: [Case; 3] = [
    ("menu.wbp.toml", "one key of 5,000, in 200 widgets and 50 animations", menu),
    ("props.glb", "one mesh of 1,000, of 36 vertices each", |round| props(1000, 12, round)),
    ("ground.glb", "one mesh of 99,999 vertices", |round| props(1, 33_333, round)),
];

fn menu(round: usize) -> Vec<u8> {
    let mut text = "format = 1\n".to_owned();
    text.extend((0..200).map(|widget| format!("[[widget]]\nname = 'W{widget}'\nkind = 'Image'\n")));
    for animation in 0..50 {
        text += &format!("[[animation]]\nname = 'A{animation}'\n");
        for widget in 0..10 {
            let value = if (animation, widget) == (0, 0) { round } else { 0 };
            let keys: String = (0..10).map(|time| format!("{{ time = {time}, value = {value} }},")).collect();
            text += &format!("[[animation.track]]\nwidget = 'W{widget}'\nproperty = 'rotation'\nkeys = [{keys}]\n");
        }
    }
    text.into_bytes()
}

fn props(meshes: usize, faces: usize, round: usize) -> Vec<u8> {
    let height = |mesh| if mesh == 0 { round as f32 } else { 0.0 };
    Scene((0..meshes).map(|mesh| (format!("Mesh{mesh}"), triangles(faces, height(mesh)))).collect()).glb()
}

fn main() -> Outcome {
    let wbp = build_command()?;
    for case in CASES {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join(case.0), case.2(0))?;
        let mut command = Command::new(&wbp);
        let mut server =
            command.args(["link", "--listen", "127.0.0.1:0"]).arg(folder.path()).stdout(Stdio::piped()).spawn()?;
        let mut log = BufReader::new(server.stdout.take().ok_or("the server has no output")?).lines();
        let outcome = log.next().ok_or("the server did not start")?.map_err(Into::into).and_then(|greeting| {
            let relay = Relay::to(greeting.rsplit(' ').next().unwrap_or_default().parse()?);
            measure(case, folder.path(), &relay)
        });
        server.kill()?;
        server.wait()?;
        outcome?;
    }
    Ok(())
}

fn measure((name, what, content): Case, folder: &Path, relay: &Relay) -> Outcome {
    let mut game = Game { client: Client::connect(relay.address.to_string(), None)?, menu: Instance::new(()) };
    while game.frame()? == 0 {}
    game.rest()?;
    let (file, first_sync) = (folder.join(name), relay.take_count());
    let (mut linked, mut copied) = (Vec::new(), Vec::new());
    for round in 1..=ROUNDS {
        let bytes = content(round);
        let start = Instant::now();
        fs::write(&file, &bytes)?;
        while game.frame()? == 0 {}
        linked.push(start.elapsed().as_secs_f64() * 1e3);
        copied.push(copy(&bytes)?);
    }
    let change = relay.take_count() / ROUNDS;
    fs::write(&file, content(ROUNDS))?;
    game.rest()?;

    println!("\n{what}\nsaving the file and copying it over loopback, ms: {:.2}", median(copied));
    at_most("save to applied, ms", median(linked), 100.0);
    println!("bytes: {first_sync} at first, {change} a change, {} an unchanged save", relay.take_count());
    if name == "props.glb" {
        at_most("a change, % of the first sync", 100.0 * change as f64 / first_sync as f64, 1.0);
    }
    Ok(())
}

/// The milliseconds to save `bytes`, read them and pass them through a socket, with no watching or parsing.
fn copy(bytes: &[u8]) -> Outcome<f64> {
    let (listener, file) = (TcpListener::bind("127.0.0.1:0")?, tempfile::NamedTempFile::new()?);
    let (mut sender, (mut receiver, _)) = (TcpStream::connect(listener.local_addr()?)?, listener.accept()?);
    let reader = thread::spawn(move || receiver.read_to_end(&mut Vec::new()));
    let start = Instant::now();
    fs::write(&file, bytes)?;
    sender.write_all(&fs::read(&file)?)?;
    drop(sender);
    reader.join().map_err(|_| "the reader panicked")??;
    Ok(start.elapsed().as_secs_f64() * 1e3)
}

struct Game {
    client: Client,
    menu: Instance<()>,
}

impl Game {
    /// Runs a frame of a millisecond, and counts the contents that it applied.
    fn frame(&mut self) -> Outcome<usize> {
        thread::sleep(Duration::from_millis(1));
        let mut applied = 0;
        for update in self.client.poll() {
            match update {
                Update::Added(id) if self.client.outline().get(id).is_some_and(|entry| entry.file() == id) => {
                    self.client.subscribe(id);
                }
                Update::Blueprint { class, .. } => applied += self.menu.swap_class(&class).map(|()| 1)?,
                Update::Mesh { .. } => applied += 1,
                Update::Broken { diagnostics, .. } => return Err(diagnostics.into()),
                Update::Disconnected(cause) => return Err(cause.into()),
                _ => {}
            }
        }
        Ok(applied)
    }

    fn rest(&mut self) -> Outcome {
        (0..500).try_for_each(|_| self.frame().map(drop))
    }
}
