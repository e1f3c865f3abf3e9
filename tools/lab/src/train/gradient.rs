//! The loss of one position, and its gradient.

use super::{
    board::{Board, Row},
    samples::Sample,
    vectors::*,
};
use gomoku_engine::training::*;

/// How much the move and the draw count in the loss beside the value.
pub(super) const POLICY_WEIGHT: f32 = 0.25;
const DRAW_WEIGHT: f32 = 0.05;

#[derive(Clone, Copy, Default)]
pub(super) struct Loss {
    pub value: Mean,
    pub policy: Mean,
    pub draw: Mean,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Mean {
    sum: f64,
    count: u64,
}

impl Mean {
    fn add(&mut self, number: f32) {
        self.sum += f64::from(number);
        self.count += 1;
    }

    pub(super) fn get(self) -> f64 {
        self.sum / self.count.max(1) as f64
    }
}

/// Sums the gradient over positions.
pub(super) struct Batch {
    pub gradient: Box<Aligned<Numbers<f32>>>,
    pub loss: Loss,
    board: Board,
    logits: Vec<f32>,
}

impl Batch {
    pub(super) fn new() -> Self {
        let (loss, board, logits) = Default::default();
        Self { gradient: zero_numbers(), loss, board, logits }
    }

    pub(super) fn add(&mut self, numbers: &Numbers<f32>, sample: &Sample, cells: &[CellInput]) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[target_feature(enable = "avx2")]
            fn add(batch: &mut Batch, numbers: &Numbers<f32>, at: &Sample, cells: &[CellInput]) {
                batch.add_inlined(numbers, at, cells);
            }
            // SAFETY: AVX2 was found just above.
            return unsafe { add(self, numbers, sample, cells) };
        }
        self.add_inlined(numbers, sample, cells);
    }

    #[inline(always)]
    fn add_inlined(&mut self, numbers: &Numbers<f32>, sample: &Sample, cells: &[CellInput]) {
        let Sample { board, .. } = sample;
        let head = &numbers.heads[board.variants[0]];
        let pool = self.board.forward(numbers, board, cells);
        let mut first = forward(&head.first, &pool);
        add(&mut first, &head.stages[board.stage]);
        let first = positive(first);
        let second = positive(forward(&head.second, &first));
        let to_value = sigmoid(forward(&head.value, &second)[0]) - sample.value;
        self.loss.value.add(to_value * to_value);
        let to_draw = self.draw(sample, forward(&head.draw, &second)[0]);
        let query = forward(&head.query, &second);
        let to_query = self.policy(head, sample, cells, &query);

        let to_head = &mut self.gradient.0.heads[board.variants[0]];
        let mut to_second = backward(&head.value, &mut to_head.value, &second, &[to_value]);
        add(&mut to_second, &backward(&head.draw, &mut to_head.draw, &second, &[to_draw]));
        add(&mut to_second, &backward(&head.query, &mut to_head.query, &second, &to_query));
        let to_second = where_active(to_second, &second);
        let to_first = backward(&head.second, &mut to_head.second, &first, &to_second);
        let to_first = where_active(to_first, &first);
        add(&mut to_head.stages[board.stage], &to_first);
        let to_pool = backward(&head.first, &mut to_head.first, &pool, &to_first);
        let weights = (numbers, &mut self.gradient.0);
        self.board.backward(weights, (board, cells), to_pool, (&query, &self.logits));
    }

    /// The gradient of the draw's logit. The chance is a share of what the searched score allows.
    fn draw(&mut self, sample: &Sample, logit: f32) -> f32 {
        let Some((was_drawn, most)) = sample.draw else { return 0.0 };
        let share = sigmoid(logit);
        let chance = (share * most).clamp(1e-4, 0.9999);
        self.loss.draw.add(-libm::logf(if was_drawn { chance } else { 1.0 - chance }));
        DRAW_WEIGHT * (1.0 - share) * if was_drawn { -1.0 } else { chance / (1.0 - chance) }
    }

    /// Leaves each logit's gradient in `self.logits`, and returns that of the query.
    #[inline(always)]
    fn policy(&mut self, head: &Head<f32>, at: &Sample, cells: &[CellInput], query: &Row) -> Row {
        let mut to_query = [0.0; CHANNELS];
        self.logits.clear();
        self.logits.resize(cells.len(), 0.0);
        let Some(best) = at.best else { return to_query };
        let active = &self.board.active;
        let candidates = || cells.iter().enumerate().filter(|(_, cell)| cell.is_candidate);
        let mut largest = f32::MIN;
        for (index, cell) in candidates() {
            let [last, earlier] = cell.distances.map(usize::from);
            self.logits[index] =
                dot(query, &active[index].0) + head.nearness[0][last] + head.nearness[1][earlier];
            largest = largest.max(self.logits[index]);
        }
        let mut total = 0.0;
        for (index, _) in candidates() {
            // The floor keeps denormal numbers, which are slow, out of the gradient.
            self.logits[index] = libm::expf((self.logits[index] - largest).max(-30.0));
            total += self.logits[index];
        }
        self.loss.policy.add(-libm::logf(self.logits[best] / total));
        let to_nearness = &mut self.gradient.0.heads[at.board.variants[0]].nearness;
        for (index, cell) in candidates() {
            let to_logit = POLICY_WEIGHT * (self.logits[index] / total - f32::from(index == best));
            self.logits[index] = to_logit;
            add_scaled(&mut to_query, &active[index].0, to_logit);
            for (to_bonuses, distance) in to_nearness.iter_mut().zip(cell.distances) {
                to_bonuses[usize::from(distance)] += to_logit;
            }
        }
        to_query
    }
}
