use crate::diagram;
use gomoku::{Color, Rule, Settings, SettingsError};

fn rules_that_win(row: &str, color: Color) -> Vec<Rule> {
    let wins = |&rule: &Rule| {
        let (board, at) = diagram(rule, &[row]);
        board.wins_at(at, color)
    };
    Rule::ALL.iter().copied().filter(wins).collect()
}

#[test]
fn five_made_by_filling_a_gap_wins_under_every_rule() {
    assert_eq!(rules_that_win(".XXPXX.", Color::Black), Rule::ALL);
}

#[test]
fn a_run_with_a_gap_never_wins() {
    assert_eq!(rules_that_win(".XXXP.X", Color::Black), []);
}

#[test]
fn lines_do_not_wrap_round_the_edge() {
    let (board, at) = diagram(Rule::Freestyle, &["............XXP", "XX"]);
    assert!(!board.wins_at(at, Color::Black));
}

#[test]
fn six_wins_in_freestyle_in_caro_and_for_white_in_renju() {
    assert_eq!(rules_that_win(".XXPXXX.", Color::Black), [Rule::Freestyle, Rule::Caro]);
    let for_white = [Rule::Freestyle, Rule::Renju, Rule::Caro];
    assert_eq!(rules_that_win(".OOPOOO.", Color::White), for_white);
}

#[test]
fn five_blocked_at_both_ends_does_not_win_in_caro() {
    let others = [Rule::Freestyle, Rule::Standard, Rule::Renju];
    assert_eq!(rules_that_win("OXXPXXO", Color::Black), others);
}

#[test]
fn only_a_touching_stone_blocks_in_caro_never_the_edge() {
    assert_eq!(rules_that_win("OXXPXX.O", Color::Black), Rule::ALL);
    assert_eq!(rules_that_win("XXPXXO", Color::Black), Rule::ALL);
}

#[test]
fn six_blocked_at_both_ends_wins_in_caro_but_not_in_exact_caro() {
    assert_eq!(rules_that_win("OXXPXXXO", Color::Black), [Rule::Freestyle, Rule::Caro]);
}

#[test]
fn settings_out_of_range_name_the_field() {
    let free = Rule::Freestyle;
    assert_eq!(Settings::new(2, 15, free, 5), Err(SettingsError::Width(2)));
    assert_eq!(Settings::new(15, 271, free, 5), Err(SettingsError::Height(271)));
    assert_eq!(Settings::new(3, 7, free, 8), Err(SettingsError::WinLength { length: 8, max: 7 }));
    assert_eq!(Settings::new(9, 9, free, 2), Err(SettingsError::WinLength { length: 2, max: 9 }));
    assert_eq!(Settings::new(15, 15, Rule::Renju, 6), Err(SettingsError::RenjuNeedsFive(6)));
}

#[test]
fn rule_names_and_numbers_read_back() {
    for &rule in Rule::ALL {
        assert_eq!(rule.name().to_uppercase().parse(), Ok(rule));
        assert_eq!(Rule::from_gomocup_number(rule.gomocup_number()), Some(rule));
    }
    assert_eq!("go".parse::<Rule>(), Err(SettingsError::UnknownRule));
}
