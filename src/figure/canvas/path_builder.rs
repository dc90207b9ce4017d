//! Builds compact SVG path data, with every number rounded.

use super::{Rect, Spot, SvgPath};
use crate::figure::ThemedColour;
use crate::text::push_decimal;

/// Positions are kept in hundredths, so that relative moves never drift.
#[derive(Clone, Debug, Default)]
pub struct PathBuilder {
    data: String,
    at: (i64, i64),
    command: char,
}

fn hundredths(value: f64) -> i64 {
    (value * 100.0).round() as i64
}

impl PathBuilder {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn through(spots: impl IntoIterator<Item = Spot>) -> Self {
        let mut pen = Self::new();
        for spot in spots {
            if pen.is_empty() { pen.move_to(spot) } else { pen.line_to(spot) }
        }
        pen
    }

    pub fn is_empty(&self) -> bool {
        self.data.is_empty()
    }

    pub fn move_to(&mut self, (x, y): Spot) {
        self.at = (hundredths(x), hundredths(y));
        self.command = ' ';
        self.write('M', &[self.at.0, self.at.1]);
    }

    pub fn line_to(&mut self, (x, y): Spot) {
        let to = (hundredths(x), hundredths(y));
        self.write('l', &[to.0 - self.at.0, to.1 - self.at.1]);
        self.at = to;
    }

    /// Carries on the current line if it ends at `from`.
    pub fn segment(&mut self, from: Spot, to: Spot) {
        if self.command != 'l' || self.at != (hundredths(from.0), hundredths(from.1)) {
            self.move_to(from);
        }
        self.line_to(to);
    }

    /// A round spot as wide as the stroke.
    pub fn dot(&mut self, spot: Spot) {
        self.move_to(spot);
        self.write('h', &[1]);
    }

    pub fn closed(mut self) -> Self {
        self.write('z', &[]);
        self
    }

    pub fn rect(mut self, area: Rect) -> Self {
        self.move_to((area.x, area.y));
        let (width, height) =
            (hundredths(area.right()) - self.at.0, hundredths(area.bottom()) - self.at.1);
        self.write('h', &[width]);
        self.write('v', &[height]);
        self.write('h', &[-width]);
        self.closed()
    }

    pub fn rounded(mut self, area: Rect, radius: f64) -> Self {
        self.move_to((area.x + radius, area.y));
        let radius = hundredths(radius);
        let (across, down) =
            (hundredths(area.width) - 2 * radius, hundredths(area.height) - 2 * radius);
        let sides =
            [('h', across, 1, 1), ('v', down, -1, 1), ('h', -across, -1, -1), ('v', -down, 1, -1)];
        for (side, length, x, y) in sides {
            self.write(side, &[length]);
            self.arc(radius, (x * radius, y * radius));
        }
        self.closed()
    }

    pub fn circle(mut self, (x, y): Spot, radius: f64) -> Self {
        self.move_to((x - radius, y));
        let radius = hundredths(radius);
        self.arc(radius, (2 * radius, 0));
        self.arc(radius, (-2 * radius, 0));
        self.closed()
    }

    pub fn fill(self, ink: ThemedColour) -> SvgPath {
        SvgPath { data: self.data, fill: Some(ink), ..SvgPath::default() }
    }

    pub fn stroke(self, ink: ThemedColour, width: f64) -> SvgPath {
        SvgPath { data: self.data, ..SvgPath::default() }.stroked(ink, width)
    }

    fn arc(&mut self, radius: i64, (x, y): (i64, i64)) {
        self.write('a', &[radius, radius, 0, 0, 100, x, y]);
    }

    fn write(&mut self, command: char, numbers: &[i64]) {
        let mut needs_space = command == self.command;
        if !needs_space {
            self.data.push(command);
            self.command = command;
        }
        for &number in numbers {
            if needs_space && number >= 0 {
                self.data.push(' ');
            }
            push_decimal(&mut self.data, number, 2);
            needs_space = true;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_written_as_short_relative_steps() {
        let pen = PathBuilder::through([(0.1 + 0.2, 1.0), (2.3, 0.0), (1.25, 2.0)]);
        assert_eq!(pen.data, "M0.3 1l2-1-1.05 2");
    }
}
