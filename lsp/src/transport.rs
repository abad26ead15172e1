//! Reads messages. lsp-server's own reader stops at the first that is malformed, and allocates whatever a header asks for.

use std::io::{self, BufRead, Read};

use lsp_server::{ErrorCode, Message};
use serde_json::{Value, json};

const MESSAGE_BYTES: u64 = 256 << 20;
const HEADER_BYTES: u64 = 4 << 10;

/// The next message, or else the response that refuses it. `None` at the end of the input.
pub fn read(input: &mut impl BufRead) -> Option<Result<Message, Value>> {
    let length = content_length(input)?;
    let Some(length) = length else {
        return Some(Err(refusal(&Value::Null, ErrorCode::ParseError, "no `Content-Length`")));
    };
    let (mut content, mut bytes) = (input.take(length), Vec::new());
    if length > MESSAGE_BYTES {
        io::copy(&mut content, &mut io::sink()).ok()?;
        return Some(Err(refusal(&Value::Null, ErrorCode::InvalidRequest, "the message is too large")));
    }
    content.read_to_end(&mut bytes).ok().filter(|read| *read as u64 == length)?;
    Some(parse(&bytes))
}

/// Writes a response that lsp-server has no type for, since its `id` may be anything.
pub fn write_refusal(output: &mut dyn io::Write, refusal: &Value) -> io::Result<()> {
    let text = refusal.to_string();
    write!(output, "Content-Length: {}\r\n\r\n{text}", text.len()).and_then(|()| output.flush())
}

/// The name may follow what is left of a message whose length was wrong.
fn content_length(input: &mut impl BufRead) -> Option<Option<u64>> {
    let (mut length, mut has_header) = (None, false);
    loop {
        let mut line = Vec::new();
        input.take(HEADER_BYTES).read_until(b'\n', &mut line).ok().filter(|read| *read > 0)?;
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        if line.trim().is_empty() && has_header {
            return Some(length);
        }
        has_header |= !line.trim().is_empty();
        length = line.rsplit_once("content-length:").and_then(|(_, number)| number.trim().parse().ok()).or(length);
    }
}

fn parse(bytes: &[u8]) -> Result<Message, Value> {
    let value: Value = serde_json::from_slice(bytes)
        .map_err(|error| refusal(&Value::Null, ErrorCode::ParseError, &error.to_string()))?;
    let id = value.get("id").cloned().unwrap_or_default();
    match serde_json::from_value(value) {
        Ok(Message::Notification(_)) if !id.is_null() => Err(refusal(&id, ErrorCode::InvalidRequest, "a bad `id`")),
        Ok(message) => Ok(message),
        Err(_) => Err(refusal(&id, ErrorCode::InvalidRequest, "this is no request, response or notification")),
    }
}

fn refusal(id: &Value, code: ErrorCode, message: &str) -> Value {
    json!({ "jsonrpc": "2.0", "id": id, "error": { "code": code as i32, "message": message } })
}
