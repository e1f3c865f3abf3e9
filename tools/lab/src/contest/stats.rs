//! Elo and the sequential test. Both count pairs of games, since the two games of an opening are
//! not independent.

/// The log-likelihood ratio at which the test ends, for errors of 5% each way.
pub(super) const SPRT_BOUND: f64 = 2.944;
const STANDARD_ERRORS_FOR_95: f64 = 1.96;

#[derive(Default)]
pub(super) struct Tally {
    /// The first player's losses, draws and wins.
    pub games: [u32; 3],
    /// Pairs by the first player's half points.
    pairs: [u32; 5],
}

impl Tally {
    /// Each result is 0, 1 or 2 half points.
    pub(super) fn add_pair(&mut self, results: [usize; 2]) {
        results.iter().for_each(|&result| self.games[result] += 1);
        self.pairs[results[0] + results[1]] += 1;
    }

    pub(super) fn score(&self) -> f64 {
        moments(self.pairs.map(f64::from)).0
    }

    /// The Elo difference, and the ends of its 95% interval.
    pub(super) fn elo(&self) -> [f64; 3] {
        let (mean, variance, count) = self.padded_moments();
        let margin = STANDARD_ERRORS_FOR_95 * (variance / count).sqrt();
        [self.score(), (mean - margin).min(self.score()), (mean + margin).max(self.score())]
            .map(elo)
    }

    /// Above zero the evidence favours `high` Elo, below it `low`.
    pub(super) fn log_likelihood_ratio(&self, low: f64, high: f64) -> f64 {
        let (mean, variance, count) = self.padded_moments();
        let (low, high) = (expected_score(low), expected_score(high));
        count * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    /// One imagined pair, spread over all results, keeps a short or one-sided match from seeming certain.
    fn padded_moments(&self) -> (f64, f64, f64) {
        moments(self.pairs.map(|count| f64::from(count) + 0.2))
    }
}

/// The mean and variance of a pair's score, and the number of pairs.
fn moments(pairs: [f64; 5]) -> (f64, f64, f64) {
    let count: f64 = pairs.iter().sum();
    let average = |of: &dyn Fn(f64) -> f64| {
        (0..5).map(|half| pairs[half] * of(half as f64 / 4.0)).sum::<f64>() / count
    };
    let mean = average(&|score| score);
    (mean, average(&|score| (score - mean).powi(2)), count)
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(lost: usize, split: usize, won: usize) -> Tally {
        let mut tally = Tally::default();
        for (count, pair) in [(lost, [0, 0]), (split, [2, 0]), (won, [2, 2])] {
            (0..count).for_each(|_| tally.add_pair(pair));
        }
        tally
    }

    #[test]
    fn three_quarters_of_the_points_is_191_elo() {
        assert_eq!(tally(0, 50, 50).elo()[0].round(), 191.0);
    }

    #[test]
    fn the_margin_of_independent_even_games_is_680_over_the_root_of_their_number() {
        let [elo, low, high] = tally(1250, 2500, 1250).elo();
        assert_eq!([elo, (low * 10.0).round(), (high * 10.0).round()], [0.0, -68.0, 68.0]);
    }

    #[test]
    fn the_sequential_test_follows_the_evidence_and_waits_for_enough_of_it() {
        assert!(tally(200, 500, 300).log_likelihood_ratio(0.0, 10.0) > SPRT_BOUND);
        assert!(tally(300, 500, 200).log_likelihood_ratio(0.0, 10.0) < -SPRT_BOUND);
        assert!(tally(0, 0, 2).log_likelihood_ratio(0.0, 10.0).abs() < SPRT_BOUND);
    }
}
