//! The server of `railroad gui`. The page itself is tested in `tests/page`.

mod records;

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::*;

struct Server {
    host: String,
    _process: Engine,
}

impl Server {
    fn start(more: &[&str]) -> Server {
        let mut process = Engine::start(&[&["gui", "--no-open", "--port", "0"], more].concat());
        let host = process.line().replace("http://", "").replace('/', "");
        assert!(host.starts_with("127.0.0.1:"));
        Server { host, _process: process }
    }

    fn send(&self, head: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let length = body.len();
        let request =
            format!("{head}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}");
        // A refusal may come, and the connection close, before all is sent.
        let _ = stream.write_all(request.as_bytes());
        stream
    }

    fn request(&self, head: &str, body: &str) -> (u16, String) {
        let mut response = Vec::new();
        let _ = self.send(head, body).read_to_end(&mut response);
        let response = String::from_utf8(response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").expect("a reply");
        (head[9..12].parse().unwrap(), body.to_owned())
    }

    fn head(&self, route: &str) -> String {
        let host = &self.host;
        format!("POST /api/{route} HTTP/1.1\r\nHost: {host}\r\nContent-Type: application/json")
    }

    fn post(&self, route: &str, body: impl ToString) -> (u16, String) {
        self.request(&self.head(route), &body.to_string())
    }

    #[track_caller]
    fn ok(&self, route: &str, body: impl ToString) -> Value {
        let (status, text) = self.post(route, body);
        assert_eq!(status, 200, "{text}");
        serde_json::from_str(&text).unwrap()
    }
}

#[test]
fn only_its_own_page_is_answered() {
    let server = Server::start(&[]);
    let host = &server.host;
    for (headers, status) in [
        (format!("Host: {host}"), 200),
        (format!("Host: {}\r\nOrigin: http://{host}", host.replace("127.0.0.1", "localhost")), 200),
        (format!("Host: {}", host.replace("127.0.0.1", "elsewhere.example")), 403),
        (format!("Host: {host}\r\nOrigin: http://elsewhere.example"), 403),
        (format!("Host: {host}\r\nOrigin: http://127.0.0.1:1"), 403),
        (format!("Host: {host}\r\nOrigin: null"), 403),
    ] {
        assert_eq!(
            server.request(&format!("GET / HTTP/1.1\r\n{headers}"), "").0,
            status,
            "{headers}"
        );
    }
    assert_eq!(server.request(&format!("GET /../Cargo.toml HTTP/1.1\r\nHost: {host}"), "").0, 404);
    assert_eq!(server.post("board", "x".repeat((48 << 20) + 1)).0, 413);
}

#[test]
fn the_board_is_told_what_the_protocol_tells() {
    let server = Server::start(&[]);
    let mut engine = Engine::start(&["--rules", "first=rail"]);
    EXAMPLE.iter().for_each(|text| drop(engine.ok(&format!("play {text}"))));
    let line = json!({ "rules": "first=rail", "moves": EXAMPLE });
    let mut state = server.ok("board", json!({ "kind": "position", "line": line }));
    let legal = state.as_object_mut().unwrap().remove("legal").unwrap();
    assert_eq!(legal, Value::from_iter(engine.ok("legal_moves").split(' ')));
    assert_eq!(state.to_string(), engine.ok("state"));
    engine.send("play a1n-b1e");
    engine.reply();
    let (status, refusal) =
        server.post("board", json!({ "kind": "preview", "line": line, "placement": "a1n-b1e" }));
    assert_eq!(
        (status, refusal.parse::<Value>().unwrap().to_string()),
        (422, engine.ok("last_error"))
    );
}

#[test]
fn abandoned_searches_stop() {
    let server = Server::start(&[]);
    let line = json!({ "moves": EXAMPLE });
    let search =
        |playouts| json!({ "kind": "analyze", "line": line, "playouts": playouts, "maxMoves": 1 });
    // So many that the last request would time out if they were searched.
    for _ in 0..10 {
        let abandoned: Vec<_> = (0..30)
            .map(|_| server.send(&server.head("board"), &search(200_000).to_string()))
            .collect();
        server.ok("board", json!({ "kind": "position", "line": line }));
        drop(abandoned);
    }
    assert_eq!(server.ok("board", search(10))["playouts"], 10);
}

#[test]
fn a_failing_guest_gets_a_clear_message() {
    for (on_genmove, message) in
        [("exit 3", "the engine ended (exit "), ("reply = z1", "'z1' is not a move")]
    {
        let folder =
            folder_with(&[("a.puppet", &format!("none\ngenmove: {on_genmove}\n*: reply ="))]);
        let guest = crate::puppet::puppet_command(&format!(
            "'{}'",
            folder.path().join("a.puppet").display()
        ));
        let server = Server::start(&["-e", &guest]);
        let (status, text) = server.post("guest", json!({ "position": FORCED_PASS }));
        assert_eq!(status, 502);
        assert_contains(&text, message);
        let request =
            json!({ "kind": "choose", "line": { "position": FORCED_PASS }, "seat": "level 1" });
        assert_eq!(server.ok("board", request), "pass");
    }
}

#[test]
fn a_port_in_use_gets_a_clear_message() {
    let server = Server::start(&[]);
    let port = server.host.split(':').nth(1).unwrap();
    assert_contains(
        &run_in(".".as_ref(), &["gui", "--no-open", "--port", port]).expect(2).err,
        &format!("cannot listen on port {port}"),
    );
}
