//! Brings the blueprints to trybuild's scratch package, which is where the derive looks for them.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use wbp_unreal::asset::write::{Engine, Options, write, write_with};
use wbp_unreal::asset::{Animation, Asset, ObjectPath, Section, Track, WidgetBlueprint};

pub fn install() {
    let folder = target_folder().join("tests/trybuild").join(env!("CARGO_PKG_NAME")).join("ui");
    if folder.exists() {
        fs::remove_dir_all(&folder).expect("the old copy is removed");
    }
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("ui"), &folder);
    for (name, bytes) in generated() {
        fs::write(folder.join(name), bytes).expect("the blueprint is written");
    }
}

/// Asks as trybuild does, so that both get the same answer.
fn target_folder() -> PathBuf {
    let output = Command::new(env!("CARGO")).args(["metadata", "--no-deps", "--format-version=1"]).output();
    let metadata: serde_json::Value = serde_json::from_slice(&output.expect("cargo runs").stdout).expect("JSON");
    metadata["target_directory"].as_str().expect("a target folder").into()
}

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).expect("the file is copied");
        return;
    }
    fs::create_dir_all(to).expect("the folder is made");
    for entry in fs::read_dir(from).expect("the folder is listed").flatten() {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

/// The blueprints that are binary, or too long to keep.
fn generated() -> [(&'static str, Vec<u8>); 10] {
    let animation =
        |name: &str| Animation { name: name.into(), movie_scene: Some(name.into()), ..Animation::default() };
    let asset = |parent_class, animations| {
        Asset::WidgetBlueprint(WidgetBlueprint { name: "Hud".into(), parent_class, animations, ..Default::default() })
    };
    let hud = asset(None, vec![animation("Fire"), animation("Reload")]);
    let twins = vec![animation("Fire"), Animation { name: "FireCopy".into(), ..animation("Fire") }];
    let sound = Track { class: "MovieSceneAudioTrack".into(), sections: vec![Section::default()], ..Track::default() };
    let with_sound = vec![Animation { tracks: vec![sound], ..animation("Fire") }];
    let orphan = asset(Some(ObjectPath::new("/Game/Base", "Base_C")), Vec::new());
    let moved = Asset::Redirector { destination: ObjectPath::new("/Game/UI/Hud", "Hud") };
    [
        ("Hud.uasset", write(&hud, Engine::V5_7)),
        ("Newer.uasset", write(&hud, Engine::Newer)),
        ("Cooked.uasset", write_with(&hud, Engine::V5_7, Options { cooked: true, ..Options::default() })),
        ("CutShort.uasset", write(&hud, Engine::V5_7)[..40].to_vec()),
        ("Moved.uasset", write(&moved, Engine::V5_7)),
        ("Orphan.uasset", write(&orphan, Engine::V5_7)),
        ("Sound.uasset", write(&asset(None, with_sound), Engine::V5_7)),
        ("Twins.uasset", write(&asset(None, twins), Engine::V5_7)),
        ("Pointer.uasset", b"version https://git-lfs.github.com/spec/v1\nsize 9\n".to_vec()),
        ("faulty/too_deep.wbp.toml", too_deep().into_bytes()),
    ]
}

fn too_deep() -> String {
    let mut text = "format = 1\n[[widget]]\nname = \"Box0\"\nkind = \"Overlay\"\n".to_owned();
    for level in 1..300 {
        writeln!(text, "[[widget]]\nname = \"Box{level}\"\nkind = \"Overlay\"\nparent = \"Box{}\"", level - 1)
            .expect("a string takes any text");
    }
    text
}
