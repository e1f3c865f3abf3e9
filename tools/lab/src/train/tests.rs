use super::{gradient::Batch, model::*, samples::Samples, *};
use gomoku::Game;
use gomoku_engine::{Setup, training};

fn some_games(count: usize) -> Vec<Record> {
    let (mut engine, mut rng) = (Engine::new(1 << 16), Rng::new(1));
    (0..count).map(|_| self_play::play(&mut engine, 100, &mut rng)).collect()
}

#[test]
fn learning_lowers_both_losses_on_games_it_has_not_seen() {
    let (games, mut rng) = (some_games(70), Rng::new(2));
    let mut model = Model::random(&mut rng);
    let before = fit::measure(&model, &games[..10]);
    fit::fit(&mut model, &games[10..], 12_000, 0.01, &mut rng);
    let after = fit::measure(&model, &games[..10]);
    assert!(
        after.value < before.value && after.policy < 0.8 * before.policy,
        "{} {}",
        show(before),
        show(after)
    );
}

#[test]
fn the_engine_computes_what_the_trainer_does_up_to_rounding() {
    let (game, model) = (&some_games(1)[0], Model::random(&mut Rng::new(3)));
    let weights = Weights::from_bytes(&model.to_weights()).unwrap();
    let mut engine = Engine::with_weights(1 << 10, Arc::new(weights));
    let opening = game.turns.iter().take_while(|turn| turn.searched.is_none()).count();
    let first = Record { turns: game.turns[..=opening].to_vec(), ..game.clone() };
    let mut samples = Samples::new();
    samples.add_game(&first, 1.0, &mut Rng::new(4));
    samples.samples[0].value = 0.0;
    let mut batch = Batch::default();
    batch.gradient(&model, &samples.samples, &samples.cells);

    let moves: Vec<_> = game.turns[..opening].iter().map(|turn| turn.played).collect();
    let setup = Setup::from(&Game::from_moves(game.settings, &moves).unwrap());
    let (score, surprises) = training::first_impression(&mut engine, &setup);
    let chance = samples::sigmoid(score as f32 / training::SCORE_PER_LOGIT as f32);
    assert!((f64::from(chance) - batch.loss.value.sqrt()).abs() < 0.005);
    let best = first.turns[opening].searched.unwrap().0;
    let surprise = surprises.iter().find(|ranked| ranked.0 == best).unwrap().1;
    assert!((surprise - batch.loss.policy).abs() < 0.2, "{surprise} {}", batch.loss.policy);
}

#[test]
fn a_checkpoint_is_a_header_and_every_parameter() {
    let version_1 =
        [b"minestone-checkpoint 1\n", &0.5f32.to_le_bytes().repeat(PARAMETERS)[..]].concat();
    let model = Model::from_checkpoint(&version_1).unwrap();
    assert!(model.parameters.iter().all(|&parameter| parameter == 0.5));
    assert_eq!(model.to_checkpoint(), version_1);
    assert!(Model::from_checkpoint(&version_1[..100]).is_err());
}
