//! Headers as people write them.

use crate::project::*;

#[test]
fn each_spelling_of_a_binding_is_read() {
    for member in [
        "UPROPERTY(meta=(BindWidget)) class UTextBlock* Title = nullptr;",
        "UPROPERTY(meta=(BindWidget=true)) TObjectPtr<class UTextBlock> Title{};",
        "UPROPERTY(\n  BlueprintReadOnly, // why\n  Meta = (\n bindwidget))\n  UTextBlock *\n Title;",
        "UPROPERTY(meta = (ToolTip = \"a), b\"), Category = \"UI|Text\", meta = (BindWidget)) UTextBlock* Title;",
        "private: UPROPERTY(meta = (AllowPrivateAccess, BindWidget)); TWeakObjectPtr<UTextBlock> Title;",
    ] {
        Project::menu(member, &[]).check(&[]).finds(&[NO_TITLE]);
        Project::menu(member, &["Title: TextBlock"]).check(&[]).finds(&[]);
    }
    Project::menu(&FADE.replace("Transient", "transient"), &["Fade"]).check(&[]).finds(&[]);
}

#[test]
fn what_only_looks_like_a_binding_is_not_one() {
    for member in [
        format!("// {TITLE}"),
        format!("/* {TITLE} */"),
        format!("const char* Text = \"{TITLE}\"; const char* Raw = R\"(\"\n{TITLE})\";"),
        format!("struct FInner {{ {TITLE} }};"),
        "UPROPERTY(meta = (ToolTip = \"BindWidget\")) UTextBlock* Title;".to_owned(),
    ] {
        Project::menu(&format!("{member}\n{FADE}"), &[]).check(&[]).finds(&["error missing_binding Fade"]);
    }
}

#[test]
fn each_class_of_a_file_keeps_its_own_members() {
    let header = format!(
        "class UMenu;\nUSTRUCT() struct FRow {{ {FADE} }};\n{}{}{}",
        class("UBefore", "UUserWidget", FADE),
        class("UMenu final", "UUserWidget, public IUserObjectListEntry", TITLE),
        class("UAfter", "UUserWidget", FADE),
    );
    Project::menu("", &[]).file(HEADER, header).check(&[]).finds(&[NO_TITLE]);
}

#[test]
fn every_encoding_gives_the_same_place() {
    for (encoding, bytes) in encodings(&class("UMenu", "UUserWidget", TITLE)) {
        let report = Project::menu("", &[]).file(HEADER, bytes).check(&[]).finds(&[NO_TITLE]).json();
        let label = &report["diagnostics"][0]["labels"][0];
        assert_eq!([&label["line"], &label["column"]], [6, 48], "{encoding}");
    }
}

/// `code` after a line of comment, in each form that editors save it in.
pub fn encodings(code: &str) -> Vec<(&'static str, Vec<u8>)> {
    let text = format!("// (é) [表]\n{code}");
    let utf16 = |unit: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect();
    vec![
        ("UTF-8", text.clone().into()),
        ("byte-order mark", format!("\u{feff}{text}").into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("Windows-1252", [b"// (\xe9) \xa9\n", code.as_bytes()].concat()),
        ("Shift JIS", [b"// \x83\x5d \x95\x5c\n", code.as_bytes()].concat()),
        ("UTF-16 LE", utf16(u16::to_le_bytes)),
        ("UTF-16 BE", utf16(u16::to_be_bytes)),
    ]
}
