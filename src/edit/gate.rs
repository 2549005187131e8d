//! Who may talk to the server: only a page that came from the printed address.

use std::io;

use constant_time_eq::constant_time_eq;
use hyper::Request;
use hyper::header::{HOST, ORIGIN};

const NAMES: [&str; 2] = ["127.0.0.1", "localhost"];
/// A browser leaves this port out of `Host` and `Origin`.
const HTTP_PORT: u16 = 80;

pub(super) struct Gate {
    pub port: u16,
    token: String,
}

impl Gate {
    pub fn new(port: u16) -> io::Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(io::Error::other)?;
        Ok(Self { port, token: format!("{:032x}", u128::from_le_bytes(bytes)) })
    }

    pub fn address(&self) -> String {
        format!("http://{}:{}{}", NAMES[0], self.port, self.root())
    }

    /// What every path begins with.
    pub fn root(&self) -> String {
        format!("/{}/", self.token)
    }

    /// The path after the token, or why the request is refused.
    pub fn admit<'a, B>(&self, request: &'a Request<B>) -> Result<&'a str, String> {
        let values = |name| request.headers().get_all(name).iter().map(|it| it.to_str().ok());
        // Another site can point its own name at this machine, and then shares the page's origin.
        let hosts: Vec<_> = values(HOST).collect();
        match hosts[..] {
            [Some(host)] if self.is_own(host) => {}
            [Some(host)] if local_port(host).is_some() => {
                return Err(format!(
                    "This server answers only on port {0}. Forward it under the same number, as with \
                     ssh -L {0}:127.0.0.1:{0}, or choose another with --port.",
                    self.port
                ));
            }
            _ => {
                return Err(
                    "This server answers only to the host in the address that it printed.".into()
                );
            }
        }
        let is_own_origin = |origin: Option<&str>| {
            origin.and_then(|it| it.strip_prefix("http://")).is_some_and(|it| self.is_own(it))
        };
        if !values(ORIGIN).all(is_own_origin) {
            return Err("This server answers no page of another origin.".into());
        }
        let path = request.uri().path().trim_start_matches('/');
        let (token, rest) = path.split_once('/').unwrap_or((path, ""));
        if !constant_time_eq(token.as_bytes(), self.token.as_bytes()) {
            return Err(
                "The token is missing or old. Open the address that antmill edit printed.".into()
            );
        }
        Ok(rest)
    }

    fn is_own(&self, host: &str) -> bool {
        local_port(host) == Some(self.port)
    }
}

/// The port, if the host names this machine.
fn local_port(host: &str) -> Option<u16> {
    let (name, port) = match host.split_once(':') {
        Some((name, port)) => (name, port.parse().ok()),
        None => (host, Some(HTTP_PORT)),
    };
    port.filter(|_| NAMES.iter().any(|own| own.eq_ignore_ascii_case(name)))
}
