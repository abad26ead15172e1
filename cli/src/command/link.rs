//! `wbp link`.

use std::io::Write;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::mpsc;

use wbp_compiler::paths::slashed;
use wbp_link::{DEFAULT_ADDRESS, Server};
use wbp_model::name::Quoted;

use super::Verdict;
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Link {
    /// The folder to serve; nothing outside it is read
    dir: PathBuf,
    /// An IP address, with or without a port; any but a loopback address requires a token
    #[arg(long, value_name = "ADDRESS", default_value = DEFAULT_ADDRESS, value_parser = address)]
    listen: SocketAddr,
    /// The secret that a game must give
    #[arg(long, env = "WBP_LINK_TOKEN", hide_env_values = true)]
    token: Option<String>,
}

impl Link {
    pub fn run(self, out: &mut dyn Write) -> Result<Verdict, Failure> {
        // Parsed here, since clap would print a token that it refuses.
        let token = self.token.map(|token| token.parse()).transpose()?;
        // A terminal that has stopped reading loses lines, and holds up no game.
        let (log, lines) = mpsc::sync_channel(4096);
        let server = Server::start(&self.dir, self.listen, token, move |line| _ = log.try_send(line.to_owned()));
        let server = server.map_err(|error| match error {
            wbp_link::Error::TokenRequired(_) => {
                Failure::Refused(format!("{error}; set WBP_LINK_TOKEN, or pass `--token`"))
            }
            _ => error.into(),
        })?;
        let greeting = format!("serving {} on {}", Quoted(&slashed(&self.dir)), server.address());
        for line in [greeting].into_iter().chain(lines) {
            writeln!(out, "{line}")?;
            out.flush()?;
        }
        Err(Failure::Refused("the server has stopped".into()))
    }
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let with_default_port =
        || Some(SocketAddr::new(text.parse::<IpAddr>().ok()?, DEFAULT_ADDRESS.parse::<SocketAddr>().ok()?.port()));
    text.parse().ok().or_else(with_default_port).ok_or("expected an address such as `0.0.0.0` or `192.168.1.20:7427`")
}
