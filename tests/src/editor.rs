//! Plays an editor against a real `wbp lsp`.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};

use crate::MARK;

/// A client of the language server. Files are named from its folder.
pub struct Editor {
    /// The diagnostics that each file last got.
    pub diagnostics: BTreeMap<String, Vec<Value>>,
    /// What the server has asked it to show.
    pub messages: Vec<String>,
    server: Child,
    input: ChildStdin,
    output: Receiver<Value>,
    root: PathBuf,
    texts: BTreeMap<String, String>,
    /// Numbers both requests and versions.
    count: i32,
}

impl Editor {
    /// Starts the command `wbp`, and does not greet it yet.
    pub fn spawn(wbp: &Path, root: &Path) -> Self {
        let server = Command::new(wbp).args(["lsp", "--stdio"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut server = server.expect("the server starts");
        let (input, output) = server.stdin.take().zip(server.stdout.take()).expect("its pipes");
        let (mut from_server, (sender, output)) = (BufReader::new(output), mpsc::channel());
        std::thread::spawn(move || std::iter::from_fn(|| read(&mut from_server)).all(|it| sender.send(it).is_ok()));
        let (diagnostics, messages, texts, count) = Default::default();
        Self { diagnostics, messages, server, input, output, root: root.to_owned(), texts, count }
    }

    /// Starts it on a folder, and waits for the first diagnostics.
    pub fn start(wbp: &Path, root: &Path) -> Self {
        let mut editor = Self::spawn(wbp, root);
        editor.ask("initialize", json!({ "rootUri": editor.uri(""), "capabilities": {} }));
        editor.notify("initialized", json!({}));
        editor.catch_up();
        editor
    }

    /// The server's process.
    pub fn server(&mut self) -> &mut Child {
        &mut self.server
    }

    /// The URI of a file.
    pub fn uri(&self, name: &str) -> String {
        let path = format!("{}/{name}", self.root.display()).replace('\\', "/").replace(' ', "%20");
        format!("file:///{}", path.trim_matches('/'))
    }

    /// The name of the file at a URI.
    pub fn name(&self, uri: &str) -> String {
        uri.strip_prefix(&(self.uri("") + "/")).unwrap_or(uri).replace("%20", " ")
    }

    /// Sends bytes as they are.
    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.input.write_all(bytes).expect("the server reads");
    }

    /// Sends a text as one message.
    pub fn send(&mut self, text: &str) {
        self.send_bytes(format!("Content-Length: {}\r\n\r\n{text}", text.len()).as_bytes());
    }

    /// Sends a notification.
    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(&json!({ "jsonrpc": "2.0", "method": method, "params": params }).to_string());
    }

    /// Waits for the next message, far longer than it should take.
    pub fn receive(&mut self) -> Value {
        let message = self.output.recv_timeout(Duration::from_secs(60)).expect("a message from the server");
        let params = &message["params"];
        if let Some((uri, list)) = params["uri"].as_str().zip(params["diagnostics"].as_array()) {
            self.diagnostics.insert(self.name(uri), list.clone());
        } else if message["method"] == "window/showMessage" {
            self.messages.extend(params["message"].as_str().map(str::to_owned));
        }
        message
    }

    /// Waits for the next response.
    pub fn response(&mut self) -> Value {
        std::iter::repeat_with(|| self.receive()).find(|message| message["method"].is_null()).unwrap_or_default()
    }

    /// Sends a request, and gives its whole response.
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        self.count += 1;
        self.send(&json!({ "jsonrpc": "2.0", "id": self.count, "method": method, "params": params }).to_string());
        self.response()
    }

    /// Gives the result of a request that must succeed.
    #[track_caller]
    pub fn ask(&mut self, method: &str, params: Value) -> Value {
        let mut response = self.request(method, params);
        assert!(response["error"].is_null(), "{method}: {response}");
        response["result"].take()
    }

    /// Waits for the diagnostics of all that it has sent.
    pub fn catch_up(&mut self) {
        self.ask("textDocument/documentColor", json!({ "textDocument": { "uri": "untitled:1" } }));
    }

    /// Opens a file with this text, or replaces all its text. Gives the parameters for a request at its [`MARK`].
    pub fn write(&mut self, name: &str, marked: &str) -> Value {
        let (uri, text) = (self.uri(name), marked.replace(MARK, ""));
        self.count += 1;
        if self.texts.insert(name.to_owned(), text.clone()).is_some() {
            let document = json!({ "uri": uri, "version": self.count });
            self.notify(
                "textDocument/didChange",
                json!({ "textDocument": document, "contentChanges": [{ "text": text }] }),
            );
        } else {
            let document = json!({ "uri": uri, "version": self.count, "languageId": "toml", "text": text });
            self.notify("textDocument/didOpen", json!({ "textDocument": document }));
        }
        let before = marked.split(MARK).next().unwrap_or_default();
        let column = before.rsplit('\n').next().unwrap_or_default().encode_utf16().count();
        json!({ "textDocument": { "uri": uri }, "position": { "line": before.matches('\n').count(), "character": column } })
    }

    /// Replaces some columns of one line of an open file, as typing does. Its own copy of the text stays as it is.
    pub fn type_in(&mut self, name: &str, line: usize, columns: std::ops::Range<usize>, text: &str) {
        self.count += 1;
        let [start, end] =
            [columns.start, columns.end].map(|character| json!({ "line": line, "character": character }));
        let (document, range) =
            (json!({ "uri": self.uri(name), "version": self.count }), json!({ "start": start, "end": end }));
        let params = json!({ "textDocument": document, "contentChanges": [{ "range": range, "text": text }] });
        self.notify("textDocument/didChange", params);
    }

    /// Closes a file.
    pub fn close(&mut self, name: &str) {
        self.texts.remove(name);
        self.notify("textDocument/didClose", json!({ "textDocument": { "uri": self.uri(name) } }));
    }

    /// A file's text: as it was last written, or else from the disk.
    pub fn text(&self, name: &str) -> String {
        self.texts
            .get(name)
            .cloned()
            .unwrap_or_else(|| std::fs::read_to_string(self.root.join(name)).unwrap_or_default())
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}

fn read(output: &mut impl BufRead) -> Option<Value> {
    let headers: Vec<_> = output.lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let length = headers.first()?.strip_prefix("Content-Length: ")?.parse().ok()?;
    let mut bytes = Vec::new();
    output.take(length).read_to_end(&mut bytes).ok()?;
    serde_json::from_slice(&bytes).ok()
}
