//! The network run forwards and backwards on one position.

use super::{
    model::*,
    samples::{Sample, SampleCell, sigmoid},
};
use gomoku_engine::training::{CHANNELS, DISTANCES, FEATURES, POOL_DIVISOR};

/// How much the move counts in the loss beside the value.
const POLICY_WEIGHT: f32 = 0.25;

type Row = [f32; CHANNELS];

#[derive(Clone, Copy, Default)]
pub(super) struct Loss {
    pub value: f64,
    pub policy: f64,
    pub positions: u64,
    pub moves: u64,
}

/// Sums the gradient over a batch.
#[derive(Default)]
pub(super) struct Batch {
    rows: Vec<Row>,
    row_gradients: Vec<Row>,
    gradient: Vec<f32>,
    active: Vec<Row>,
    logits: Vec<f32>,
    pub loss: Loss,
}

impl Batch {
    pub(super) fn gradient(
        &mut self,
        model: &Model,
        samples: &[Sample],
        cells: &[SampleCell],
    ) -> &[f32] {
        model.rows(&mut self.rows);
        self.row_gradients.clear();
        self.row_gradients.resize(2 * FEATURES, [0.0; CHANNELS]);
        self.gradient.clear();
        self.gradient.resize(PARAMETERS, 0.0);
        for sample in samples {
            self.add_widest(&model.parameters, sample, &cells[sample.cells.clone()]);
        }
        model.gather(&self.row_gradients, &mut self.gradient);
        &self.gradient
    }

    fn add_widest(&mut self, parameters: &[f32], sample: &Sample, cells: &[SampleCell]) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[target_feature(enable = "avx2")]
            fn add(batch: &mut Batch, parameters: &[f32], sample: &Sample, cells: &[SampleCell]) {
                batch.add(parameters, sample, cells);
            }
            // SAFETY: AVX2 was found just above.
            return unsafe { add(self, parameters, sample, cells) };
        }
        self.add(parameters, sample, cells);
    }

    #[inline(always)]
    fn add(&mut self, parameters: &[f32], sample: &Sample, cells: &[SampleCell]) {
        let pool = self.pool(cells);
        let first = positive(forward(FIRST, parameters, &pool));
        let second = positive(forward(SECOND, parameters, &first));
        let chance = sigmoid(forward(VALUE, parameters, &second)[0]);
        let query = forward(QUERY, parameters, &second);
        self.loss.value += f64::from((chance - sample.value).powi(2));
        self.loss.positions += 1;

        let to_query = self.policy(parameters, sample.best, cells, &query);
        let gradient = &mut self.gradient;
        let mut to_second =
            backward(VALUE, parameters, gradient, &second, &[chance - sample.value]);
        add(&mut to_second, &backward(QUERY, parameters, gradient, &second, &to_query));
        let to_first =
            backward(SECOND, parameters, gradient, &first, &where_active(to_second, &second));
        let mut to_pool = [0.0; CHANNELS];
        let unscaled =
            backward(FIRST, parameters, gradient, &pool, &where_active(to_first, &first));
        add_scaled(&mut to_pool, &unscaled, 1.0 / POOL_DIVISOR as f32);
        for ((cell, active), &to_logit) in cells.iter().zip(&self.active).zip(&self.logits) {
            let mut to_cell = to_pool;
            add_scaled(&mut to_cell, &query, to_logit);
            let to_cell = where_active(to_cell, active);
            for &row in cell.rows() {
                add(&mut self.row_gradients[usize::from(row)], &to_cell);
            }
        }
    }

    #[inline(always)]
    fn pool(&mut self, cells: &[SampleCell]) -> Row {
        let mut pool = [0.0; CHANNELS];
        self.active.resize(cells.len(), [0.0; CHANNELS]);
        for (cell, active) in cells.iter().zip(&mut self.active) {
            let mut sum = [0.0; CHANNELS];
            for &row in cell.rows() {
                add(&mut sum, &self.rows[usize::from(row)]);
            }
            *active = positive(sum);
            add_scaled(&mut pool, active, 1.0 / POOL_DIVISOR as f32);
        }
        pool
    }

    /// Leaves each logit's gradient in `self.logits`, and returns that of the query.
    #[inline(always)]
    fn policy(
        &mut self,
        parameters: &[f32],
        best: Option<usize>,
        cells: &[SampleCell],
        query: &Row,
    ) -> Row {
        let mut to_query = [0.0; CHANNELS];
        self.logits.clear();
        self.logits.resize(cells.len(), 0.0);
        let Some(best) = best else { return to_query };
        let nearness = |cell: &SampleCell| {
            [0, 1].map(|age| {
                NEARNESS + age * DISTANCES * DISTANCES + usize::from(cell.distances[age])
            })
        };
        let candidates = || cells.iter().enumerate().filter(|(_, cell)| cell.is_candidate);
        let mut largest = f32::MIN;
        for (index, cell) in candidates() {
            let [last, earlier] = nearness(cell);
            self.logits[index] =
                dot(query, &self.active[index]) + parameters[last] + parameters[earlier];
            largest = largest.max(self.logits[index]);
        }
        let mut total = 0.0;
        for (index, _) in candidates() {
            // The floor keeps denormal numbers, which are slow, out of the gradient.
            self.logits[index] = (self.logits[index] - largest).max(-30.0).exp();
            total += self.logits[index];
        }
        self.loss.policy -= f64::from((self.logits[best] / total).ln());
        self.loss.moves += 1;
        for (index, cell) in candidates() {
            let to_logit = POLICY_WEIGHT * (self.logits[index] / total - f32::from(index == best));
            self.logits[index] = to_logit;
            add_scaled(&mut to_query, &self.active[index], to_logit);
            for parameter in nearness(cell) {
                self.gradient[parameter] += to_logit;
            }
        }
        to_query
    }
}

