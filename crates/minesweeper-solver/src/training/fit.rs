//! Gradient descent with Adam, on a loss whose best answer is the mean of the targets.

use super::self_play::Lessons;
use crate::guess::model::{
    DIRECT_WEIGHTS, HIDDEN, HIDDEN_BIASES, MEANS, Model, Network, OUTPUT_WEIGHTS, SCALES,
};
use crate::guess::outlook::{FEATURES, Outlook};
use portable_rng::Rng;

const BATCH: usize = 128;
const EPOCHS: usize = 5;
/// The rate falls from this to nothing over each fit.
const RATE: f32 = 0.002;
const WEIGHT_DECAY: f32 = 0.03;
const MOMENTUM: f32 = 0.9;
const SCALE_MEMORY: f32 = 0.999;

/// The rows that are learnt, which are all but the means and scales.
type Gradient = [[f32; HIDDEN]; MEANS];

/// Sets the means and scales of the features, and small random weights.
pub(super) fn initialise(model: &mut Model, lessons: &Lessons, rng: &mut Rng) {
    let stuck: Vec<&Outlook> = lessons.stuck.iter().map(|lesson| &lesson.0).collect();
    let moving: Vec<&Outlook> = lessons.moving.iter().map(|lesson| &lesson.0).collect();
    for (Network(rows), outlooks) in model.0.iter_mut().zip([stuck, moving]) {
        let spreads = (0..FEATURES).map(|feature| mean_and_scale(&outlooks, feature));
        for (feature, (mean, scale)) in spreads.enumerate() {
            (rows[MEANS][feature], rows[SCALES][feature]) = (mean, scale);
        }
        for weight in rows[..HIDDEN_BIASES].as_flattened_mut() {
            *weight = (rng.unit() as f32 - 0.5) * 0.3;
        }
    }
}

fn mean_and_scale(outlooks: &[&Outlook], feature: usize) -> (f32, f32) {
    let values = outlooks.iter().map(|outlook| f64::from(outlook.features[feature]));
    let mean = values.clone().sum::<f64>() / outlooks.len() as f64;
    let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / outlooks.len() as f64;
    (mean as f32, if variance > 1e-9 { variance.sqrt().recip() as f32 } else { 0.0 })
}

pub(super) fn fit(model: &mut Model, memory: &[Lessons], rng: &mut Rng) {
    let stuck = memory.iter().flat_map(|lessons| &lessons.stuck);
    descend(&mut model.0[0], stuck.map(|(outlook, wins)| (outlook, *wins)).collect(), rng);
    let wins =
        |next: &Option<Outlook>| next.as_ref().map_or(1.0, |next| model.chance_of_winning(next));
    let moving = memory.iter().flat_map(|lessons| &lessons.moving);
    let examples = moving.map(|(outlook, next)| (outlook, wins(next))).collect();
    descend(&mut model.0[1], examples, rng);
}

fn descend(network: &mut Network, mut examples: Vec<(&Outlook, f32)>, rng: &mut Rng) {
    let steps = EPOCHS * examples.len().div_ceil(BATCH);
    let mut moments = vec![(0.0, 0.0); MEANS * HIDDEN];
    let mut step = 0;
    for _ in 0..EPOCHS {
        rng.shuffle(&mut examples);
        for batch in examples.chunks(BATCH) {
            let mut gradient = [[0.0; HIDDEN]; MEANS];
            batch
                .iter()
                .for_each(|&(outlook, wins)| add_gradient(network, outlook, wins, &mut gradient));
            step += 1;
            let rate = RATE * (1.0 - step as f32 / steps as f32);
            let warm_up = (1.0 - SCALE_MEMORY.powi(step)).sqrt();
            let weights = network.0.as_flattened_mut().iter_mut().zip(&mut moments);
            for ((weight, (mean, square)), slope) in weights.zip(gradient.as_flattened()) {
                // The small terms keep idle weights from decaying into slow subnormal numbers.
                *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * slope + 1e-20;
                *square = SCALE_MEMORY * *square + (1.0 - SCALE_MEMORY) * slope * slope + 1e-20;
                *weight -=
                    rate * (warm_up * *mean / (f32::sqrt(*square) + 1e-6) + WEIGHT_DECAY * *weight);
            }
        }
    }
}

fn add_gradient(network: &Network, outlook: &Outlook, wins: f32, gradient: &mut Gradient) {
    let activations = network.activate(outlook);
    let error = (outlook.luck * network.output(&activations) - wins).min(1.0);
    let blame: [f32; HIDDEN] = std::array::from_fn(|unit| {
        if activations.hidden[unit] > 0.0 { error * network.0[OUTPUT_WEIGHTS][unit] } else { 0.0 }
    });
    let mut add = |row: usize, factor: f32, values: &[f32]| {
        gradient[row].iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
    };
    activations.inputs.iter().enumerate().for_each(|(feature, &input)| add(feature, input, &blame));
    add(HIDDEN_BIASES, 1.0, &blame);
    add(OUTPUT_WEIGHTS, error, &activations.hidden);
    add(DIRECT_WEIGHTS, error, &activations.inputs);
    gradient[DIRECT_WEIGHTS][FEATURES] += error;
}
