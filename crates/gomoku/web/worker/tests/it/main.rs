//! The worker's JSON, exactly as a page writes and reads it.

use gomoku_engine::Engine;
use serde_json::{Value, json};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The answer and the progress reports, on a clock that moves on each time it is read.
fn send(request: &str) -> (Value, Vec<Value>) {
    let (readings, mut reports) = (AtomicU64::new(0), Vec::new());
    let clock = || 10 * readings.fetch_add(1, Relaxed);
    let mut report = |progress: String| reports.push(serde_json::from_str(&progress).unwrap());
    let answer = gomoku_worker::answer(&mut Engine::new(1 << 18), request, &clock, &mut report);
    (serde_json::from_str(&answer).unwrap(), reports)
}

fn ask(moves: &str, ask: Value) -> (Value, Vec<Value>) {
    let settings = json!({"width": 15, "height": 15, "rule": "freestyle", "win_length": 5});
    send(&json!({"settings": settings, "moves": moves, "ask": ask}).to_string())
}

const FOUR: &str = "e8 d8 f8 a1 g8 a3 h8";
const WON: &str = "c3 d4 c4 d3 c5 k9 c6 c7 c2";

#[test]
fn a_move_is_a_named_point() {
    assert_eq!(
        ask(FOUR, json!({"move": {"level": 1, "seed": u64::MAX}})).0,
        json!({"move": {"point": "i8"}})
    );
}

#[test]
fn swap2_gives_a_choice_and_stones() {
    let swap2 = json!({"swap2": {"level": 6, "seed": 1}});
    assert_eq!(
        ask("h8 a1 i8", swap2.clone()).0,
        json!({"swap2": {"choice": "take-black", "stones": ""}})
    );
    assert_eq!(ask("", swap2).0["swap2"]["stones"].as_str().unwrap().split(' ').count(), 3);
}

#[test]
fn a_hint_names_its_stones() {
    let hint =
        json!({"point": "i8", "reason": "block-four", "stones": "e8 f8 g8 h8", "win_in": null});
    assert_eq!(ask(FOUR, json!("hint")).0, json!({"hint": hint}));
}

#[test]
fn analysis_reports_progress_and_scores_for_black_on_whites_turn() {
    let (answer, reports) = ask("h8 a1 i9", json!({"analysis": {"lines": 3, "time_ms": 600}}));
    let lines = answer["analysis"]["lines"].as_array().unwrap();
    assert!(lines.len() == 3 && lines[0]["score"].as_i64().unwrap() > 0, "{answer}");
    assert!(reports[0]["analysis"]["depth"].as_u64() <= answer["analysis"]["depth"].as_u64());
}

#[test]
fn a_review_reports_every_position_and_names_the_losing_move() {
    let (answer, reports) = ask(WON, json!({"review": {"resigned": null}}));
    assert_eq!(
        (reports.len(), &reports[0]),
        (10, &json!({"reviewed": {"stones": 9, "score": 30_000}}))
    );
    assert_eq!(answer["review"]["losing_move"]["stones"], 5, "{answer}");
    assert_eq!(
        protocol::engine::proved_plies(answer["review"]["scores"][6].as_i64().unwrap() as i32),
        Some(3)
    );
}

#[test]
fn a_puzzle_move_is_judged_and_a_solution_is_given() {
    assert_eq!(ask(WON, json!("puzzle-move")).0["puzzle-move"]["verdict"], "solved");
    let wins = ask("c3 d4 c4 d3 c5 k9 c6", json!("puzzle-move")).0;
    assert_eq!(
        (&wins["puzzle-move"]["verdict"], &wins["puzzle-move"]["win_in"]),
        (&json!("wins"), &json!(1))
    );
    assert_eq!(
        ask(&format!("{FOUR} a5"), json!("solution")).0,
        json!({"solution": {"moves": "i8"}})
    );
}

#[test]
fn bad_requests_get_typed_errors() {
    let kind = |(answer, _): (Value, _)| answer["error"]["kind"].clone();
    assert_eq!(kind(send("{")), "bad-request");
    assert_eq!(kind(send(&" ".repeat(20_000))), "bad-request");
    assert_eq!(kind(ask("", json!({"move": {"level": 9, "seed": 0}}))), "bad-request");
    assert_eq!(kind(ask("", json!({"analysis": {"lines": 0, "time_ms": 1}}))), "bad-request");
    assert_eq!(kind(ask(FOUR, json!({"swap2": {"level": 1, "seed": 0}}))), "bad-request");
    assert_eq!(kind(ask("h8 h8", json!("hint"))), "bad-moves");
    assert_eq!(kind(ask(WON, json!("hint"))), "game-over");
}
