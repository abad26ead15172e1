//! The loop that takes messages and changes on disk in turn, on one thread.

use std::io::{self, BufReader, Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use gen_lsp_types::{
    DidChangeTextDocumentParams, DidChangeWatchedFilesParams, DidChangeWorkspaceFoldersParams,
    DidCloseTextDocumentParams, DidOpenTextDocumentParams, DidSaveTextDocumentParams, MessageType, ShowMessageParams,
    Uri,
};
use lsp_server::{Message, Notification, Request, Response};
use serde::Serialize;
use serde_json::{Value, from_value};
use wbp_project::edit::Notice;
use wbp_project::workspace::{ReadBaseline, Workspace};

use crate::answer::{self, Refusal};
use crate::diagnostics::Publisher;
use crate::session::Session;
use crate::watch::Watch;
use crate::{transport, uri};

/// The time for the steps of one save, or of a checkout, to gather.
const DISK_PAUSE: Duration = Duration::from_millis(30);
/// The silence after which work is done that is too slow for each key.
const IDLE_PAUSE: Duration = Duration::from_millis(750);

/// What the command lends the server, so that the two agree.
#[derive(Clone, Copy, Debug)]
pub struct Command {
    /// Words what a rename leaves to the user.
    pub word_notice: fn(&Notice) -> String,
    /// Reads the baseline that a project's settings name.
    pub read_baseline: ReadBaseline,
}

/// How a server came to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The editor asked it to shut down.
    Orderly,
    /// The editor left without that.
    Abrupt,
}

enum Event {
    Message(Result<Message, Value>),
    Disk(notify::Event),
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Starting,
    Running,
    ShutDown,
}

struct Server<'a> {
    output: &'a mut dyn Write,
    word_notice: fn(&Notice) -> String,
    stage: Stage,
    session: Session,
    publisher: Publisher,
    watch: Watch,
    /// When to check and publish, unless more input is waiting then.
    refresh_at: Option<Instant>,
    /// When to do what is too slow for each key. Only the editor's notifications put that off.
    full_refresh_at: Option<Instant>,
}

/// Serves one editor until it leaves.
///
/// The calling thread parses Rust, and so needs as large a stack as a check does.
///
/// ```
/// let exit = r#"{"jsonrpc":"2.0","method":"exit"}"#;
/// let input = std::io::Cursor::new(format!("Content-Length: {}\r\n\r\n{exit}", exit.len()));
/// let command = wbp_lsp::Command { word_notice: |_| String::new(), read_baseline: |_, _| Ok(Box::new(|_| {})) };
/// assert_eq!(wbp_lsp::serve(input, &mut Vec::new(), command)?, wbp_lsp::Ending::Abrupt);
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn serve(
    input: impl Read + Send + 'static,
    output: &mut dyn Write,
    Command { word_notice, read_baseline }: Command,
) -> io::Result<Ending> {
    let (sender, events) = mpsc::channel();
    let from_disk = sender.clone();
    let watch = Watch::new(move |event| _ = from_disk.send(Event::Disk(event)));
    thread::Builder::new().spawn(move || {
        let mut input = BufReader::new(input);
        let messages = std::iter::from_fn(|| transport::read(&mut input)).map(Event::Message);
        messages.chain([Event::End]).try_for_each(|event| sender.send(event)).is_ok()
    })?;
    let (session, (publisher, refresh_at, full_refresh_at)) = (Session::new(read_baseline), Default::default());
    let mut server =
        Server { output, word_notice, stage: Stage::Starting, session, publisher, watch, refresh_at, full_refresh_at };
    loop {
        let event = match server.refresh_at.or(server.full_refresh_at) {
            Some(due) => events.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => events.recv().map_err(RecvTimeoutError::from),
        };
        match event {
            Ok(Event::Message(Ok(Message::Notification(it)))) if it.method == "exit" => break,
            Ok(Event::End) | Err(RecvTimeoutError::Disconnected) => break,
            Ok(Event::Message(Ok(Message::Notification(notification)))) => server.handle_notification(notification)?,
            Ok(Event::Message(Ok(Message::Request(request)))) => server.respond(request)?,
            Ok(Event::Message(Ok(Message::Response(_)))) => {}
            Ok(Event::Message(Err(refusal))) => transport::write_refusal(server.output, &refusal)?,
            Ok(Event::Disk(event)) => _ = server.catch_panic(|server| server.handle_disk_event(event))?,
            Err(RecvTimeoutError::Timeout) if server.refresh_at.is_some() => server.refresh()?,
            Err(RecvTimeoutError::Timeout) => server.refresh_fully()?,
        }
    }
    Ok(if server.stage == Stage::ShutDown { Ending::Orderly } else { Ending::Abrupt })
}

