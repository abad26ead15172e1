//! What the targets share.

mod controls;
mod inputs;
mod play;
// The tests' blueprint that uses everything the writer can store of graphs.
#[path = "../../unreal/tests/written/sample_script.rs"]
pub mod sample_script;
// The tests' writer of glTF files.
#[path = "../../tests/src/scene.rs"]
pub mod scene;

use std::io;
use std::path::Path;
use std::sync::Arc;

use wbp_compiler::{Diagnostic, Loader, Reader, Unit};
use wbp_model::Bundle;
use wbp_model::name::is_hidden;

pub use inputs::theme;
pub use play::play;

/// Parts the files of one input.
pub const SEPARATOR: &[u8] = b"\n%%\n";

/// Blueprints and themes that every input may name.
pub const FIXTURES: [(&str, &str); 13] = [
    ("menu.wbp.toml", include_str!("../../tests/ui/menu.wbp.toml")),
    ("button.wbp.toml", include_str!("../../tests/ui/button.wbp.toml")),
    ("banner.wbp.toml", include_str!("../../tests/ui/banner.wbp.toml")),
    ("everything.wbp.toml", include_str!("../../tests/ui/everything.wbp.toml")),
    ("inputs.wbp.toml", include_str!("../../tests/ui/inputs.wbp.toml")),
    ("status.wbp.toml", include_str!("../../tests/ui/status.wbp.toml")),
    ("night.theme.toml", include_str!("../../tests/ui/night.theme.toml")),
    ("inputs.theme.toml", include_str!("../../tests/ui/inputs.theme.toml")),
    ("form.wbp.toml", include_str!("../../tests/ui/controls/form.wbp.toml")),
    ("pair.wbp.toml", include_str!("../../tests/ui/controls/pair.wbp.toml")),
    ("task.wbp.toml", include_str!("../../tests/ui/controls/task.wbp.toml")),
    ("toggle.wbp.toml", include_str!("../../tests/ui/controls/toggle.wbp.toml")),
    ("window.wbp.toml", include_str!("../../tests/frozen/format-1/window.wbp.toml")),
];

/// Declares some of what [`sample_script::menu`] uses, and has renamed the rest.
pub const HEADER: &str = "DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnDone, int32, Index);
USTRUCT() struct FStats { UPROPERTY(BlueprintReadWrite) float MaxHealth; };
UINTERFACE() class UFocusable : public UInterface {};
class IFocusable { UFUNCTION(BlueprintNativeEvent) void Focus(); };
UCLASS() class UWait : public UBlueprintAsyncActionBase { UFUNCTION(BlueprintCallable) static UWait* StartNow(); };
UCLASS() class UMenu : public UUserWidget {
    UFUNCTION(BlueprintCallable) void Show(FStats Stats, FText Caption);
    UFUNCTION(BlueprintImplementableEvent) FText Describe();
    UPROPERTY(BlueprintAssignable) FOnDone OnDone;
    UPROPERTY() FText Titles;
};";

/// The first file of `input`, and the second if there is one.
pub fn files(input: &[u8]) -> (&[u8], Option<&[u8]>) {
    let at = input.windows(SEPARATOR.len()).position(|window| window == SEPARATOR);
    at.map_or((input, None), |at| (&input[..at], Some(&input[at + SEPARATOR.len()..])))
}

/// Loads the first file of `input`. Any name that is no fixture's leads to the second.
pub fn load(input: &[u8]) -> Arc<Unit> {
    let (first, second) = files(input);
    let main = Path::new(if first.starts_with(b"\xc1\x83") { "Content/Main.uasset" } else { "main.wbp.toml" });
    let read = |path: &Path| {
        let fixture = FIXTURES.iter().find(|(name, _)| path == Path::new(name)).map(|(_, text)| text.as_bytes());
        let bytes = if path == main { Some(first) } else { fixture.or(second) };
        bytes.map(<[u8]>::to_vec).ok_or(io::ErrorKind::NotFound.into())
    };
    Loader::new(Reader(read)).load(main)
}

/// The class of a fixture.
pub fn fixture(position: usize) -> Bundle {
    wbp_compiler::bake(&load(FIXTURES[position].1.as_bytes()))
}

/// Nothing in a diagnostic steers a terminal, and every place in it can be shown.
pub fn assert_printable(diagnostic: &Diagnostic) {
    assert!(!diagnostic.to_string().contains(is_hidden), "{diagnostic:?}");
    for label in diagnostic.labels() {
        assert!(!label.text.contains(is_hidden), "{diagnostic:?}");
        assert!(label.line().is_none_or(|line| line.text.get(line.marked).is_some()), "{diagnostic:?}");
    }
}
