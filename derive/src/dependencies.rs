//! Makes cargo rebuild a struct when a file that its blueprint was made from changes or arrives.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use proc_macro2::TokenStream;
use quote::quote;
use wbp_compiler::{Theme, Unit};

/// Including a file is the only way to make cargo rebuild when it changes. Unused, the bytes are not linked.
pub fn dependencies(unit: &Unit, package: &Path) -> TokenStream {
    let mut paths = Vec::new();
    for unit in unit.all().into_iter().filter(|unit| unit.depth > 0) {
        paths.extend(unit.files().map(|file| package.join(file.path())));
        for path in unit.unused_files.iter().map(|path| package.join(path)) {
            paths.extend(if path.is_file() && File::open(&path).is_ok() { Some(path) } else { stamp(&path) });
        }
    }
    include(&paths)
}

pub fn theme_dependency(theme: &Theme, package: &Path) -> TokenStream {
    include(theme.identity.as_ref().map(|_| package.join(theme.source.path())).as_slice())
}

fn include(paths: &[PathBuf]) -> TokenStream {
    let paths = paths.iter().filter_map(|path| std::path::absolute(path).ok()?.into_os_string().into_string().ok());
    quote!(#(const _: &[::core::primitive::u8] = ::core::include_bytes!(#paths);)*)
}

/// Cargo cannot watch a file that is not there. But a file that is written during one build looks changed to the next,
/// so the struct is built again each time until `absent` arrives. `cargo build --verbose` shows the file's name.
fn stamp(absent: &Path) -> Option<PathBuf> {
    let out_dir = std::env::args_os().skip_while(|argument| argument != "--out-dir").nth(1)?;
    let stamp = Path::new(&out_dir).join(format!("wbp-waits-for-{}", absent.file_name()?.display()));
    fs::write(&stamp, absent.as_os_str().as_encoded_bytes()).ok().map(|()| stamp)
}
