use crate::{VARIATIONS, error, moves, one};
use gomoku::{Color, NodeId, Rule, Settings};
use gomoku_records::{MAX_GAMES, MAX_NESTING, Options, Outcome, read};

#[test]
fn variations_comments_and_names_are_read_and_written_back() {
    let record = one(VARIATIONS);
    let tree = &record.tree;
    assert_eq!(tree.settings(), Settings::new(19, 15, Rule::Caro, 6).unwrap());
    assert_eq!(record.game().to_text(), "h8 i9 j7");
    assert_eq!((&*record.black, &*record.white), ("黑方", "White [2]"));
    assert_eq!(record.outcome, Some(Outcome::Resigned(Color::Black)));
    let comments: Vec<_> = tree.walk().map(|node| tree.comment(node)).collect();
    assert_eq!(
        comments,
        ["Start", "", "Main line", "", "", "A back\\slash\nand a second line", ""]
    );
    assert_eq!(record.to_sgf(), VARIATIONS);
}

#[test]
fn the_habits_of_real_programs_are_accepted() {
    for text in [
        "(;B[hh]SZ[15]GM[1];W[ig])",
        "(;GM[4]C[(;B[aa\\])]B[hh]W[ig])",
        "(;5A[gg] [hh]\nKM[5.5];B[hh];W[ig]\n;)\n---",
        "(GM[4];Black[hh];w[IG];B[];W[tt])",
        "(;AB[hh]AW[ig]PL[B])",
        "(;AB[hh:hh];W[ig])",
    ] {
        assert_eq!(moves(text), "h8 i9", "{text}");
    }
}

#[test]
fn tt_is_a_move_on_a_board_that_has_it() {
    assert_eq!(moves("(;SZ[20];B[tt])"), "t1");
}

#[test]
fn a_comment_is_about_its_node_s_move_unless_the_game_is_run_together() {
    assert_eq!(one("(;SZ[15];C[x]B[hh])").tree.comment(NodeId::ROOT), "");
    assert_eq!(one("(;C[x]B[hh]W[ig])").tree.comment(NodeId::ROOT), "x");
}

#[test]
fn the_rule_is_a_name_an_opening_or_a_number() {
    for (name, rule) in [
        ("Soosyrv-8", Rule::Renju),
        ("9", Rule::CaroExact),
        ("Standard Gomoku", Rule::Standard),
        ("Japanese", Rule::Freestyle),
    ] {
        assert_eq!(one(&format!("(;RU[{name}])")).tree.settings().rule(), rule);
    }
}

#[test]
fn a_bad_file_names_the_line_and_the_cause() {
    for (text, message) in [
        ("(;B[hh]\n;W[hh])", "line 2: move 2 (hh): the point is already taken"),
        ("(;B[hh])\r\n(\r\n;B[pa])", "game 2, line 3: move 1 (pa): the point is off the board"),
        ("(;B[hh](;W[ig])\n(;W[8]))", "line 2: move 2 (8): expected a point written like hh"),
        ("(;B[hh];W[];B[ig])", "line 1: move 2 must be white's: turns alternate and nobody passes"),
        (
            "(;AB[aa][bb])",
            "line 1: the setup stones could not have been played in turn, Black first",
        ),
        ("(;\nSZ[big])", "line 2: \"big\" is not a size"),
        ("(;B[hh]\nC[oops)", "line 2: this '[' is never closed"),
        ("\n(;B[hh]\n", "line 2: this '(' is never closed"),
        ("(;B[hh]\n?)", "line 2: unexpected \"?)\""),
    ] {
        assert_eq!(error(text), message);
    }
}

#[test]
fn nesting_is_limited_and_never_overflows_the_stack() {
    let nested = |depth: usize| format!("{}B[hh]{}", "(;".repeat(depth + 1), ")".repeat(depth + 1));
    assert_eq!(moves(&nested(MAX_NESTING)), "h8");
    assert_eq!(error(&nested(1_000_000)), "line 1: variations are nested more than 1000 deep");
}

#[test]
fn the_number_of_games_is_limited() {
    assert_eq!(error(&"(;SZ[3])".repeat(MAX_GAMES + 1)), "there are more than 100000 games");
}

#[test]
#[ignore = "needs ../shared/data, and `cargo xtask test` runs it if that is there"]
fn real_files_are_read_to_their_last_move() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../shared/data/gomoku/records");
    let files = std::fs::read_dir(folder).unwrap();
    for file in files {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let records = read(&text, Options::default()).unwrap();
        let written = ["]B[", "]W[", ";B[", ";W["].map(|start| text.matches(start).count());
        let found = records.iter().map(|record| record.tree.move_count());
        assert_eq!(found.sum::<usize>(), written.iter().sum());
    }
}
