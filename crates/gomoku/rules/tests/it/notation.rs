use gomoku::{Game, MovesFault, Point, Rule, Settings};

#[test]
fn rows_count_from_the_bottom_and_i_is_a_column() {
    let settings = Settings::new(20, 7, Rule::Freestyle, 5).unwrap();
    assert_eq!(settings.point("i1"), Some(Point::new(8, 6)));
    assert_eq!(settings.name(Point::new(19, 0)), "t7");
}

#[test]
fn lists_read_the_same_however_they_are_typed() {
    for text in [
        "h8i9j7",
        "H8, I9, J7",
        "1. h8 i9 2. j7",
        "1.h8 2.i9 3.j7.",
        "\u{feff}1) h8-i9\r\n\r\n2) j7\r\n",
        "h8，i9、j7",
    ] {
        assert_eq!(Game::from_text(Settings::default(), text).unwrap().to_text(), "h8 i9 j7");
    }
}

#[test]
fn a_bad_list_names_the_move_and_the_cause() {
    for (text, number, word, fault) in [
        ("h8 hello i9", 2, "hello", MovesFault::NotAPoint),
        ("h8 9 i9", 2, "9", MovesFault::NotAPoint),
        ("五子棋", 1, "五子棋", MovesFault::NotAPoint),
        ("h8 i9 p1", 3, "p1", MovesFault::OffBoard),
        ("a0", 1, "a0", MovesFault::OffBoard),
        ("a264", 1, "a264", MovesFault::OffBoard),
        ("h8 H8", 2, "H8", MovesFault::Occupied),
        ("a1 b1 a2 b2 a3 b3 a4 b4 a5 b5", 10, "b5", MovesFault::GameOver),
    ] {
        let error = Game::from_text(Settings::default(), text).unwrap_err();
        assert_eq!((error.number, &*error.word, error.fault), (number, word, fault));
    }
}
