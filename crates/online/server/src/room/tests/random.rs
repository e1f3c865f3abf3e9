//! Random requests from both seats, against a naive model of noughts and crosses.

use super::*;
use gomoku::{Game, Rule, Settings};
use portable_rng::Rng;

const OFFERS: [Offer; 3] = [Offer::Draw, Offer::TakeBack, Offer::Rematch];
const LINES: [[u16; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

struct Model {
    black: Seat,
    stones: Vec<(Seat, u16)>,
    offer: Option<(Seat, Offer)>,
    /// Once the game is over: the winner, if there is one.
    result: Option<Option<Seat>>,
}

impl Model {
    fn allows(&self, seat: Seat, action: &Action) -> bool {
        let is_live = self.result.is_none();
        let turn = self.stones.last().map_or(self.black, |(last, _)| last.other());
        match *action {
            Action::Play(x, y) => {
                is_live && turn == seat && self.stones.iter().all(|&(_, at)| at != y * 3 + x)
            }
            Action::Offer(Offer::Rematch) => !is_live,
            Action::Offer(Offer::TakeBack) => {
                is_live && self.stones.iter().any(|&(owner, _)| owner == seat)
            }
            Action::Accept(offer) => self.offer == Some((seat.other(), offer)),
            Action::Decline => true,
            _ => is_live,
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action) {
        let is_agreed = |offer| self.offer == Some((seat.other(), offer));
        match *action {
            Action::Offer(offer) if offer == Offer::TakeBack || !is_agreed(offer) => {
                return self.offer = Some((seat, offer));
            }
            Action::Offer(Offer::Draw) | Action::Accept(Offer::Draw) => self.result = Some(None),
            Action::Offer(Offer::Rematch) | Action::Accept(Offer::Rematch) => {
                self.black = self.black.other();
                self.stones = Vec::new();
                self.result = None;
            }
            Action::Accept(_) => while self.stones.pop().unwrap().0 == seat {},
            Action::Resign => self.result = Some(Some(seat.other())),
            Action::Play(x, y) => {
                self.stones.push((seat, y * 3 + x));
                let owns =
                    |line: &[u16; 3]| line.iter().all(|&at| self.stones.contains(&(seat, at)));
                let has_won = LINES.iter().any(owns);
                self.result =
                    (has_won || self.stones.len() == 9).then_some(has_won.then_some(seat));
            }
            _ => {}
        }
        self.offer = None;
    }
}

fn random_action(rng: &mut Rng) -> Action {
    let offer = OFFERS[rng.below(3) as usize];
    match rng.below(100) {
        0 => Action::Resign,
        1..5 => Action::Decline,
        5..20 => Action::Offer(offer),
        20..40 => Action::Accept(offer),
        _ => Action::Play(rng.below(3) as u16, rng.below(3) as u16),
    }
}

#[test]
fn any_mix_of_requests_agrees_with_a_naive_model() {
    let settings = Settings::new(3, 3, Rule::Freestyle, 3).unwrap();
    let mut scene = Scene::duel_from(Game::new(settings), Options::default());
    let mut model = Model { black: HOST, stones: Vec::new(), offer: None, result: None };
    let mut rng = Rng::new(7);
    for _ in 0..10_000 {
        let (seat, action) = (Seat::BOTH[rng.below(2) as usize], random_action(&mut rng));
        let is_allowed = model.allows(seat, &action);
        assert_eq!(scene.act(seat, action.clone()).is_ok(), is_allowed, "{seat:?} {action:?}");
        if is_allowed {
            model.apply(seat, &action);
        }
        let point = |&(_, at): &(Seat, u16)| gomoku::Point::new(at as u8 % 3, at as u8 / 3);
        let points: Vec<_> = model.stones.iter().map(point).collect();
        let result = match scene.phase() {
            Phase::Over(outcome) => Some(outcome.winner),
            _ => None,
        };
        assert_eq!((scene.board().moves, result), (settings.names(&points), model.result));
        assert_eq!((scene.board().black, scene.room.offer), (Some(model.black), model.offer));
    }
    assert!(scene.room.round > 50, "only {} games were played", scene.room.round);
}
