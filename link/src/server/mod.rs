//! The workstation's side of the link: one thread compiles what is saved, and one talks to every client.

mod blueprint;
pub(crate) mod catalog;
mod folder;
mod hub;
mod library;
pub(crate) mod peer;
pub(crate) mod scene;
mod watch;

use std::fmt;
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use self::folder::Folder;
use self::hub::{Hub, Publisher};
use self::library::Library;
use self::watch::{Stopper, Watch};
use crate::{Error, Token};

/// Serves a folder until it is dropped, as `wbp link` does. Needs the feature `server`.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let server = wbp_link::Server::start(folder.path(), "127.0.0.1:0".parse()?, None, |line| println!("{line}"))?;
/// assert_ne!(server.address().port(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Server {
    address: SocketAddr,
    stopper: Stopper,
    threads: Vec<JoinHandle<()>>,
}

impl Server {
    /// Reads `folder`, then serves it from threads of its own. Those call `log` with a line for people at each event.
    ///
    /// # Errors
    ///
    /// If `address` is not loopback and there is no `token`, or it is taken, or `folder` cannot be watched.
    pub fn start(
        folder: impl AsRef<Path>,
        address: SocketAddr,
        token: Option<Token>,
        log: impl Fn(&str) + Send + Sync + 'static,
    ) -> Result<Self, Error> {
        if token.is_none() && !address.ip().to_canonical().is_loopback() {
            return Err(Error::TokenRequired(address));
        }
        let cannot_watch = |cause| Error::Watch { folder: folder.as_ref().to_owned(), cause };
        let folder = Folder::new(folder.as_ref()).map_err(cannot_watch)?;
        let listener = mio::net::TcpListener::bind(address).map_err(|cause| Error::Listen { address, cause })?;
        let address = listener.local_addr()?;
        // Watching starts before reading, so that no save falls between them.
        let (watch, stopper) = Watch::new(folder.root()).map_err(cannot_watch)?;
        let log = Arc::new(log);
        let library = Library::new(folder, &*log);
        let (hub, publisher) = Hub::new(listener, token, library.catalog(&*log))?;

        let hub_log = Arc::clone(&log);
        let threads = vec![
            thread::Builder::new().name("wbp-link hub".into()).spawn(move || hub.run(&*hub_log))?,
            thread::Builder::new()
                .name("wbp-link watch".into())
                .spawn(move || follow(watch, library, publisher, &*log))?,
        ];
        Ok(Self { address, stopper, threads })
    }

    /// Where it listens, with the port that the system chose in place of 0.
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

/// The hub ends when the publisher is dropped.
fn follow(mut watch: Watch, mut library: Library, publisher: Publisher, log: &dyn Fn(&str)) {
    while let Some(paths) = watch.next(|path| library.concerns(path)) {
        if library.refresh(&paths, log) {
            publisher.publish(library.catalog(log));
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stopper.stop();
        // A thread can only have panicked in `log`, which has said so.
        self.threads.drain(..).for_each(|thread| _ = thread.join());
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("address", &self.address).finish_non_exhaustive()
    }
}
