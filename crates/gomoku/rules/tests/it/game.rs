use crate::at;
use gomoku::{Color, Ending, Game, PlayError, Point, Rule, Settings, Status};

fn game(moves: &str) -> Game {
    Game::from_text(Settings::default(), moves).unwrap()
}

#[test]
fn five_wins_in_each_direction_at_the_edge_of_the_largest_board() {
    let settings = Settings::new(26, 26, Rule::Freestyle, 5).unwrap();
    for line in ["v1 w1 x1 y1 z1", "z26 z25 z24 z23 z22", "v5 w4 x3 y2 z1", "a1 b2 c3 d4 e5"] {
        let pairs = line.split(' ').zip(["m1", "m3", "m5", "m7", ""]);
        let moves: String = pairs.flat_map(|(black, white)| [black, white]).collect();
        let game = Game::from_text(settings, &moves).unwrap();
        assert_eq!(game.status(), Status::Won(Color::Black));
        assert_eq!(settings.names(&game.winning_line()), line);
    }
}

#[test]
fn one_stone_can_finish_two_runs() {
    let settings = Settings::new(3, 3, Rule::Freestyle, 3).unwrap();
    let game = Game::from_text(settings, "a2 b2 a3 b3 b1 c2 c1 c3 a1").unwrap();
    assert_eq!((game.status(), game.winning_runs().len()), (Status::Won(Color::Black), 2));
}

#[test]
fn a_full_board_without_a_line_is_a_draw() {
    let settings = Settings::new(3, 3, Rule::Freestyle, 3).unwrap();
    let game = Game::from_text(settings, "b2 a1 a2 c2 b1 b3 c1 a3 c3").unwrap();
    assert_eq!(game.ending(), Some(Ending::FullBoard));
}

#[test]
fn a_refused_move_leaves_the_game_unchanged() {
    let outside = Point::new(15, 255);
    for (moves, point, error) in [
        ("h8", at("h8"), PlayError::Occupied(at("h8"))),
        ("h8", outside, PlayError::OffBoard(outside)),
        ("a1 b1 a2 b2 a3 b3 a4 b4 a5", at("b5"), PlayError::GameOver),
    ] {
        let mut played = game(moves);
        assert_eq!(played.play(point), Err(error));
        assert_eq!(played.play_or_forfeit(point), Err(error));
        assert_eq!(played, game(moves));
    }
}

#[test]
fn either_side_may_resign_once() {
    let mut game = game("h8");
    assert_eq!(game.resign(Color::Black), Ok(Status::Won(Color::White)));
    assert_eq!(game.resign(Color::White), Err(PlayError::GameOver));
    assert_eq!(game.winning_line(), []);
}

#[test]
fn a_pass_gives_the_move_away_and_is_undone_like_a_stone() {
    let mut game = Game::from_text(Settings::default(), "h8").unwrap();
    let before = game.clone();
    game.pass().unwrap();
    game.play(at("i9")).unwrap();
    assert_eq!(game.board().get(at("i9")), Some(Color::Black));
    assert_eq!(game.plies().collect::<Vec<_>>(), [Some(at("h8")), None, Some(at("i9"))]);
    assert_eq!([game.undo(), game.undo()], [Some(at("i9")), None]);
    assert_eq!(game, before);
}
