//! The messages of `protocol::engine`, by hand: a JSON library would not fit before the first
//! board. The tests hold them to the real types.

use crate::hint::{Hint, Reason};
use gomoku::{Choice, Game, Point, Settings};
use web_kit::js_sys::JSON;
use web_kit::platform::get;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ask {
    Move { level: u8, seed: u64 },
    Swap2 { level: u8, seed: u64 },
    Hint,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Answer {
    /// The choice comes first.
    Turn(Option<Choice>, Vec<Point>),
    Hint(Hint),
}

const CHOICES: [(&str, Choice); 3] = [
    ("take-black", Choice::TakeBlack),
    ("take-white", Choice::TakeWhite),
    ("place-two", Choice::PlaceTwo),
];

pub(crate) fn request(game: &Game, ask: Ask) -> String {
    let turn = |kind, level, seed| format!(r#"{{"{kind}":{{"level":{level},"seed":{seed}}}}}"#);
    let ask = match ask {
        Ask::Move { level, seed } => turn("move", level, seed),
        Ask::Swap2 { level, seed } => turn("swap2", level, seed),
        Ask::Hint => r#""hint""#.into(),
    };
    let (settings, moves) = (game.settings(), game.to_text());
    let (width, height, rule, length) =
        (settings.width(), settings.height(), settings.rule(), settings.win_length());
    format!(
        r#"{{"settings":{{"width":{width},"height":{height},"rule":"{rule}","win_length":{length}}},"moves":"{moves}","ask":{ask}}}"#
    )
}

/// None for an error, or for a reply that makes no sense.
pub(crate) fn answer(reply: &str, settings: Settings) -> Option<Answer> {
    let reply = JSON::parse(reply).ok()?;
    let field = |kind: &str, name: &str| {
        let value = get(&get(&reply, kind), name);
        value.as_string().or_else(|| Some((value.as_f64()? as u32).to_string()))
    };
    read(&field, settings)
}

/// `field` gives the value under a reply's kind and a name, as text.
fn read(field: &dyn Fn(&str, &str) -> Option<String>, settings: Settings) -> Option<Answer> {
    let points = |kind, name| -> Option<Vec<Point>> {
        field(kind, name)?
            .split(' ')
            .filter(|name| !name.is_empty())
            .map(|name| settings.point(name))
            .collect()
    };
    if let Some(stones) = points("move", "point").or_else(|| points("swap2", "stones")) {
        let chosen = field("swap2", "choice").unwrap_or_default();
        let choice =
            CHOICES.into_iter().find(|(name, _)| *name == chosen).map(|(_, choice)| choice);
        return Some(Answer::Turn(choice, stones));
    }
    Some(Answer::Hint(Hint {
        at: *points("hint", "point")?.first()?,
        reason: Reason::named(&field("hint", "reason")?)?,
        stones: points("hint", "stones")?,
        win_in: field("hint", "win_in").and_then(|plies| plies.parse().ok()),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use protocol::engine::{self, Reply};

    fn read_back(reply: &Reply) -> Option<Answer> {
        let reply = serde_json::to_value(reply).unwrap();
        let field = |kind: &str, name: &str| {
            let value = &reply[kind][name];
            value.as_str().map(Into::into).or(value.as_u64().map(|number| number.to_string()))
        };
        read(&field, Settings::default())
    }

    #[test]
    fn requests_are_what_the_worker_reads() {
        let settings = Settings::new(20, 9, gomoku::Rule::CaroExact, 6).unwrap();
        let game = Game::from_text(settings, "h8 i9").unwrap();
        for (ours, ask) in [
            (
                Ask::Move { level: 3, seed: u64::MAX },
                engine::Ask::Move { level: 3, seed: u64::MAX },
            ),
            (Ask::Swap2 { level: 8, seed: 0 }, engine::Ask::Swap2 { level: 8, seed: 0 }),
            (Ask::Hint, engine::Ask::Hint),
        ] {
            let sent: engine::Request = serde_json::from_str(&request(&game, ours)).unwrap();
            assert_eq!(sent, engine::Request { settings, moves: "h8 i9".into(), ask });
        }
    }

    #[test]
    fn moves_and_choices_are_read_as_the_worker_writes_them() {
        let centre = vec![Point::new(7, 7)];
        assert_eq!(
            read_back(&Reply::Move { point: "h8".into() }),
            Some(Answer::Turn(None, centre))
        );
        assert_eq!(read_back(&Reply::Move { point: "z1".into() }), None);
        for (_, choice) in CHOICES {
            let reply = Reply::Swap2 { choice: Some(choice), stones: String::new() };
            assert_eq!(read_back(&reply), Some(Answer::Turn(Some(choice), Vec::new())));
        }
    }

    #[test]
    fn every_reason_that_the_worker_knows_has_a_sentence() {
        // serde's refusal lists every variant that it would have taken.
        let refusal = serde_json::from_str::<engine::Reason>("\"?\"").unwrap_err().to_string();
        let names: Vec<_> = refusal.split('`').skip(3).step_by(2).collect();
        assert!(names.contains(&"four-three"), "{refusal}");
        for name in names {
            let reason = serde_json::from_value(name.into()).unwrap();
            let hint = engine::Hint {
                point: "h8".into(),
                reason,
                stones: "a1 a2".into(),
                win_in: Some(5),
            };
            let Some(Answer::Hint(hint)) = read_back(&Reply::Hint(hint)) else { panic!("{name}") };
            assert_eq!((hint.stones.len(), hint.win_in), (2, Some(5)));
            assert!(hint.sentence(Settings::default()).contains("h8"));
        }
    }
}
