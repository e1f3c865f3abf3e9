//! A position summed up in a few numbers, from which [`super::model`] tells the chance of winning.
//!
//! The model's weights were fitted to exactly these features: train it again after any change.

use super::survey::{Surroundings, Survey};
use crate::board::{Board, Spot};
use crate::count::{INTERIOR, Odds};

pub(crate) const FEATURES: usize = 40;
/// With more safe cells than this, what one of them shows makes little difference.
const FEW_MOVES: f32 = 4.0;
/// Larger boards are described as if they had this many cells in doubt.
const MOST_CELLS: f32 = 500.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Outlook {
    pub(crate) features: [f32; FEATURES],
    /// The chance of surviving the fifty-fifties that can be foreseen.
    pub(crate) luck: f32,
    /// The most telling cell that is proved safe, if any of them may tell something.
    pub(crate) next_move: Option<Spot>,
    pub(crate) has_many_moves: bool,
}

impl Outlook {
    pub(crate) fn has_move(&self) -> bool {
        self.next_move.is_some()
    }

    pub(crate) fn new(survey: &Survey, board: &Board, odds: &Odds) -> Self {
        let (mut moves, mut guesses, mut traps) =
            (Moves::default(), Guesses::default(), Traps::default());
        for &spot in &survey.watched {
            let around = survey.surroundings(board, odds, spot);
            match survey.doubt[spot] {
                0.0 => moves.add(spot, around),
                mine => {
                    guesses.add(mine, around);
                    traps.add(survey, board, odds, spot, around);
                }
            }
        }
        let mut features = [0.0; FEATURES];
        let parts = [
            &extent(survey, board, odds)[..],
            &moves.features(),
            &guesses.features(),
            &traps.features(),
        ];
        let mut rest = &mut features[..];
        for part in parts {
            let (filled, after) = rest.split_at_mut(part.len());
            filled.copy_from_slice(part);
            rest = after;
        }
        Self {
            features,
            luck: 1.0 - traps.lost,
            has_many_moves: moves.cells > FEW_MOVES,
            next_move: moves.most_telling.map(|(spot, _)| spot),
        }
    }
}

/// How much of the game is left.
fn extent(survey: &Survey, board: &Board, odds: &Odds) -> [f32; 12] {
    let (mut frontier, mut mines, mut variance) = (0.0, 0.0, 0.0);
    for mine in odds.frontier.cells.iter().map(|&spot| survey.doubt[spot]) {
        frontier += f32::from(mine > 0.0);
        mines += mine;
        variance += mine * (1.0 - mine);
    }
    let chance = odds.chances[INTERIOR];
    let interior =
        if chance.is_certain() { 0.0 } else { odds.frontier.groups[INTERIOR].size as f32 };
    let cells = (frontier + interior).max(1.0);
    let density = (mines + interior * chance.mine as f32) / cells;
    let shrink = (MOST_CELLS / cells).min(1.0);
    let (cells, bits) = (cells * shrink, odds.layouts.log2().max(0.0) as f32 * shrink);
    let is_unseen = |spot: Spot| survey.doubt[spot] > 0.0 && odds.frontier.group(spot) == INTERIOR;
    let rim = survey.rim.iter().filter(|&&spot| is_unseen(spot)).count() as f32 * shrink;
    let corners = board.corners().into_iter().filter(|&spot| is_unseen(spot)).count() as f32;
    [
        cells.sqrt(),
        cells * density,
        density,
        bits,
        bits.sqrt(),
        1.0 / (4.0 + bits),
        if interior > 0.0 { chance.mine as f32 } else { density },
        (interior * shrink).sqrt(),
        frontier.sqrt(),
        variance.sqrt(),
        rim.sqrt(),
        corners,
    ]
}

/// What the cells that are proved safe may go on to tell.
#[derive(Default)]
struct Moves {
    cells: f32,
    living: f32,
    /// Roughly, the chance that one of them settles all its neighbours.
    any_settles: f32,
    settles: f32,
    spread: f32,
    /// Neighbours that other numbers touch too, and neighbours that none does.
    seen: f32,
    unseen: f32,
    /// The greatest of one over the neighbours in doubt, and of one over the unseen ones.
    sharpest: f32,
    most_enclosed: f32,
    enclosed: f32,
    most_telling: Option<(Spot, f32)>,
}

