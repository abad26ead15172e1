//! The client's thread: it connects, moves bytes between the socket and the session, and tries again.

use std::io;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::mailbox::Mailbox;
use super::session::Session;
use crate::protocol::Request;
use crate::protocol::frames::{Inbox, Outbox};
use crate::protocol::socket::{self, Socket};
use crate::{EntryId, Error, Token, Update, limits};

/// The pause before trying a server that was absent, and one that was there and at fault or refused.
const PAUSES: (Duration, Duration) = (Duration::from_millis(200), Duration::from_secs(2));

pub enum Command {
    Subscribe(EntryId),
    Unsubscribe(EntryId),
    Close,
}

pub struct Connection {
    address: String,
    token: Option<Token>,
    poll: mio::Poll,
    commands: Receiver<Command>,
    mailbox: Arc<Mailbox>,
    session: Session,
}

impl Connection {
    pub fn new(
        address: String,
        token: Option<Token>,
        poll: mio::Poll,
        commands: Receiver<Command>,
        mailbox: Arc<Mailbox>,
    ) -> Self {
        Self { address, token, poll, commands, session: Session::new(Arc::clone(&mailbox)), mailbox }
    }

    pub fn run(mut self) {
        let mut last_cause = String::new();
        while let Err(error) = self.run_connection() {
            let is_absent = matches!(error, Error::Io(_) | Error::Closed | Error::CutShort);
            let retry = Instant::now() + if is_absent { PAUSES.0 } else { PAUSES.1 };
            let is_new_cause = std::mem::replace(&mut last_cause, error.to_string()) != last_cause;
            if self.session.disconnect() || is_new_cause {
                self.mailbox.post_state(Update::Disconnected(error));
            }
            while let Ok(command) = self.commands.recv_timeout(retry.saturating_duration_since(Instant::now())) {
                if !apply_command(&mut self.session, command) {
                    return;
                }
            }
        }
    }

    /// Runs one connection, until it fails or the client is dropped.
    fn run_connection(&mut self) -> Result<(), Error> {
        let (inbox, outbox) = (Inbox::new(limits::REPLY_BYTES), Outbox::new(limits::REQUEST_BYTES));
        let mut socket = Socket::new(open_stream(&self.address)?, self.poll.registry(), inbox, outbox)?;
        socket.outbox.push(&Request::Hello { token: self.token.as_ref().map(|token| token.0.as_str()) })?;
        loop {
            if !self.commands.try_iter().all(|command| apply_command(&mut self.session, command)) {
                return Ok(());
            }
            // Reading comes first, since a server that refuses says why and closes.
            let has_read = socket.receive(|frame| self.session.receive(frame))?;
            self.session.ask(&mut socket.outbox)?;
            if !(socket.send()? || has_read) {
                socket::wait(&mut self.poll, socket.time_left())?;
            }
        }
    }
}

/// Tells whether to go on.
fn apply_command(session: &mut Session, command: Command) -> bool {
    match command {
        Command::Subscribe(id) => session.subscribe(id),
        Command::Unsubscribe(id) => session.unsubscribe(id),
        Command::Close => return false,
    }
    true
}

fn open_stream(address: &str) -> io::Result<mio::net::TcpStream> {
    let mut outcome = Err(io::Error::new(io::ErrorKind::NotFound, "the host has no address"));
    for address in address.to_socket_addrs()? {
        outcome = outcome.or_else(|_| TcpStream::connect_timeout(&address, limits::TIMEOUT));
    }
    let stream = outcome?;
    stream.set_nonblocking(true)?;
    Ok(mio::net::TcpStream::from_std(stream))
}
