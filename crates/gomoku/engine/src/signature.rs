//! Fixed searches, whose answers change with any change to the search or the weights.

use crate::{Analysis, Engine, Limits, Setup};
use gomoku::{Game, Rule, Settings};

const OPENING: &str = "h8 b2 n13 i9";
/// The nodes and the score of the search that [`Engine::computes_rightly`] makes.
const KNOWN_ANSWER: (u64, i32) = (705, 438);

fn search(rule: Rule, depth: u32) -> Analysis {
    let game = Game::from_text(Settings::with_rule(rule), OPENING).expect("a legal opening");
    let limits = Limits { depth: Some(depth), ..Limits::nodes(1_000_000) };
    Engine::new(1 << 16).best_move(&Setup::from(&game), limits, &|| 0)
}

fn short_answer() -> (u64, i32) {
    let Analysis { nodes, lines, .. } = search(Rule::Freestyle, 10);
    (nodes, lines.first().map_or(0, |line| line.score))
}

impl Engine {
    /// Whether a search of about a millisecond gives its known answer. It does not where vector
    /// instructions are faulty, as they were in the first releases of Safari that had them.
    #[doc(hidden)]
    pub fn computes_rightly() -> bool {
        short_answer() == KNOWN_ANSWER
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Quote this in each commit to the engine. One that is only meant to be faster must keep it.
    const SIGNATURE: u64 = 28_774;

    #[test]
    fn the_fixed_searches_visit_the_nodes_that_they_should() {
        let nodes: u64 = Rule::ALL.iter().map(|&rule| search(rule, 16).nodes).sum();
        assert_eq!((nodes, short_answer()), (SIGNATURE, KNOWN_ANSWER));
    }
}
