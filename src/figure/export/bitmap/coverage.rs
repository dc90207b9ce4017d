//! How much of each pixel a filled or stroked path covers.
//!
//! A general renderer spends most of its time turning strokes into outlines. Ours all have round
//! ends and corners, so a pixel's distance from the line is enough. The work follows the length of
//! a path and not its box, and nothing depends on what the processor offers.

use std::ops::Range;

use kurbo::{PathEl, Point};

/// How far, in pixels, a curve's straight pieces may lie from it.
const TOLERANCE: f64 = 0.04;

/// A stroke's pixels are worked out in blocks of this many, side by side.
const BLOCK: usize = 8;

/// Buffers for an image of one size, which are left clear after each path.
pub struct Coverage {
    width: usize,
    height: usize,
    /// For each row, where edges cross it.
    crossings: Vec<Vec<Crossing>>,
    /// The stroke so far, row by row.
    mask: Vec<u8>,
    /// The row and first column of each block of it that has been written.
    blocks: Vec<(u32, u32)>,
}

/// The part of an edge that is within one pixel.
#[derive(Clone, Copy)]
struct Crossing {
    column: u32,
    /// Signed, as the edge runs down or up.
    height: f32,
    /// Of the pixel, to its right.
    area: f32,
}

impl Coverage {
    pub fn new(width: usize, height: usize) -> Self {
        let (crossings, mask) = (vec![Vec::new(); height], vec![0; height * (width + BLOCK)]);
        Self { width, height, crossings, mask, blocks: Vec::new() }
    }

    /// Gives `cover` each row, a run of its columns, and how much of them is inside, up to 255.
    pub fn fill(
        &mut self,
        path: impl IntoIterator<Item = PathEl>,
        mut cover: impl FnMut(usize, Range<usize>, u8),
    ) {
        let (mut top, mut bottom) = (self.height, 0);
        straight_pieces(path, true, |from, to| {
            let rows = self.add_edge(from, to);
            if !rows.is_empty() {
                (top, bottom) = (top.min(rows.start), bottom.max(rows.end));
            }
        });
        for row in top..bottom {
            let crossings = &mut self.crossings[row];
            crossings.sort_by_key(|crossing| crossing.column);
            let (mut winding, mut next) = (0.0_f32, 0);
            for pixel in crossings.chunk_by(|a, b| a.column == b.column) {
                let (column, mut area) = (pixel[0].column as usize, winding);
                cover(row, next..column, level(winding.abs()));
                for crossing in pixel {
                    area += crossing.area;
                    winding += crossing.height;
                }
                next = self.width.min(column + 1);
                cover(row, column..next, level(area.abs()));
            }
            crossings.clear();
        }
    }

    /// Gives the rows that it crosses.
    fn add_edge(&mut self, from: [f32; 2], to: [f32; 2]) -> Range<usize> {
        if from[1] == to[1] {
            return 0..0;
        }
        let ([x, top], [end, bottom], sign) =
            if from[1] < to[1] { (from, to, 1.0) } else { (to, from, -1.0) };
        let (slope, width) = ((end - x) / (bottom - top), self.width as f32);
        let rows = top as usize..self.height.min(bottom as usize + 1);
        for row in rows.clone() {
            let (upper, lower) = (top.max(row as f32), bottom.min(row as f32 + 1.0));
            if lower <= upper {
                continue;
            }
            let [a, b] = [upper, lower].map(|y| (x + (y - top) * slope).clamp(0.0, width));
            let (left, right) = (a.min(b), a.max(b));
            let columns = left as u32..right as u32 + 1;
            let is_upright = columns.len() == 1;
            for column in columns {
                let (start, end) = (left.max(column as f32), right.min(column as f32 + 1.0));
                let share = if is_upright { 1.0 } else { (end - start) / (right - left) };
                let height = sign * (lower - upper) * share;
                let area = height * (column as f32 + 1.0 - 0.5 * (start + end));
                self.crossings[row].push(Crossing { column, height, area });
            }
        }
        rows
    }

    /// Gives `cover` each row, a column, and how much the line covers of the pixels from there on.
    ///
    /// No pixel is covered twice, even where the line crosses itself.
    pub fn stroke(
        &mut self,
        path: impl IntoIterator<Item = PathEl>,
        width: f32,
        mut cover: impl FnMut(usize, usize, &[u8]),
    ) {
        straight_pieces(path, false, |from, to| self.add_line(from, to, 0.5 * width));
        for (row, column) in self.blocks.drain(..) {
            let (row, column) = (row as usize, column as usize);
            let levels = std::mem::take(block(&mut self.mask, self.width, row, column));
            if levels != [0; BLOCK] {
                cover(row, column, &levels[..BLOCK.min(self.width - column)]);
            }
        }
    }

