//! Files that another program has open, which Windows will not replace.

use std::fs::File;
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::path::Path;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use crate::folder::*;
use crate::project::Project;
use crate::run::command;

const RENAME: [&str; 4] = ["rename", FROM, "A", "C"];
const PLOT: [&str; 4] = ["plot", FROM, "-o", "plot.svg"];

fn project() -> Project {
    let child = "format = 1\nextends = 'from.wbp.toml'\nset = { 'A.text' = 'x' }\n";
    Project::of(&[(FROM, &going(&track("A", "opacity", "", "1"))), (TO, child), ("plot.svg", "")])
}

fn hold(path: &Path) -> io::Result<File> {
    const FILE_SHARE_READ: u32 = 1;
    File::options().read(true).share_mode(FILE_SHARE_READ).open(path)
}

#[test]
fn a_file_that_stays_open_stops_the_save_and_nothing_is_left_behind() {
    for (arguments, name) in [(RENAME, FROM), (RENAME, TO), (PLOT, "plot.svg")] {
        let project = project();
        let _held = hold(&project.path(name)).unwrap();
        project.refuses(&arguments, 2, "close any program that has it open");
    }
}

#[test]
fn a_save_waits_for_a_file_that_is_soon_closed() {
    for (arguments, name) in [(RENAME, TO), (PLOT, "plot.svg")] {
        let project = project();
        let (before, held) = (project.files(), hold(&project.path(name)).unwrap());
        let mut child = command(&project.path(""), &arguments).stdout(Stdio::null()).spawn().expect("wbp starts");
        while project.files().len() == before.len() && child.try_wait().expect("a process").is_none() {}
        sleep(Duration::from_millis(300));
        drop(held);
        assert!(child.wait().expect("it ends").success(), "{arguments:?}");
        assert_ne!(project.read(name), before[&project.path(name)]);
        assert!(project.files().keys().eq(before.keys()));
    }
}

#[test]
fn a_temporary_file_is_removed_once_a_scanner_lets_go_of_it() {
    let project = project();
    let (before, _held) = (project.files(), hold(&project.path("plot.svg")).unwrap());
    let mut child = command(&project.path(""), &PLOT).stderr(Stdio::null()).spawn().expect("wbp starts");
    let hold_new_file = || hold(project.files().keys().find(|path| !before.contains_key(*path))?).ok();
    let scanned = loop {
        assert_eq!(child.try_wait().expect("a process"), None);
        if let Some(file) = hold_new_file() {
            break file;
        }
    };
    // Longer than the attempts to rename it, and shorter than those to remove it as well.
    sleep(Duration::from_millis(2500));
    drop(scanned);
    assert_eq!(child.wait().expect("it ends").code(), Some(2));
    assert_eq!(project.files(), before);
}
