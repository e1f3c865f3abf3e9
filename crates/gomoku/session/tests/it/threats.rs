use gomoku::{Game, Rule, Settings};
use gomoku_session::threats;

fn found(rule: Rule, moves: &str) -> Vec<String> {
    let settings = Settings::with_rule(rule);
    let game = Game::from_text(settings, moves).unwrap();
    let describe = |threat: gomoku_session::Threat| {
        let (stones, points) = (settings.names(&threat.stones), settings.names(&threat.points));
        format!("{} {:?} {stones}: {points}", threat.color.name(), threat.kind)
    };
    threats(game.board()).into_iter().map(describe).collect()
}

#[test]
fn solid_and_broken_open_threes_are_threats() {
    assert_eq!(found(Rule::Freestyle, "g8 a1 h8 a3 i8"), ["black OpenThree g8 h8 i8: f8 j8"]);
    assert_eq!(found(Rule::Freestyle, "g8 a1 h8 a3 j8"), ["black OpenThree g8 h8 j8: i8"]);
}

#[test]
fn a_blocked_three_is_no_threat_but_a_blocked_four_is() {
    assert_eq!(found(Rule::Freestyle, "g8 f8 h8 a3 i8"), [""; 0]);
    assert_eq!(found(Rule::Freestyle, "g8 f8 h8 a3 i8 a9 j8"), ["black Four g8 h8 i8 j8: k8"]);
}

#[test]
fn a_four_that_the_rule_would_not_count_is_no_threat() {
    let closed_in = "g8 f8 h8 l8 i8 a9 j8";
    assert_eq!(found(Rule::Freestyle, closed_in).len(), 1);
    assert_eq!(found(Rule::Caro, closed_in), [""; 0]);
    assert_eq!(found(Rule::Standard, "g8 f8 h8 a1 i8 a9 j8 o1 l8"), [""; 0]);
}
