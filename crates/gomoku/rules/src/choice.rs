//! What an opening rule can ask a player to choose.

/// Taking the colour that the other player has is a swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Choice {
    TakeBlack,
    TakeWhite,
    /// Adds two stones, and leaves the colours to the other player.
    PlaceTwo,
}
