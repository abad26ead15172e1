//! What the host logs.

use std::cell::RefCell;
use std::io::{self, Write};
use std::sync::Once;

use bevy::log::{Level, tracing_subscriber};

thread_local!(static LOGGED: RefCell<Vec<u8>> = RefCell::default());

/// The host warns with the whole world in hand, which is on the thread of the test that runs the frame.
struct ThisThread;

impl Write for ThisThread {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        LOGGED.with_borrow_mut(|logged| logged.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The host's warnings while `run` runs.
pub fn warnings(run: impl FnOnce()) -> Vec<String> {
    static LISTEN: Once = Once::new();
    LISTEN.call_once(|| {
        tracing_subscriber::fmt().with_max_level(Level::WARN).with_ansi(false).with_writer(|| ThisThread).init()
    });
    LOGGED.take();
    run();
    let logged = String::from_utf8(LOGGED.take()).expect("the log is text");
    // A message may have several lines, and each entry starts with its year.
    let entries = logged.trim_end().split("\n20");
    entries.filter_map(|entry| Some(entry.split_once("wbp_bevy::warnings: ")?.1.to_owned())).collect()
}
