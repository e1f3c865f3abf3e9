//! A running server, and plain HTTP requests to it.

use super::client::Client;
use crate::run::{empty_folder, minestone};
use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::time::Duration;

/// Only a test that is failing waits this long.
pub(super) const PATIENCE: Duration = Duration::from_secs(60);

/// Dropping it sends SIGKILL.
pub(super) struct Host {
    pub(super) process: Child,
    pub(super) address: String,
    pub(super) data: PathBuf,
}

pub(super) struct Answer {
    pub(super) status: u16,
    head: String,
    pub(super) body: Vec<u8>,
}

impl Host {
    /// Each test gives a name of its own.
    pub(super) fn start(name: &str, flags: &[&str]) -> Self {
        Self::start_in(empty_folder(&format!("serve-{name}")), flags)
    }

    pub(super) fn start_in(data: PathBuf, flags: &[&str]) -> Self {
        let mut command = minestone(&["serve", "--no-open", "--port", "0", "--data"]);
        command.arg(&data).args(flags).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut process, mut line) = (command.spawn().unwrap(), String::new());
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.split('/').nth(2).expect("the first line holds the address").to_owned();
        Self { process, address, data }
    }

    /// Returns the data folder.
    pub(super) fn kill(self) -> PathBuf {
        self.data.clone()
    }

    pub(super) fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// `line` is such as `GET /`.
    pub(super) fn request(&self, line: &str, headers: &[&str], body: &str) -> Answer {
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        let (host, length) = (&self.address, body.len());
        let head = format!("{line} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n{headers}");
        let (mut stream, mut answer) = (self.connect(), Vec::new());
        stream
            .write_all(format!("{head}Content-Length: {length}\r\n\r\n{body}").as_bytes())
            .unwrap();
        // A server that refuses a body unread resets the connection after its answer.
        let _ = stream.read_to_end(&mut answer);
        let end = answer.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap();
        let head = String::from_utf8(answer[..end].to_vec()).unwrap();
        Answer { status: head[9..12].parse().unwrap(), head, body: answer[end + 4..].to_vec() }
    }

    pub(super) fn get(&self, path: &str, headers: &[&str]) -> Answer {
        self.request(&format!("GET {path}"), headers, "")
    }

    pub(super) fn post(&self, body: &str) -> Answer {
        self.request("POST /api/rooms", &[], body)
    }

    /// Returns the id.
    #[track_caller]
    pub(super) fn create(&self, settings: &str) -> String {
        let answer = self.post(settings);
        assert_eq!(answer.status, 201, "{}", answer.json());
        answer.text("id")
    }

    /// A new room with both players in it, and its id.
    pub(super) fn game(&self, settings: &str) -> (String, Client, Client) {
        let id = self.create(settings);
        let (mut host, guest) = (Client::join(self, &id, 'a'), Client::join(self, &id, 'b'));
        host.until(|room| room.players[1].is_some());
        (id, host, guest)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Answer {
    pub(super) fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub(super) fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    pub(super) fn text(&self, key: &str) -> String {
        self.json()[key].as_str().unwrap().to_owned()
    }
}
