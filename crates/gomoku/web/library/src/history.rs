//! The games to go on with, and the finished ones, the latest first.

use crate::pages::{MOVE_COUNT, entry, paged};
use gomoku::{Color, Settings, Status};
use gomoku_board::{Look, text as board_text};
use gomoku_session::{Opening, Session, Summary};
use std::collections::BTreeMap;
use web_history::{ArchiveError, Game, unfinished};
use web_kit::dom::widgets::{alert, button};
use web_kit::dom::{Node, el};
use web_kit::i18n::{Text, date_and_time};
use web_kit::{Component, Context};

web_kit::messages! {
    in "history";
    NONE_YET;
    TOTALS(won, lost, drawn);
    WON(level);
    LOST(level);
    DREW(level);
    BEAT_FRIEND;
    LOST_TO_FRIEND;
    DREW_WITH_FRIEND;
    UNREADABLE;
    SOME_DAMAGED;
    AGAINST(level);
    TWO_PLAYERS;
    FROM_MOVE(number);
    TAKEN_BACK;
    CLEAR;
    REALLY_CLEAR(count);
}

#[derive(Clone)]
pub(crate) enum Message {
    /// Each game's id and summary; None where one cannot be read.
    Listed(Result<Vec<Option<(u64, Summary)>>, ArchiveError>),
    Page(usize),
    Pick(u64),
    Fetched(Result<Vec<u8>, ArchiveError>),
    Clearing(bool),
    Clear,
    Unfinished(unfinished::Message),
}

pub(crate) struct History {
    unfinished: unfinished::List,
    games: Option<Vec<Finished>>,
    page: usize,
    problem: Option<Text>,
    is_clearing: bool,
}

struct Finished {
    id: u64,
    summary: Summary,
    has_ended_before: bool,
}

/// A game that was taken back and ended again counts once, as it ended last.
fn latest_endings(mut entries: Vec<(u64, Summary)>) -> Vec<Finished> {
    // Imported games may be older than those that were here before them.
    entries.sort_by_key(|(_, summary)| summary.unix_ms);
    let (mut games, mut places) = (Vec::<Finished>::new(), BTreeMap::new());
    for (id, summary) in entries.into_iter().rev() {
        let place = *places.entry(summary.document.unwrap_or(id)).or_insert(games.len());
        match games.get_mut(place) {
            Some(game) => game.has_ended_before = true,
            None => games.push(Finished { id, summary, has_ended_before: false }),
        }
    }
    games
}

fn summaries(history: web_history::History) -> Vec<Option<(u64, Summary)>> {
    let read = |head: web_history::Head| {
        Some((head.id, Summary::from_text(str::from_utf8(head.summary).ok()?)?))
    };
    history.heads().map(|head| head.and_then(read)).collect()
}

/// To be looked through: nobody answers, and it is in no score.
fn for_viewing(body: &[u8]) -> Option<Session> {
    let mut session = Session::from_text(str::from_utf8(body).ok()?).ok()?;
    if let Some(computer) = session.setup().computer {
        let name = |color| match session.referee().seat_of(color) == computer.seat {
            true => board_text::LEVEL.fill(&[&computer.level]),
            false => board_text::YOU.get().into(),
        };
        let [black, white] = [Color::Black, Color::White].map(name);
        session.heading.black = black;
        session.heading.white = white;
    }
    session.hand_to(None);
    session.is_record = true;
    session.forget_score();
    Some(session)
}

/// 0 for a win, 1 for a loss and 2 for a draw.
fn result_for(own: Color, status: Status) -> usize {
    if let Status::Won(winner) = status { usize::from(winner != own) } else { 2 }
}

fn game_entry(&Finished { id, summary, has_ended_before }: &Finished) -> Node<Message> {
    let settings = summary.settings;
    let title = match (summary.against, summary.with_friend, summary.status) {
        (Some((level, own)), _, status) => {
            [WON, LOST, DREW][result_for(own, status)].fill(&[&level])
        }
        (_, Some(own), status) => {
            [BEAT_FRIEND, LOST_TO_FRIEND, DREW_WITH_FRIEND][result_for(own, status)].get().into()
        }
        (.., Status::Won(winner)) => {
            board_text::WINS.fill(&[&board_text::side(winner, Look::usual_for(settings.rule()))])
        }
        _ => board_text::DRAW.get().into(),
    };
    let look = Look::usual_for(settings.rule());
    let facts = [
        summary.ending.map(|ending| board_text::declared_ending(ending, look)),
        Some(date_and_time(summary.unix_ms)),
        Some(board_name(settings, summary.opening)),
        Some(MOVE_COUNT.fill(&[&summary.stones])),
        (summary.given > 0).then(|| FROM_MOVE.fill(&[&(summary.given + 1)])),
        has_ended_before.then(|| TAKEN_BACK.to_string()),
    ];
    entry(
        title,
        &facts.each_ref().map(|fact| fact.as_deref().unwrap_or_default()),
        Message::Pick(id),
    )
}

