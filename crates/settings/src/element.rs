//! The attributes that both elements have, and that mean nothing to a room or a command.

use crate::Kind::{Choice, Switch, Text};

crate::table! {
    /// With none, the board stands alone.
    CONTROLS = "controls", Choice(&["all", "none"]);
    /// The player cannot act; a script still can.
    READONLY = "readonly", Switch;
    /// With off, nothing is stored, and a reload starts afresh.
    SAVE = "save", Choice(&["on", "off"]);
    /// With lazy, nothing is downloaded until the element nears the screen.
    LOADING = "loading", Choice(&["eager", "lazy"]);
    /// Where a shared link leads: to the site of the script, or to the page of this element.
    SHARE = "share", Choice(&["site", "page"]);
    /// Cells to colour, such as 2,0 3,1:red.
    HIGHLIGHTS = "highlights", Text;
    /// Arrows between cells, such as 0,0-2,2 4,4-4,1:red.
    ARROWS = "arrows", Text;
    /// Up to four characters on a cell, such as 2,0:A 3,1:B:red.
    LABELS = "labels", Text;
}
