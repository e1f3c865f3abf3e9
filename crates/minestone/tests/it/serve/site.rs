//! Starting, stopping, and the static files.

use super::host::Host;
use crate::run::{empty_folder, error_of, minestone};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

#[test]
fn files_are_compressed_as_the_browser_allows() {
    let host = Host::start("compressed", &[]);
    let plain = host.get("/minestone.js", &[]);
    assert_eq!(plain.header("content-type"), Some("text/javascript; charset=utf-8"));
    assert_eq!(plain.header("vary"), Some("Accept-Encoding"));
    for (accepted, chosen) in [
        ("gzip, deflate, br", Some("br")),
        ("GZIP", Some("gzip")),
        ("br;q=0, gzip;q=0.5", Some("gzip")),
        ("*", Some("br")),
        ("identity", None),
    ] {
        let answer = host.get("/minestone.js", &[&format!("Accept-Encoding: {accepted}")]);
        assert_eq!(answer.header("content-encoding"), chosen, "{accepted}");
        assert_eq!(answer.body.len() < plain.body.len(), chosen.is_some());
    }
}

#[test]
fn unchanged_file_is_not_sent_again() {
    let host = Host::start("etag", &[]);
    let first = host.get("/gomoku/", &[]);
    assert_eq!(first.header("cache-control"), Some("no-cache"));
    let condition = format!("If-None-Match: \"old\", {}", first.header("etag").unwrap());
    let again = host.get("/gomoku/", &[&condition]);
    assert_eq!((again.status, again.body.len()), (304, 0));
    assert_eq!(host.get("/minesweeper/", &[&condition]).status, 200);
}

#[test]
fn paths_lead_where_people_expect() {
    let host = Host::start("paths", &[]);
    let moved = host.get("/minesweeper?preset=expert", &[]);
    assert_eq!((moved.status, moved.header("location")), (308, Some("minesweeper/?preset=expert")));
    let missing = host.get("/no/such/page", &[]);
    assert_eq!(missing.status, 404);
    assert!(String::from_utf8_lossy(&missing.body).contains("href=\"./../../"));
    assert_eq!(host.request("HEAD /", &[], "").status, 200);
    assert_eq!(host.request("DELETE /", &[], "").status, 405);
    assert_eq!(host.get("/health", &[]).text("status"), "ok");
}

#[test]
fn pages_carry_a_policy_and_other_sites_may_embed() {
    let host = Host::start("headers", &[]);
    let page = host.get("/", &[]);
    let policy = page.header("content-security-policy").unwrap();
    assert!(policy.contains("script-src 'self' 'wasm-unsafe-eval';"), "{policy}");
    let preflight = host.request("OPTIONS /api/rooms", &[], "");
    assert_eq!(preflight.header("access-control-allow-headers"), Some("content-type"));
    for answer in [host.get("/minestone.js", &[]), preflight] {
        assert_eq!(answer.header("access-control-allow-origin"), Some("*"));
    }
}

#[test]
fn taken_port_or_data_folder_is_named() {
    let host = Host::start("taken", &[]);
    let (_, port) = host.address.split_once("127.0.0.1:").expect("loopback is the default");
    let second =
        |port| error_of(minestone(&["--no-open", "--port", port, "--data"]).arg(&host.data));
    assert!(second(port).contains(&format!("port {port} is already in use")));
    assert!(second("0").contains("another server is using the data folder"));
}

#[test]
#[cfg(target_os = "linux")]
fn two_servers_without_a_data_flag_get_a_folder_each() {
    let home = empty_folder("serve-home");
    let servers = ["minestone", "minestone/2"].map(|folder| {
        let mut command = minestone(&["--no-open", "--port", "0", "--log", "off"]);
        let mut process =
            command.env("XDG_DATA_HOME", &home).stdout(Stdio::piped()).spawn().unwrap();
        let address =
            BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Host { process, address, data: home.join(folder) }
    });
    assert!(servers.iter().all(|server| server.data.join("rooms.sqlite3").exists()));
}
