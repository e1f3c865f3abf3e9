//! A JSON array of whole numbers.

use minesweeper::Point;
use std::fmt::Write;

#[derive(Default)]
pub(super) struct Writer(String);

impl Writer {
    pub(super) fn number(&mut self, number: u32) -> &mut Self {
        self.0.push(if self.0.is_empty() { '[' } else { ',' });
        let _ = write!(self.0, "{number}");
        self
    }

    pub(super) fn numbers(&mut self, numbers: &[u32]) -> &mut Self {
        numbers.iter().fold(self, |out, &number| out.number(number))
    }

    pub(super) fn point(&mut self, at: Point) -> &mut Self {
        self.numbers(&[at.x.into(), at.y.into()])
    }

    pub(super) fn points(&mut self, points: &[Point]) -> &mut Self {
        self.list(points, |out, at| out.point(*at))
    }

    pub(super) fn list<T>(
        &mut self,
        items: &[T],
        write: for<'a> fn(&'a mut Self, &T) -> &'a mut Self,
    ) -> &mut Self {
        items.iter().fold(self.number(items.len() as u32), write)
    }

    pub(super) fn finish(self) -> String {
        self.0 + "]"
    }
}

/// Each method gives `None` if the message ends early or makes no sense.
pub(super) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub(super) fn new(json: &'a str) -> Self {
        Self(json.as_bytes())
    }

    pub(super) fn number(&mut self) -> Option<u32> {
        let [b'[' | b',', b'0'..=b'9', ..] = self.0 else { return None };
        self.0 = &self.0[1..];
        let mut number = 0u32;
        while let [digit @ b'0'..=b'9', rest @ ..] = self.0 {
            number = number.checked_mul(10)?.checked_add(u32::from(digit - b'0'))?;
            self.0 = rest;
        }
        Some(number)
    }

    pub(super) fn flag(&mut self) -> Option<bool> {
        Some(self.number()? == 1)
    }

    pub(super) fn point(&mut self) -> Option<Point> {
        Some(Point::new(self.number()?.try_into().ok()?, self.number()?.try_into().ok()?))
    }

    pub(super) fn points(&mut self) -> Option<Vec<Point>> {
        self.list(Self::point)
    }

    pub(super) fn list<T>(&mut self, read: fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..self.number()? {
            items.push(read(self)?);
        }
        Some(items)
    }
}
