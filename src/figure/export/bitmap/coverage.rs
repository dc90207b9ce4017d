//! How much of each pixel a filled or stroked path covers.
//!
//! A general renderer spends most of its time turning strokes into outlines. Ours all have round
//! ends and corners, so a pixel's distance from the line is enough. The work follows the length of
//! a path and not its box, and the result is the same on any processor.

use std::ops::Range;

use kurbo::{PathEl, Point};

use super::band::{BAND, BLOCK};
use crate::processor::with_best_instructions;

/// How far, in pixels, a curve's straight pieces may lie from it.
const TOLERANCE: f64 = 0.04;

/// From the first pixel of a block to each.
const STEPS: [f32; BLOCK] = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0];

/// The two ends of a straight piece of a path.
pub type Piece = [[f32; 2]; 2];

/// Buffers for the rows of one band, which are left clear after each path.
pub struct Coverage {
    width: usize,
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
    pub fn new(width: usize) -> Self {
        Self {
            width,
            crossings: vec![Vec::new(); BAND],
            mask: vec![0; BAND * (width + BLOCK)],
            blocks: Vec::new(),
        }
    }

    /// Gives `cover` each row, a run of its columns, and how much of them is inside, up to 255.
    pub fn fill(
        &mut self,
        edges: &[Piece],
        rows: Range<usize>,
        mut cover: impl FnMut(usize, Range<usize>, u8),
    ) {
        for &[from, to] in edges {
            self.add_edge(from, to, &rows);
        }
        for row in rows {
            let crossings = &mut self.crossings[row % BAND];
            crossings.sort_by_key(|crossing| crossing.column);
            let (mut winding, mut next) = (0.0_f32, 0);
            for pixel in crossings.chunk_by(|a, b| a.column == b.column) {
                let (column, mut area) = (pixel[0].column as usize, winding);
                if next < column {
                    cover(row, next..column, level(smaller(winding.abs(), 1.0)));
                }
                for crossing in pixel {
                    area += crossing.area;
                    winding += crossing.height;
                }
                next = self.width.min(column + 1);
                cover(row, column..next, level(smaller(area.abs(), 1.0)));
            }
            crossings.clear();
        }
    }

    fn add_edge(&mut self, from: [f32; 2], to: [f32; 2], rows: &Range<usize>) {
        if from[1] == to[1] {
            return;
        }
        let ([x, top], [end, bottom], sign) =
            if from[1] < to[1] { (from, to, 1.0) } else { (to, from, -1.0) };
        let (slope, width) = ((end - x) / (bottom - top), self.width as f32);
        let row_of = |y: f32| y as u32 as usize;
        for row in rows.start.max(row_of(top))..rows.end.min(row_of(bottom + 1.0)) {
            let above = row as i32 as f32;
            let (upper, lower) = (larger(top, above), smaller(bottom, above + 1.0));
            if lower <= upper {
                continue;
            }
            let across = |y: f32| between_0_and(x + (y - top) * slope, width);
            let (a, b, height) = (across(upper), across(lower), sign * (lower - upper));
            let (mut start, right) = (smaller(a, b), larger(a, b));
            let (first, last, run) = (start as u32, right as u32, right - start);
            for column in first..last + 1 {
                let next = column as f32 + 1.0;
                let end = smaller(right, next);
                let height = if first == last { height } else { height * (end - start) / run };
                let area = height * (next - 0.5 * (start + end));
                self.crossings[row % BAND].push(Crossing { column, height, area });
                start = end;
            }
        }
    }

