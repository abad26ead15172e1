//! Requests that are wrong, the order of a session, and the files that are not wbp's.

use serde_json::{Value, json};
use wbp_tests::Editor;

use crate::game::{CODE, Game, MENU, files, wbp};

#[test]
fn a_bad_request_gets_an_error_and_the_next_an_answer() {
    let mut game = Game::new();
    for (message, id, code) in [
        ("{", Value::Null, -32700),
        ("[]", Value::Null, -32600),
        (r#"{"id":1.5,"method":"shutdown"}"#, json!(1.5), -32600),
        (r#"{"id":"a","method":7}"#, json!("a"), -32600),
        (r#"{"id":1,"method":"textDocument/formatting"}"#, json!(1), -32601),
        (r#"{"id":1,"method":"textDocument/hover","params":{"position":-1}}"#, json!(1), -32602),
        (r#"{"id":1,"method":"initialize","params":{}}"#, json!(1), -32600),
    ] {
        game.send(message);
        let response = game.response();
        assert_eq!((&response["id"], &response["error"]["code"]), (&id, &json!(code)), "{message}");
    }
    for bytes in [&b"Hello\r\n\r\n"[..], b"Content-Length: -1\r\n\r\n", b"Content-Length: 2\r\n\r\n\xff\xfe"] {
        game.send_bytes(bytes);
        assert_eq!(game.response()["error"]["code"], -32700);
    }
    game.notify("textDocument/didChange", json!({ "textDocument": 1 }));
    game.type_in("ui/never opened.wbp.toml", 0, 0..0, "a");
    let mut at = game.at(MENU, "opa»city");
    game.type_in(MENU, 9_999, 7..9_999, "# 😀");
    game.type_in(MENU, 34, 3..3, "a");
    assert!(game.hover(at.clone()).starts_with("From 0 to 1"));
    at["position"] = json!({ "line": u32::MAX, "character": u32::MAX });
    assert_eq!((game.hover(at), game.faults()), (String::new(), Vec::new()));
}

#[test]
fn a_session_starts_and_ends_as_the_protocol_says() {
    let files = files();
    for shuts_down in [true, false] {
        let mut editor = Editor::spawn(wbp(), &files.path(""));
        assert_eq!(editor.request("workspace/symbol", json!({ "query": "" }))["error"]["code"], -32002);
        assert_eq!(
            editor.ask("initialize", json!({ "rootUri": "file:///no/such/folder" }))["serverInfo"]["name"],
            "wbp"
        );
        editor.notify("initialized", json!({}));
        editor.catch_up();
        if shuts_down {
            editor.ask("shutdown", Value::Null);
            assert_eq!(editor.request("workspace/symbol", json!({ "query": "" }))["error"]["code"], -32600);
        }
        editor.notify("exit", Value::Null);
        assert_eq!(editor.server().wait().unwrap().code(), Some(i32::from(!shuts_down)));
    }
}

#[test]
fn files_of_other_tools_get_no_answer_and_no_diagnostic() {
    let mut game = Game::new();
    for (name, text) in [
        ("Cargo.toml", "[package]\nna»me = "),
        ("other.theme.toml", "ba»ckground = '#112233'"),
        ("src/other.rs", "struct A {\n    ti»\nfn {"),
        ("src/other.h", "class A {\n    ti»"),
    ] {
        let at = game.write(name, text);
        for request in ["completion", "hover", "definition", "documentSymbol", "prepareRename"] {
            assert_eq!(game.ask(&format!("textDocument/{request}"), at.clone()), Value::Null, "{name} {request}");
        }
    }
    assert!(game.diagnostics.is_empty(), "{:?}", game.diagnostics);
}

#[test]
fn without_a_folder_a_file_brings_its_package_until_it_is_closed() {
    let files = files();
    let mut editor = Editor::spawn(wbp(), files.path("x").parent().unwrap());
    editor.ask("initialize", json!({}));
    editor.write(MENU, &editor.text(MENU).replace("FadeIn", "Enter"));
    editor.catch_up();
    assert_eq!(editor.diagnostics[CODE].len(), 1);
    editor.close(MENU);
    editor.catch_up();
    assert!(editor.diagnostics.values().all(Vec::is_empty));
}

#[test]
fn a_folder_can_be_removed_and_added() {
    let mut game = Game::of(files().file("ui/empty.wbp.toml", ""));
    let folders = json!([{ "uri": game.uri(""), "name": "game" }]);
    for (event, count) in
        [(json!({ "added": [], "removed": folders }), 0), (json!({ "added": folders, "removed": [] }), 1)]
    {
        game.notify("workspace/didChangeWorkspaceFolders", json!({ "event": event }));
        assert_eq!(game.faults().len(), count);
    }
}

#[cfg(unix)]
#[test]
fn a_folder_that_is_opened_through_a_link_keeps_that_path() {
    let (files, outside) = (files(), wbp_tests::Files::new());
    std::os::unix::fs::symlink(files.path(""), outside.path("link")).unwrap();
    let mut editor = Editor::start(wbp(), &outside.path("link"));
    editor.write(MENU, &editor.text(MENU).replace("FadeIn", "Enter"));
    editor.catch_up();
    assert_eq!(editor.diagnostics.keys().collect::<Vec<_>>(), [CODE, MENU]);
    wbp_tests::write(&files.path("ui/empty.wbp.toml"), b"");
    while !editor.diagnostics.contains_key("ui/empty.wbp.toml") {
        editor.receive();
    }
}
