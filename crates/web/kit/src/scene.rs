//! One frame as plain data, which a native test can compare.

use crate::geometry::{Point, Rect};
use std::borrow::Cow;

/// Any CSS colour: `#000`, `var(--minestone-flag, red)`, `var(--light, #fff) var(--dark, #111)`.
/// The board repaints by itself when the colour that it stands for changes.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Ink(pub &'static str);

impl PartialEq for Ink {
    fn eq(&self, other: &Self) -> bool {
        // Whole scenes are compared for each input, and equal inks are nearly always one string.
        std::ptr::eq(self.0, other.0) || self.0 == other.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// Snapped to device pixels, and never thinner than one: use it for grid lines too.
    Rect(Rect),
    RoundRect {
        rect: Rect,
        radius: f32,
    },
    Circle {
        centre: Point,
        radius: f32,
    },
    Polygon(Vec<Point>),
    /// An open path with round ends and joins. It needs [`Shape::stroked`].
    Path(Vec<Point>),
    /// Centred on `centre`, in `--minestone-font`.
    Text {
        centre: Point,
        size: f32,
        bold: bool,
        text: Cow<'static, str>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Spread {
    Linear {
        from: Point,
        to: Point,
    },
    /// From the point `light` out to the circle.
    Radial {
        light: Point,
        centre: Point,
        radius: f32,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Paint {
    Solid(Ink),
    /// Stops run from 0 to 1.
    Gradient(Box<(Spread, &'static [(f32, Ink)])>),
}

impl From<Ink> for Paint {
    fn from(ink: Ink) -> Self {
        Self::Solid(ink)
    }
}

impl Paint {
    pub fn gradient(spread: Spread, stops: &'static [(f32, Ink)]) -> Self {
        Self::Gradient(Box::new((spread, stops)))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub form: Form,
    pub paint: Paint,
    /// The outline's width; at 0 the shape is filled.
    pub stroke: f32,
    pub opacity: f32,
}

impl Shape {
    pub fn stroked(&mut self, width: f32) -> &mut Self {
        self.stroke = width;
        self
    }

    pub fn bold(&mut self) -> &mut Self {
        if let Form::Text { bold, .. } = &mut self.form {
            *bold = true;
        }
        self
    }

    pub fn faded(&mut self, opacity: f32) -> &mut Self {
        self.opacity = opacity;
        self
    }

    fn is_read_before(&self, other: &Self) -> bool {
        let (one, other) = (self.bounds(), other.bounds());
        let lower_by = one.centre().y - other.centre().y;
        let is_level = lower_by.abs() < one.height.max(other.height) / 2.0;
        if is_level { one.centre().x < other.centre().x } else { lower_by < 0.0 }
    }

    /// Holds every pixel that the shape can touch.
    pub(crate) fn bounds(&self) -> Rect {
        let form = match &self.form {
            Form::Rect(rect) | Form::RoundRect { rect, .. } => *rect,
            Form::Circle { centre, radius } => Rect::around(*centre, *radius),
            Form::Polygon(points) | Form::Path(points) => {
                let corners = points.iter().map(|&corner| Rect::around(corner, 0.0));
                corners.reduce(Rect::union).unwrap_or_default()
            }
            Form::Text { centre, size, text, .. } => {
                Rect::around(*centre, size * (0.5 + 0.5 * text.len() as f32))
            }
        };
        form.inset(-self.stroke - 1.0)
    }
}

/// Shapes, back to front. Each method adds one and returns it, for `.stroked(…)` or `.faded(…)`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub shapes: Vec<Shape>,
}

impl Scene {
    pub fn add(&mut self, form: Form, paint: Paint) -> &mut Shape {
        let place = self.shapes.len();
        self.shapes.push(Shape { form, paint, stroke: 0.0, opacity: 1.0 });
        &mut self.shapes[place]
    }

    pub fn rect(&mut self, rect: Rect, paint: impl Into<Paint>) -> &mut Shape {
        self.add(Form::Rect(rect), paint.into())
    }

    pub fn round_rect(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint>) -> &mut Shape {
        self.add(Form::RoundRect { rect, radius }, paint.into())
    }

    pub fn circle(&mut self, centre: Point, radius: f32, paint: impl Into<Paint>) -> &mut Shape {
        self.add(Form::Circle { centre, radius }, paint.into())
    }

    pub fn polygon(&mut self, corners: &[Point], ink: Ink) -> &mut Shape {
        self.add(Form::Polygon(corners.to_vec()), ink.into())
    }

    pub fn path(&mut self, points: &[Point], width: f32, ink: Ink) -> &mut Shape {
        self.add(Form::Path(points.to_vec()), ink.into()).stroked(width)
    }

    pub fn text(
        &mut self,
        centre: Point,
        size: f32,
        text: impl Into<Cow<'static, str>>,
        ink: Ink,
    ) -> &mut Shape {
        self.add(Form::Text { centre, size, bold: false, text: text.into() }, ink.into())
    }

    /// The area in which this scene differs from `old`, or `None` when they are the same.
    pub(crate) fn damage_since(&self, old: &Self) -> Option<Rect> {
        let (new, old) = (&self.shapes[..], &old.shapes[..]);
        let head = new.iter().zip(old).take_while(|(a, b)| a == b).count();
        let (new, old) = (&new[head..], &old[head..]);
        let tail = new.iter().rev().zip(old.iter().rev()).take_while(|(a, b)| a == b).count();
        let (mut new, mut old) = (&new[..new.len() - tail], &old[..old.len() - tail]);
        let mut damage: Option<Rect> = None;
        loop {
            // Passing over either shape is right. A board is drawn in reading order, so passing
            // over the earlier one brings the two lists back in step, and keeps the area small.
            let changed = match (new.first(), old.first()) {
                (None, None) => return damage,
                (Some(one), Some(other)) if one == other => {
                    new = &new[1..];
                    old = &old[1..];
                    continue;
                }
                (Some(one), Some(other)) if one.is_read_before(other) => &mut new,
                (_, Some(_)) => &mut old,
                (Some(_), None) => &mut new,
            };
            let bounds = changed.split_off_first()?.bounds();
            damage = Some(damage.map_or(bounds, |damage| damage.union(bounds)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::rect;

    fn tiles(inks: &[&'static str]) -> Scene {
        let mut scene = Scene::default();
        for (place, ink) in inks.iter().enumerate() {
            scene.rect(rect(10.0 * place as f32, 0.0, 10.0, 10.0), Ink(ink));
        }
        scene
    }

    #[test]
    fn only_the_shapes_that_changed_are_repainted() {
        let old = tiles(&["red", "red", "red"]);
        assert_eq!(old.clone().damage_since(&old), None);
        let recoloured = tiles(&["red", "blue", "red"]);
        assert_eq!(recoloured.damage_since(&old), Some(rect(9.0, -1.0, 12.0, 12.0)));
        let shortened = tiles(&["red", "red"]);
        assert_eq!(shortened.damage_since(&old), Some(rect(19.0, -1.0, 12.0, 12.0)));
    }

    fn board(is_shown: impl Fn(u32, u32) -> bool) -> Scene {
        let mut scene = Scene::default();
        for (x, y) in (0..25).map(|place| (place % 5, place / 5)).filter(|&(x, y)| is_shown(x, y)) {
            scene.rect(rect(10.0 * x as f32, 10.0 * y as f32, 10.0, 10.0), Ink("red"));
        }
        scene
    }

    #[test]
    fn tiles_that_only_lie_between_changes_in_the_list_are_not_repainted() {
        let damage = board(|x, _| x != 2).damage_since(&board(|_, _| true));
        assert_eq!(damage, Some(rect(19.0, -1.0, 12.0, 52.0)));
    }

    #[test]
    fn every_tile_that_came_or_went_is_repainted() {
        for seed in 1..500_u32 {
            let patterns = [0x9e37_79b9, 0x85eb_ca6b].map(|factor| seed.wrapping_mul(factor));
            let [new, old] = patterns.map(|bits| board(|x, y| bits >> (5 * y + x) & 1 == 1));
            let damage = new.damage_since(&old).unwrap();
            for shape in new.shapes.iter().chain(&old.shapes) {
                let is_kept = new.shapes.contains(shape) && old.shapes.contains(shape);
                assert!(is_kept || damage.union(shape.bounds()) == damage, "seed {seed}");
            }
        }
    }
}
