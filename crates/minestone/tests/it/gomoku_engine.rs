use crate::run::{BINARY, empty_folder, error_of, minestone, output_of};
use serde_json::{Value, json};
use std::{fs, process::Command};

fn analyze(arguments: &[&str]) -> Value {
    serde_json::from_str(&output_of(minestone(&["gomoku", "analyze", "--json"]).args(arguments)))
        .unwrap()
}

#[test]
fn analyze_gives_the_plies_of_a_proved_win_and_null_otherwise() {
    let won = analyze(&["--moves", "e8 a1 f8 a3 h8 o1", "--nodes", "1000"]);
    assert_eq!(
        (&won["best"], &won["win_in"], &won["pv"][0]),
        (&json!("g8"), &json!(3), &json!("g8"))
    );
    let open = analyze(&["--moves", "d4 f6", "--nodes", "3000", "--lines", "2"]);
    assert!(open["win_in"].is_null() && open["score"].is_i64() && open["depth"].as_u64() > Some(1));
    assert!(
        (3000..3200).contains(&open["nodes"].as_u64().unwrap()) && open["lines"][1].is_object()
    );
}

#[test]
fn analyze_gives_the_movers_chances_of_a_win_a_draw_and_a_loss() {
    let wdl =
        |moves, size| analyze(&["--moves", moves, "--size", size, "--nodes", "999"])["wdl"].clone();
    assert_eq!(wdl("e8 a1 f8 a3 h8 o1", "15x15"), json!([1.0, 0.0, 0.0]));
    assert_eq!(wdl("e8 a1 f8 a3 h8 o1 g8", "15x15"), json!([0.0, 0.0, 1.0]));
    assert_eq!(wdl("e1 d1 d2 e2 e3 d3 f1 f2 g2 g1 g3 f3", "9x3"), json!([0.0, 1.0, 0.0]));
    let open: [f64; 3] = serde_json::from_value(wdl("h8 b2 n13 i9", "15x15")).unwrap();
    assert!((open.iter().sum::<f64>() - 1.0).abs() < 1e-9 && !open.contains(&0.0), "{open:?}");
}

#[test]
fn analyze_follows_the_size_the_rule_and_the_level() {
    let moves = ["--moves", "a1 t20 b1 t19 c1 t18 d1 t17 f1 k9", "--size", "20x20", "--level", "1"];
    assert_eq!(analyze(&moves)["best"], "e1");
    assert_eq!(analyze(&[&moves[..], &["--rule", "standard"]].concat())["best"], "t16");
}

#[test]
fn analyze_refuses_a_finished_game_and_an_unknown_level() {
    let error = |arguments: &[&str]| error_of(minestone(&["gomoku", "analyze"]).args(arguments));
    assert!(error(&["--moves", "a1 b1 a2 b2 a3 b3 a4 b4 a5"]).contains("black won"));
    assert!(error(&["--moves", "h8", "--level", "9"]).contains("1..=8"));
}

#[test]
fn under_a_pbrain_name_the_program_is_the_brain() {
    let folder = empty_folder("pbrain");
    let program = folder.join(format!("pbrain-minestone{}", std::env::consts::EXE_SUFFIX));
    fs::hard_link(BINARY, &program).unwrap();
    fs::write(folder.join("input"), "START 15\r\nBEGIN\r\nEND\r\n").unwrap();
    let input = fs::File::open(folder.join("input")).unwrap();
    assert_eq!(output_of(Command::new(program).stdin(input)), "OK\n7,7\n");
}
