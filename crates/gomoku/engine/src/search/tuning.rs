//! The search's tuned constants. Depths are in sixteenths of a ply, surprises in 64ths of a nat.

pub(super) const PLY: i32 = 16;

/// Each iteration is this many plies deeper. The tree grows so slowly that one would be a repeat.
pub(super) const DEPTH_STEP: u32 = 3;
/// No root move is reduced as if it were less likely than this.
pub(super) const LARGEST_ROOT_SURPRISE: i32 = 750;

/// The depth that a move uses up when nothing is threatened.
pub(super) const QUIET_COST: i32 = 22;
/// The same when only a few defences are possible.
pub(super) const DEFENCE_COST: i32 = 13;
/// Later moves lose this much more depth for each nat of the policy's surprise at them.
pub(super) const REDUCTION_PER_NAT: i32 = 17;
/// And this much for each move tried before them, up to a number of moves.
pub(super) const REDUCTION_PER_MOVE: i32 = 4;
pub(super) const LATEST_MOVE: i32 = 8;
/// Added to the reduction where a cut-off is expected.
pub(super) const CUT_REDUCTION: i32 = 10;
/// Taken off the reduction on the principal variation.
pub(super) const PRINCIPAL_RELIEF: i32 = 14;
/// A move that is reduced to this far below zero is not searched.
pub(super) const PRUNING_DEPTH: i32 = 25;
/// A position this far above beta, and this much more for each ply left, is not searched.
pub(super) const FUTILITY_MARGIN: i32 = 30;
pub(super) const FUTILITY_PER_PLY: i32 = 100;
/// Likewise below alpha, once no win by fours is found.
pub(super) const RAZOR_MARGIN: i32 = 175;
pub(super) const RAZOR_PER_PLY: i32 = 250;
/// Half the width of the first window around the last iteration's score.
pub(super) const ASPIRATION: i32 = 25;
/// The most fours in a row that are tried at a leaf.
pub(super) const LEAF_FOURS: i32 = 10;
/// Added to the logit of the move that last refuted a sibling.
pub(super) const KILLER_BONUS: i32 = 40;
/// How much the record of cut-offs on a cell counts, at most.
pub(super) const HISTORY_BONUS: i32 = 95;
/// A move uses up this much more for each nat of surprise at even the likeliest one.
pub(super) const DOUBT_COST_PER_NAT: i32 = 10;
/// Given back to a move that makes a four.
pub(super) const FOUR_EXTENSION: i32 = 12;
/// A side that faces an open three is searched until this far below zero.
pub(super) const THREE_EXTENSION: i32 = 12;
/// The reduction for each nat when only a few defences are possible.
pub(super) const DEFENCE_REDUCTION_PER_NAT: i32 = 23;
/// Sixteenths added to the reduction for each nat, for each ply left, up to a number of plies.
pub(super) const REDUCTION_GROWTH: i32 = 9;
pub(super) const DEEPEST_GROWTH: i32 = 16;
/// Added to the reduction for each 100 that the estimate is short of alpha, up to a limit.
pub(super) const SHORTFALL_REDUCTION: i32 = 5;
pub(super) const LARGEST_SHORTFALL: i32 = 300;
/// The most that each of the last two moves can correct an evaluation by.
pub(super) const LARGEST_CORRECTION: i32 = 110;
