use crate::oracle::{closed_cells, layouts, position, random_position, showing};
use minesweeper::{Point, Preset, Start, View, deal};
use minesweeper_solver::{Player, analyse};
use portable_rng::Rng;
use std::collections::{BTreeMap, HashMap};

/// The whole game tree, with no pruning.
struct Tree {
    near: Vec<u32>,
    known: HashMap<(Vec<u32>, u32), usize>,
}

impl Tree {
    fn new(view: &View) -> Self {
        let closed = closed_cells(view);
        let bit = |at| closed.iter().position(|&cell| cell == at).map_or(0, |place| 1 << place);
        Self {
            near: closed.iter().map(|&at| view.grid().neighbours(at).map(bit).sum()).collect(),
            known: HashMap::new(),
        }
    }

    fn wins(&mut self, layouts: Vec<u32>, opened: u32) -> usize {
        if let Some(&wins) = self.known.get(&(layouts.clone(), opened)) {
            return wins;
        }
        let closed =
            (0..self.near.len()).filter(|cell| opened >> cell & 1 == 0 && layouts.len() > 1);
        let wins = closed.map(|cell| self.wins_by(&layouts, opened, cell)).max().unwrap_or(1);
        self.known.insert((layouts, opened), wins);
        wins
    }

    fn wins_by(&mut self, layouts: &[u32], opened: u32, cell: usize) -> usize {
        let mut by_number: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
        for &mines in layouts.iter().filter(|mines| *mines >> cell & 1 == 0) {
            by_number.entry((mines & self.near[cell]).count_ones()).or_default().push(mines);
        }
        by_number.into_values().map(|same| self.wins(same, opened | 1 << cell)).sum()
    }
}

#[test]
fn in_an_endgame_no_move_wins_more_than_the_best_move_even_if_it_is_safer() {
    let (mut rng, mut tried, mut riskier) = (Rng::new(1), 0, 0);
    while tried < 300 {
        let (view, _) = random_position(&mut rng, 9);
        let (analysis, layouts, closed) =
            (analyse(&view).unwrap(), layouts(&view), closed_cells(&view));
        if analysis.safe().count() > 0 || !(2..=24).contains(&layouts.len()) {
            continue;
        }
        let (best, mut tree) = (analysis.best_move().unwrap(), Tree::new(&view));
        let cell = closed.iter().position(|&at| at == best).unwrap();
        assert_eq!(tree.wins_by(&layouts, 0, cell), tree.wins(layouts, 0), "{view}");
        riskier += u32::from(
            closed.iter().any(|&at| analysis.probability(at) < analysis.probability(best)),
        );
        tried += 1;
    }
    assert!(riskier > 0, "the positions should include some where the safest cell is not the best");
}

#[test]
fn a_fifty_fifty_that_nothing_can_resolve_is_taken_at_once() {
    // The two cells in the corner lie behind three mines, while most of the board is untouched.
    let rest = "\n..............................".repeat(12);
    let corner = ["....", "14..", "14..", "...."].map(|row| format!("\n{row:.<30}")).concat();
    let analysis = analyse(&format!("30x16/99{corner}{rest}").parse().unwrap()).unwrap();
    assert_eq!((analysis.safe().count(), analysis.probability(Point::new(0, 0))), (0, Some(0.5)));
    assert!([Point::new(0, 0), Point::new(1, 0)].contains(&analysis.best_move().unwrap()));
}

#[test]
fn there_is_no_move_when_only_mines_are_closed() {
    assert_eq!(analyse(&position("2x1/1 1.")).unwrap().best_move(), None);
}

#[test]
fn a_board_too_large_to_look_ahead_still_gets_a_sound_guess() {
    let layout = deal("200x200/8000".parse().unwrap(), Start::Safe, Point::new(0, 0), 1);
    let analysis = analyse(&showing(&layout, std::iter::empty())).unwrap();
    assert_eq!(analysis.best_move(), Some(Point::new(0, 0)));
}

#[test]
fn the_player_wins_over_half_of_expert_from_an_opening() {
    // The seeds are fixed. The benchmark has the real figure; this catches a broken model.
    let mut player = Player::default();
    let wins =
        (0..600).filter(|&seed| player.wins(Preset::Expert.size(), Start::Opening, seed)).count();
    assert!(wins >= 306, "{wins}");
}

#[test]
fn the_player_finishes_games_of_any_shape_and_density() {
    let mut player = Player::default();
    for (size, least_wins) in [
        ("1x2/1", 8),
        ("70x1/3", 4),
        ("64x1/1", 8),
        ("3x3/8", 8),
        ("8x8/40", 0),
        ("60x60/400", 4),
        ("9x9/1%", 8),
    ] {
        let wins =
            (0..8).filter(|&seed| player.wins(size.parse().unwrap(), Start::Safe, seed)).count();
        assert!(wins >= least_wins, "{size}: {wins}");
    }
}