impl Server<'_> {
    fn respond(&mut self, Request { id, method, params }: Request) -> io::Result<()> {
        let mut notices = Vec::new();
        let outcome = match (self.stage, method.as_str()) {
            (Stage::Starting, "initialize") => self.initialize(&params),
            (Stage::Starting, _) => Err(Refusal::NotStarted),
            (Stage::ShutDown, _) | (_, "initialize") => Err(Refusal::OutOfTurn),
            (_, "shutdown") => {
                (self.stage, self.refresh_at, self.full_refresh_at) = (Stage::ShutDown, None, None);
                Ok(Value::Null)
            }
            _ => {
                if self.refresh_at.is_some() {
                    self.refresh()?;
                }
                let answer = AssertUnwindSafe(|| answer::answer(&self.session, &method, params, &mut notices));
                catch_unwind(answer).unwrap_or(Err(Refusal::Panicked))
            }
        };
        let response = match outcome {
            Ok(result) => Response { id, response_result: Ok(result) },
            Err(refusal) => Response::new_err(id, refusal.code() as i32, refusal.to_string()),
        };
        Message::from(response).write(&mut self.output)?;
        let notices: Vec<_> = notices.iter().map(self.word_notice).collect();
        if notices.is_empty() { Ok(()) } else { self.show(MessageType::Warning, notices.join("\n")) }
    }

    /// It reads only what it needs, so that a capability of a later protocol cannot keep it from starting.
    fn initialize(&mut self, params: &Value) -> Result<Value, Refusal> {
        let listed = params["workspaceFolders"].as_array().filter(|folders| !folders.is_empty());
        let folders = listed.map_or(vec![&params["rootUri"]], |folders| folders.iter().map(|it| &it["uri"]).collect());
        let folders = folders.into_iter().filter_map(|folder| uri::to_path(&folder.as_str()?.into()));
        folders.for_each(|folder| self.session.add_folder(folder));
        let snippets = params.pointer("/capabilities/textDocument/completion/completionItem/snippetSupport");
        self.session.takes_snippets = snippets == Some(&Value::Bool(true));
        self.stage = Stage::Running;
        Ok(answer::capabilities())
    }

    fn handle_notification(&mut self, Notification { method, params }: Notification) -> io::Result<()> {
        if self.stage != Stage::Running {
            return Ok(());
        }
        (self.refresh_at, self.full_refresh_at) = (Some(Instant::now()), None);
        match self.catch_panic(|server| server.apply(&method, params))? {
            None | Some(Ok(())) => Ok(()),
            Some(Err(error)) => {
                let message = format!("`{method}` was passed over: {error}");
                self.notify("window/logMessage", ShowMessageParams { kind: MessageType::Error, message })
            }
        }
    }

    fn apply(&mut self, method: &str, params: Value) -> serde_json::Result<()> {
        match method {
            "textDocument/didOpen" => {
                let document = from_value::<DidOpenTextDocumentParams>(params)?.text_document;
                self.session.open(document.uri, document.text, document.version);
            }
            "textDocument/didChange" => {
                let DidChangeTextDocumentParams { text_document: it, content_changes } = from_value(params)?;
                self.session.change(&it.text_document_identifier.uri, content_changes, it.version);
            }
            "textDocument/didClose" => {
                self.session.close(&from_value::<DidCloseTextDocumentParams>(params)?.text_document.uri)
            }
            "textDocument/didSave" => self.changed(&from_value::<DidSaveTextDocumentParams>(params)?.text_document.uri),
            "workspace/didChangeWatchedFiles" => {
                from_value::<DidChangeWatchedFilesParams>(params)?.changes.iter().for_each(|it| self.changed(&it.uri));
            }
            "workspace/didChangeWorkspaceFolders" => {
                let event = from_value::<DidChangeWorkspaceFoldersParams>(params)?.event;
                event
                    .removed
                    .iter()
                    .filter_map(|it| uri::to_path(&it.uri))
                    .for_each(|it| self.session.remove_folder(&it));
                event.added.iter().filter_map(|it| uri::to_path(&it.uri)).for_each(|it| self.session.add_folder(it));
            }
            _ => {}
        }
        Ok(())
    }

    fn changed(&mut self, uri: &Uri) {
        if let Some(path) = uri::to_path(uri) {
            self.session.changed_on_disk(&path);
        }
    }

    fn handle_disk_event(&mut self, event: notify::Event) {
        let (has_missed_some, paths) = (event.need_rescan(), self.watch.paths(event));
        if has_missed_some {
            self.session.changed_anything();
        }
        paths.iter().for_each(|path| self.session.changed_on_disk(path));
        if self.stage == Stage::Running && (has_missed_some || !paths.is_empty()) {
            self.refresh_at.get_or_insert(Instant::now() + DISK_PAUSE);
        }
    }

    fn refresh(&mut self) -> io::Result<()> {
        let outcome = self.check(|workspace, watch| {
            // A file may have come between the listing of its folder and the start of that folder's watch.
            while workspace.list() && watch.add(workspace.folders()) {
                workspace.changed_anything();
            }
            workspace.refresh();
        });
        self.refresh_at = None;
        self.full_refresh_at.get_or_insert(Instant::now() + IDLE_PAUSE);
        outcome
    }

    fn refresh_fully(&mut self) -> io::Result<()> {
        self.full_refresh_at = None;
        self.check(|workspace, watch| {
            watch.add(workspace.folders());
            workspace.refresh_fully();
        })
    }

    fn check(&mut self, step: impl Fn(&mut Workspace, &mut Watch)) -> io::Result<()> {
        let published = self.catch_panic(|Self { session, watch, publisher, .. }| {
            session.workspaces.iter_mut().for_each(|workspace| step(workspace, watch));
            publisher.update(session)
        })?;
        if let Some(cause) = self.watch.take_failure() {
            self.show(MessageType::Warning, format!("wbp may miss changes that other programs make: {cause}"))?;
        }
        published.into_iter().flatten().try_for_each(|params| self.notify("textDocument/publishDiagnostics", params))
    }

    /// After a panic, the user is told and all is read again, since the work may have been left half done.
    fn catch_panic<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> io::Result<Option<T>> {
        let outcome = catch_unwind(AssertUnwindSafe(|| work(self))).ok();
        if outcome.is_none() {
            self.session.changed_anything();
            self.show(MessageType::Error, Refusal::Panicked.to_string())?;
        }
        Ok(outcome)
    }

    fn show(&mut self, kind: MessageType, message: String) -> io::Result<()> {
        self.notify("window/showMessage", ShowMessageParams { kind, message })
    }

    fn notify(&mut self, method: &str, params: impl Serialize) -> io::Result<()> {
        let params = serde_json::to_value(params)?;
        Message::from(Notification { method: method.to_owned(), params }).write(&mut self.output)
    }
}
