//! Arithmetic on short rows of numbers. Every sum has a fixed order, so all machines agree.

use gomoku_engine::training::{Dense, Numbers};

/// A vector that straddles two cache lines takes twice as long to reach.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Aligned<T>(pub T);

pub(super) fn zero_numbers() -> Box<Aligned<Numbers<f32>>> {
    Box::new(Aligned(bytemuck::Zeroable::zeroed()))
}

#[inline(always)]
pub(super) fn add<const COUNT: usize>(sum: &mut [f32; COUNT], other: &[f32; COUNT]) {
    add_scaled(sum, other, 1.0);
}

#[inline(always)]
pub(super) fn add_scaled<const COUNT: usize>(
    sum: &mut [f32; COUNT],
    other: &[f32; COUNT],
    scale: f32,
) {
    add_products(sum, other, &[scale; COUNT]);
}

#[inline(always)]
pub(super) fn add_products<const COUNT: usize>(
    sum: &mut [f32; COUNT],
    one: &[f32; COUNT],
    other: &[f32; COUNT],
) {
    // Working on a copy tells the compiler that the rows do not overlap.
    let mut result = *sum;
    for index in 0..COUNT {
        result[index] += one[index] * other[index];
    }
    *sum = result;
}

/// Sums in eight lanes, which the compiler may not do by itself with floating point.
#[inline(always)]
pub(super) fn dot<const COUNT: usize>(one: &[f32; COUNT], other: &[f32; COUNT]) -> f32 {
    let mut lanes = [0.0; 8];
    let ((ones, one_rest), (others, other_rest)) = (one.as_chunks::<8>(), other.as_chunks::<8>());
    for (one, other) in ones.iter().zip(others) {
        add_products(&mut lanes, one, other);
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    let rest: f32 = one_rest.iter().zip(other_rest).map(|(a, b)| a * b).sum();
    ((a + e) + (c + g)) + ((b + f) + (d + h)) + rest
}

#[inline(always)]
pub(super) fn positive<const COUNT: usize>(numbers: [f32; COUNT]) -> [f32; COUNT] {
    where_active(numbers, &numbers)
}

#[inline(always)]
pub(super) fn where_active<const COUNT: usize>(
    mut numbers: [f32; COUNT],
    active: &[f32; COUNT],
) -> [f32; COUNT] {
    for index in 0..COUNT {
        // A choice here would become a masked store, which is slow.
        numbers[index] *= f32::from(active[index] > 0.0);
    }
    numbers
}

#[inline(always)]
pub(super) fn forward<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &Dense<f32, INPUTS, OUTPUTS>,
    input: &[f32; INPUTS],
) -> [f32; OUTPUTS] {
    let mut output = layer.biases;
    for (row, &input) in layer.weights.iter().zip(input) {
        add_scaled(&mut output, row, input);
    }
    output
}

/// Adds the layer's own gradient, and returns that of its input.
#[inline(always)]
pub(super) fn backward<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &Dense<f32, INPUTS, OUTPUTS>,
    gradient: &mut Dense<f32, INPUTS, OUTPUTS>,
    input: &[f32; INPUTS],
    to_output: &[f32; OUTPUTS],
) -> [f32; INPUTS] {
    add(&mut gradient.biases, to_output);
    let mut to_input = [0.0; INPUTS];
    for index in 0..INPUTS {
        add_scaled(&mut gradient.weights[index], to_output, input[index]);
        to_input[index] = dot(&layer.weights[index], to_output);
    }
    to_input
}

pub(super) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}
