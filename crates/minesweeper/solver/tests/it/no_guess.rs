use crate::oracle::is_cleared_by_logic;
use minesweeper::{Point, Size};
use minesweeper_solver::{NoGuessError, deal_no_guess, deal_no_guess_with_progress};
use portable_rng::Rng;

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

#[test]
fn logic_alone_clears_the_board_from_any_first_click() {
    let mut rng = Rng::new(1);
    let sizes =
        ["9x9/10", "16x16/40", "30x16/99", "9x9/30", "30x16/170", "9x9/60", "5x20/30", "30x1/6"];
    for size in sizes.map(size) {
        for seed in 0..12 {
            let first = size.grid().point(rng.below(size.grid().cells() as u32) as usize);
            let layout = deal_no_guess(size, first, seed).unwrap();
            assert_eq!(layout.size(), size);
            assert_eq!(layout.clue(first), Some(0));
            assert!(is_cleared_by_logic(&layout, first), "{size}, seed {seed}: {layout}");
        }
    }
}

#[test]
fn every_count_on_a_small_board_gives_a_true_board_or_an_error() {
    for (cols, rows) in [(1, 2), (2, 2), (3, 3), (4, 3), (5, 5)] {
        for mines in 1..cols * rows {
            let size = size(&format!("{cols}x{rows}/{mines}"));
            if let Ok(layout) = deal_no_guess(size, Point::new(0, 0), 1) {
                assert_eq!(layout.size(), size);
                assert!(is_cleared_by_logic(&layout, Point::new(0, 0)), "{layout}");
            }
        }
    }
}

#[test]
fn a_board_by_density_needs_no_guess_either() {
    let layout = deal_no_guess(size("15x15/25%"), Point::new(7, 7), 4).unwrap();
    assert!(is_cleared_by_logic(&layout, Point::new(7, 7)));
}

#[test]
fn a_board_with_no_room_for_an_opening_is_refused_at_once() {
    let dealt =
        deal_no_guess_with_progress(size("5x5/17"), Point::new(2, 2), 1, |_| panic!("searched"));
    assert_eq!(dealt, Err(NoGuessError::TooDense { most: 16 }));
}

#[test]
fn a_hopeless_search_reports_progress_up_to_its_budget_and_says_so() {
    let mut last = None;
    let dealt = deal_no_guess_with_progress(size("2x2/1"), Point::new(0, 0), 1, |now| {
        last = Some(now);
        std::ops::ControlFlow::Continue(())
    });
    assert_eq!(dealt, Err(NoGuessError::NotFound));
    assert_eq!(last.map(|last| last.passes), last.map(|last| last.budget));
    assert!(last.is_some());
}

#[test]
fn a_seed_and_a_click_give_the_same_board_in_every_release() {
    let board = |text, first, seed| deal_no_guess(size(text), first, seed).unwrap().to_string();
    let digest = |text: String| {
        text.bytes().fold(0, |sum: u64, byte| Rng::new(sum ^ u64::from(byte)).next_u64())
    };
    let many = |text| digest((0..20).map(|seed| board(text, Point::new(3, 3), seed)).collect());
    assert_eq!(
        board("9x9/30", Point::new(4, 4), 7),
        "*.....*../*......../.*.*...../***....*./.......*./.*....*../.*.*..***/.********/....*****"
    );
    assert_eq!(
        ["30x16/99", "30x16/170", "9x9/50"].map(many),
        [0x148c9c824e09cd82, 0xdcce55429c47191e, 0xc80f272379e19176]
    );
}

#[test]
fn a_search_stops_when_it_is_told_to() {
    let dealt = deal_no_guess_with_progress(size("50x50/1500"), Point::new(25, 25), 1, |_| {
        std::ops::ControlFlow::Break(())
    });
    assert_eq!(dealt, Err(NoGuessError::Stopped));
}