#[inline(always)]
fn forward<const INPUTS: usize, const OUTPUTS: usize>(
    layer: Dense<INPUTS, OUTPUTS>,
    parameters: &[f32],
    input: &[f32; INPUTS],
) -> [f32; OUTPUTS] {
    let rows = parameters[layer.range()].as_chunks::<OUTPUTS>().0;
    let mut output = rows[INPUTS];
    for (row, &input) in rows.iter().zip(input) {
        add_scaled(&mut output, row, input);
    }
    output
}

/// Adds the layer's own gradient, and returns that of its input.
#[inline(always)]
fn backward<const INPUTS: usize, const OUTPUTS: usize>(
    layer: Dense<INPUTS, OUTPUTS>,
    parameters: &[f32],
    gradient: &mut [f32],
    input: &[f32; INPUTS],
    to_output: &[f32; OUTPUTS],
) -> [f32; INPUTS] {
    let rows = parameters[layer.range()].as_chunks::<OUTPUTS>().0;
    let to_rows = gradient[layer.range()].as_chunks_mut::<OUTPUTS>().0;
    add(&mut to_rows[INPUTS], to_output);
    let mut to_input = [0.0; INPUTS];
    for index in 0..INPUTS {
        add_scaled(&mut to_rows[index], to_output, input[index]);
        to_input[index] = dot(&rows[index], to_output);
    }
    to_input
}

/// Sums in eight lanes, which the compiler may not do by itself with floating point.
#[inline(always)]
fn dot<const COUNT: usize>(one: &[f32; COUNT], other: &[f32; COUNT]) -> f32 {
    let mut lanes = [0.0; 8];
    let ((ones, one_rest), (others, other_rest)) = (one.as_chunks::<8>(), other.as_chunks::<8>());
    for (one, other) in ones.iter().zip(others) {
        for lane in 0..8 {
            lanes[lane] += one[lane] * other[lane];
        }
    }
    lanes.iter().sum::<f32>() + one_rest.iter().zip(other_rest).map(|(a, b)| a * b).sum::<f32>()
}

#[inline(always)]
fn positive<const COUNT: usize>(numbers: [f32; COUNT]) -> [f32; COUNT] {
    where_active(numbers, &numbers)
}

#[inline(always)]
fn where_active<const COUNT: usize>(
    mut numbers: [f32; COUNT],
    active: &[f32; COUNT],
) -> [f32; COUNT] {
    for index in 0..COUNT {
        numbers[index] = if active[index] > 0.0 { numbers[index] } else { 0.0 };
    }
    numbers
}
