//! Plays games and notes what the model should have said.

use crate::Analysis;
use crate::guess::model::Model;
use crate::guess::outlook::Outlook;
use crate::guess::survey::Survey;
use crate::guess::{Effort, Guess, Guesser, Outcome, first_click};
use crate::player::Playout;
use minesweeper::{Size, Start, deal};
use portable_rng::Rng;

/// How much of what later guesses reveal is passed back to an earlier position.
const LAMBDA: f32 = 0.6;
/// How often a guess other than the best is played, and how many of the best it is drawn from.
const EXPLORATION: f64 = 0.25;
const EXPLORED_GUESSES: usize = 6;

#[derive(Default)]
pub(super) struct Lessons {
    /// Positions that needed a guess, with their chance of winning.
    pub(super) stuck: Vec<(Outlook, f32)>,
    /// Positions with a move, and where play next needed a guess; `None` if it never did.
    pub(super) moving: Vec<(Outlook, Option<Outlook>)>,
}

/// One guess of a game.
struct Turn {
    outlook: Option<Outlook>,
    best: f32,
    played: f32,
    /// What the model made of the number that came up; `None` where the game ended.
    expected: Option<f32>,
}

pub(super) struct SelfPlay<'a> {
    guesser: Guesser<'a>,
    effort: Effort,
    survey: Survey,
    /// Without it, games are played as well as can be and nothing is noted.
    explorer: Option<Rng>,
    pub(super) lessons: Lessons,
}

impl<'a> SelfPlay<'a> {
    pub(super) fn new(model: &'a Model, effort: Effort, explorer: Option<Rng>) -> Self {
        Self {
            guesser: Guesser::new(model),
            effort,
            survey: Survey::default(),
            explorer,
            lessons: Lessons::default(),
        }
    }

    /// Returns an estimate of the chance of winning, from which the luck of each guess is removed.
    pub(super) fn game(&mut self, size: Size, start: Start, seed: u64) -> f64 {
        let first = first_click(size.grid(), start);
        let mut game = Playout::new(&deal(size, start, first, seed), first);
        let mut turns: Vec<Turn> = Vec::new();
        while turns.last().is_none_or(|turn| turn.expected.is_some()) && game.play_safe_cells() {
            turns.push(self.turn(&mut game));
        }
        let (mut target, mut estimate) = (1.0, 1.0);
        for turn in turns.iter().rev() {
            target = turn.best + turn.expected.map_or(0.0, |expected| LAMBDA * (target - expected));
            estimate = turn.played + turn.expected.map_or(0.0, |expected| estimate - expected);
            self.lessons.stuck.extend(turn.outlook.map(|outlook| (outlook, target)));
        }
        estimate.into()
    }

    fn turn(&mut self, game: &mut Playout) -> Turn {
        let guesses = self.guesser.rank(&mut game.analysis, self.effort);
        let (mut played, mut outlook) = (&guesses[0], None);
        if let Some(rng) = &mut self.explorer {
            if rng.unit() < EXPLORATION {
                played = &guesses[rng.below(guesses.len().min(EXPLORED_GUESSES) as u32) as usize];
            }
            outlook = Some(self.outlook(&mut game.analysis));
            guesses.iter().take(EXPLORED_GUESSES + 2).for_each(|guess| self.follow(game, guess));
        }
        let expected = outcome(game, played).map(|outcome| outcome.wins);
        game.analysis.board.mark_safe(played.spot);
        Turn { outlook, best: guesses[0].wins, played: played.wins, expected }
    }

    /// Notes where this guess would have led, if to a safe move.
    fn follow(&mut self, game: &mut Playout, guess: &Guess) {
        let Some(outcome) = outcome(game, guess).filter(|outcome| outcome.outlook.has_move) else {
            return;
        };
        let mut board = game.analysis.board.clone();
        board.mark_safe(guess.spot);
        let real = std::mem::replace(&mut game.analysis, Analysis::uncounted(board));
        let next = game.play_safe_cells().then(|| self.outlook(&mut game.analysis));
        self.lessons.moving.push((outcome.outlook, next));
        game.analysis = real;
    }

    fn outlook(&mut self, analysis: &mut Analysis) -> Outlook {
        analysis.recount();
        self.survey.prepare(&analysis.board);
        self.survey.update(&analysis.counter.odds, None);
        Outlook::new(&self.survey, &analysis.board, &analysis.counter.odds)
    }
}

/// What the guess comes to in this game; `None` for a mine, or if an endgame search rated it.
fn outcome(game: &Playout, guess: &Guess) -> Option<Outcome> {
    let shown = (!game.field.is_mine(guess.spot)).then(|| game.field.number(guess.spot))?;
    guess.outcomes.iter().find(|outcome| outcome.number == shown).copied()
}
