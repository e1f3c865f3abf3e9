//! Line icons, as paths on a 24 by 24 grid.

use super::{Node, el};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub fn node<M>(self) -> Node<M> {
        let path = el("path").attr("d", self.0);
        el("svg.icon").attr("viewBox", "0 0 24 24").attr("aria-hidden", "true").child(path)
    }
}

pub const CLOSE: Icon = Icon("M6 6l12 12M18 6L6 18");
pub const BIN: Icon = Icon("M5 7h14M10 4h4M7 7l1 13h8l1-13");
pub const MENU: Icon = Icon("M4 7h16M4 12h16M4 17h16");
pub const HINT: Icon =
    Icon("M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zM10 20.5h4");
pub const PLAY: Icon = Icon("M8 5l11 7-11 7z");
pub const PAUSE: Icon = Icon("M9 5v14M15 5v14");
pub const RESTART: Icon = Icon("M19.5 13A7.5 7.5 0 1 1 17.5 7l2 2M20 4v5h-5");
pub const UNDO: Icon = Icon("M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4");
pub const REDO: Icon = Icon("M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4");
pub const FIRST: Icon = Icon("M6 6v12M17 6l-6 6 6 6");
pub const PREVIOUS: Icon = Icon("M15 6l-6 6 6 6");
pub const NEXT: Icon = Icon("M9 6l6 6-6 6");
pub const LAST: Icon = Icon("M18 6v12M7 6l6 6-6 6");
pub const PLUS: Icon = Icon("M5 12h14M12 5v14");
pub const MINUS: Icon = Icon("M5 12h14");
pub const FLAG: Icon = Icon("M7 21V4l12 4.5L7 13");
pub const FRIENDS: Icon =
    Icon("M9 5a3 3 0 1 0 .01 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 14.5a6 6 0 0 1 3 5.5");
pub const CHART: Icon = Icon("M4 4v16h16M8 15l4-5 3 3 5-6");
pub const SETTINGS: Icon = Icon("M4 8h16M4 16h16M9 5v6M15 13v6");
pub const HELP: Icon =
    Icon("M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7M12 17v.01");
pub const LINK: Icon =
    Icon("M9 15l6-6M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2");
pub const OPEN_FILE: Icon = Icon("M3 5h6l2 3h10v11H3z");
pub const DOWNLOAD: Icon = Icon("M12 4v11M7 10l5 5 5-5M5 20h14");
pub const SEARCH: Icon = Icon("M10 4a6 6 0 1 0 .01 0M14.5 14.5L20 20");
pub const CALENDAR: Icon = Icon("M4 6h16v14H4zM4 11h16M8 3v4M16 3v4");
pub const GRID: Icon = Icon("M4 4h16v16H4zM4 12h16M12 4v16");
pub const PER_CENT: Icon = Icon("M18 5L6 19M7.5 5a2.5 2.5 0 1 0 .01 0M16.5 14a2.5 2.5 0 1 0 .01 0");