    /// Gives `cover` each row, a column, and how much the line covers of a block from there on,
    /// which may run past the edge of the image.
    ///
    /// No pixel is covered twice, even where the line crosses itself.
    pub fn stroke(
        &mut self,
        pieces: &[Piece],
        radius: f32,
        rows: Range<usize>,
        mut cover: impl FnMut(usize, usize, [u8; BLOCK]),
    ) {
        with_best_instructions(
            #[inline(always)]
            || {
                for &[from, to] in pieces {
                    self.add_line(from, to, radius, rows.start as u32..rows.end as u32);
                }
                for (row, column) in self.blocks.drain(..) {
                    let (row, column) = (row as usize, column as usize);
                    let levels = std::mem::take(block(&mut self.mask, self.width, row, column));
                    if levels != [0; BLOCK] {
                        cover(row, column, levels);
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn add_line(&mut self, [x, y]: [f32; 2], to: [f32; 2], radius: f32, rows: Range<u32>) {
        let (across, down, reach) = (to[0] - x, to[1] - y, radius + 0.5);
        let squared = (across * across + down * down).max(1e-12);
        let (slope, spread) = (across / down, reach * squared.sqrt() / down.abs());
        let (left, right) = (x.min(to[0]) - reach, x.max(to[0]) + reach);
        // The pixels whose centres lie between two bounds.
        let between = |low: f32, high: f32, all: Range<u32>| {
            all.start.max((low + 0.5) as u32)..all.end.min((high + 0.5) as u32)
        };
        let width = self.width as u32;
        let (inverse, fullest) = (1.0 / squared, (2.0 * radius).min(1.0));
        for row in between(y.min(to[1]) - reach, y.max(to[1]) + reach, rows) {
            let below = row as f32 + 0.5 - y;
            let columns = if down.abs() < 0.01 {
                between(left, right, 0..width)
            } else {
                let middle = x + below * slope;
                between(larger(left, middle - spread), smaller(right, middle + spread), 0..width)
            };
            for column in columns.step_by(BLOCK) {
                let first = column as f32 + 0.5 - x;
                let known = block(&mut self.mask, self.width, row as usize, column as usize);
                for (known, step) in known.iter_mut().zip(STEPS) {
                    let beside = first + step;
                    let along = between_0_and((beside * across + below * down) * inverse, 1.0);
                    let (dx, dy) = (beside - along * across, below - along * down);
                    let share = between_0_and(reach - (dx * dx + dy * dy).sqrt(), fullest);
                    *known = level(share).max(*known);
                }
                self.blocks.push((row, column));
            }
        }
    }
}

fn block(mask: &mut [u8], width: usize, row: usize, column: usize) -> &mut [u8; BLOCK] {
    mask[row % BAND * (width + BLOCK) + column..]
        .first_chunk_mut()
        .expect("each row has a spare block")
}

/// Unlike `f32::min`, which must look out for NaN, this is one instruction.
fn smaller(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

fn between_0_and(number: f32, most: f32) -> f32 {
    smaller(larger(number, 0.0), most)
}

/// A share from 0 to 1 as a level up to 255.
fn level(share: f32) -> u8 {
    // The sum has the whole number in its lowest bits. Unlike a cast, this works on a block at once.
    (share * 255.0 + 8_388_608.0).to_bits() as u8
}

/// With `closes`, each open part of the path is also led back to its start.
pub fn straight_pieces(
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

    fn pieces(data: &str, closes: bool) -> Vec<Piece> {
        let mut pieces = Vec::new();
        straight_pieces(BezPath::from_svg(data).unwrap(), closes, |from, to| {
            pieces.push([from, to])
        });
        pieces
    }

    fn filled(data: &str) -> f64 {
        let mut total = 0.0;
        Coverage::new(40).fill(&pieces(data, true), 0..30, |_, columns, level| {
            total += columns.len() as f64 * f64::from(level) / 255.0;
        });
        total
    }

    fn stroked(data: &str, width: f32) -> f64 {
        let mut total = 0.0;
        Coverage::new(40).stroke(&pieces(data, false), width / 2.0, 0..30, |_, column, levels| {
            let within = levels.iter().take(40 - column);
            total += within.map(|&level| f64::from(level) / 255.0).sum::<f64>();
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
