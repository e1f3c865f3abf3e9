use super::*;
use crate::{Setup, testing::*};
use gomoku::{Color, Game, Rule, Settings};
use portable_rng::Rng;

/// The score, and the logit of every live cell.
fn opinion(net: &mut Net, position: &Position) -> (i32, Vec<i32>) {
    let score = net.evaluate(position);
    let mut cells = Vec::new();
    position.for_each_live_cell(|cell| cells.push(cell));
    let mut logits = vec![0; cells.len()];
    net.rank(position, &cells, &mut logits);
    (score, logits)
}

fn fresh_opinion(setup: &Setup, width: Width) -> (i32, Vec<i32>) {
    opinion(&mut Net::new(&Weights::built_in(), setup.settings(), width), &Position::new(setup))
}

#[test]
fn vector_code_equals_scalar_code() {
    let mut rng = Rng::new(1);
    for settings in assorted_settings() {
        let setup = Setup::from(&random_game(settings, settings.area() / 3, &mut rng));
        let scalar = fresh_opinion(&setup, Width::SCALAR);
        assert_eq!(fresh_opinion(&setup, Width::PORTABLE), scalar);
        assert_eq!(fresh_opinion(&setup, Width::widest()), scalar);
    }
}

#[test]
fn catching_up_after_any_moves_and_undos_equals_a_fresh_evaluation() {
    let (mut rng, weights) = (Rng::new(2), Weights::built_in());
    let mut game = Game::new(Settings::default());
    let mut position = Position::new(&Setup::from(&game));
    let mut net = Net::new(&weights, game.settings(), Width::widest());
    for _ in 0..600 {
        let at = Point::new(3 + rng.below(9) as u8, 3 + rng.below(9) as u8);
        if game.is_over() || rng.below(5) < 2 && !game.moves().is_empty() {
            game.undo();
            position.undo();
        } else if game.play(at).is_ok() {
            position.play(position.cell(at));
        }
        if rng.below(3) == 0 {
            assert_eq!(
                opinion(&mut net, &position),
                fresh_opinion(&Setup::from(&game), Width::widest())
            );
        }
    }
}

#[test]
fn the_score_is_the_same_with_the_board_turned_and_but_for_renju_with_the_colours_exchanged() {
    let game = random_game(Settings::default(), 14, &mut Rng::new(3));
    for &rule in Rule::ALL {
        let score = |turn: fn(Point) -> Point, dye: fn(Color) -> Color| {
            let stones = Setup::from(&game).stones().to_vec();
            let stones = stones.into_iter().map(|(at, color)| (turn(at), dye(color))).collect();
            let setup = Setup::new(Settings::with_rule(rule), stones, dye(game.to_move()));
            fresh_opinion(&setup.unwrap(), Width::widest()).0
        };
        let plain = score(|at| at, |color| color);
        assert_eq!(score(|at| Point::new(14 - at.y, at.x), |color| color), plain);
        assert_eq!(score(|at| Point::new(at.y, at.x), |color| color), plain);
        assert_eq!(score(|at| at, Color::opponent) == plain, rule != Rule::Renju, "{rule}");
    }
}

#[test]
fn weights_that_are_cut_short_too_long_or_of_another_version_are_refused() {
    let file = include_bytes!("../../data/weights.bin");
    assert!(Weights::from_bytes(file).is_ok());
    assert!(Weights::from_bytes(&file[..file.len() - 2]).is_err());
    assert!(Weights::from_bytes(&[file, &[0][..]].concat()).is_err());
    assert!(Weights::from_bytes(&[b"minestone-net 1\n", &file[HEADER.len()..]].concat()).is_err());
}
