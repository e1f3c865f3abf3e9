use crate::referee::Referee;
use gomoku::{Board, Color, Foul, Game, Point, Rule, Settings, Status};
use portable_rng::Rng;

fn random_settings(rng: &mut Rng, rule: Rule, longest_side: u32) -> Settings {
    loop {
        let mut side = || 3 + rng.below(longest_side - 2);
        let (width, height) = (side(), side());
        let length = if rule == Rule::Renju { 5 } else { 3 + rng.below(4) };
        if let Ok(settings) = Settings::new(width, height, rule, length) {
            return settings;
        }
    }
}

fn shuffled_points(rng: &mut Rng, settings: Settings) -> Vec<Point> {
    let mut points: Vec<_> = settings.points().collect();
    rng.shuffle(&mut points);
    points
}

#[test]
fn every_rule_set_agrees_with_the_naive_referee() {
    let mut rng = Rng::new(1);
    for &rule in Rule::ALL {
        let mut results = Vec::new();
        for round in 0..150 {
            let settings = random_settings(&mut rng, rule, if round % 5 == 0 { 26 } else { 10 });
            let (mut game, mut referee) = (Game::new(settings), Referee::new(settings));
            for (played, at) in (1..).zip(shuffled_points(&mut rng, settings)) {
                let color = game.to_move();
                let fouled = color == Color::Black && referee.foul(at).is_some();
                referee.place(at, color);
                let expected = if fouled {
                    Status::Won(Color::White)
                } else if referee.wins(at, color) {
                    Status::Won(color)
                } else if played == settings.area()
                    || color == Color::White && black_is_stuck(&game, &mut referee, at)
                {
                    Status::Draw
                } else {
                    Status::Playing
                };
                assert_eq!(
                    game.play_or_forfeit(at),
                    Ok(expected),
                    "{settings:?} {}",
                    game.to_text()
                );
                if game.is_over() {
                    break;
                }
            }
            results.push(game.status());
        }
        for status in [Status::Won(Color::Black), Status::Won(Color::White), Status::Draw] {
            assert!(results.contains(&status), "no {rule} game ended as {status:?}");
        }
    }
}

fn black_is_stuck(game: &Game, referee: &mut Referee, played: Point) -> bool {
    game.board().vacant_points().filter(|&at| at != played).all(|at| referee.foul(at).is_some())
}

#[test]
fn forbidden_points_agree_with_the_naive_referee_on_crowded_boards() {
    let mut rng = Rng::new(2);
    let mut seen = Vec::new();
    for _ in 0..120 {
        let settings = random_settings(&mut rng, Rule::Renju, 16);
        let (mut board, mut referee) = (Board::new(settings), Referee::new(settings));
        let stones = settings.area() * (20 + rng.below(20) as usize) / 100;
        for at in shuffled_points(&mut rng, settings).into_iter().take(stones) {
            let color = if rng.below(8) == 0 { Color::White } else { Color::Black };
            board.place(at, color).unwrap();
            referee.place(at, color);
        }
        let expected: Vec<_> =
            settings.points().filter_map(|at| Some((at, referee.foul(at)?))).collect();
        assert_eq!(board.forbidden_points(), expected, "{board:?}");
        seen.extend(expected.into_iter().map(|(_, foul)| foul));
    }
    for foul in [Foul::DoubleThree, Foul::DoubleFour, Foul::Overline] {
        assert!(seen.iter().filter(|&&found| found == foul).count() > 20, "too few: {foul}");
    }
}

#[test]
fn any_mix_of_moves_and_undos_equals_a_fresh_replay() {
    let mut rng = Rng::new(3);
    for rule in Rule::ALL.iter().copied().cycle().take(30) {
        let settings = random_settings(&mut rng, rule, 9);
        let mut game = Game::new(settings);
        for _ in 0..200 {
            let at = Point::new(rng.below(10) as u8, rng.below(10) as u8);
            match rng.below(20) {
                0 => drop(game.resign(Color::Black).map(|_| game.undo())),
                1..4 => drop(game.undo()),
                4..8 => drop(game.play_or_forfeit(at)),
                _ => drop(game.play(at)),
            }
            assert_eq!(game, Game::from_text(settings, &game.to_text()).unwrap());
        }
    }
}
