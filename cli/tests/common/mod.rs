//! Runs the command as a user does.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

/// A folder in which `hud.wbp.toml` holds the `format` line and `body`.
pub fn folder(body: &str) -> TempDir {
    let folder = tempfile::tempdir().expect("a temporary folder");
    fs::write(folder.path().join("hud.wbp.toml"), format!("format = 1\n{body}")).expect("the file is written");
    folder
}

/// The exit status, standard output and standard error.
pub fn wbp(folder: &TempDir, arguments: &[&str]) -> (i32, String, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_wbp")).args(arguments).current_dir(folder).output().expect("wbp runs");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    (output.status.code().expect("an exit status"), text(output.stdout), text(output.stderr))
}
