//! Gradient descent with Adam.
//!
//! Only the order of a position's guesses matters, so the loss is mostly on how their errors differ.

use super::self_play::Lesson;
use crate::guess::model::{
    Activations, DIRECT_WEIGHTS, HIDDEN, HIDDEN_BIASES, MEANS, Model, Network, OUTPUT_WEIGHTS,
    SCALES,
};
use crate::guess::outlook::{FEATURES, Outlook};
use portable_rng::Rng;

const BATCH: usize = 64;
const EPOCHS: usize = 5;
/// The rate falls from this to nothing over each fit.
const RATE: f32 = 0.002;
const WEIGHT_DECAY: f32 = 0.03;
/// The weight of an outcome's own error, which keeps the model's chances true to scale.
const OWN_WEIGHT: f32 = 0.1;
/// The logarithm of a typical chance of winning.
const FIRST_BIAS: f32 = -0.6;
/// Keeps a wild output from throwing the weights far off.
const MOST_OUTPUT: f32 = 1.5;
const MOMENTUM: f32 = 0.9;
const SCALE_MEMORY: f32 = 0.999;

/// The rows that are learnt, which are all but the means and scales.
type Gradient = [[f32; HIDDEN]; MEANS];

/// Sets the means and scales of the features, and small random weights.
pub(super) fn initialise(model: &mut Model, lessons: &[Lesson], rng: &mut Rng) {
    for (has_move, Network(rows)) in [false, true].into_iter().zip(&mut model.0) {
        let outlooks =
            lessons.iter().flatten().flat_map(|trial| &trial.outcomes).map(|outcome| &outcome.0);
        let outlooks: Vec<&Outlook> =
            outlooks.filter(|outlook| outlook.has_move() == has_move).collect();
        let spreads = (0..FEATURES).map(|feature| mean_and_scale(&outlooks, feature));
        for (feature, (mean, scale)) in spreads.enumerate() {
            rows[MEANS][feature] = mean;
            rows[SCALES][feature] = scale;
        }
        for weight in rows[..HIDDEN_BIASES].as_flattened_mut() {
            *weight = (rng.unit() as f32 - 0.5) * 0.2;
        }
        rows[DIRECT_WEIGHTS][FEATURES] = FIRST_BIAS;
    }
}

fn mean_and_scale(outlooks: &[&Outlook], feature: usize) -> (f32, f32) {
    let values = outlooks.iter().map(|outlook| f64::from(outlook.features[feature]));
    let mean = values.clone().sum::<f64>() / outlooks.len() as f64;
    let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / outlooks.len() as f64;
    (mean as f32, if variance > 1e-9 { variance.sqrt().recip() as f32 } else { 0.0 })
}

pub(super) fn fit(model: &mut Model, lessons: &[Lesson], rng: &mut Rng) {
    let mut lessons: Vec<&Lesson> = lessons.iter().collect();
    let steps = EPOCHS * lessons.len().div_ceil(BATCH);
    let mut moments = vec![(0.0, 0.0); 2 * MEANS * HIDDEN];
    let mut step = 0;
    for _ in 0..EPOCHS {
        rng.shuffle(&mut lessons);
        for batch in lessons.chunks(BATCH) {
            let mut gradients = [[[0.0; HIDDEN]; MEANS]; 2];
            batch.iter().for_each(|lesson| learn(model, lesson, &mut gradients));
            step += 1;
            let rate = RATE * (1.0 - step as f32 / steps as f32);
            let warm_up = (1.0 - SCALE_MEMORY.powi(step)).sqrt();
            let weights = model
                .0
                .iter_mut()
                .flat_map(|network| network.0[..MEANS].as_flattened_mut())
                .zip(&mut moments);
            for ((weight, (mean, square)), slope) in
                weights.zip(gradients.as_flattened().as_flattened())
            {
                // The small terms keep idle weights from decaying into slow subnormal numbers.
                *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * slope + 1e-20;
                *square = SCALE_MEMORY * *square + (1.0 - SCALE_MEMORY) * slope * slope + 1e-20;
                *weight -=
                    rate * (warm_up * *mean / (f32::sqrt(*square) + 1e-6) + WEIGHT_DECAY * *weight);
            }
        }
    }
}

fn learn(model: &Model, lesson: &Lesson, gradients: &mut [Gradient; 2]) {
    let mut rated: Vec<(Activations, f32)> = Vec::new();
    let mut errors = Vec::new();
    for trial in lesson {
        let mut error = -trial.target();
        for (outlook, likelihood) in &trial.outcomes {
            let network = &model.0[usize::from(outlook.has_move())];
            let activations = network.activate(outlook);
            let wins = outlook.luck * network.output(&activations).min(MOST_OUTPUT);
            error += likelihood * wins;
            rated.push((activations, wins));
        }
        errors.push(error);
    }
    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
    let mut rated = rated.iter();
    for (trial, error) in lesson.iter().zip(errors) {
        for (place, ((outlook, likelihood), (activations, wins))) in
            trial.outcomes.iter().zip(rated.by_ref()).enumerate()
        {
            let own = trial
                .observed
                .filter(|observed| observed.place == place)
                .map_or(0.0, |observed| wins - observed.target);
            let slope = (likelihood * (error - mean) + OWN_WEIGHT * own) * wins;
            let side = usize::from(outlook.has_move());
            add_gradient(&model.0[side], activations, slope, &mut gradients[side]);
        }
    }
}

fn add_gradient(network: &Network, activations: &Activations, error: f32, gradient: &mut Gradient) {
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
