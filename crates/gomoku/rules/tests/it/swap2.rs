use gomoku::{Color, Seat, Swap2, Swap2Choice, Swap2Error, Swap2Step};

fn after(choices: &[(usize, Swap2Choice)]) -> Swap2 {
    let mut swap = Swap2::default();
    choices.iter().for_each(|&(stones, choice)| swap.choose(stones, choice).unwrap());
    swap
}

#[test]
fn the_first_player_places_three_and_the_second_chooses() {
    let actors = [0, 1, 2, 3].map(|stones| Swap2::default().actor(stones));
    assert_eq!(actors, [Seat::First, Seat::First, Seat::First, Seat::Second]);
}

#[test]
fn whoever_ends_up_white_moves_next() {
    assert_eq!(after(&[(3, Swap2Choice::TakeBlack)]).actor(3), Seat::First);
    assert_eq!(after(&[(3, Swap2Choice::TakeWhite)]).actor(3), Seat::Second);
    let swap = after(&[(3, Swap2Choice::PlaceTwo), (5, Swap2Choice::TakeBlack)]);
    assert_eq!((swap.actor(5), swap.actor(6)), (Seat::Second, Seat::First));
    assert_eq!(swap.color_of(Seat::First), Some(Color::Black));
}

#[test]
fn a_choice_out_of_its_step_is_refused() {
    let mut swap = Swap2::default();
    assert_eq!(swap.choose(2, Swap2Choice::TakeBlack), Err(Swap2Error));
    swap.choose(3, Swap2Choice::PlaceTwo).unwrap();
    assert_eq!(swap.choose(4, Swap2Choice::TakeBlack), Err(Swap2Error));
    assert_eq!(swap.choose(5, Swap2Choice::PlaceTwo), Err(Swap2Error));
}

#[test]
fn undoing_past_a_choice_reopens_it() {
    let mut swap = after(&[(3, Swap2Choice::PlaceTwo), (5, Swap2Choice::TakeWhite)]);
    swap.rewind(5);
    assert_eq!(swap.step(5), Swap2Step::Done);
    swap.rewind(4);
    assert_eq!(swap.step(5), Swap2Step::FirstChooses);
    swap.rewind(2);
    assert_eq!(swap, Swap2::default());
}
