mod game;
mod notation;
mod random_games;
mod referee;
mod renju;
mod rule_sets;
mod tree;

use gomoku::{Board, Color, Point, Rule, Settings};

/// A 15x15 board with a diagram in its top left corner, and the diagram's `P`, left vacant.
fn diagram(rule: Rule, rows: &[&str]) -> (Board, Point) {
    let mut board = Board::new(Settings::with_rule(rule));
    let mut marked = None;
    for (y, row) in (0..).zip(rows) {
        for (x, sign) in (0..).zip(row.chars()) {
            match sign {
                'X' => board.place(Point::new(x, y), Color::Black).unwrap(),
                'O' => board.place(Point::new(x, y), Color::White).unwrap(),
                'P' => marked = Some(Point::new(x, y)),
                _ => {}
            }
        }
    }
    (board, marked.expect("the diagram has a P"))
}

fn at(name: &str) -> Point {
    Settings::default().point(name).unwrap()
}
