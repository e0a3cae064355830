//! The server's routes and guards, over plain HTTP on loopback.

use crate::common::{Folder, wait_until};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

struct Server(Child, String);

impl Server {
    fn start(here: &Folder) -> Self {
        let (mut child, mut line) = (here.command("serve --port 0 --no-open").spawn().unwrap(), String::new());
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        Self(child, line.trim().trim_start_matches("http://").trim_end_matches('/').into())
    }

    /// The status, the headers and the body.
    fn send(&self, route: &str, headers: &str, body: &str) -> (u16, String, String) {
        let (mut stream, mut answer) = (TcpStream::connect(&self.1).unwrap(), Vec::new());
        stream.set_read_timeout(Some(std::time::Duration::from_secs(120))).unwrap();
        let host = if headers.contains("Host") { String::new() } else { format!("Host: {}\r\n", self.1) };
        // A refusal may come before the whole body has gone.
        let _ = write!(
            stream,
            "{route} HTTP/1.1\r\n{host}{headers}Connection: close\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        let _ = stream.read_to_end(&mut answer);
        let answer = String::from_utf8(answer).unwrap();
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), head.into(), body.into())
    }

    fn json(&self, route: &str, body: &Value) -> (u16, Value) {
        let (status, _, body) = self.send(route, "", &body.to_string());
        (status, serde_json::from_str(&body).unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn a_request_gives_the_command_lines_plan_from_its_own_files_only() {
    let here = Folder::with(&[("r.txt", "....\n.x..\n")]);
    let (server, request) = (Server::start(&here), json!({"rooms": ["r.txt"], "rule": ["sides"]}));
    let (status, answer) = server.json(
        "POST /api/seats",
        &json!({"request": request, "files": {"r.txt": BASE64_STANDARD.encode(here.read("r.txt"))}}),
    );
    assert_eq!((status, &answer["plan"]), (200, &here.plan("seats r.txt --rule sides -o p.svg")));
    assert_eq!(server.send("POST /api/export/svg", "", &answer["plan"].to_string()).2, here.read("p.svg"));
    let (status, answer) = server.json("POST /api/seats", &json!({"request": request}));
    assert_eq!((status, &answer["error"]["text"]), (400, &json!("r.txt: is not among the files given")));
}

#[test]
fn files_are_read_into_values_and_a_saved_plan_opens() {
    let here = Folder::with(&[("r.txt", "....\n")]);
    let server = Server::start(&here);
    let request = json!({"rooms": ["r.txt"]});
    let files = json!({"r.txt": BASE64_STANDARD.encode("..\n")});
    let (status, values) = server.json("POST /api/read/seats", &json!({"request": request, "files": files}));
    assert_eq!((status, values["rooms"][0]["seats"].as_array().unwrap().len()), (200, 2));
    assert_eq!(server.json("POST /api/read/seats", &json!({"request": request})).0, 400);

    let plan = here.plan("seats r.txt");
    let (status, answer) = server.json("POST /api/open", &plan);
    assert_eq!((status, &answer["plan"], &answer["faults"]), (200, &plan, &json!([])));
}

#[test]
fn the_pages_files_are_served_with_their_types() {
    let here = Folder::with(&[]);
    let server = Server::start(&here);
    for (route, file, media) in [
        ("/", "web/static/index.html", "text/html"),
        ("/css/shell.css", "web/static/css/shell.css", "text/css"),
        ("/page.css", "src/write/page.css", "text/css"),
        ("/js/main.js", "web/js/main.js", "text/javascript"),
        ("/examples/seats/roster.csv", "examples/seats/roster.csv", "text/csv"),
    ] {
        let (status, head, body) = server.send(&format!("GET {route}"), "", "");
        assert_eq!((status, body), (200, std::fs::read_to_string(crate::common::project(file)).unwrap()));
        assert!(head.contains(media), "{route}: {head}");
    }
    assert_eq!(server.send("GET /js/../../Cargo.toml", "", "").0, 404);
}

#[test]
fn foreign_and_bad_requests_are_refused_and_the_server_goes_on() {
    let here = Folder::with(&[]);
    let server = Server::start(&here);
    for (route, headers, body, status) in [
        ("GET /", "Host: other.example\r\n", String::new(), 403),
        ("POST /api/seats", "Origin: http://other.example\r\n", String::new(), 403),
        ("POST /api/seats", "Origin: null\r\n", String::new(), 403),
        ("POST /api/read/seats", "Origin: http://other.example\r\n", String::new(), 403),
        ("POST /api/open", "Origin: http://other.example\r\n", String::new(), 403),
        ("POST /api/open", "Host: other.example\r\n", String::new(), 403),
        ("POST /api/read/seats", "", "[".repeat(100_000), 400),
        ("POST /api/open", "", "<html>".into(), 400),
        ("GET /../Cargo.toml", "", String::new(), 404),
        ("POST /api/lineup", "", "[".repeat(100_000), 400),
        ("POST /api/attack", "", r#"{"request": {"colour": 1}}"#.into(), 400),
        ("POST /api/export/pdf", "", "{}".into(), 400),
        ("POST /api/seats", "", " ".repeat((64 << 20) + 1), 413),
        ("GET /", "", String::new(), 200),
    ] {
        let answer = server.send(route, headers, &body);
        assert_eq!(answer.0, status, "{route} {headers}");
        assert!(answer.1.contains("content-security-policy: default-src 'none'"));
        assert!(status == 200 || answer.2.contains("\"hint\""), "{answer:?}");
    }
}

#[test]
fn searches_are_limited_in_number_and_can_be_replaced_or_stopped() {
    let here = Folder::with(&[]);
    let server = &Server::start(&here);
    let hard = BASE64_STANDARD.encode(crate::seats::hall(60, 60));
    let body =
        |job: &str, rule: &str| json!({"request": {"rooms": ["r"], "rule": [rule]}, "files": {"r": hard}, "job": job});
    std::thread::scope(|scope| {
        let searches = ["a", "b", "c", "d"].map(|job| {
            let search = scope.spawn(move || server.json("POST /api/seats", &body(job, "distance=3.3")));
            wait_until("the search runs", || {
                server.json(&format!("GET /api/jobs/{job}"), &Value::Null).1["running"] == true
            });
            search
        });
        assert_eq!(server.json("POST /api/seats", &body("e", "sides")).0, 429);
        assert_eq!(server.json("POST /api/seats", &body("a", "sides")).1["plan"]["status"], "optimal");
        for job in ["b", "c", "d"] {
            assert_eq!(server.json(&format!("DELETE /api/jobs/{job}"), &Value::Null).1["stopped"], true);
        }
        for search in searches {
            assert_eq!(search.join().unwrap().1["plan"]["status"], "best_found");
        }
    });
}
