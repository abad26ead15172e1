//! Fills `corpus/` with inputs to start from, made from this repository's tests.

// The tests' asset that uses everything the writer can store.
#[path = "../../unreal/tests/written/sample.rs"]
mod sample;

use std::fs;
use std::io::Result;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use wbp_fuzz::scene::Scene;
use wbp_fuzz::{FIXTURES, SEPARATOR, sample_script};
use wbp_unreal::asset::write::{Engine, Options, ScriptOptions, write, write_with};
use wbp_unreal::asset::{Asset, ObjectPath, WidgetBlueprint};

fn main() -> Result<()> {
    let assets = assets();
    save("asset", &assets)?;
    save("script", &scripts())?;

    let folders = ["tests/ui", "tests/ui/controls", "tests/frozen/format-1", "bevy/assets/ui", "ui-tests/ui/faulty"];
    let mut blueprints = read(&folders, ".toml")?;
    let rich =
        "format = 1\ntheme = 'a.theme.toml'\nwidget = [{ name = 'A', kind = 'RichTextBlock', text = '<a>b</>' }]";
    blueprints
        .push([rich.as_bytes(), SEPARATOR, b"format = 1\nstyle.a = { color = '#ff0000', font_size = 9 }"].concat());
    let bodies = strings(&["tests/tests/suite", "tests/tests/playback"])?;
    let bodies = bodies.iter().filter(|text| text.contains("name = "));
    blueprints.extend(bodies.map(|body| format!("format = 1\n{}", body.replace('»', "")).into_bytes()));
    blueprints.push([&assets[0][..], SEPARATOR, &bare_asset()].concat());
    blueprints.push([b"format = 1\nextends = 'a.uasset'", SEPARATOR, &assets[0]].concat());
    for (blueprint, (name, theme)) in [(FIXTURES[4].1, FIXTURES[7]), (FIXTURES[5].1, FIXTURES[6])] {
        // With the theme as its own, as one to switch to, and as the outermost.
        let outer = format!("format = 1\ntheme = 'a.theme.toml'\nextends = '{}'", FIXTURES[4].0);
        let firsts = [blueprint.replace(name, "a.theme.toml"), blueprint.to_owned(), outer];
        blueprints.extend(firsts.map(|first| [first.as_bytes(), SEPARATOR, theme.as_bytes()].concat()));
    }
    blueprints.extend(assets);
    save("play", &blueprints)?;

    let units = blueprints.iter().map(|files| wbp_fuzz::load(files));
    let sound = units.filter(|unit| wbp_compiler::errors(unit).is_empty());
    save("class", &sound.map(|unit| wbp_compiler::bake(&unit).encode()).collect::<Vec<_>>())?;

    save("attributes", &read(&["ui-tests/fail", "ui-tests/pass", "ui-tests/warn"], ".rs")?)?;

    let headers = strings(&["unreal/tests/project", "cli/tests/check"])?.into_iter();
    let words = ["UCLASS", "USTRUCT", "UENUM", "UINTERFACE", "DELEGATE", "UPROPERTY", "UFUNCTION", "#if", "Redirects"];
    let headers = headers.filter(|text| words.iter().any(|word| text.contains(word)));
    save("header", &headers.map(|text| format!("UCLASS() class UA : UB {{\n{text}\n}};").into()).collect::<Vec<_>>())?;

    save("gltf", &scenes())
}

fn assets() -> Vec<Vec<u8>> {
    let doubles = Options { double_channels: true, ..Options::default() };
    let of = |engine| sample::assets().map(|asset| write(&asset, engine));
    Engine::ALL.into_iter().flat_map(of).chain([write_with(&sample::assets()[0], Engine::V5_7, doubles)]).collect()
}

fn scripts() -> Vec<Vec<u8>> {
    let labelled = sample_script::texts().into_iter().map(|label| ScriptOptions { label, ..ScriptOptions::default() });
    let maps = ScriptOptions { map_pins: true, ..ScriptOptions::default() };
    let mut seeds: Vec<_> = labelled.chain([maps]).flat_map(|options| sample_script::files(&options)).collect();
    seeds.push([&seeds[0][..], SEPARATOR, wbp_fuzz::HEADER.as_bytes()].concat());
    seeds
}

/// One that names no other.
fn bare_asset() -> Vec<u8> {
    let parent_class = Some(ObjectPath::new("/Script/UMG", "UserWidget"));
    let blueprint = WidgetBlueprint { parent_class, widgets: vec![sample::widget("A", None)], ..sample::menu() };
    write(&Asset::WidgetBlueprint(blueprint), Engine::V5_7)
}

fn scenes() -> Vec<Vec<u8>> {
    let scene = Scene::of(&[("A", 1.0)]);
    let mut seeds = vec![scene.glb(), Scene::of(&[("A", 1.0), ("A", 2.0)]).glb()];
    for uri in ["a%20b.bin".to_owned(), format!("data:application/octet-stream;base64,{}", "A".repeat(208))] {
        let (mut document, _) = scene.parts();
        document["buffers"][0]["uri"] = uri.into();
        seeds.push(document.to_string().into());
        document["bufferViews"][0]["byteStride"] = 12.into();
        document["meshes"][0]["primitives"][0]["mode"] = 4.into();
        document["accessors"][3]["componentType"] = 5121.into();
        document["accessors"][0]["sparse"] = serde_json::json!({
            "count": 1,
            "indices": { "bufferView": 4, "byteOffset": 0, "componentType": 5123 },
            "values": { "bufferView": 1, "byteOffset": 0 },
        });
        seeds.push(document.to_string().into());
    }
    seeds
}

/// The files in these folders of the repository whose names end in `suffix`.
fn read(folders: &[&str], suffix: &str) -> Result<Vec<Vec<u8>>> {
    let mut files = Vec::new();
    for folder in folders {
        for entry in fs::read_dir(here().join("..").join(folder))? {
            let path = entry?.path();
            if path.to_string_lossy().ends_with(suffix) {
                files.push(fs::read(path)?);
            }
        }
    }
    Ok(files)
}

/// The string literals of the tests in these folders.
fn strings(folders: &[&str]) -> Result<Vec<String>> {
    let parse = |bytes: Vec<u8>| String::from_utf8(bytes).ok()?.parse::<TokenStream>().ok();
    let mut tokens: Vec<_> = read(folders, ".rs")?.into_iter().filter_map(parse).flatten().collect();
    let mut strings = Vec::new();
    while let Some(token) = tokens.pop() {
        match token {
            TokenTree::Group(group) => tokens.extend(group.stream()),
            token => strings.extend(syn::parse2::<syn::LitStr>(token.into()).map(|literal| literal.value())),
        }
    }
    Ok(strings)
}

fn save(target: &str, seeds: &[Vec<u8>]) -> Result<()> {
    let folder = here().join("corpus").join(target);
    fs::create_dir_all(&folder)?;
    seeds.iter().enumerate().try_for_each(|(number, seed)| fs::write(folder.join(format!("seed-{number}")), seed))
}

fn here() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).to_owned()
}
