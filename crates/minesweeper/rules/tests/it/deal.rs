use crate::{at, size};
use minesweeper::{Start, deal};
use std::collections::HashMap;

#[test]
fn first_click_is_never_a_mine_and_the_count_is_exact() {
    for (text, count) in [("5x4/11", 11), ("5x4/19", 19), ("1x7/3", 3), ("2x1/1", 1)] {
        for (seed, first) in (0..).zip(size(text).grid().points()) {
            for &start in Start::ALL {
                let layout = deal(size(text), start, first, seed);
                assert!(!layout.is_mine(first));
                assert_eq!(layout.mines().count(), count);
            }
        }
    }
}

#[test]
fn opening_shrinks_to_the_click_only_when_the_board_is_too_dense() {
    let clue = |text, first, seed| deal(size(text), Start::Opening, first, seed).clue(first);
    for seed in 0..50 {
        assert_eq!(clue("5x5/16", at(2, 2), seed), Some(0));
        assert_eq!(clue("5x5/21", at(0, 0), seed), Some(0));
        assert!(clue("5x5/17", at(2, 2), seed) > Some(0));
        assert_eq!(clue("5x5/24", at(2, 2), seed), Some(8));
        assert!(clue("3x3/5%", at(1, 1), seed) > Some(0));
    }
}

#[test]
fn every_allowed_layout_is_equally_likely() {
    // Both leave eight cells for three mines: 56 layouts.
    for (text, start, first) in
        [("3x3/3", Start::Safe, at(1, 0)), ("4x3/3", Start::Opening, at(3, 0))]
    {
        let mut seen: HashMap<Vec<_>, f64> = HashMap::new();
        for seed in 0..28_000 {
            *seen.entry(deal(size(text), start, first, seed).mines().collect()).or_default() += 1.0;
        }
        let chi_squared: f64 = seen.values().map(|count| (count - 500.0).powi(2) / 500.0).sum();
        assert_eq!(seen.len(), 56);
        // 55 degrees of freedom pass 93.2 once in a thousand.
        assert!(chi_squared < 93.2, "{text}: {chi_squared}");
    }
}

#[test]
fn density_gives_a_binomial_count_and_at_least_one_mine() {
    let count = |text, seed| deal(size(text), Start::Opening, at(3, 3), seed).mine_count();
    let counts: Vec<f64> = (0..4000).map(|seed| count("15x15/25%", seed).into()).collect();
    let mean = counts.iter().sum::<f64>() / 4000.0;
    let variance = counts.iter().map(|count| (count - mean).powi(2)).sum::<f64>() / 4000.0;
    assert!((mean - 216.0 * 0.25).abs() < 0.4, "{mean}");
    assert!((variance - 216.0 * 0.25 * 0.75).abs() < 3.0, "{variance}");
    assert!((0..200).all(|seed| count("7x7/0.01%", seed) >= 1));
}

#[test]
fn seeds_are_pinned_to_their_boards() {
    let dealt = |text, start, seed| deal(size(text), start, at(2, 1), seed).to_string();
    assert_eq!(dealt("6x4/5", Start::Opening, 7), "*...../....*./*....*/..*...");
    assert_eq!(dealt("6x4/15", Start::Safe, u64::MAX), "*.*.**/...**./****.*/.***.*");
    assert_eq!(dealt("6x4/25%", Start::Opening, 7), "....*./.....*/.....*/.*....");
}
