//! Draws shapes on pixels.
//!
//! The shapes are first sorted into the bands that they reach. Each band is then painted from start
//! to finish, so that a PNG never needs its whole image in memory.

use std::ops::Range;

use kurbo::{Affine, BezPath, PathEl};

use super::band::{BAND, Band};
use super::coverage::{Coverage, Piece, straight_pieces};
use super::stretched::StretchedImage;
use crate::figure::export::pixels::{Pixel, mixed, opaque};
use crate::figure::export::surface::{Image, Stroke, Surface};
use crate::figure::style::Rgb;

pub struct Painter {
    pub width: usize,
    pub height: usize,
    bands: Vec<BandSteps>,
    images: Vec<StretchedImage>,
    coverage: Coverage,
}

/// What is to be painted on one band, in order.
#[derive(Clone, Default)]
struct BandSteps {
    /// Each with its part of `pieces`.
    steps: Vec<(Step, Range<usize>)>,
    pieces: Vec<Piece>,
}

#[derive(Clone, Copy)]
enum Step {
    Fill(Pixel),
    /// Its opacity is in 256ths.
    Stroke {
        colour: Pixel,
        radius: f32,
        opacity: u16,
    },
    /// By its place in `images`.
    Image(usize),
}

impl BandSteps {
    /// The pieces that have been added since the last step.
    fn new_pieces(&self) -> Range<usize> {
        self.steps.last().map_or(0, |(_, pieces)| pieces.end)..self.pieces.len()
    }
}

impl Painter {
    pub fn new(width: usize, height: usize) -> Self {
        let bands = vec![BandSteps::default(); height.div_ceil(BAND)];
        Self { width, height, bands, images: Vec::new(), coverage: Coverage::new(width) }
    }

    /// Paints over the `pixels` of band `number`, counted from the top.
    pub fn paint_band(&mut self, number: usize, pixels: &mut [Pixel]) {
        let mut band = Band { width: self.width, top: number * BAND, pixels };
        let BandSteps { steps, pieces } = &self.bands[number];
        for (step, part) in steps {
            let (pieces, rows) = (&pieces[part.clone()], band.rows());
            match *step {
                Step::Fill(colour) => self.coverage.fill(pieces, rows, |row, columns, level| {
                    let run = band.run(row, columns);
                    match level {
                        0 => {}
                        255 => run.fill(colour),
                        _ => run.iter_mut().for_each(|at| *at = mixed(*at, colour, level)),
                    }
                }),
                Step::Stroke { colour, radius, opacity } => self.coverage.stroke(
                    pieces,
                    radius,
                    rows,
                    #[inline(always)]
                    |row, column, levels| {
                        let faded = |level| ((u16::from(level) * opacity) >> 8) as u8;
                        let levels = if opacity < 256 { levels.map(faded) } else { levels };
                        band.mix_block(row, column, colour, levels);
                    },
                ),
                Step::Image(at) => self.images[at].lay_over(&mut band),
            }
        }
    }

    /// The step marks no pixel that is further than `radius` from the path, and one more.
    fn add_step(&mut self, step: Step, place: Affine, path: &[PathEl], radius: f32) {
        let (count, is_filled) = (self.bands.len(), matches!(step, Step::Fill(_)));
        let (mut first, mut end) = (count, 0);
        straight_pieces(path.iter().map(|&element| place * element), is_filled, |from, to| {
            let (top, bottom) = (from[1].min(to[1]) - radius, from[1].max(to[1]) + radius);
            let band_of = |y: f32| y as u32 as usize / BAND;
            for number in band_of(top - 1.0)..count.min(band_of(bottom + 1.0) + 1) {
                self.bands[number].pieces.push([from, to]);
                (first, end) = (first.min(number), end.max(number + 1));
            }
        });
        for band in self.bands.iter_mut().take(end).skip(first) {
            let pieces = band.new_pieces();
            if !pieces.is_empty() {
                band.steps.push((step, pieces));
            }
        }
    }
}

impl Surface for Painter {
    fn path(&mut self, place: Affine, path: &BezPath, fill: Option<Rgb>, stroke: Option<Stroke>) {
        if let Some(colour) = fill {
            self.add_step(Step::Fill(opaque(colour)), place, path.elements(), 0.0);
        }
        if let Some(stroke) = stroke {
            let dashed: Option<Vec<PathEl>> =
                stroke.dashes.map(|dashes| kurbo::dash(path.iter(), 0.0, &dashes).collect());
            let radius = 0.5 * (stroke.width * place.determinant().abs().sqrt()) as f32;
            let (colour, opacity) = (opaque(stroke.colour), (256.0 * stroke.opacity) as u16);
            let step = Step::Stroke { colour, radius, opacity };
            self.add_step(step, place, dashed.as_deref().unwrap_or(path.elements()), radius);
        }
    }

    fn image(&mut self, image: &Image) {
        let stretched = StretchedImage::new(image, self.width, self.height);
        let rows = stretched.rows();
        for band in &mut self.bands[rows.start / BAND..rows.end.div_ceil(BAND)] {
            band.steps.push((Step::Image(self.images.len()), band.new_pieces()));
        }
        self.images.push(stretched);
    }
}
