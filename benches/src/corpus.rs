//! Large Unreal projects, made of copies of real assets.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::{Outcome, write};

/// Real blueprints and other assets, and headers with the bindings of real classes.
#[derive(Default)]
pub struct Corpus {
    blueprints: Vec<PathBuf>,
    others: Vec<PathBuf>,
    /// The header of each class.
    headers: BTreeMap<String, String>,
}

impl Corpus {
    /// Reads the folder that `WBP_CORPUS` names.
    pub fn read() -> Outcome<Self> {
        let folder = std::env::var_os("WBP_CORPUS").ok_or("set WBP_CORPUS")?;
        let mut corpus = Self::default();
        let mut projects = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
        projects.sort();
        for project in projects.iter().filter(|project| project.is_dir()) {
            let expected: Value = serde_json::from_slice(&fs::read(project.join("expected.json"))?)?;
            for (path, file) in expected["files"].as_object().into_iter().flatten() {
                let list = if file["kind"] == "widget_blueprint" { &mut corpus.blueprints } else { &mut corpus.others };
                list.push(project.join(path));
            }
            for class in expected["cpp_classes"].as_array().into_iter().flatten() {
                corpus.headers.insert(class["name"].as_str().ok_or("a class needs a name")?.to_owned(), header(class)?);
            }
        }
        Ok(corpus)
    }

    /// Writes `count` blueprints, as many headers and four times as many other assets. Returns the first two lots.
    pub fn generate(&self, root: &Path, count: usize) -> Outcome<Vec<String>> {
        write(root.join("Game.uproject"), "{}")?;
        let mut files = Vec::new();
        let mut real = self.headers.values().cloned();
        for number in 0..count {
            let folder = number / 50;
            let (blueprint, source) =
                (format!("Content/UI/{folder}/W{number}.uasset"), format!("Source/Game/{folder}/C{number}.h"));
            write(root.join(&blueprint), fs::read(&self.blueprints[number % self.blueprints.len()])?)?;
            let filler = || header(&serde_json::json!({ "name": format!("UFiller{number}"), "base": "UUserWidget" }));
            write(root.join(&source), real.next().map_or_else(filler, Ok)?)?;
            for nth in 0..4 {
                let other = fs::read(&self.others[nth % self.others.len()])?;
                write(root.join(format!("Content/Art/{folder}/A{number}_{nth}.uasset")), other)?;
            }
            files.extend([blueprint, source]);
        }
        Ok(files)
    }
}

/// A header of about 3 KB with the class's bindings.
fn header(class: &Value) -> Outcome<String> {
    let word = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let (name, base) = (word(&class["name"]), word(&class["base"]));
    let mut text =
        format!("#pragma once\n\n#include \"CoreMinimal.h\"\n\nUCLASS()\nclass GAME_API {name} : public {base}\n{{\n");
    for property in class["properties"].as_array().into_iter().flatten() {
        let optional = if property["optional"] == true { ", OptionalWidget" } else { "" };
        let [meta, ty, name] = ["meta", "type", "name"].map(|key| word(&property[key]));
        writeln!(text, "\tUPROPERTY(Transient, meta = ({meta}{optional}))\n\tTObjectPtr<{ty}> {name};\n")?;
    }
    for nth in 0..10 {
        writeln!(text, "\t/** How strongly the widget answers, before any scaling. */")?;
        writeln!(
            text,
            "\tUPROPERTY(EditAnywhere, BlueprintReadWrite, Category = \"Look\")\n\tfloat Amount{nth} = 1.f;\n"
        )?;
        writeln!(text, "\tUFUNCTION(BlueprintCallable)\n\tfloat GetAmount{nth}() const {{ return Amount{nth}; }}\n")?;
    }
    Ok(text + "};\n")
}
