use crate::oracle::{around, number};
use crate::{at, played, random_game};
use minesweeper::Action::{Chord, Flag, Open};
use minesweeper::{Clicks, Difficulty, Layout, Point, WinRule};
use portable_rng::Rng;

fn groups(layout: &Layout, mut cells: Vec<Point>) -> Vec<Vec<Point>> {
    let mut groups = Vec::new();
    while let Some(first) = cells.pop() {
        let (mut group, mut next) = (vec![first], 0);
        while let Some(near) = group.get(next).map(|at| around(layout, *at)) {
            group.extend(cells.extract_if(.., |at| near.contains(at)));
            next += 1;
        }
        groups.push(group);
    }
    groups
}

#[test]
fn figures_of_random_games_agree_with_their_definitions() {
    let mut rng = Rng::new(2);
    for game in (0..150).map(|_| random_game(&mut rng)) {
        let Some(layout) = game.secret_layout() else { continue };
        let safe = || layout.grid().points().filter(|at| !layout.is_mine(*at));
        let zeros: Vec<_> = safe().filter(|at| number(layout, *at) == 0).collect();
        let touches_zero = |at| around(layout, at).iter().any(|near| zeros.contains(near));
        let lone: Vec<_> = safe().filter(|at| !zeros.contains(at) && !touches_zero(*at)).collect();
        let openings = groups(layout, zeros);
        let is_open = |at: &Point| game.view().get(*at).unwrap().clue().is_some();
        let solved = openings.iter().filter(|zeros| zeros.iter().all(is_open)).count()
            + lone.iter().filter(|at| is_open(at)).count();
        let expected = Difficulty {
            bbbv: (openings.len() + lone.len()) as u32,
            openings: openings.len() as u32,
            islands: groups(layout, lone).len() as u32,
        };
        let found = game.statistics().unwrap();
        assert_eq!((found.board, found.bbbv_solved), (expected, solved as u32), "{layout}");
    }
}

#[test]
fn lost_game_counts_wasted_clicks_and_estimates_its_time() {
    let actions = [Flag(at(0, 0)), Open(at(1, 0)), Open(at(1, 0)), Chord(at(1, 0)), Open(at(3, 0))];
    let stats = played("*..*.*", WinRule::Clear, &actions).statistics().unwrap();
    assert_eq!(stats.clicks, Clicks { left: 3, right: 1, chords: 1 });
    assert_eq!((stats.time_ms, stats.bbbv_solved, stats.board.bbbv), (3000, 2, 3));
    assert_eq!(stats.milli_bbbv_per_second(), Some(667));
    assert_eq!(stats.efficiency_percent(), Some(40));
    assert_eq!(stats.estimated_time_ms(), Some(4500));
}

#[test]
fn rates_are_absent_rather_than_infinite() {
    let stats = played("*..", WinRule::Clear, &[Open(at(0, 0))]).statistics().unwrap();
    assert_eq!((stats.milli_bbbv_per_second(), stats.estimated_time_ms()), (None, None));
}
