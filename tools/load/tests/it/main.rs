//! Both measurements at a size that takes a moment. No time is asserted.

use std::process::Command;

fn run(args: &str) -> String {
    let output =
        Command::new(env!("CARGO_BIN_EXE_room-load")).args(args.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_move_of_every_game_is_delivered() {
    let report = run("latency --games 20 --moves 5 --interval-ms 20");
    assert!(report.starts_with("20 games, 40 sockets, 100 moves\n"), "{report}");
}

#[test]
fn kills_lose_no_acknowledged_move() {
    let report = run("kills --kills 4 --games 10");
    assert!(report.ends_with("acknowledged moves lost: 0\n"), "{report}");
}
