mod duel;
mod race;
mod random;
mod time;

use super::*;
use protocol::room::{self as shown, GUEST, HOST, Options, Phase, Snapshot, TimeControl};

/// A room with a clock that the test turns by hand.
struct Scene {
    room: Room,
    who: Presence,
    now: Millis,
}

fn token(digit: char) -> Token {
    Token::new(digit.to_string().repeat(32)).unwrap()
}

fn timed(initial_s: u32, increment_s: u32) -> Options {
    Options { clock: Some(TimeControl { initial_s, increment_s }), ..Options::default() }
}

fn over(winner: Option<Seat>, reason: Reason) -> Phase {
    Phase::Over(Outcome { winner, reason })
}

impl Scene {
    fn seated(table: Table) -> Self {
        let mut room = Room::new(table, 0);
        room.sit(HOST, token('a'), "", 0);
        room.sit(GUEST, token('b'), "", 0);
        Self { room, who: Presence::default(), now: 0 }
    }

    fn duel_from(game: gomoku::Game, options: Options) -> Self {
        let duel = Duel::new(&game, options);
        let mut scene = Self::seated(Table::Gomoku(Box::new(duel)));
        scene.connect(&Seat::BOTH);
        scene
    }

    fn duel(options: Options) -> Self {
        Self::duel_from(gomoku::Game::new(gomoku::Settings::default()), options)
    }

    fn connect(&mut self, seats: &[Seat]) {
        self.who.count(seats.iter().copied().map(Some), self.now);
        self.wait(0);
    }

    fn wait(&mut self, millis: Millis) {
        self.now += millis;
        if let Some(next) = self.room.advanced(&self.who, &Limits::DEFAULT, self.now) {
            self.room = next;
        }
    }

    /// Every accepted action also goes through the stored form.
    fn act(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let seen = self.seen_by(Some(seat));
        let mut next = self.room.clone();
        next.act(seat, &Act { seq: seen.applied + 1, stage: seen.stage, action }, self.now)?;
        self.room = Room::from_json(&next.to_json().unwrap()).unwrap();
        let unstored = next.snapshot(Some(seat), &self.who, &Limits::DEFAULT, self.now);
        assert_eq!(self.seen_by(Some(seat)), unstored);
        self.wait(0);
        Ok(())
    }

    /// Plays each stone for whoever is to act.
    fn play(&mut self, moves: &str) {
        for name in moves.split(' ') {
            let board = self.board();
            let at = board.settings.point(name).unwrap();
            self.act(board.to_act, Action::Play(at.x.into(), at.y.into())).unwrap();
        }
    }

    fn agree(&mut self, asker: Seat, offer: Offer) {
        self.act(asker, Action::Offer(offer)).unwrap();
        self.act(asker.other(), Action::Accept(offer)).unwrap();
    }

    fn seen_by(&self, seat: Option<Seat>) -> Snapshot {
        self.room.snapshot(seat, &self.who, &Limits::DEFAULT, self.now)
    }

    fn phase(&self) -> Phase {
        self.seen_by(None).phase
    }

    fn board(&self) -> shown::Duel {
        let shown::Table::Gomoku(duel) = self.seen_by(None).table else { panic!("not Gomoku") };
        duel
    }
}

#[test]
fn only_the_whole_token_finds_a_seat() {
    let room = Scene::duel(Options::default()).room;
    assert_eq!(room.seat_of(&token('b')), Some(GUEST));
    assert_eq!(room.seat_of(&Token::new("b".repeat(31) + "c").unwrap()), None);
    assert_eq!(room.free_seat(), None);
    assert!(["", "b", &"g".repeat(32)].iter().all(|text| Token::new(text.to_string()).is_none()));
}

#[test]
fn names_are_tidied_but_stay_text() {
    let mut scene = Scene::duel(Options::default());
    scene.act(HOST, Action::Rename(" <b>Đào</b>\n\u{202e}小明\u{7} ".into())).unwrap();
    assert_eq!(scene.seen_by(None).players[HOST].clone().unwrap().name, "<b>Đào</b> 小明");
    assert_eq!(scene.act(HOST, Action::Rename("明".repeat(25))), Err(Refusal::NameTooLong));
}

#[test]
fn only_the_host_sets_up_or_closes_and_only_while_waiting() {
    let game = gomoku::Game::new(gomoku::Settings::default());
    let mut scene = Scene::seated(Table::Gomoku(Box::new(Duel::new(&game, Options::default()))));
    for action in [Action::SetUp(timed(60, 0)), Action::Close] {
        assert_eq!(scene.act(GUEST, action), Err(Refusal::NotNow));
    }
    assert_eq!(scene.act(HOST, Action::SetUp(timed(0, 0))), Err(Refusal::BadOptions));
    assert_eq!(scene.act(HOST, Action::Play(7, 7)), Err(Refusal::NotNow));
    scene.act(HOST, Action::SetUp(timed(60, 0))).unwrap();
    scene.connect(&Seat::BOTH);
    for action in [Action::SetUp(timed(1, 0)), Action::Close] {
        assert_eq!(scene.act(HOST, action), Err(Refusal::NotNow));
    }
    assert_eq!(scene.board().clocks_ms, Some([60_000; 2]));
}
