//! The element's words.

web_kit::messages! {
    pub(crate) VIEW;
    pub(crate) ANALYSE;
    pub(crate) WATCH;
    pub(crate) OPEN_REPLAY;

    pub(crate) BRUSH;
    pub(crate) CLOSED;
    pub(crate) FLAG;
    pub(crate) SIZE;
    pub(crate) PASTE_OR_COPY;
    pub(crate) MINES;
    pub(crate) APPLY;
    pub(crate) CLEAR;
    pub(crate) COPY;
    pub(crate) POSITION;
    pub(crate) TEXT_FORM;
    pub(crate) HOW_TO_EDIT;
    pub(crate) LEGEND;
    pub(crate) BEST_IS_SAFE(place);
    pub(crate) ONLY_MINES;
    pub(crate) ENTER_NUMBER(place);

    pub(crate) BAD_NUMBER(place);
    pub(crate) TOO_FEW_MINES(mines, least);
    pub(crate) TOO_MANY_MINES(mines, most);
    pub(crate) WRONG_COUNT(mines);

    pub(crate) AT_LINE(line, cause);
    pub(crate) BAD_HEADER;
    pub(crate) BAD_SIZE(field);
    pub(crate) NEEDS_COUNT;
    pub(crate) ROW_LENGTH(cells, columns);
    pub(crate) BAD_CHARACTER(column, character);
    pub(crate) MISSING_ROWS(found, rows);
    pub(crate) EXTRA_ROWS;

    pub(crate) PLAY;
    pub(crate) PAUSE;
    pub(crate) STEP;
    pub(crate) SPEED;
    pub(crate) SLOW;
    pub(crate) NORMAL;
    pub(crate) FAST;
    pub(crate) BOARD;
    pub(crate) HOW_TO_WATCH;
    pub(crate) SOLVER_WON;
    pub(crate) SOLVER_LOST;
    pub(crate) TALLY(guesses, won, games);
}
