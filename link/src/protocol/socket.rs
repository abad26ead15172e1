//! A connection that never blocks.

use std::io::{self, ErrorKind, Read, Write};
use std::time::{Duration, Instant};

use mio::net::TcpStream;
use mio::{Interest, Registry};
use socket2::{SockRef, TcpKeepalive};

use super::frames::{Inbox, Outbox};
use crate::{Error, limits};

pub struct Socket {
    stream: TcpStream,
    inbox: Inbox,
    pub outbox: Outbox,
    /// When a greeting or the rest of a frame is overdue.
    deadline: Option<Instant>,
    has_had_a_frame: bool,
}

impl Socket {
    pub fn new(mut stream: TcpStream, registry: &Registry, inbox: Inbox, outbox: Outbox) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        // The system's probes find a machine that has vanished, so the protocol needs no heartbeat.
        let probes = TcpKeepalive::new().with_time(limits::TIMEOUT).with_interval(Duration::from_secs(1));
        SockRef::from(&stream).set_tcp_keepalive(&probes)?;
        registry.register(&mut stream, mio::Token(0), Interest::READABLE | Interest::WRITABLE)?;
        let deadline = Some(Instant::now() + limits::TIMEOUT);
        Ok(Self { stream, inbox, outbox, deadline, has_had_a_frame: false })
    }

    /// Reads once, so that no peer holds the thread. Tells whether to call again without waiting.
    pub fn receive(&mut self, mut handle: impl FnMut(&[u8]) -> Result<(), Error>) -> Result<bool, Error> {
        let mut buffer = [0; 64 << 10];
        match self.stream.read(&mut buffer) {
            Ok(0) if self.inbox.is_inside_a_frame() => Err(Error::CutShort),
            Ok(0) => Err(Error::Closed),
            Ok(count) => {
                self.inbox.push(&buffer[..count], |frame| handle(frame).map(|()| self.has_had_a_frame = true))?;
                if self.has_had_a_frame || self.inbox.is_inside_a_frame() {
                    self.deadline = self.inbox.is_inside_a_frame().then(|| Instant::now() + limits::TIMEOUT);
                }
                Ok(true)
            }
            Err(error) => match error.kind() {
                ErrorKind::WouldBlock if self.time_left() == Some(Duration::ZERO) => Err(Error::CutShort),
                ErrorKind::WouldBlock => Ok(false),
                ErrorKind::Interrupted => Ok(true),
                _ => Err(error.into()),
            },
        }
    }

    /// Writes once. Tells whether to call again without waiting.
    pub fn send(&mut self) -> Result<bool, Error> {
        if self.outbox.waiting().is_empty() {
            return Ok(false);
        }
        match self.stream.write(self.outbox.waiting()) {
            Ok(0) => return Err(Error::Closed),
            Ok(count) => self.outbox.advance(count),
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(false),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
        Ok(true)
    }

    /// How long the thread may sleep before this must be read again.
    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }
}

/// Sleeps until any socket or waker of `poll` is ready. Which one does not matter, since each is tried after.
pub fn wait(poll: &mut mio::Poll, timeout: Option<Duration>) -> io::Result<()> {
    match poll.poll(&mut mio::Events::with_capacity(128), timeout) {
        Err(error) if error.kind() == ErrorKind::Interrupted => Ok(()),
        outcome => outcome,
    }
}
