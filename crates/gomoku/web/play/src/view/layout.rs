//! Whether the controls stand beside the board or around it, and the room left for the board.

use crate::message::Cx;
use crate::state::Play;
use web_kit::geometry::{Size, size};

/// The side panel with its gap and the page's margins, as `play.css` has them.
const PANEL_WIDTH: f32 = 344.0;
/// The rows above and below the board that should be in view with it.
const CONTROLS_HEIGHT: f32 = 236.0;
/// Room for the scroll bars of a zoomed board.
const GUTTER: f32 = 16.0;
/// Rather than shrink the board below this, the page scrolls.
const SHORTEST_BOARD: f32 = 344.0;
const TALLEST_BOARD: f32 = 900.0;
/// On someone else's page, the element leaves room for what stands around it.
const TALLEST_GUEST_BOARD: f32 = 560.0;
/// As on a Minesweeper board. The coordinates take one more.
const LARGEST_BARE_CELL: f32 = 44.0;
/// The panel is worth a board a little smaller than the column would allow, within these sizes.
const BESIDE_NEEDS: (f32, f32) = (260.0, 480.0);

pub(crate) struct Layout {
    pub(crate) is_beside: bool,
    /// Whether the panel has room for the games of this sitting.
    pub(crate) has_margin: bool,
    pub(crate) board_space: Size,
}

impl Play {
    pub(crate) fn layout(&self, cx: &Cx) -> Layout {
        let space = cx.space();
        let tallest = if cx.is_page() { TALLEST_BOARD } else { TALLEST_GUEST_BOARD };
        if self.config.offer.is_bare {
            let rows = f32::from(self.session.setup().settings.height());
            let height = (LARGEST_BARE_CELL * (rows + 1.0)).min(tallest).min(space.height);
            let board_space = size(space.width, height);
            return Layout { is_beside: false, has_margin: false, board_space };
        }
        let beside = size(space.width - PANEL_WIDTH, (space.height - 1.5 * GUTTER).min(tallest));
        let below = space.height - CONTROLS_HEIGHT;
        let (is_beside, width) = match self.config.sizing.fixed_width(self.session.setup().settings)
        {
            Some(width) => (
                width <= beside.width,
                if width <= space.width { width } else { space.width - GUTTER },
            ),
            None => {
                (beside.width >= below.clamp(BESIDE_NEEDS.0, BESIDE_NEEDS.1), space.width - GUTTER)
            }
        };
        let board_space =
            if is_beside { beside } else { size(width, below.clamp(SHORTEST_BOARD, tallest)) };
        let has_margin = is_beside && cx.is_page() && space.height >= TALLEST_GUEST_BOARD;
        Layout { is_beside, has_margin, board_space }
    }
}
