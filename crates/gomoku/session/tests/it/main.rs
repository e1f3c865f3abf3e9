mod save;
mod session;
mod threats;

use gomoku::{Seat, Settings};
use gomoku_session::{Computer, Session, Setup};

fn against(seat: Seat, swap2: bool) -> Session {
    let computer = Some(Computer { level: 3, seat });
    Session::new(Setup { computer, swap2, ..Setup::default() }, 1)
}

fn play(session: &mut Session, moves: &str) {
    for name in moves.split(' ') {
        session.play(Settings::default().point(name).unwrap()).unwrap();
    }
}
