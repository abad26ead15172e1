//! Gathers the system's events into one set of paths for each save.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use notify::event::{AccessKind, AccessMode, ModifyKind};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use wbp_compiler::paths::plain;

/// The silence that ends a save. An editor's steps, such as moving the old file aside, come closer together.
const QUIET: Duration = Duration::from_millis(20);
/// The longest that a save is waited for, and how often a folder that has vanished is looked for.
const LONGEST: Duration = Duration::from_secs(1);

pub struct Watch {
    root: PathBuf,
    /// The root with Windows's verbatim prefix. A long one needs that, and notify does not add it.
    verbatim_root: PathBuf,
    watcher: RecommendedWatcher,
    events: Receiver<Option<Event>>,
    /// Whether the root itself was moved or deleted, which ends the system's watch.
    is_lost: bool,
}

pub struct Stopper(Sender<Option<Event>>);

impl Stopper {
    pub fn stop(&self) {
        _ = self.0.send(None);
    }
}

impl Watch {
    pub fn new(root: &Path) -> io::Result<(Self, Stopper)> {
        let (sender, events) = mpsc::channel();
        let (stopper, everything) = (Stopper(sender.clone()), Event::default().add_path(root.to_owned()));
        let forward = move |event: notify::Result<Event>| {
            let mut event = event.ok().filter(|event| !event.need_rescan()).unwrap_or_else(|| everything.clone());
            if !event.kind.is_access() || is_close(event.kind) {
                event.paths = event.paths.into_iter().map(plain).collect();
                _ = sender.send(Some(event));
            }
        };
        let config = notify::Config::default().with_follow_symlinks(false);
        let mut watcher = RecommendedWatcher::new(forward, config).map_err(io::Error::other)?;
        let verbatim_root = root.canonicalize()?;
        watcher.watch(&verbatim_root, RecursiveMode::Recursive).map_err(io::Error::other)?;
        Ok((Self { root: root.to_owned(), verbatim_root, watcher, events, is_lost: false }, stopper))
    }

    /// Waits for changes at paths that matter. `None` means stop.
    pub fn next(&mut self, matters: impl Fn(&Path) -> bool) -> Option<HashSet<PathBuf>> {
        let (mut paths, mut open) = (HashSet::new(), HashSet::new());
        let (mut first, mut last) = (Instant::now(), Instant::now());
        loop {
            let end = if paths.is_empty() || !open.is_empty() {
                first + LONGEST
            } else {
                (last + QUIET).min(first + LONGEST)
            };
            let event = match end.checked_duration_since(Instant::now()).map(|left| self.events.recv_timeout(left)) {
                Some(Ok(event)) => event?,
                Some(Err(RecvTimeoutError::Disconnected)) => return None,
                Some(Err(RecvTimeoutError::Timeout)) | None => {
                    if self.is_lost && self.watcher.watch(&self.verbatim_root, RecursiveMode::Recursive).is_ok() {
                        self.is_lost = false;
                        paths.insert(self.root.clone());
                    }
                    if !paths.is_empty() {
                        return Some(paths);
                    }
                    first = Instant::now();
                    continue;
                }
            };
            self.is_lost |= event.paths.contains(&self.root) && (event.kind.is_remove() || event.kind.is_modify());
            // Some systems report a folder as modified at each save inside it, which would have it all read again.
            let is_edit = matches!(event.kind, EventKind::Modify(kind) if !matches!(kind, ModifyKind::Name(_)));
            for path in event.paths.into_iter().filter(|path| matters(path) && !(is_edit && path.is_dir())) {
                last = Instant::now();
                if paths.is_empty() {
                    first = last;
                }
                // Only Linux tells when a writer is done. Half of a TOML file may well compile.
                match event.kind {
                    EventKind::Modify(ModifyKind::Data(_)) if cfg!(target_os = "linux") => open.insert(path.clone()),
                    _ => open.remove(&path),
                };
                paths.insert(path);
            }
        }
    }
}

fn is_close(kind: EventKind) -> bool {
    kind == EventKind::Access(AccessKind::Close(AccessMode::Write))
}
