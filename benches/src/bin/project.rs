//! `wbp check` on a large Unreal project, beside `cat` over its blueprints and headers.
//!
//! The blueprints and other assets are copies of those in the folder that `WBP_CORPUS` names. Needs GNU `time`.

use std::process::{Command, Stdio};

use wbp_benches::{Corpus, Outcome, at_most, build_command, median, time};

fn main() -> Outcome {
    let corpus = Corpus::read()?;
    let wbp = build_command()?;
    let (large, small) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let files = corpus.generate(large.path(), 5_000)?;
    corpus.generate(small.path(), 500)?;

    // Mixing the corpus's projects sets some blueprints against another version's class.
    let arguments = ["check", "--baseline", "known.json"];
    for project in [&large, &small] {
        time(Command::new(&wbp).args(arguments).arg("--update-baseline").current_dir(project))?;
    }
    let mut samples = [const { Vec::new() }; 3];
    for _ in 0..10 {
        samples[0].push(time(Command::new("cat").args(&files).current_dir(&large).stdout(Stdio::null()))?);
        samples[1].push(time(Command::new(&wbp).args(arguments).current_dir(&large).stdout(Stdio::null()))?);
        samples[2].push(time(Command::new(&wbp).args(arguments).current_dir(&small).stdout(Stdio::null()))?);
    }
    let [cat, whole, tenth] = samples.map(|mut samples| median(samples.split_off(1)) * 1e3);
    let measured = Command::new("time").args(["-f", "%M"]).arg(&wbp).args(arguments).current_dir(&large).output()?;
    println!("{}", String::from_utf8(measured.stdout)?.lines().last().unwrap_or_default());
    println!("cat {cat:.0} ms, wbp check {whole:.0} ms, a tenth of the project {tenth:.0} ms");
    at_most("over cat", whole / cat, 2.5);
    at_most("over a tenth of the project", whole / tenth, 12.0);
    at_most("peak memory in MB", String::from_utf8(measured.stderr)?.trim().parse::<f64>()? / 1e3, 200.0);
    Ok(())
}
