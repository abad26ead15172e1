//! The game's side of the link.

mod connection;
mod entry_ids;
pub(crate) mod mailbox;
pub(crate) mod session;

use std::collections::HashSet;
use std::fmt;
use std::sync::{Arc, mpsc};

use self::connection::{Command, Connection};
use self::mailbox::Mailbox;
use crate::{EntryId, Error, Outline, Token, Update};

/// A link to a server. No method waits: a thread connects, reconnects, decodes and validates. Dropping it ends that.
///
#[doc = example!()]
/// let toast = client.outline().file("toast.wbp.toml").unwrap().id();
/// client.subscribe(toast);
/// let mut instance = wbp::Instance::new(());
/// while instance.class().name() != "toast" {
///     for update in client.poll() {
///         if let Update::Blueprint { class, .. } = update {
///             instance.swap_class(&class)?;
///         }
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Client {
    outline: Arc<Outline>,
    subscribed: HashSet<EntryId>,
    mailbox: Arc<Mailbox>,
    commands: mpsc::Sender<Command>,
    waker: Arc<mio::Waker>,
}

impl Client {
    /// Starts connecting to `address`, a host and a port such as [`DEFAULT_ADDRESS`](crate::DEFAULT_ADDRESS).
    ///
    /// # Errors
    ///
    /// Only if the system gives no thread or poller. A server that is absent or refuses is an [`Update::Disconnected`].
    pub fn connect(address: impl Into<String>, token: Option<Token>) -> Result<Self, Error> {
        let (poll, mailbox, (commands, receiver)) = (mio::Poll::new()?, Arc::default(), mpsc::channel());
        let waker = Arc::new(mio::Waker::new(poll.registry(), mio::Token(0))?);
        let connection = Connection::new(address.into(), token, poll, receiver, Arc::clone(&mailbox));
        // A waker that is dropped takes its last call with it.
        let held = Arc::clone(&waker);
        std::thread::Builder::new().name("wbp-link client".into()).spawn(move || (connection.run(), held))?;
        Ok(Self { outline: Arc::default(), subscribed: HashSet::new(), mailbox, commands, waker })
    }

    /// What has happened since the last call: the link's state, then changes to the outline, then content.
    ///
    /// Only the latest content of each entry is kept, so a game may go long without calling.
    pub fn poll(&mut self) -> Vec<Update> {
        let Some(mail) = self.mailbox.take() else { return Vec::new() };
        mail.into_updates(&mut self.outline, |entry| session::is_wanted(entry, &self.subscribed))
    }

    /// What the server has, as of the last [`Self::poll`]. It stands while the link is down.
    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// Asks for an entry's content, now and whenever it changes. A scene stands for every mesh that it has or gains.
    pub fn subscribe(&mut self, id: EntryId) {
        if self.subscribed.insert(id) {
            self.command(Command::Subscribe(id));
        }
    }

    /// Undoes [`Self::subscribe`].
    pub fn unsubscribe(&mut self, id: EntryId) {
        if self.subscribed.remove(&id) {
            self.command(Command::Unsubscribe(id));
        }
    }

    fn command(&self, command: Command) {
        // The thread outlives the client, and would find the command at its next waking anyway.
        let _ = (self.commands.send(command), self.waker.wake());
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.command(Command::Close);
    }
}

impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Client").field("subscribed", &self.subscribed).finish_non_exhaustive()
    }
}
