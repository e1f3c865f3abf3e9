//! Tells taps, long presses, drags and pinches apart.

use crate::geometry::{Point, point};

/// How far a finger may wander and still tap.
const SLOP: f32 = 9.0;
/// One that has rested rolls further as it lifts.
const HELD_SLOP: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture {
    Press(Point),
    Tap(Point),
    LongPress(Point),
    /// The finger of a long press has lifted where it was.
    Lift(Point),
    /// The press is over, and was no tap.
    Release,
    /// Move the board by this much, then zoom around `anchor`.
    Move {
        across: f32,
        down: f32,
        zoom: f32,
        anchor: Point,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Phase {
    #[default]
    Moving,
    Pressing,
    Held,
}

#[derive(Debug, Default)]
pub(super) struct Touches {
    /// While pressing, the first finger stays where it came down.
    fingers: Vec<(i32, Point)>,
    phase: Phase,
}

impl Touches {
    pub(super) fn down(&mut self, id: i32, at: Point, is_first: bool) -> Gesture {
        if is_first {
            self.fingers.clear();
        }
        self.fingers.push((id, at));
        if self.fingers.len() == 1 {
            self.phase = Phase::Pressing;
            return Gesture::Press(at);
        }
        self.phase = Phase::Moving;
        Gesture::Release
    }

    pub(super) fn moved(&mut self, id: i32, at: Point) -> Option<Gesture> {
        let place =
            self.fingers.iter().position(|finger| finger.0 == id).filter(|&place| place < 2)?;
        if self.phase != Phase::Moving {
            if self.fingers[place].1.distance(at) <= self.slop() {
                return None;
            }
            self.phase = Phase::Moving;
        }
        let (from, old_spread) = self.centre_and_spread();
        self.fingers[place].1 = at;
        let (to, spread) = self.centre_and_spread();
        Some(Gesture::Move {
            across: to.x - from.x,
            down: to.y - from.y,
            zoom: spread / old_spread,
            anchor: to,
        })
    }

    pub(super) fn held(&mut self) -> Option<Gesture> {
        let &(_, at) = self.fingers.first().filter(|_| self.phase == Phase::Pressing)?;
        self.phase = Phase::Held;
        Some(Gesture::LongPress(at))
    }

    pub(super) fn up(&mut self, id: i32, lifted_at: Option<Point>) -> Option<Gesture> {
        let place = self.fingers.iter().position(|finger| finger.0 == id)?;
        let (_, at) = self.fingers.remove(place);
        let stayed = lifted_at.is_some_and(|lifted_at| lifted_at.distance(at) <= self.slop());
        Some(match std::mem::take(&mut self.phase) {
            Phase::Pressing if stayed => Gesture::Tap(at),
            Phase::Held if stayed => Gesture::Lift(at),
            _ => Gesture::Release,
        })
    }

    pub(super) fn follows(&self, id: i32) -> bool {
        self.fingers.iter().any(|finger| finger.0 == id)
    }

    pub(super) fn is_single(&self) -> bool {
        self.fingers.len() == 1
    }

    /// The page has scrolled, which moves the canvas under the fingers.
    pub(super) fn shift(&mut self, down: f32) {
        self.fingers.iter_mut().for_each(|finger| finger.1.y += down);
    }

    fn slop(&self) -> f32 {
        if self.phase == Phase::Held { HELD_SLOP } else { SLOP }
    }

    fn centre_and_spread(&self) -> (Point, f32) {
        match self.fingers[..] {
            [(_, a), (_, b), ..] => {
                (point((a.x + b.x) / 2.0, (a.y + b.y) / 2.0), a.distance(b).max(1.0))
            }
            [(_, only)] => (only, 1.0),
            [] => (Point::default(), 1.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: Point = point(50.0, 50.0);

    fn pressed() -> Touches {
        let mut touches = Touches::default();
        assert_eq!(touches.down(1, HERE, true), Gesture::Press(HERE));
        touches
    }

    #[test]
    fn a_trembling_finger_taps_where_it_came_down() {
        let mut touches = pressed();
        assert_eq!(touches.moved(1, point(54.0, 53.0)), None);
        assert_eq!(touches.up(1, Some(point(54.0, 53.0))), Some(Gesture::Tap(HERE)));
    }

    #[test]
    fn a_long_press_fires_once_and_lifting_is_no_tap() {
        let mut touches = pressed();
        assert_eq!(touches.held(), Some(Gesture::LongPress(HERE)));
        assert_eq!(touches.held(), None);
        assert_eq!(touches.up(1, Some(HERE)), Some(Gesture::Lift(HERE)));
    }

    #[test]
    fn a_drag_that_comes_back_is_no_tap() {
        let mut touches = pressed();
        assert!(matches!(
            touches.moved(1, point(80.0, 50.0)),
            Some(Gesture::Move { across: 30.0, .. })
        ));
        touches.moved(1, HERE);
        assert_eq!(touches.held(), None);
        assert_eq!(touches.up(1, Some(HERE)), Some(Gesture::Release));
    }

    #[test]
    fn a_pinch_zooms_and_neither_finger_taps() {
        let mut touches = pressed();
        touches.down(2, point(70.0, 50.0), false);
        assert!(matches!(
            touches.moved(2, point(90.0, 50.0)),
            Some(Gesture::Move { zoom: 2.0, .. })
        ));
        assert_eq!(touches.up(2, Some(point(90.0, 50.0))), Some(Gesture::Release));
        assert_eq!(touches.up(1, Some(HERE)), Some(Gesture::Release));
    }

    #[test]
    fn a_cancelled_touch_is_no_tap() {
        assert_eq!(pressed().up(1, None), Some(Gesture::Release));
    }
}
