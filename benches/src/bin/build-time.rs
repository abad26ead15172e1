//! What the derive costs a user's build, beside a macro that has only syn and quote.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use wbp_benches::{Outcome, at_most, checkout, median, time, write};

const USER: &str = r#"
#[derive(wbp::Widget, Default)]
#[widget(blueprint = "menu.wbp.toml")]
pub struct Menu {
    #[bind_widget_anim]
    #[widget(transient)]
    pub anim0: wbp::Anim,
}
fn main() {
    println!("{:?}", wbp::Instance::new(Menu::default()).anim0);
}
"#;

const BARE_MACRO: &str = r#"
#[proc_macro_derive(Bare)]
pub fn bare(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let name = syn::parse_macro_input!(input as syn::DeriveInput).ident;
    quote::quote!(impl #name {}).into()
}
"#;

fn main() -> Outcome {
    let scratch = tempfile::tempdir()?;
    let (user, bare) = (scratch.path().join("user"), scratch.path().join("bare"));
    package(&user, &format!("wbp = {{ path = {:?} }}", checkout().join("runtime")), "main", USER)?;
    write(user.join("menu.wbp.toml"), blueprint(1, 1, 2)?)?;
    package(
        &bare,
        r#"derive = { path = "../derive" }"#,
        "main",
        "#[derive(derive::Bare)] pub struct Menu; fn main() {}",
    )?;
    package(&scratch.path().join("derive"), "syn = \"3\"\nquote = \"1\"\n[lib]\nproc-macro = true", "lib", BARE_MACRO)?;

    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        for (folder, samples) in [(&bare, &mut theirs), (&user, &mut ours)] {
            cargo(folder, "fetch")?;
            cargo(folder, "clean")?;
            samples.push(cargo(folder, "check")?);
        }
    }
    let (ours, theirs) = (median(ours), median(theirs));
    println!("cold `cargo check`: wbp {ours:.1} s, syn + quote {theirs:.1} s");
    at_most("  ratio", ours / theirs, 4.0);

    let [tiny, large, huge] = [(1, 1, 2), (200, 50, 5_000), (2_000, 500, 50_000)].map(|size| rebuild(&user, size));
    let (tiny, large, huge) = (tiny?, large?, huge?);
    println!(
        "`cargo build` after editing the blueprint: 2 keys {tiny:.0} ms, 5,000 {large:.0} ms, 50,000 {huge:.0} ms"
    );
    at_most("  ms added by 200 widgets, 50 animations and 5,000 keys", large - tiny, 250.0);
    at_most("  cost of ten times that input", (huge - tiny) / (large - tiny), 15.0);
    Ok(())
}

/// The median milliseconds of a rebuild after a real change to the blueprint.
fn rebuild(user: &Path, (widgets, animations, keys): (usize, usize, usize)) -> Outcome<f64> {
    let text = blueprint(widgets, animations, keys)?;
    let samples = (0..16).map(|round| {
        write(user.join("menu.wbp.toml"), text.replacen("Hello", &format!("Hello {round}"), 1))?;
        Ok(cargo(user, "build")? * 1e3)
    });
    Ok(median(samples.collect::<Outcome<Vec<_>>>()?.split_off(1)))
}

fn blueprint(widgets: usize, animations: usize, keys: usize) -> Outcome<String> {
    let mut text = "format = 1\n\n[[widget]]\nname = \"Root\"\nkind = \"VerticalBox\"\n".to_owned();
    for widget in 0..widgets {
        writeln!(
            text,
            "\n[[widget]]\nname = \"Label{widget}\"\nkind = \"TextBlock\"\nparent = \"Root\"\ntext = \"Hello\""
        )?;
    }
    let keys_per_track = keys.min(10);
    let tracks = keys / keys_per_track / animations;
    for animation in 0..animations {
        writeln!(text, "\n[[animation]]\nname = \"Anim{animation}\"")?;
        for track in 0..tracks {
            let widget = (animation * tracks + track) % widgets;
            writeln!(text, "\n[[animation.track]]\nwidget = \"Label{widget}\"\nproperty = \"opacity\"\nkeys = [")?;
            for key in 0..keys_per_track {
                writeln!(text, "  {{ time = {key}.25, value = 0.{key}5, ease = \"cubic-out\" }},")?;
            }
            writeln!(text, "]")?;
        }
    }
    Ok(text)
}

fn package(folder: &Path, dependencies: &str, target: &str, source: &str) -> Outcome {
    let name = folder.file_name().ok_or("a package needs a name")?;
    let manifest = format!("[package]\nname = {name:?}\nedition = \"2024\"\n[dependencies]\n{dependencies}\n");
    write(folder.join("Cargo.toml"), manifest)?;
    write(folder.join(format!("src/{target}.rs")), source)
}

fn cargo(folder: &Path, action: &str) -> Outcome<f64> {
    time(Command::new("cargo").arg(action).current_dir(folder).env_remove("CARGO_TARGET_DIR"))
}
