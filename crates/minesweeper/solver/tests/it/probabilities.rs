use crate::oracle::{chances, closed_cells, position, random_position, showing};
use minesweeper::{Cell, Layout, Mines, Point, Start, View, deal};
use minesweeper_solver::{Analysis, Impossible, analyse};
use portable_rng::Rng;

fn assert_matches_brute_force(view: &View) {
    match (analyse(view), chances(view)) {
        (Ok(analysis), Some(expected)) => {
            assert!(analysis.is_exact());
            for (at, chance) in expected {
                let found = analysis.probability(at).unwrap();
                assert!((found - chance).abs() < 1e-12, "{at:?}: {found} for {chance} in\n{view}");
                assert_eq!(analysis.safe().any(|safe| safe == at), chance == 0.0, "{view}");
                assert_eq!(analysis.mines().any(|mine| mine == at), chance == 1.0, "{view}");
            }
        }
        (Err(_), None) => {}
        (found, expected) => panic!("{:?} for {expected:?} in\n{view}", found.err()),
    }
}

#[test]
fn chances_equal_those_of_brute_force() {
    let mut rng = Rng::new(1);
    (0..600).for_each(|_| assert_matches_brute_force(&random_position(&mut rng, 13).0));
}

#[test]
fn a_damaged_position_is_refused_exactly_when_no_layout_fits() {
    let mut rng = Rng::new(2);
    for _ in 0..1500 {
        let (sound, _) = random_position(&mut rng, 11);
        let grid = sound.grid();
        let mines = (sound.mine_count() + rng.below(3) - 1).min(grid.cells() as u32);
        let mut view = View::closed(grid, Mines::Count(mines));
        grid.points().for_each(|at| view.set(at, sound.get(at).unwrap()));
        view.set(
            grid.point(rng.below(grid.cells() as u32) as usize),
            Cell::Open(rng.below(4) as u8),
        );
        assert_matches_brute_force(&view);
    }
}

#[test]
fn flags_and_what_a_loss_shows_are_not_trusted() {
    for text in ["3x2/1 1F. ...", "3x2/1 1!. *..", "3x2/1 1X. ..."] {
        let analysis = analyse(&position(text)).unwrap();
        assert_eq!(analysis.probability(Point::new(1, 0)), Some(1.0 / 3.0));
    }
}

#[test]
fn an_impossible_position_says_what_is_wrong() {
    let error = |text| analyse(&position(text)).unwrap_err();
    assert_eq!(error("3x2/1 ..4 ..."), Impossible::Number(Point::new(2, 0)));
    assert_eq!(error("2x2/0 01 00"), Impossible::Number(Point::new(1, 0)));
    assert_eq!(error("7x1/1 .1...1."), Impossible::TooFewMines { mines: 1, least: 2 });
    assert_eq!(error("4x1/3 .1.."), Impossible::TooManyMines { mines: 3, most: 2 });
}

fn expected_mines(analysis: &Analysis, view: &View) -> f64 {
    closed_cells(view).into_iter().map(|at| analysis.probability(at).unwrap()).sum()
}

fn assert_proofs_hold(analysis: &Analysis, layout: &Layout) {
    assert!(analysis.safe().all(|at| !layout.is_mine(at)));
    assert!(analysis.mines().all(|at| layout.is_mine(at)));
}

#[test]
fn a_large_board_does_not_overflow() {
    let layout = deal("400x400/32000".parse().unwrap(), Start::Safe, Point::new(0, 0), 1);
    let view = showing(&layout, layout.grid().points().filter(|at| at.y % 100 == 50));
    let analysis = analyse(&view).unwrap();
    assert!(analysis.is_exact());
    assert!((expected_mines(&analysis, &view) - 32000.0).abs() < 1e-4);
    assert_proofs_hold(&analysis, &layout);
}

#[test]
fn only_the_count_of_mines_decides_some_cells() {
    let analysis = analyse(&position("5x1/2 .1.1.")).unwrap();
    assert_eq!(analysis.safe().collect::<Vec<_>>(), [Point::new(2, 0)]);
}

#[test]
fn past_the_budget_the_answer_is_inexact_and_its_proofs_still_hold() {
    let layout = deal("80x80/1900".parse().unwrap(), Start::Safe, Point::new(0, 0), 3);
    let lattice = layout.grid().points().filter(|at| at.x % 2 == 0 && at.y % 2 == 0);
    let view = showing(&layout, lattice);
    let analysis = analyse(&view).unwrap();
    assert!(!analysis.is_exact());
    assert!(analysis.safe().count() > 0);
    assert_proofs_hold(&analysis, &layout);
    assert!((expected_mines(&analysis, &view) - 1900.0).abs() < 40.0);
}

#[test]
#[ignore = "needs ../shared/data, and `cargo xtask test` runs it if that is there"]
fn reference_positions_get_their_recorded_chances() {
    let path =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../shared/data/minesweeper/positions.jsonl");
    let lines = std::fs::read_to_string(path).unwrap();
    for line in lines.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let view: View = case["position"].as_str().unwrap().parse().unwrap();
        let analysis = analyse(&view).unwrap();
        assert!(analysis.is_exact());
        for at in view.grid().points() {
            let expected = case["p"][usize::from(at.y)][usize::from(at.x)].as_f64();
            let found = analysis.probability(at);
            assert_eq!(found.is_some(), expected.is_some());
            assert!(
                (found.unwrap_or(0.0) - expected.unwrap_or(0.0)).abs() < 1e-8,
                "{}",
                case["id"]
            );
        }
    }
}
