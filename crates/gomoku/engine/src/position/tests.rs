use super::*;
use crate::testing::*;
use gomoku::{Game, Rule};

fn position(game: &Game) -> Position {
    Position::new(&Setup::from(game))
}

#[test]
fn winning_points_are_the_referees_under_every_rule_and_length() {
    let (mut rng, mut wins) = (Rng::new(1), 0);
    for settings in assorted_settings() {
        for round in 0..12 {
            let game = random_game(settings, settings.area().min(160) * round / 14, &mut rng);
            let position = position(&game);
            for (at, color) in
                game.board().vacant_points().flat_map(|at| [(at, Color::Black), (at, Color::White)])
            {
                let makes_five = position.makes(side_of(color), position.cell(at), Threat::Five);
                assert_eq!(
                    makes_five,
                    game.board().wins_at(at, color),
                    "{settings:?} {} {at:?}",
                    game.to_text()
                );
                wins += u32::from(makes_five);
            }
        }
    }
    assert!(wins > 500, "{wins}");
}

fn forbidden_points(game: &Game) -> Vec<Point> {
    let mut position = position(game);
    game.board().vacant_points().filter(|&at| position.is_forbidden(position.cell(at))).collect()
}

#[test]
fn forbidden_points_are_the_referees() {
    let (mut rng, mut fouls) = (Rng::new(2), 0);
    for round in 0..1500 {
        let game = random_game(Settings::with_rule(Rule::Renju), 20 + 2 * (round % 40), &mut rng);
        let expected: Vec<Point> = game.forbidden_points().iter().map(|foul| foul.0).collect();
        assert_eq!(forbidden_points(&game), expected, "{}", game.to_text());
        fouls += expected.len();
    }
    assert!(fouls > 2000, "{fouls}");
}

#[test]
fn any_mix_of_moves_and_undos_equals_a_fresh_position() {
    let mut rng = Rng::new(3);
    for settings in assorted_settings() {
        let game = random_game(settings, settings.area().min(60) / 2, &mut rng);
        let mut wandered = position(&Game::new(settings));
        for &at in game.moves() {
            let detour: Vec<Point> = settings
                .points()
                .filter(|&at| wandered.is_vacant(wandered.cell(at)) && rng.below(20) == 0)
                .collect();
            detour.iter().for_each(|&at| wandered.play(wandered.cell(at)));
            detour.iter().for_each(|_| wandered.undo());
            wandered.play(wandered.cell(at));
        }
        let fresh = position(&game);
        assert_eq!(
            (wandered.key(), wandered.counters, wandered.threats),
            (fresh.key(), fresh.counters, fresh.threats)
        );
        for cell in (0..settings.area()).filter(|&cell| fresh.is_vacant(cell)) {
            let recounted = [0, 1, 2, 3]
                .map(|direction| fresh.patterns.code(fresh.lines.ring(cell, direction)));
            assert_eq!(wandered.version(cell).lines, recounted);
        }
    }
}

/// Crowded small boards, on which the naive prover is quick enough.
fn crowded_games(seed: u64, count: usize) -> impl Iterator<Item = Game> {
    let mut rng = Rng::new(seed);
    (0..count).filter_map(move |round| {
        let (side, length) = if round % 4 == 3 { (5, 4) } else { (7, 5) };
        let settings = Settings::new(side, side, Rule::ALL[round % 5], length).ok()?;
        Some(random_game(
            settings,
            settings.area() * 2 / 7 + rng.below(side * 2) as usize,
            &mut rng,
        ))
    })
}

#[test]
fn in_renju_blacks_four_three_is_a_quick_win_only_if_its_three_is_real() {
    let (mut rng, mut counts) = (Rng::new(6), [0; 2]);
    let settings = Settings::new(8, 8, Rule::Renju, 5).unwrap();
    while counts[0] < 40 || counts[1] < 40 {
        let game = random_game(settings, 24 + 2 * rng.below(8) as usize, &mut rng);
        let position = position(&game);
        let Some(cell) = position.find(0, Threat::FourThree, 0) else { continue };
        if position.side() == 1 || position.can_make(0, Threat::OpenFour) || position.faces_four() {
            continue;
        }
        let is_real = position.is_three_surely_real(cell);
        if let Some(win) = position.quick_win().filter(|_| counts[1] < 40 || !is_real) {
            let at = position.point(win.cell);
            let is_certain = move_wins_within(&mut game.board().clone(), at, Color::Black, 5);
            assert!(is_certain, "{}", game.to_text());
        }
        counts[usize::from(is_real)] += 1;
    }
}

#[test]
fn quick_wins_are_certain() {
    let mut by_plies = [0; 6];
    for game in crowded_games(4, 3000) {
        let position = position(&game);
        let Some(win) = position.quick_win() else { continue };
        let at = position.point(win.cell);
        assert_eq!(game.check(at), Ok(()));
        let is_certain =
            move_wins_within(&mut game.board().clone(), at, game.to_move(), win.plies as u32);
        assert!(is_certain, "{:?} {} {at:?}", game.settings(), game.to_text());
        by_plies[win.plies as usize] += 1;
    }
    assert!(by_plies[1] > 50 && by_plies[3] > 50 && by_plies[5] > 15, "{by_plies:?}");
}

#[test]
fn every_move_left_out_of_the_defences_loses_as_soon_as_claimed() {
    let mut by_plies = [0; 7];
    for game in crowded_games(5, 1500) {
        let (position, us) = (position(&game), game.to_move());
        let mut defences = Vec::new();
        let Some(plies) = position.push_defences(&mut defences) else { continue };
        if position.can_make(position.side(), Threat::Five) || by_plies[plies as usize] == 60 {
            continue;
        }
        let mut board = game.board().clone();
        for at in
            legal_moves(&board, us).into_iter().filter(|&at| !defences.contains(&position.cell(at)))
        {
            let loses = with_stone(&mut board, at, us, |board| {
                wins_within(board, us.opponent(), plies as u32 - 1)
            });
            assert!(loses, "{:?} {} {at:?}", game.settings(), game.to_text());
        }
        by_plies[plies as usize] += 1;
    }
    assert!(by_plies[2] > 50 && by_plies[4] > 50 && by_plies[6] > 5, "{by_plies:?}");
}
