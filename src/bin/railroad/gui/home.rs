//! Where the page is shown. A browser keeps a library for each address, so all boards on a machine
//! show theirs at one: the home. A board that has another port only answers requests there.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::Mutex;
use std::time::Duration;

use crate::referee::lock;
use crate::view::board::host::Ports;

pub const USUAL_PORT: u16 = 7245;
/// The home while another program has the usual port. The page fetches its games from there later.
const SPARE_PORT: u16 = 17245;
/// Another version's page may not understand this one's answers.
pub const VERSION: &str = concat!("railroad ", env!("CARGO_PKG_VERSION"));

pub struct Home {
    /// The port that the board has from the start.
    own: u16,
    /// The ports that may be the home, the better first, and whether a board has each.
    ports: Mutex<Vec<(u16, Holder)>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holder {
    Us,
    OtherBoard,
    Stranger,
}

fn bind(port: u16) -> io::Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
}

impl Home {
    /// A port that is named is a home of its own.
    pub fn at(port: u16) -> io::Result<(Home, TcpListener)> {
        let listener = bind(port)?;
        Ok((Home { own: listener.local_addr()?.port(), ports: Mutex::default() }, listener))
    }

    pub fn shared() -> io::Result<(Home, TcpListener)> {
        let mut ports = Vec::new();
        let mut listener = None;
        for port in [USUAL_PORT, SPARE_PORT] {
            let holder = match bind(port) {
                Ok(bound) if listener.is_none() => {
                    listener = Some(bound);
                    Holder::Us
                }
                Err(_) if is_board(port).unwrap_or(false) => Holder::OtherBoard,
                _ => Holder::Stranger,
            };
            ports.push((port, holder));
        }
        let listener = listener.map_or_else(|| bind(0), Ok)?;
        Ok((Home { own: listener.local_addr()?.port(), ports: Mutex::new(ports) }, listener))
    }

    /// Takes those of the ports that have come free, so that a page outlives the board that served it.
    pub fn claim(&self) -> Vec<TcpListener> {
        let claim = |(port, holder): &mut (u16, Holder)| {
            let listener = (*holder != Holder::Us).then(|| bind(*port).ok())??;
            *holder = Holder::Us;
            Some(listener)
        };
        lock(&self.ports).iter_mut().filter_map(claim).collect()
    }

    pub fn port(&self) -> u16 {
        let ports = lock(&self.ports);
        ports
            .iter()
            .find(|(_, holder)| *holder != Holder::Stranger)
            .map_or(self.own, |(port, _)| *port)
    }

    pub fn ports(&self) -> Ports {
        let home = self.port();
        let spare = (home == USUAL_PORT && self.has(SPARE_PORT)).then_some(SPARE_PORT);
        Ports { home, own: if self.has(home) { home } else { self.own }, spare }
    }

    pub fn has(&self, port: u16) -> bool {
        port == self.own || lock(&self.ports).contains(&(port, Holder::Us))
    }
}

fn is_board(port: u16) -> io::Result<bool> {
    const PATIENCE: Duration = Duration::from_secs(2);
    let mut stream = TcpStream::connect_timeout(&(Ipv4Addr::LOCALHOST, port).into(), PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(
        format!("GET /api/version HTTP/1.0\r\nHost: 127.0.0.1:{port}\r\n\r\n").as_bytes(),
    )?;
    let mut reply = String::new();
    stream.take(1 << 12).read_to_string(&mut reply)?;
    Ok(reply.ends_with(&format!("\"{VERSION}\"")))
}
