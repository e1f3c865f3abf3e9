//! A rule that only the tests play, with all that tournament rules are made of.
//!
//! Stone 1 goes in the centre, and White plays or passes; after each, the other player may swap.
//! White declares a number, Black offers that many moves, and White keeps one.

use super::{Rule, Task, Turn};
use crate::Action::{Choose, Declare, Offer, Pass, Play};
use crate::{Action, Referee};
use gomoku::Choice::{TakeBlack, TakeWhite};
use gomoku::Color::{Black, White};

pub(super) const RULE: Rule = Rule { name: "every-action", least_win_length: 4, turn };

fn turn(referee: &Referee) -> Option<Turn> {
    let vacant = || referee.game().board().vacant_points();
    let (color, allowed): (_, Vec<Action>) = match referee.log() {
        [] => (Black, vec![Play(referee.settings().center())]),
        [_] | [_, _, _] => (referee.game().to_move(), vec![Choose(TakeBlack), Choose(TakeWhite)]),
        [_, _] => (White, vacant().map(Play).chain([Pass]).collect()),
        [_, _, _, _] => (White, (1..=3).map(Declare).collect()),
        [_, _, _, _, Declare(number), offers @ ..] if offers.len() < usize::from(*number) => {
            (Black, vacant().map(Offer).filter(|offer| !offers.contains(offer)).collect())
        }
        [offers @ .., last @ Offer(_)] => {
            let is_offered = |&at: &_| *last == Offer(at) || offers.contains(&Offer(at));
            (White, vacant().filter(is_offered).map(Play).collect())
        }
        _ => return None,
    };
    Some(Turn { seat: referee.seat_of(color), task: Task::Choose, allowed })
}

mod tests {
    use super::*;
    use crate::Seat::{First, Second};
    use crate::{Opening, Refusal, Session, Setup};
    use gomoku::{Game, NodeId, Settings};
    use portable_rng::Rng;

    const LOG: &str = "h8 take-black pass take-white declare:2 offer:a1 offer:i9 i9 j7";

    fn action(word: &str) -> Action {
        Action::from_word(word, Settings::default()).unwrap()
    }

    fn referee() -> Referee {
        Referee::new(&Game::new(Settings::default()), Opening::EveryAction, First)
    }

    fn session() -> Session {
        Session::new(Setup { opening: Opening::EveryAction, ..Setup::default() }, 1)
    }

    #[test]
    fn a_rule_can_hold_swaps_a_pass_a_number_and_offers() {
        let mut referee = referee();
        let seats = [First, Second, First, Second, Second, First, First, Second, Second];
        let refused =
            ["a1", "pass", "declare:1", "a1", "declare:4", "a1", "offer:a1", "b2", "pass"];
        for ((word, seat), refused) in LOG.split(' ').zip(seats).zip(refused) {
            let before = referee.clone();
            assert_eq!(referee.apply(seat.other(), action(word)), Err(Refusal::NotYourTurn));
            assert!(referee.apply(seat, action(refused)).is_err(), "{refused} for {word}");
            assert_eq!(referee, before);
            referee.apply(seat, action(word)).unwrap();
        }
        let color = |name| referee.game().board().get(referee.settings().point(name).unwrap());
        assert_eq!(
            ["h8", "i9", "j7", "a1"].map(color),
            [Some(Black), Some(Black), Some(White), None]
        );
        assert_eq!((referee.seat_of(Black), referee.log_text().as_str()), (First, LOG));
    }

    #[test]
    fn undo_takes_back_one_action_of_any_kind() {
        let mut session = session();
        let mut earlier = Vec::new();
        for word in LOG.split(' ') {
            earlier.push(session.referee().clone());
            session.apply(action(word)).unwrap();
        }
        while let Some(expected) = earlier.pop() {
            assert!(session.undo());
            assert_eq!(*session.referee(), expected);
        }
        assert!(!session.undo());
    }

    #[test]
    fn a_line_that_other_offers_rule_out_cannot_be_entered() {
        let mut session = session();
        LOG.split(' ').for_each(|word| session.apply(action(word)).unwrap());
        (0..3).for_each(|_| _ = session.undo());
        session.apply(action("offer:b2")).unwrap();
        assert!(!session.can_redo());
        session.go_to(session.cursor().tree().line_end(NodeId::ROOT));
        assert_eq!(session.game().to_text(), "h8");
    }

    #[test]
    fn any_mix_of_actions_survives_a_save_and_equals_a_fresh_replay() {
        let mut rng = Rng::new(3);
        let mut session = session();
        let mut passes = 0;
        for _ in 0..1500 {
            let nodes: Vec<_> = session.cursor().tree().walk().collect();
            let legal = session.referee().legal_actions();
            let mut pick = |bound: usize| rng.below(bound as u32) as usize;
            match pick(12) {
                0..4 => _ = session.undo(),
                4 => _ = session.redo(),
                5 => session.go_to(nodes[pick(nodes.len().min(12))]),
                6 | 7 => passes += usize::from(session.apply(Pass).is_ok()),
                _ if legal.is_empty() => {}
                _ => session.apply(legal[pick(legal.len().min(4))]).unwrap(),
            }
            let resumed = Session::from_text(&session.to_text()).unwrap();
            assert_eq!(resumed.referee(), session.referee());
            assert_eq!(resumed.to_text(), session.to_text());
            let mut fresh = referee();
            fresh.replay_text(&session.referee().log_text()).unwrap();
            assert_eq!((&fresh, fresh.game()), (session.referee(), session.cursor().game()));
        }
        assert!(passes > 5, "only {passes} passes were played");
    }
}
