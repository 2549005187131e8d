//! A running `antmill edit`, and plain HTTP to the port that it printed. The benchmark uses it too.
#![allow(dead_code, reason = "the benchmark uses only a part")]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

/// Long enough for the busiest machine, since it measures nothing.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Served {
    pub child: Child,
    /// `127.0.0.1:PORT`
    pub host: String,
    /// `/TOKEN/`
    pub root: String,
}

pub struct Response {
    pub status: u16,
    /// In lower case.
    pub head: String,
    reader: BufReader<TcpStream>,
}

impl Served {
    pub fn start(mut command: Command) -> Self {
        command.arg("--no-open").stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (host, token) = address.strip_prefix("http://").unwrap().split_once('/').unwrap();
        Self { child, host: host.into(), root: format!("/{token}") }
    }

    /// Sends these bytes as they are. The server may hang up before it has them all.
    pub fn send(&self, request: &str) -> Response {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let _ = stream.write_all(request.as_bytes());
        let (mut reader, mut head) = (BufReader::new(stream), String::new());
        while reader.read_line(&mut head).unwrap() > "\r\n".len() {}
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        Response { status, head: head.to_lowercase(), reader }
    }

    pub fn get(&self, path: &str) -> Response {
        self.send(&format!("GET {path} HTTP/1.1\r\nHost: {}\r\n\r\n", self.host))
    }

    /// The request that asks this, for a test to alter.
    pub fn request(&self, body: &str) -> String {
        let Self { host, root, .. } = self;
        let length = body.len();
        format!("POST {root}ask HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}\r\n\r\n{body}")
    }

    /// The lines of the answer, as they come.
    pub fn ask(&self, question: &Value) -> impl Iterator<Item = Value> + use<> {
        let mut response = self.send(&self.request(&question.to_string()));
        assert!(response.status == 200, "{}", response.text());
        std::iter::from_fn(move || serde_json::from_slice(&response.chunk()?).unwrap())
    }

    pub fn first(&self, question: &Value) -> Value {
        self.ask(question).next().unwrap()
    }
}

impl Response {
    pub fn text(&mut self) -> String {
        let length = self.head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.unwrap().parse().unwrap()];
        self.reader.read_exact(&mut body).unwrap();
        String::from_utf8(body).unwrap()
    }

    /// The server sends each line as one chunk.
    fn chunk(&mut self) -> Option<Vec<u8>> {
        let mut size = String::new();
        self.reader.read_line(&mut size).unwrap();
        let size = usize::from_str_radix(size.trim(), 16).unwrap();
        let mut chunk = vec![0; size + "\r\n".len()];
        self.reader.read_exact(&mut chunk).unwrap();
        (size > 0).then_some(chunk)
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
