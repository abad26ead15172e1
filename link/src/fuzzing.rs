//! Both ends of a link with no socket between them, for the targets in `fuzz/`.

use std::sync::Arc;

use wbp_model::Bundle;

use crate::client::mailbox::Mailbox;
use crate::client::session::Session;
use crate::protocol::digest::{Digest, Key};
use crate::protocol::frames::{Inbox, Outbox};
use crate::protocol::parts::{self, Part};
use crate::protocol::{Listing, Request};
use crate::server::catalog::{Catalog, Content};
use crate::server::peer::Peer;
use crate::server::scene;
use crate::{Entry, Error, Outline, Primitive, Token, Update, limits};

pub type Parts = Vec<Vec<u8>>;

pub fn blueprint_parts(bundle: Bundle) -> Parts {
    parts::of_blueprint(bundle).iter().map(|part| part.bytes.to_vec()).collect()
}

/// The parts of each mesh of a glTF file, beside which every file holds `beside`.
pub fn scene_parts(bytes: &[u8], beside: &[u8]) -> Result<Vec<Parts>, String> {
    let compiled = scene::compile(bytes, |_, _| Ok(beside.to_vec())).map_err(|fault| fault.to_string())?;
    let meshes = compiled.children.iter().map(|(_, mesh)| mesh.parts.iter().map(|part| part.bytes.to_vec()).collect());
    Ok(meshes.collect())
}

/// What a client makes of a mesh's parts.
pub fn primitives(mesh: &Parts) -> Result<Vec<Primitive>, Error> {
    parts::to_primitives(&content(mesh).parts)
}

fn content(parts: &Parts) -> Arc<Content> {
    Content::new(parts.iter().map(|bytes| Part::new(bytes)).collect(), None)
}

/// A client and a server, which offers whatever it is told to.
pub struct Link {
    catalog: Catalog,
    session: Session,
    mailbox: Arc<Mailbox>,
    outline: Arc<Outline>,
    peer: Peer,
    requests: (Outbox, Inbox),
    replies: (Outbox, Inbox),
}

fn pipe(limit: usize) -> (Outbox, Inbox) {
    (Outbox::new(limit), Inbox::new(limit))
}

impl Link {
    pub fn connected() -> Self {
        let (catalog, mailbox, outline, peer) = Default::default();
        let session = Session::new(Arc::clone(&mailbox));
        let mut link = Self { catalog, session, mailbox, outline, peer, requests: pipe(0), replies: pipe(0) };
        link.reconnect();
        link
    }

    pub fn reconnect(&mut self) {
        self.session.disconnect();
        (self.peer, self.requests, self.replies) =
            (Peer::default(), pipe(limits::REQUEST_BYTES), pipe(limits::REPLY_BYTES));
        _ = self.requests.0.push(&Request::Hello { token: Some("token") });
    }

    /// Lists a file. With no `own` parts it is a scene.
    pub fn offer(
        &mut self,
        path: &str,
        own: Option<Parts>,
        children: Option<Vec<(String, Parts)>>,
        diagnostics: Option<String>,
    ) {
        let (file, contents) = (Key::of_file(path), &mut self.catalog.contents);
        let mut add = |key, parts: &Parts| contents.entry(key).insert_entry(content(parts)).get().content_hash;
        let content_hash = own.as_ref().map_or(Digest::of(&[]), |parts| add(file, parts));
        let child = |(name, parts): (String, Parts)| (name.clone(), add(file.child(&name), &parts));
        let children = children.map(|children| children.into_iter().map(child).collect());
        let listing = Listing { path: path.to_owned(), is_scene: own.is_none(), content_hash, children, diagnostics };
        Arc::make_mut(&mut self.catalog.listings).insert(path.to_owned(), Arc::new(listing));
    }

    pub fn withdraw(&mut self, path: &str) {
        Arc::make_mut(&mut self.catalog.listings).remove(path);
    }

    /// Subscribes to each entry whose bit in `wanted` is set, and lets the others go.
    pub fn want(&mut self, wanted: u16) {
        for (bit, id) in (0..16).zip(self.outline.entries().map(Entry::id)) {
            if wanted >> bit & 1 == 1 { self.session.subscribe(id) } else { self.session.unsubscribe(id) }
        }
    }

    /// Carries what the client has to say to the server, through `tamper`.
    pub fn ask(&mut self, tamper: impl FnOnce(&mut Vec<u8>)) -> Result<(), Error> {
        self.session.ask(&mut self.requests.0)?;
        let token = Token("token".to_owned());
        carry(&mut self.requests, tamper, |frame| self.peer.receive(frame, Some(&token)))
    }

    /// Carries what the server has to say to the client, through `tamper`.
    pub fn answer(&mut self, tamper: impl FnOnce(&mut Vec<u8>)) -> Result<(), Error> {
        self.peer.fill(&mut self.replies.0, &self.catalog)?;
        carry(&mut self.replies, tamper, |frame| self.session.receive(frame))
    }

    /// What the game would be told.
    pub fn poll(&mut self) -> Vec<Update> {
        self.mailbox.take().unwrap_or_default().into_updates(&mut self.outline, |_| true)
    }

    pub fn outline(&self) -> &Outline {
        &self.outline
    }
}

fn carry(
    (outbox, inbox): &mut (Outbox, Inbox),
    tamper: impl FnOnce(&mut Vec<u8>),
    mut handle: impl FnMut(&[u8]) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut bytes = outbox.waiting().to_vec();
    outbox.advance(bytes.len());
    tamper(&mut bytes);
    // In uneven pieces, as a socket may deliver them.
    bytes.chunks(bytes.len() / 3 + 1).try_for_each(|piece| inbox.push(piece, &mut handle))
}