fn board_name(settings: Settings, opening: Opening) -> String {
    let rule = board_text::rule_name(settings.rule());
    let opening = board_text::opening::words(opening).map(|words| format!(" · {}", words.name));
    format!("{rule} {}×{}{}", settings.width(), settings.height(), opening.unwrap_or_default())
}

fn describe_unfinished(text: &str) -> Option<(String, Vec<String>)> {
    let session = Session::from_text(text).ok()?;
    let setup = session.setup();
    let title = setup.computer.map_or(TWO_PLAYERS.to_string(), |it| AGAINST.fill(&[&it.level]));
    Some((
        title,
        vec![
            board_name(setup.settings, setup.opening),
            MOVE_COUNT.fill(&[&session.cursor().line().len()]),
        ],
    ))
}

impl History {
    fn list(&self, games: &[Finished]) -> Node<Message> {
        if games.is_empty() {
            return el("p.muted").text(NONE_YET);
        }
        let mut totals = [0; 3];
        games
            .iter()
            .map(|game| game.summary)
            .filter(|game| game.given == 0)
            .filter_map(|game| Some(result_for(game.against?.1, game.status)))
            .for_each(|result| totals[result] += 1);
        let clear = match self.is_clearing {
            false => el("div.row.end").child(button(CLEAR, Message::Clearing(true))),
            true => el("div.row.end")
                .child(button(web_kit::text::CANCEL, Message::Clearing(false)))
                .child(button(REALLY_CLEAR.fill(&[&games.len()]), Message::Clear).class("danger")),
        };
        el("div.stack")
            .child_if(totals != [0; 3], || {
                el("p").text(TOTALS.fill(&[&totals[0], &totals[1], &totals[2]]))
            })
            .child(paged(games.len(), self.page, Message::Page, &|place| game_entry(&games[place])))
            .child(clear)
    }
}

impl Component for History {
    type Message = Message;
    const STYLES: &[&str] = crate::STYLES;

    fn new(cx: &Context<Message>) -> Self {
        let sender = cx.sender();
        web_history::history(Game::Gomoku, move |history| {
            sender.send(Message::Listed(history.map(summaries)))
        });
        let unfinished = unfinished::List::new(Game::Gomoku, describe_unfinished);
        unfinished.load(&cx.map(Message::Unfinished));
        Self { unfinished, games: None, page: 0, problem: None, is_clearing: false }
    }

    fn update(&mut self, message: Message, cx: &Context<Message>) {
        let sender = cx.sender();
        match message {
            Message::Listed(Ok(games)) => {
                self.problem = games.contains(&None).then_some(SOME_DAMAGED);
                self.games = Some(latest_endings(games.into_iter().flatten().collect()));
                self.page = 0;
                self.is_clearing = false;
            }
            Message::Listed(Err(error @ (ArchiveError::Busy | ArchiveError::Newer))) => {
                self.problem = Some(error.text())
            }
            Message::Listed(Err(_)) | Message::Fetched(Err(_)) => self.problem = Some(UNREADABLE),
            Message::Unfinished(message) => {
                self.unfinished.update(message, &cx.map(Message::Unfinished))
            }
            Message::Page(page) => self.page = page,
            Message::Pick(id) => {
                web_history::body(Game::Gomoku, id, move |body| sender.send(Message::Fetched(body)))
            }
            Message::Fetched(Ok(body)) => match for_viewing(&body) {
                Some(session) => cx.tell_parent("open", &session.to_text()),
                None => self.problem = Some(SOME_DAMAGED),
            },
            Message::Clearing(is_clearing) => self.is_clearing = is_clearing,
            Message::Clear => {
                web_history::clear(Game::Gomoku, move |done| {
                    sender.send(Message::Listed(done.map(|()| Vec::new())))
                });
            }
        }
    }

    fn view(&self, cx: &Context<Message>) -> Node<Message> {
        el("div.stack")
            .maybe(self.problem.map(alert))
            .maybe(self.unfinished.view(cx).map(|list| list.map(Message::Unfinished)))
            // Not before the list above it, which would move it under a finger.
            .maybe(
                self.games
                    .as_ref()
                    .filter(|_| self.unfinished.has_loaded())
                    .map(|it| self.list(it)),
            )
    }
}
