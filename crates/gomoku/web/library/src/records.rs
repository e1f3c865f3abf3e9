//! Between a record and the session that shows it.

use gomoku::{Cursor, NodeId, Status};
use gomoku_records::{Outcome, Record};
use gomoku_session::{Heading, Session, Setup};

/// At the end of the main line, for two people to step through.
pub(crate) fn session_of(record: Record, id: u64) -> Session {
    let Record { tree, black, white, title, event, date, outcome, .. } = record;
    let mut session = Session::at(Cursor::at_end(tree), Setup::default(), id);
    if let Some(Outcome::Resigned(loser)) = outcome {
        session.resign(loser);
        session.forget_score();
    }
    let verdict = outcome.map(Outcome::status).filter(|_| !session.is_over());
    session.heading = Heading { black, white, title, event, date, verdict };
    session
}

/// Every variation, with the result of the main line.
pub(crate) fn whole_record(session: &Session) -> Record {
    let tree = session.cursor().tree();
    let mut record = line_record(session, tree.line_end(NodeId::ROOT));
    record.tree = tree.clone();
    record.outcome = record.outcome.or(session.heading.verdict.map(|verdict| match verdict {
        Status::Won(winner) => Outcome::Won(winner),
        _ => Outcome::Draw,
    }));
    record
}

/// The line in the move list, to its end.
pub(crate) fn shown_record(session: &Session) -> Record {
    line_record(session, session.cursor().line().pop().unwrap_or(NodeId::ROOT))
}

fn line_record(session: &Session, end: NodeId) -> Record {
    let mut at_end = session.clone();
    at_end.go_to(end);
    let mut record = Record::of(&at_end.game());
    let Heading { black, white, title, event, date, .. } = at_end.heading;
    record.black = black;
    record.white = white;
    record.title = title;
    record.event = event;
    record.date = date;
    record
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_that_is_opened_and_saved_again_is_the_same() {
        for result in ["W+R", "B+", "0", "Void"] {
            let text =
                format!("(;RU[renju]PB[A]EV[B]RE[{result}];B[hh]C[x](;W[ig])(;W[hg];B[aa]))");
            let record = gomoku_records::read(&text, Default::default()).unwrap().remove(0);
            let passed = session_of(record.clone(), 1).to_text();
            assert_eq!(whole_record(&Session::from_text(&passed).unwrap()), record);
        }
    }
}
