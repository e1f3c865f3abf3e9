use crate::score;
use gomoku::Point;
use serde::{Deserialize, Serialize};

/// A move, the play expected to follow it, and what that is worth to the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// Never empty.
    pub moves: Vec<Point>,
    /// 200 multiplies the odds of the expected score by e. A proved win is 30,000 less its plies.
    pub score: i32,
    pub wdl: Wdl,
}

/// The chances of a win, a draw and a loss, in thousandths. They sum to [`Wdl::WHOLE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wdl {
    pub win: u32,
    pub draw: u32,
    pub loss: u32,
}

impl Wdl {
    pub const WHOLE: u32 = 1_000;

    /// The chances of a game whose result is known, by the sign of `score`.
    pub fn certain(score: i32) -> Self {
        let chance = |sign| Self::WHOLE * u32::from(score.signum() == sign);
        Self { win: chance(1), draw: chance(0), loss: chance(-1) }
    }

    /// The same in whole per cent that sum to 100, where only a certainty is 100.
    pub fn percents(self) -> [u32; 3] {
        let chances = [self.win, self.draw, self.loss];
        let mut percents = chances.map(|it| if it == Self::WHOLE { 100 } else { it / 10 });
        while percents.iter().sum::<u32>() < 100 {
            let remainder =
                |&at: &usize| (percents[at] < 99, chances[at] as i32 - 10 * percents[at] as i32);
            let can_grow = |&at: &usize| chances[at] > 0;
            let Some(at) = (0..3).filter(can_grow).max_by_key(remainder) else { break };
            percents[at] += 1;
        }
        percents
    }
}

impl Line {
    /// The plies within which the side to move wins against any defence, if that is proved.
    pub fn win_in(&self) -> Option<u32> {
        score::is_win(self.score).then(|| (score::WIN - self.score) as u32)
    }

    /// The plies within which the side to move loses, if that is proved.
    pub fn loss_in(&self) -> Option<u32> {
        score::is_loss(self.score).then(|| (score::WIN + self.score) as u32)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// The best first; empty when the game is over.
    pub lines: Vec<Line>,
    pub depth: u32,
    pub nodes: u64,
}

impl Analysis {
    pub fn best(&self) -> Option<Point> {
        self.lines.first().map(|line| line.moves[0])
    }

    /// The best `lines` of several shares of one position, at the least depth that gave one of them.
    pub fn merged(shares: &[Self], lines: usize) -> Self {
        let mut all: Vec<_> = shares
            .iter()
            .flat_map(|share| share.lines.iter().map(|line| (line, share.depth)))
            .collect();
        all.sort_by_key(|(line, _)| -line.score);
        all.truncate(lines);
        let open = all.iter().filter(|(line, _)| !score::is_proved(line.score));
        Self {
            depth: open.map(|it| it.1).min().or(all.first().map(|it| it.1)).unwrap_or(0),
            lines: all.into_iter().map(|(line, _)| line.clone()).collect(),
            nodes: shares.iter().map(|share| share.nodes).sum(),
        }
    }
}

/// One of `count` parts of a position's moves, so that threads with no memory in common can each
/// analyse one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    pub index: u8,
    pub count: u8,
}

impl Share {
    pub const ALL: Self = Self { index: 0, count: 1 };

    /// Moves are dealt from the likeliest down, to and fro, which evens the shares out.
    pub fn holds(self, rank: usize) -> bool {
        let round = 2 * usize::from(self.count.max(1));
        let place = rank % round;
        place.min(round - 1 - place) == usize::from(self.index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn per_cent_sum_to_100_and_never_claim_a_certainty_or_a_chance_that_is_none() {
        for win in 0..=1_000 {
            for draw in [0, 1, 333, 1_000 - win].into_iter().filter(|draw| win + draw <= 1_000) {
                let chances = [win, draw, 1_000 - win - draw];
                let percents = Wdl { win, draw, loss: chances[2] }.percents();
                assert_eq!(percents.iter().sum::<u32>(), 100);
                for (percent, chance) in percents.into_iter().zip(chances) {
                    assert_eq!(percent == 100, chance == 1_000, "{chances:?}");
                    assert!((10 * percent).abs_diff(chance) < 10 && (chance > 0 || percent == 0));
                }
            }
        }
    }

    #[test]
    fn every_move_is_in_one_share() {
        let holders = |rank| (0..3).filter(move |&index| Share { index, count: 3 }.holds(rank));
        assert_eq!((0..8).flat_map(holders).collect::<Vec<_>>(), [0, 1, 2, 2, 1, 0, 0, 1]);
    }

    #[test]
    fn merged_shares_give_their_best_lines_and_the_least_depth_of_those_still_open() {
        let share = |depth, scores: &[i32]| {
            let line = |&score| Line { moves: vec![Point::new(0, 0)], score, wdl: Wdl::certain(0) };
            Analysis { lines: scores.iter().map(line).collect(), depth, nodes: 10 }
        };
        let shares =
            [share(9, &[50, -20]), share(3, &[29_990]), share(12, &[70]), share(5, &[-90])];
        assert_eq!(
            Analysis::merged(&shares, 3),
            Analysis { nodes: 40, ..share(9, &[29_990, 70, 50]) }
        );
    }
}
