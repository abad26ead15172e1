//! Stands between a link's client and server on loopback, to count and to stall what the server sends.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// Its address stays the same when the server restarts on another port.
#[derive(Debug)]
pub struct Relay {
    /// Where clients connect.
    pub address: SocketAddr,
    shared: Arc<Shared>,
}

#[derive(Debug)]
struct Shared {
    server: Mutex<SocketAddr>,
    sent: AtomicUsize,
    is_stalled: AtomicBool,
}

impl Relay {
    /// Starts relaying to `server`.
    pub fn to(server: SocketAddr) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).expect("a free port");
        let shared = Arc::new(Shared { server: Mutex::new(server), sent: 0.into(), is_stalled: false.into() });
        let relay = Self { address: listener.local_addr().expect("an address"), shared: Arc::clone(&shared) };
        thread::spawn(move || listener.incoming().flatten().for_each(|client| _ = Arc::clone(&shared).join(client)));
        relay
    }

    /// Sends later connections to another server.
    pub fn redirect(&self, server: SocketAddr) {
        *self.shared.server.lock().expect("no thread has panicked") = server;
    }

    /// The bytes that the server has sent since the last call.
    pub fn take_count(&self) -> usize {
        self.shared.sent.swap(0, SeqCst)
    }

    /// Stops or resumes reading from the server.
    pub fn stall(&self, is_stalled: bool) {
        self.shared.is_stalled.store(is_stalled, SeqCst);
    }
}

impl Shared {
    fn join(self: Arc<Self>, mut client: TcpStream) -> io::Result<()> {
        let mut server = TcpStream::connect(*self.server.lock().expect("no thread has panicked"))?;
        let (mut from_client, mut to_server) = (client.try_clone()?, server.try_clone()?);
        thread::spawn(move || (io::copy(&mut from_client, &mut to_server), to_server.shutdown(Shutdown::Both)));
        thread::spawn(move || {
            let mut buffer = vec![0; 64 << 10];
            while let Ok(count @ 1..) = server.read(&mut buffer) {
                while self.is_stalled.load(SeqCst) {
                    thread::sleep(Duration::from_millis(1));
                }
                self.sent.fetch_add(count, SeqCst);
                if client.write_all(&buffer[..count]).is_err() {
                    break;
                }
            }
            client.shutdown(Shutdown::Both)
        });
        Ok(())
    }
}
