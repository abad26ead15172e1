//! `wbp convert`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use wbp_compiler::Loader;
use wbp_model::name::Plain;

use super::{Verdict, load, with_unit};
use crate::convert::{self, Context};
use crate::failure::Failure;
use crate::output::{self, Pipe};
use crate::{paths, unreal};

#[derive(clap::Args)]
pub struct Convert {
    /// A `.uasset` file
    file: PathBuf,
    /// Write to this file, and nest by path the blueprints that are at hand
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// For git's `textconv`: read this file alone, list nothing on standard error, and describe any other asset in a line
    #[arg(long, conflicts_with = "output")]
    textconv: bool,
}

impl Convert {
    pub fn run(self, out: &mut dyn Write) -> Result<Verdict, Failure> {
        if !paths::ends_in(&self.file, ".uasset") {
            return Err(Failure::NotAnAsset(self.file));
        }
        if self.textconv {
            return self.textconv(out);
        }
        let unit = load(&mut Loader::default(), &self.file)?;
        with_unit(&unit, || {
            let kinds = unreal::nearest_kinds(&paths::resolve(&self.file)?, &unit);
            let folder = self.output.as_deref().map(|output| output.parent().unwrap_or(Path::new("")));
            let converted = convert::convert(&unit, &Context { kinds, folder });
            match &self.output {
                Some(path) if !paths::ends_in(path, ".toml") => return Err(Failure::NotToml(path.clone())),
                Some(path) => output::save(path, converted.text.as_bytes())?,
                None => out.write_all(converted.text.as_bytes())?,
            }
            let mut errors = Pipe(io::stderr().lock());
            Ok(converted.left_out.iter().try_for_each(|what| writeln!(errors, "left out: {}", Plain(what)))?)
        })
    }

    /// git compares a copy in a temporary folder with the file in its project, and gives up if the command fails.
    fn textconv(&self, out: &mut dyn Write) -> Result<Verdict, Failure> {
        let unit = load(&mut Loader::default().standalone(), &self.file)?;
        match unit.diagnostics.iter().find(|diagnostic| diagnostic.is_error()) {
            Some(error) => writeln!(out, "# {}", error.message)?,
            None => out.write_all(convert::convert(&unit, &Context::default()).text.as_bytes())?,
        }
        // Without this, a change to what TOML does not carry, such as the graph, would show as no change at all.
        writeln!(out, "\n# content {:016x}", unit.fingerprint.0)?;
        Ok(Verdict::Fine)
    }
}
