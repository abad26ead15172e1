//! The requests, each of which is a function of the session. Its answer is `None` for what is not wbp's.

mod colors;
mod complete_code;
mod complete_toml;
mod completion;
mod describe;
mod edits;
mod hover;
mod navigate;
mod offers;
mod outline;

use lsp_server::ErrorCode;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wbp_model::name::Quoted;
use wbp_project::edit::Notice;

use crate::session::Session;

/// Why a request gets an error.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the first request must be `initialize`")]
    NotStarted,
    #[error("the server has already been initialized, or shut down")]
    OutOfTurn,
    #[error("wbp does not answer {}", Quoted(.0))]
    UnknownMethod(String),
    #[error("the parameters do not fit: {0}")]
    BadParams(#[from] serde_json::Error),
    #[error("{0}{faults}", faults = .0.faults().iter().take(3).map(|each| format!("\n{each}")).collect::<String>())]
    Project(#[from] wbp_project::Error),
    #[error("wbp has met a fault of its own; its log says where")]
    Panicked,
}

impl Refusal {
    pub fn code(&self) -> ErrorCode {
        match self {
            Self::NotStarted => ErrorCode::ServerNotInitialized,
            Self::OutOfTurn => ErrorCode::InvalidRequest,
            Self::UnknownMethod(_) => ErrorCode::MethodNotFound,
            Self::BadParams(_) => ErrorCode::InvalidParams,
            Self::Project(_) => ErrorCode::RequestFailed,
            Self::Panicked => ErrorCode::InternalError,
        }
    }
}

/// The answer to `initialize`.
pub fn capabilities() -> Value {
    const INCREMENTAL: u8 = 2;
    let capabilities = json!({
        "positionEncoding": "utf-16",
        "textDocumentSync": { "openClose": true, "change": INCREMENTAL, "save": true },
        "completionProvider": { "triggerCharacters": ["\"", "'", ".", "/", "<"] },
        "hoverProvider": true,
        "definitionProvider": true,
        "referencesProvider": true,
        "documentHighlightProvider": true,
        "documentSymbolProvider": { "label": "wbp" },
        "workspaceSymbolProvider": true,
        "colorProvider": true,
        "renameProvider": { "prepareProvider": true },
        "codeActionProvider": { "codeActionKinds": ["quickfix"] },
        "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
    });
    json!({ "capabilities": capabilities, "serverInfo": { "name": "wbp", "version": env!("CARGO_PKG_VERSION") } })
}

pub fn answer(session: &Session, method: &str, params: Value, notices: &mut Vec<Notice>) -> Result<Value, Refusal> {
    match method {
        "textDocument/completion" => call(session, params, completion::complete),
        "textDocument/hover" => call(session, params, hover::hover),
        "textDocument/definition" => call(session, params, navigate::definition),
        "textDocument/references" => call(session, params, navigate::references),
        "textDocument/documentHighlight" => call(session, params, navigate::highlights),
        "textDocument/documentSymbol" => call(session, params, outline::outline),
        "workspace/symbol" => call(session, params, outline::search),
        "textDocument/documentColor" => call(session, params, colors::swatches),
        "textDocument/colorPresentation" => call(session, params, colors::presentations),
        "textDocument/codeAction" => call(session, params, edits::actions),
        "textDocument/prepareRename" => call(session, params, edits::prepare_rename),
        "textDocument/rename" => {
            Ok(serde_json::to_value(edits::rename(session, serde_json::from_value(params)?, notices)?)?)
        }
        _ => Err(Refusal::UnknownMethod(method.to_owned())),
    }
}

fn call<P: DeserializeOwned, R: Serialize>(
    session: &Session,
    params: Value,
    answer: fn(&Session, P) -> R,
) -> Result<Value, Refusal> {
    Ok(serde_json::to_value(answer(session, serde_json::from_value(params)?))?)
}
