//! The guesses in a replay, as the solver's worker finds them.

use super::Message;
use super::playback::Playback;
use crate::figures::seconds;
use crate::study::{self, Cx};
use minesweeper_advice::worker::{Answer, MODULE, Request};
use minesweeper_advice::{Judgement, Verdict};
use minesweeper_coach::{marks, sentences};
use minesweeper_replay::Replay;
use web_kit::dom::widgets::bare_button;
use web_kit::dom::{Node, el};
use web_kit::i18n::{Text, decimal};
use web_kit::scene::Scene;
use web_kit::surface::Viewport;
use web_kit::text;
use web_kit::worker::{Reply, Worker};

web_kit::messages! {
    in "guesses";
    GUESSES;
    LOOKING;
    NONE;
    MORE(count);
    GUESS;
    FORCED;
    NEEDLESS;
    BLUNDER;
}

/// More than this would neither be read nor fit on a timeline.
const MOST_SHOWN: usize = 100;

pub(super) struct Guess {
    /// Its place in the game's log.
    pub(super) index: usize,
    judgement: Judgement,
}

impl Guess {
    pub(super) fn mark(&self, scene: &mut Scene, viewport: &Viewport) {
        minesweeper_board::marks::light(scene, viewport, self.judgement.cell);
        marks::outline(scene, viewport, self.judgement.cell);
        marks::judgement(scene, viewport, &self.judgement);
    }

    pub(super) fn sentence(&self) -> String {
        sentences::verdict(&self.judgement)
    }

    /// The name of its kind, and the class that gives its pin a shape.
    fn kind(&self) -> (Text, &'static str) {
        match self.judgement.verdict {
            Verdict::ForcedGuess if self.judgement.exact => (FORCED, "forced"),
            Verdict::Safe | Verdict::ForcedGuess => (GUESS, "forced"),
            Verdict::NeedlessGuess => (NEEDLESS, "needless"),
            Verdict::ProvableMine => (BLUNDER, "blunder"),
        }
    }
}

enum Search {
    Running,
    Done,
    Failed,
}

pub(super) struct Guesses {
    worker: Worker<Request, Answer>,
    search: Search,
    found: Vec<Guess>,
}

impl Guesses {
    pub(super) fn new(cx: &Cx) -> Self {
        let worker = Worker::new(MODULE, study::Message::Replay(Message::SolverReplied), cx);
        Self { worker, search: Search::Done, found: Vec::new() }
    }

    pub(super) fn ask(&mut self, replay: &Replay) {
        self.search = Search::Running;
        self.found = Vec::new();
        let actions = replay.game.log().iter().map(|step| step.action).collect();
        let layout = replay.layout.clone();
        self.worker.ask(&Request::Judge { layout, actions, whole_game: true });
    }

    pub(super) fn on_reply(&mut self) {
        match self.worker.take_reply() {
            None | Some(Reply::Progress(_)) => {}
            Some(Reply::Done(Answer::Judgements(judgements))) => {
                let guess = |(index, judgement)| Guess { index: index as usize, judgement };
                self.found = judgements.into_iter().map(guess).collect();
                self.search = Search::Done;
            }
            Some(_) => self.search = Search::Failed,
        }
    }

    pub(super) fn found(&self) -> &[Guess] {
        &self.found
    }

    /// Marks over the timeline. The list beside it serves keys and screen readers.
    pub(super) fn pins(&self, playback: &Playback) -> Node<Message> {
        let pin = |guess: &Guess| {
            let (name, shape) = guess.kind();
            let share =
                f64::from(playback.time_of(guess.index)) / f64::from(playback.duration_ms().max(1));
            el("span.pin")
                .class(shape)
                .attr("title", name)
                .attr("style", format!("left:{}%", decimal(share * 100.0, 2)))
                .on_click(Message::Examine(guess.index))
        };
        el("div.pins")
            .attr("aria-hidden", "true")
            .children(self.found.iter().take(MOST_SHOWN).map(pin))
    }

    pub(super) fn list(&self, playback: &Playback) -> Node<Message> {
        let item = |guess: &Guess| {
            let (name, shape) = guess.kind();
            bare_button(Message::Examine(guess.index))
                .state("aria-current", guess.index == playback.moves_made())
                .child(el("span.pin").class(shape))
                .child(el("span.grow").text(format!("{name} ")))
                .child(el("span.muted").text(seconds(playback.time_of(guess.index))))
        };
        let note = match (&self.search, self.found.len()) {
            (Search::Running, _) => LOOKING.to_string(),
            (Search::Failed, _) => text::WORKER_FAILED.to_string(),
            (Search::Done, 0) => NONE.to_string(),
            (Search::Done, ..=MOST_SHOWN) => String::new(),
            (Search::Done, count) => MORE.fill(&[&(count - MOST_SHOWN)]),
        };
        el("div.guesses")
            .child(el("h3").text(GUESSES))
            .child(el("p.muted").text(note))
            .children(self.found.iter().take(MOST_SHOWN).map(item))
    }
}
