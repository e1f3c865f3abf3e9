//! The search's tuned constants. Depths are in sixteenths of a ply, surprises in 64ths of a nat.

pub(super) const PLY: i32 = 16;

/// The depth that a move uses up when nothing is threatened.
pub(super) const QUIET_COST: i32 = 16;
/// The same when only a few defences are possible.
pub(super) const DEFENCE_COST: i32 = 10;
/// Later moves lose this much more depth for each nat of the policy's surprise at them.
pub(super) const REDUCTION_PER_NAT: i32 = 11;
/// Added to the reduction where a cut-off is expected.
pub(super) const CUT_REDUCTION: i32 = 8;
/// Taken off the reduction on the principal variation.
pub(super) const PRINCIPAL_RELIEF: i32 = 12;
/// A move that is reduced to this far below zero is not searched.
pub(super) const PRUNING_DEPTH: i32 = 32;
/// A position this far above beta, and this much more for each ply left, is not searched.
pub(super) const FUTILITY_MARGIN: i32 = 30;
pub(super) const FUTILITY_PER_PLY: i32 = 60;
/// Likewise below alpha, once no win by fours is found.
pub(super) const RAZOR_MARGIN: i32 = 150;
pub(super) const RAZOR_PER_PLY: i32 = 120;
/// Half the width of the first window around the last iteration's score.
pub(super) const ASPIRATION: i32 = 40;
/// The most fours in a row that are tried at a leaf.
pub(super) const LEAF_FOURS: i32 = 10;
/// Added to the logit of the move that last refuted a sibling.
pub(super) const KILLER_BONUS: i32 = 64;
/// How much the record of cut-offs on a cell counts, at most.
pub(super) const HISTORY_BONUS: i32 = 64;