    fn add_line(&mut self, [x, y]: [f32; 2], to: [f32; 2], radius: f32) {
        let (across, down, reach) = (to[0] - x, to[1] - y, radius + 0.5);
        let squared = (across * across + down * down).max(1e-12);
        let (slope, spread) = (across / down, reach * squared.sqrt() / down.abs());
        let (left, right) = (x.min(to[0]) - reach, x.max(to[0]) + reach);
        // The pixels, of `count`, whose centres lie between two bounds.
        let between = |low: f32, high: f32, count: usize| {
            (low + 0.5) as usize..count.min((high + 0.5) as usize)
        };
        let (inverse, fullest) = (1.0 / squared, (2.0 * radius).min(1.0));
        for row in between(y.min(to[1]) - reach, y.max(to[1]) + reach, self.height) {
            let below = row as f32 + 0.5 - y;
            let columns = if down.abs() < 0.01 {
                between(left, right, self.width)
            } else {
                let middle = x + below * slope;
                between(left.max(middle - spread), right.min(middle + spread), self.width)
            };
            for column in columns.step_by(BLOCK) {
                let first = column as f32 + 0.5 - x;
                let levels: [u8; BLOCK] = std::array::from_fn(|at| {
                    let beside = first + at as f32;
                    let along = ((beside * across + below * down) * inverse).clamp(0.0, 1.0);
                    let (dx, dy) = (beside - along * across, below - along * down);
                    level((reach - (dx * dx + dy * dy).sqrt()).min(fullest))
                });
                let known = block(&mut self.mask, self.width, row, column);
                *known = std::array::from_fn(|at| known[at].max(levels[at]));
                self.blocks.push((row as u32, column as u32));
            }
        }
    }
}

fn block(mask: &mut [u8], width: usize, row: usize, column: usize) -> &mut [u8; BLOCK] {
    mask[row * (width + BLOCK) + column..].first_chunk_mut().expect("each row has a spare block")
}

/// A share from 0 to 1 as a level up to 255.
fn level(share: f32) -> u8 {
    // The sum has the whole number in its lowest bits. Unlike a cast, this works on a block at once.
    (share.clamp(0.0, 1.0) * 255.0 + 8_388_608.0).to_bits() as u8
}

/// With `closes`, each open part of the path is also led back to its start.
fn straight_pieces(
    path: impl IntoIterator<Item = PathEl>,
    closes: bool,
    mut piece: impl FnMut([f32; 2], [f32; 2]),
) {
    let (mut start, mut at) = ([0.0; 2], [0.0; 2]);
    let single = |point: Point| [point.x as f32, point.y as f32];
    let last = PathEl::MoveTo(Point::ZERO);
    kurbo::flatten(path.into_iter().chain([last]), TOLERANCE, |element| match element {
        PathEl::MoveTo(to) => {
            if closes {
                piece(at, start);
            }
            (start, at) = (single(to), single(to));
        }
        PathEl::LineTo(to) => piece(std::mem::replace(&mut at, single(to)), single(to)),
        _ => piece(std::mem::replace(&mut at, start), start),
    });
}

#[cfg(test)]
mod tests {
    use std::f64::consts::PI;

    use kurbo::BezPath;

    use super::*;

    fn filled(data: &str) -> f64 {
        let mut total = 0.0;
        Coverage::new(40, 30).fill(BezPath::from_svg(data).unwrap(), |_, columns, level| {
            total += columns.len() as f64 * f64::from(level) / 255.0;
        });
        total
    }

    fn stroked(data: &str, width: f32) -> f64 {
        let mut total = 0.0;
        Coverage::new(40, 30).stroke(BezPath::from_svg(data).unwrap(), width, |_, _, levels| {
            total += levels.iter().map(|&level| f64::from(level) / 255.0).sum::<f64>();
        });
        total
    }

    #[test]
    fn a_shape_covers_its_own_area_of_the_image() {
        for (covered, area) in [
            (filled("M1.25 2.5h10.5v7.25h-10.5z"), 10.5 * 7.25),
            (filled("M1 1L35.5 3L9 21"), 337.0),
            (filled("M0 0h20v20h-20zM5 5v10h10v-10z"), 300.0),
            (filled("M0 0h20v20h-20zM5 5h10v10h-10z"), 400.0),
            (filled("M-9-9h99v99h-99z"), 1200.0),
            (filled("M-9-9h5v5h-5zM50 5h5v5h-5zM5 50h5v5h-5z"), 0.0),
            (filled("M10 15a10 10 0 0 1 20 0a10 10 0 0 1-20 0z"), 100.0 * PI),
            (stroked("M8 8l16 12", 4.0), 80.0 + 4.0 * PI),
            (stroked("M8 8l16 12l-16-12", 4.0), 80.0 + 4.0 * PI),
            (stroked("M-9 8.3h99", 0.4), 16.0),
            (stroked("M20.7-9v99", 2.5), 75.0),
            (stroked("M20 15h0", 12.0), 36.0 * PI),
            (stroked("M-9-9h99M50 0v30", 3.0), 0.0),
        ] {
            assert!((covered - area).abs() <= 0.01 * area, "{covered} for {area}");
        }
    }
}
