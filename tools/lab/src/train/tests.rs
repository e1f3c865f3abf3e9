use super::{gradient::Batch, model::*, samples::*, vectors::zero_numbers, *};
use gomoku::Game;
use gomoku_engine::{Setup, training::*};
use std::mem::offset_of;

const BUILT_IN: &[u8] = include_bytes!("../../../../crates/gomoku/engine/data/weights.bin");

fn some_games(count: usize) -> Vec<Record> {
    let (mut engine, mut rng) = (Engine::new(1 << 16), Rng::new(1));
    (0..count).map(|_| self_play::play(&mut engine, 100, &mut rng)).collect()
}

/// The loss and its gradient at the first searched position of a game, were it worth nothing.
fn first_lesson(numbers: &Numbers<f32>, game: &Record) -> Option<(Batch, usize)> {
    let opening = game.turns.iter().take_while(|turn| turn.searched.is_none()).count();
    let first = Record { turns: game.turns.get(..=opening)?.to_vec(), ..game.clone() };
    let (mut samples, mut batch) = (Samples::new(), Batch::new());
    samples.add_game(&first, 1.0, &mut Rng::new(4));
    let sample = samples.samples.first_mut()?;
    (sample.value, sample.draw) = (0.0, None);
    batch.add(numbers, sample, &samples.cells);
    Some((batch, opening))
}

fn built_in_numbers() -> Numbers<f32> {
    let numbers = &mut zero_numbers().0;
    Model::from_weights(BUILT_IN).unwrap().numbers(numbers);
    *numbers
}

#[test]
fn learning_lowers_the_losses_on_games_it_has_not_seen() {
    let (games, mut rng) = (some_games(300), Rng::new(2));
    let games: Vec<_> = games.iter().collect();
    let mut model = Model::random(&mut rng);
    let before = fit::measure(&model, &games[..40]);
    fit::fit(&mut model, &games[40..], 60_000, 0.01, &mut rng);
    let after = fit::measure(&model, &games[..40]);
    let has_learned =
        after.value.get() < before.value.get() && after.policy.get() < 0.8 * before.policy.get();
    assert!(has_learned, "{} {}", show(before), show(after));
}

#[test]
fn the_engine_computes_what_the_trainer_does_up_to_rounding() {
    let (numbers, mut engine) = (built_in_numbers(), Engine::new(1 << 10));
    for game in some_games(20) {
        let (Batch { loss, .. }, opening) = first_lesson(&numbers, &game).unwrap();
        let moves: Vec<_> = game.turns[..opening].iter().map(|turn| turn.played).collect();
        let setup = Setup::from(&Game::from_moves(game.settings, &moves).unwrap());
        let (score, surprises) = first_impression(&mut engine, &setup);
        let points = f64::from(expected_points(score));
        assert!((points - loss.value.get().sqrt()).abs() < 0.02, "{points} {}", show(loss));
        let best = game.turns[opening].searched.unwrap().0;
        let surprise = surprises.iter().find(|ranked| ranked.0 == best).unwrap().1;
        assert!((surprise - loss.policy.get()).abs() < 0.5, "{surprise} {}", show(loss));
    }
}

#[test]
fn the_gradient_is_the_slope_of_the_loss_in_every_layer() {
    let (game, mut numbers) = (&some_games(1)[0], built_in_numbers());
    // Off the grid of the file's rounding, on which many a channel is exactly at its kink.
    let mut rng = Rng::new(5);
    flat(&mut numbers).iter_mut().for_each(|it| *it *= 1.0 + 0.2 * rng.unit() as f32);
    let loss = |numbers: &Numbers<f32>| {
        let Loss { value, policy, .. } = first_lesson(numbers, game).unwrap().0.loss;
        -(1.0 - value.get().sqrt()).ln() + f64::from(gradient::POLICY_WEIGHT) * policy.get()
    };
    let mut gradient = first_lesson(&numbers, game).unwrap().0.gradient;
    let gradient = flat(&mut gradient.0);
    let (threats, links) = (offset_of!(Numbers<u8>, threats), offset_of!(Numbers<u8>, links));
    for layer in [0..threats, threats..links, links..FIRST_OF_HEADS, FIRST_OF_HEADS..NUMBERS] {
        let steepest = layer.max_by(|&a, &b| gradient[a].abs().total_cmp(&gradient[b].abs()));
        let (index, step) = (steepest.unwrap(), 3e-4);
        let [below, above] = [-step, step].map(|by| {
            let mut moved = numbers;
            flat(&mut moved)[index] += by;
            loss(&moved)
        });
        let slope = (above - below) as f32 / (2.0 * step);
        assert!(
            (slope / gradient[index] - 1.0).abs() < 0.05,
            "{index}: {slope} {}",
            gradient[index]
        );
    }
}

#[test]
fn a_run_repeats_bit_for_bit_though_resumed_and_on_other_threads() {
    let run = |name: &str, seed, threads, stops: &[u32]| {
        let dir = std::env::temp_dir().join(format!("training-{}-{name}", std::process::id()));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        for &generations in stops {
            let (games, nodes, window, positions, rate) = (8, 60, 12, 2_000, 0.01);
            let (dir, start) = (dir.clone(), None);
            let args =
                Args { dir, start, seed, generations, games, nodes, window, positions, rate };
            pool.install(|| args.run()).unwrap();
        }
        let weights = fs::read(dir.join("weights.bin")).unwrap();
        fs::remove_dir_all(dir).unwrap();
        weights
    };
    let whole = run("whole", 1, 1, &[3]);
    assert!(whole == run("resumed", 1, 3, &[1, 2, 3]));
    assert!(whole != run("other", 2, 1, &[3]));
}

#[test]
fn weights_and_checkpoints_are_read_back_whole() {
    let model = Model::from_weights(BUILT_IN).unwrap();
    assert!(model.to_weights() == BUILT_IN);
    let checkpoint = model.to_checkpoint();
    assert!(Model::from_checkpoint(&checkpoint).unwrap().parameters == model.parameters);
    assert!(Model::from_checkpoint(&checkpoint[..100]).is_err());
}
