//! What a client tells its game.

use crate::{Entry, EntryId, Error, Outline, Primitive};

/// News from the server, as [`Client::poll`](crate::Client::poll) gives it.
#[derive(Debug)]
#[non_exhaustive]
pub enum Update {
    /// The server has let the client in, and its outline has arrived.
    Connected,
    /// The link is down, and the client keeps trying. A repeat of the same cause is not reported.
    Disconnected(Error),
    /// The outline has a new entry.
    Added(EntryId),
    /// An entry has a new name and the content that it had. Its id and subscription stay.
    #[non_exhaustive]
    Renamed {
        /// The entry.
        id: EntryId,
        /// Its earlier name.
        from: String,
    },
    /// An entry has left the outline. If it comes back, its id and subscription do too.
    Removed(Entry),
    /// A file was saved with errors, so its last good content stands.
    #[non_exhaustive]
    Broken {
        /// The file.
        id: EntryId,
        /// As [`Entry::diagnostics`].
        diagnostics: String,
    },
    /// A file that had errors has none.
    Mended(EntryId),
    /// A subscribed blueprint, at first and whenever it changes.
    #[non_exhaustive]
    Blueprint {
        /// The blueprint.
        id: EntryId,
        /// What to give to [`Instance::swap_class`](wbp::Instance::swap_class).
        class: wbp::Class,
    },
    /// A subscribed animation, at first and whenever it or its blueprint's widgets change.
    #[non_exhaustive]
    Animation {
        /// The animation.
        id: EntryId,
        /// Its blueprint, with no other animation.
        class: wbp::Class,
    },
    /// A subscribed mesh, at first and whenever it changes.
    #[non_exhaustive]
    Mesh {
        /// The mesh.
        id: EntryId,
        /// Its geometry, in the file's order.
        primitives: Vec<Primitive>,
    },
}

impl Update {
    /// What happened between two outlines.
    pub(crate) fn between(old: &Outline, new: &Outline, updates: &mut Vec<Self>) {
        updates.extend(old.entries().filter(|entry| new.get(entry.id).is_none()).cloned().map(Self::Removed));
        for entry @ &Entry { id, .. } in new.entries() {
            let before = old.get(id);
            match before {
                None => updates.push(Self::Added(id)),
                Some(before) if before.name != entry.name => {
                    updates.push(Self::Renamed { id, from: before.name.clone() })
                }
                Some(_) => {}
            }
            if before.and_then(Entry::diagnostics) != entry.diagnostics() {
                let broken = entry.diagnostics.clone().map(|diagnostics| Self::Broken { id, diagnostics });
                updates.push(broken.unwrap_or(Self::Mended(id)));
            }
        }
    }
}
