//! What the benchmarks share. `docs/figures.md` has their commands and results.

mod corpus;
#[cfg(feature = "bevy")]
mod headless;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

pub use corpus::Corpus;
#[cfg(feature = "bevy")]
pub use headless::headless_app;

/// The outcome of a benchmark, which stops at the first failure.
pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// The root of the wbp checkout.
pub fn checkout() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

/// Builds the `wbp` command for release, and returns its path.
pub fn build_command() -> Outcome<PathBuf> {
    let build = ["build", "--release", "--package", "wbp-cli", "--target-dir", "target"];
    time(Command::new("cargo").args(build).current_dir(checkout()))?;
    Ok(checkout().join("target/release/wbp"))
}

/// The middle sample.
pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// Writes a file, and the folders that lead to it.
pub fn write(path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> Outcome {
    fs::create_dir_all(path.as_ref().parent().ok_or("a file needs a folder")?)?;
    Ok(fs::write(path, content)?)
}

/// The seconds that a command takes. It must succeed.
pub fn time(command: &mut Command) -> Outcome<f64> {
    let start = Instant::now();
    let output = command.output()?;
    if !output.status.success() {
        return Err(format!("{command:?} failed:\n{}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(start.elapsed().as_secs_f64())
}

/// Prints a figure beside the most that it should be.
pub fn at_most(what: &str, figure: f64, target: f64) {
    println!("{what}: {figure:.2} (target: at most {target}, {})", if figure <= target { "met" } else { "MISSED" });
}

/// Prints a figure beside the least that it should be.
pub fn at_least(what: &str, figure: f64, target: f64) {
    println!("{what}: {figure:.2} (target: at least {target}, {})", if figure >= target { "met" } else { "MISSED" });
}
