//! Peers that are not what they should be, on either side.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use wbp_link::{Error, Server};

use crate::studio::*;

const GREETING: &[u8] = b"wbp-link\x02\0\0\0";
const HELLO: &[u8] = b"\x02\0\0\0\0\0";

/// Sends `bytes` to a server that requires a token, and returns its reason and all that it sent.
fn refusal(bytes: &[u8], is_closed: bool) -> (String, Vec<u8>) {
    let (folder, log) = (wbp_tests::Files::new().blueprint("secret", ""), Arc::new(Mutex::new(String::new())));
    let writer = Arc::clone(&log);
    let write = move |line: &str| writer.lock().expect("no panic").push_str(line);
    let server = Server::start(folder.path(""), any_port(), "sesame".parse().ok(), write).expect("the server starts");
    let (mut stream, mut answer) = (TcpStream::connect(server.address()).expect("it listens"), Vec::new());
    stream.write_all(bytes).expect("it reads");
    if is_closed {
        stream.shutdown(Shutdown::Write).expect("it is open");
    }
    stream.read_to_end(&mut answer).expect("it closes");
    let reason = log.lock().expect("no panic").clone();
    (reason, answer)
}

/// What a client says of a server that sends `bytes`.
fn complaint(bytes: &[u8]) -> String {
    let listener = TcpListener::bind(any_port()).expect("a free port");
    let mut game = Game::at(listener.local_addr().expect("an address"), None);
    let (mut stream, _) = listener.accept().expect("the client connects");
    stream.write_all(bytes).and_then(|()| stream.shutdown(Shutdown::Write)).expect("it reads");
    game.hear("down");
    assert!(game.client.outline().files().is_empty());
    game.news.remove(0)
}

fn framed(body: &[u8]) -> Vec<u8> {
    [GREETING, &(body.len() as u32).to_le_bytes(), body].concat()
}

#[test]
fn a_server_refuses_and_tells_nothing() {
    let cases = [
        ([GREETING, HELLO].concat(), "the token is missing or wrong"),
        (framed(b"\0\x01\x06Sesame"), "the token is missing or wrong"),
        (b"wbp-link\x01\0\0\0".to_vec(), "speaks version 1 of the link protocol, not 2"),
        (b"GET / HTTP/1.1\r\n\r\n".to_vec(), "does not speak wbp's link protocol"),
        ([GREETING, b"\xff\xff\xff\xff"].concat(), "a frame of 4294967295 bytes is past the limit of 512"),
        ([GREETING, &HELLO[..5]].concat(), "stopped before it had sent a whole frame"),
        (framed(b"\x09"), "its bytes do not decode"),
        (framed(b"\x0212345678"), "a client greets first"),
    ];
    for (bytes, expected) in cases {
        let (reason, answer) = refusal(&bytes, true);
        assert!(reason.contains(expected), "{reason}");
        assert!(answer.starts_with(GREETING) && answer.len() <= GREETING.len() + 5, "{answer:?}");
    }
}

#[test]
fn a_server_gives_up_on_a_client_that_never_greets() {
    assert!(refusal(GREETING, false).0.contains("stopped before it had sent a whole frame"));
}

#[test]
fn a_client_refuses_and_keeps_nothing() {
    let outline = |paths: &[&str]| {
        let listings =
            paths.iter().flat_map(|path| [&[path.len() as u8], path.as_bytes(), b"\x0012345678\0\0"].concat());
        framed(&[2, paths.len() as u8].into_iter().chain(listings).chain([0]).collect::<Vec<_>>())
    };
    let cases = [
        (b"wbp-link\x07\0\0\0".to_vec(), "speaks version 7 of the link protocol, not 2"),
        (b"SSH-2.0".to_vec(), "does not speak wbp's link protocol"),
        ([GREETING, b"\0\0\0\x70"].concat(), "is past the limit"),
        (outline(&["a.wbp.toml"])[..24].to_vec(), "stopped before it had sent a whole frame"),
        (framed(b"\x02\xff\xff\xff\xff\x0f"), "its bytes do not decode"),
        (framed(&vec![2; (16 << 20) + 1]), "is past the limit of 16777216"),
        (framed(b"\x0312345678\x0112345678\xff\xff\x03"), "its content is past the limit"),
        (outline(&["a.wbp.toml", "../b.wbp.toml"]), "a path leads out of the served folder"),
        (outline(&["a.wbp.toml", "a.wbp.toml"]), "two entries share a name"),
    ];
    for (bytes, expected) in cases {
        let complaint = complaint(&bytes);
        assert!(complaint.contains(expected), "{complaint}");
    }
}

#[test]
fn only_the_right_token_is_let_in() {
    let folder = wbp_tests::Files::new().blueprint("menu", "");
    let server = Server::start(folder.path(""), any_port(), "sesame".parse().ok(), |_| {}).unwrap();
    for token in [None, Some("sesam"), Some("sesame ")] {
        Game::at(server.address(), token).hear("down: the token is missing or wrong");
    }
    Game::at(server.address(), Some("sesame")).hear("added menu.wbp.toml");
}

#[test]
fn a_server_beyond_loopback_requires_a_token() {
    let folder = wbp_tests::Files::new();
    for address in ["0.0.0.0:0", "[::]:0"] {
        let outcome = Server::start(folder.path(""), address.parse().unwrap(), None, |_| {});
        assert!(matches!(outcome, Err(Error::TokenRequired(_))), "{outcome:?}");
    }
}

#[test]
fn silent_connections_keep_no_game_out_but_games_are_limited() {
    let studio = Studio::new(&[]);
    let join = || Game::at(studio.server.address(), None);
    let _silent: Vec<_> = (0..140).map(|_| TcpStream::connect(studio.server.address()).unwrap()).collect();
    let mut games: Vec<_> = (0..64).map(|_| join()).collect();
    games.iter_mut().for_each(|game| game.hear("connected"));
    join().hear("down: the server has too many clients");
}