impl Moves {
    fn add(&mut self, spot: Spot, around: Surroundings) {
        let telling = if around.seems_dead { 0.0 } else { around.settled };
        if around.doubtful > 0.0 && self.most_telling.is_none_or(|(_, most)| telling > most) {
            self.most_telling = Some((spot, telling));
        }
        self.cells += f32::from(around.doubtful > 0.0);
        if !around.seems_dead {
            self.living += 1.0;
            self.any_settles += (1.0 - self.any_settles) * around.settled;
            self.settles += around.settled;
            self.spread += around.spread;
            self.seen += around.doubtful - around.unseen;
            self.unseen += around.unseen;
            self.sharpest = self.sharpest.max(1.0 / around.doubtful.max(1.0));
            self.most_enclosed = self.most_enclosed.max(1.0 / (1.0 + around.unseen));
            self.enclosed += 1.0 / (1.0 + around.unseen);
        }
    }

    fn features(&self) -> [f32; 11] {
        [
            self.cells.sqrt(),
            self.living.min(1.0),
            1.0 / (1.0 + self.living),
            self.any_settles,
            self.settles.sqrt(),
            self.spread.sqrt(),
            self.seen.sqrt(),
            self.unseen.sqrt(),
            self.sharpest,
            self.most_enclosed,
            self.enclosed.sqrt(),
        ]
    }
}

/// How good the next guess will be.
#[derive(Default)]
struct Guesses {
    /// The three best chances of surviving a guess that teaches something.
    safest: [f32; 3],
    /// The best such chance with a small, a larger and a ruling weight on settling the neighbours.
    promising: [f32; 3],
    /// The best such chance with a weight on how few of the neighbours are unseen.
    enclosed: f32,
    /// A count of the guesses in which each weighs more the safer it is.
    choice: f32,
    dead: f32,
}

impl Guesses {
    fn add(&mut self, mine: f32, around: Surroundings) {
        if around.seems_dead {
            self.dead += mine * (1.0 - mine);
            return;
        }
        let safety = 1.0 - mine;
        let mut runner_up = safety;
        for best in &mut self.safest {
            let lower = best.min(runner_up);
            *best = best.max(runner_up);
            runner_up = lower;
        }
        for (best, weight) in self.promising.iter_mut().zip([0.15, 0.4, 1.0]) {
            *best = best.max(safety * (1.0 - weight + weight * around.settled));
        }
        self.enclosed = self.enclosed.max(safety * (1.0 - 0.02 * around.unseen));
        self.choice += safety.powi(16);
    }

    fn features(&self) -> [f32; 9] {
        let [first, second, third] = self.safest.map(|safety| safety.max(0.5));
        let [slightly, fairly, wholly] = self.promising;
        [
            first,
            second,
            third,
            slightly.max(0.4),
            fairly.max(0.3),
            wholly,
            self.enclosed.max(0.5),
            self.choice.sqrt(),
            self.dead,
        ]
    }
}

/// The signs of guesses that will be forced later.
#[derive(Default)]
struct Traps {
    /// The chance of losing a fifty-fifty between two neighbours.
    lost: f32,
    tosses: f32,
    sure_tosses: f32,
    faint_tosses: f32,
    squares: f32,
    /// Doubt, weighted by how few cells around could ever resolve it.
    cramped: f32,
    very_cramped: f32,
    hemmed_in: f32,
}

impl Traps {
    fn add(
        &mut self,
        survey: &Survey,
        board: &Board,
        odds: &Odds,
        spot: Spot,
        around: Surroundings,
    ) {
        for (along, across) in [(1, board.stride), (board.stride, 1)] {
            let toss = survey.coin_toss(odds, spot, along, across).min(1.0);
            self.lost += (1.0 - self.lost) * toss / 2.0;
            self.tosses += toss;
            self.sure_tosses += toss * toss;
            self.faint_tosses += toss.sqrt();
        }
        self.squares += survey.square_toss(spot, board.stride);
        let variance = survey.doubt[spot] * (1.0 - survey.doubt[spot]);
        let witnesses = 1.0 + around.doubtful;
        self.cramped += variance / witnesses;
        self.very_cramped += variance / (witnesses * witnesses);
        self.hemmed_in += if around.unseen == 0.0 { variance } else { 0.0 };
    }

    fn features(&self) -> [f32; 8] {
        let Self {
            lost,
            tosses,
            sure_tosses,
            faint_tosses,
            squares,
            cramped,
            very_cramped,
            hemmed_in,
        } = *self;
        [lost, tosses, sure_tosses, faint_tosses, squares, cramped, very_cramped, hemmed_in]
    }
}
