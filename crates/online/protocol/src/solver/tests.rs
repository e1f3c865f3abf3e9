use super::*;
use minesweeper::Mines;

const AT: Point = Point::new(2, 1);

fn requests() -> Vec<Request<'static>> {
    let view: Cow<View> = Cow::Owned("3x2/1\n1F.\n.08".parse().unwrap());
    let actions =
        [Action::Open, Action::Flag, Action::FlagOrQuestion, Action::Chord].map(|kind| kind(AT));
    vec![
        Request::Hint { view: view.clone(), start: Start::Safe, near: AT },
        Request::Odds { view, with_best: true },
        Request::NoGuess { size: "15x9/25%".parse().unwrap(), first: AT, seed: u64::MAX - 1 },
        Request::Judge {
            layout: Cow::Owned("*../.**".parse().unwrap()),
            actions: actions.into(),
            whole_game: true,
        },
    ]
}

fn answers() -> Vec<Answer> {
    use Reason::*;
    let cells = |count| vec![AT; count];
    let hint = |reason| Hint {
        reason,
        numbers: cells(1),
        known_mines: cells(2),
        safe: cells(3),
        mines: cells(0),
        play: Play::Unflag,
        target: AT,
    };
    let judgement = Judgement {
        verdict: Verdict::NeedlessGuess,
        cell: AT,
        risk: 0.3,
        least_risk: 0.1,
        safe_instead: cells(2),
        exact: true,
    };
    let odds = Odds::new(
        Grid::new(3, 2).unwrap(),
        |at| (at.y == 1).then(|| f64::from(at.x) / 2.0),
        false,
        Some(AT),
    );
    let plain =
        [FirstClick, WrongFlag, TooManyFlags, Satisfied, Full, OneTwoOne, OneTwoTwoOne, Chain];
    let detailed = [
        Subset { need: 2 },
        Overlap { need: 3, shared: 1 },
        MinesLeft { left: 9 },
        Guess { risk: 0.25, exact: true },
    ];
    let errors = [
        Impossible::Number(AT),
        Impossible::TooFewMines { mines: 1, least: 2 },
        Impossible::TooManyMines { mines: 2, most: 1 },
        Impossible::MineCount { mines: 3 },
    ];
    let deals = [
        Ok("*./..".parse().unwrap()),
        Err(NoGuessError::NotFound),
        Err(NoGuessError::TooDense { most: 4 }),
    ];
    (plain.into_iter().chain(detailed).map(|reason| Answer::Hint(Some(hint(reason)))))
        .chain(errors.map(Answer::Impossible))
        .chain(deals.map(Answer::NoGuess))
        .chain([
            Answer::Hint(None),
            Answer::Odds(odds),
            Answer::Judgements(vec![(7, judgement)]),
            Answer::Progress { done: 1, of: 2 },
        ])
        .collect()
}

#[test]
fn every_message_reads_back_as_it_was_written() {
    for request in requests() {
        assert_eq!(Request::from_json(&request.to_json()), Some(request));
    }
    for answer in answers() {
        assert_eq!(Answer::from_json(&answer.to_json()), Some(answer));
    }
}

#[test]
fn a_message_that_lacks_its_last_number_is_refused() {
    let cut = |json: String| json[..json.rfind([',', '[']).unwrap()].to_owned();
    assert!(requests().iter().all(|request| Request::from_json(&cut(request.to_json())).is_none()));
    assert!(answers().iter().all(|answer| Answer::from_json(&cut(answer.to_json())).is_none()));
}

#[test]
fn a_closed_board_of_a_million_cells_is_a_short_message() {
    let view = View::closed(Grid::new(1000, 1000).unwrap(), Mines::Count(9));
    assert!(Request::Odds { view: Cow::Owned(view), with_best: false }.to_json().len() < 40);
}

#[test]
fn doubt_is_never_rounded_to_certainty() {
    assert_eq!([0.0, 1e-9, 0.125, 0.9999, 1.0].map(per_cent), [0, 1, 13, 99, 100]);
}
