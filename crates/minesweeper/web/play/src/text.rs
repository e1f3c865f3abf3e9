//! The element's words.

web_kit::messages! {
    pub(crate) BOARD_SIZE;
    pub(crate) CUSTOM_CHOICE;
    pub(crate) CUSTOM_TITLE;
    pub(crate) MINES;
    pub(crate) DENSITY;
    pub(crate) MINES_BY;
    pub(crate) BY_COUNT;
    pub(crate) BY_DENSITY;
    pub(crate) DENSITY_NOTE;
    pub(crate) START_GAME;
    pub(crate) NO_GUESS;
    pub(crate) NO_GUESS_NOTE;
    pub(crate) PAUSE;
    pub(crate) PAUSED;
    pub(crate) CONTINUE;
    pub(crate) DAILY;
    pub(crate) DAILY_OF(date);
    pub(crate) START_AT_TICK(row, column);
    pub(crate) RETRY;
    pub(crate) REPLAY;
    pub(crate) OPEN_REPLAY;
    pub(crate) SHARE_BOARD;
    pub(crate) SHARE_NOTE;
    pub(crate) LINK;
    pub(crate) LINK_TOO_LONG;
    pub(crate) ANALYSIS;
    pub(crate) WATCH;

    pub(crate) WON;
    pub(crate) LOST;
    pub(crate) NEW_BEST;
    pub(crate) OPENED(count);
    pub(crate) FLAG_THE_REST;
    pub(crate) IN_SECONDS(seconds);
    pub(crate) TIME;
    pub(crate) ESTIMATED_TIME;
    pub(crate) EFFICIENCY;
    pub(crate) LEFT_CLICKS;
    pub(crate) RIGHT_CLICKS;
    pub(crate) CHORDS;
    pub(crate) OPENINGS;
    pub(crate) ISLANDS;
    pub(crate) MARK_PAUSED;
    pub(crate) MARK_HINTED;
    pub(crate) MARK_KNOWN;
    pub(crate) NOT_IN_HISTORY_BLOCKED;
    pub(crate) NOT_IN_HISTORY_FULL;
    pub(crate) NOT_IN_HISTORY_DAMAGED;
    pub(crate) PREFERENCES_DAMAGED;

    pub(crate) THEME;
    pub(crate) CLASSIC;
    pub(crate) FLAT;
    pub(crate) CELL_SIZE;
    pub(crate) FITTED;
    pub(crate) FIRST_CLICK;
    pub(crate) START_OPENING;
    pub(crate) START_SAFE;
    pub(crate) WIN_RULE;
    pub(crate) WIN_CLEAR;
    pub(crate) WIN_FLAGS;
    pub(crate) NEXT_GAME_NOTE;
    pub(crate) CLICK_CHORDS;
    pub(crate) QUESTION_MARKS;
    pub(crate) SOUND;

    pub(crate) HELP_AIM;
    pub(crate) HELP_CHORD;
    pub(crate) MOUSE;
    pub(crate) HELP_MOUSE;
    pub(crate) TOUCH;
    pub(crate) HELP_TOUCH;
    pub(crate) KEYBOARD;
    pub(crate) HELP_KEYBOARD;
    pub(crate) HELP_BBBV;

    pub(crate) PER_CENT_BETWEEN(field, least, most);
    pub(crate) LAYOUT_SHAPE(most);
    pub(crate) LAYOUT_ROW(row, cells, expected);
    pub(crate) LAYOUT_CHARACTER(row, column, character);
    pub(crate) LINK_DAMAGED;
    pub(crate) LINK_NEWER;
}
