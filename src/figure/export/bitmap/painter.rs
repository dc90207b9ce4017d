//! Draws shapes on pixels.

use kurbo::{Affine, BezPath, PathEl};

use super::coverage::Coverage;
use crate::figure::export::pixels::{Pixels, mixed, opaque};
use crate::figure::export::surface::{Image, Stroke, Surface};
use crate::figure::style::Rgb;

pub struct Painter<'a> {
    pixels: &'a mut Pixels,
    coverage: Coverage,
}

impl<'a> Painter<'a> {
    pub fn new(pixels: &'a mut Pixels) -> Self {
        let coverage = Coverage::new(pixels.width, pixels.height);
        Self { pixels, coverage }
    }

    fn fill(&mut self, place: Affine, path: &BezPath, colour: Rgb) {
        let (pixels, colour) = (&mut *self.pixels, opaque(colour));
        let placed = path.iter().map(|element| place * element);
        self.coverage.fill(placed, |row, columns, level| match level {
            0 => {}
            255 => pixels.run(row, columns).fill(colour),
            _ => pixels.run(row, columns).iter_mut().for_each(|at| *at = mixed(*at, colour, level)),
        });
    }

    fn stroke(&mut self, place: Affine, path: &BezPath, stroke: Stroke) {
        let dashed: Option<Vec<PathEl>> =
            stroke.dashes.map(|dashes| kurbo::dash(path.iter(), 0.0, &dashes).collect());
        let placed = dashed.as_deref().unwrap_or(path.elements()).iter().map(|&part| place * part);
        let width = stroke.width * place.determinant().abs().sqrt();
        let (colour, opacity) = (opaque(stroke.colour), (256.0 * stroke.opacity) as u16);
        self.coverage.stroke(
            placed,
            width as f32,
            #[inline(always)]
            |row, column, levels| {
                let faded = |level| ((u16::from(level) * opacity) >> 8) as u8;
                let levels = if opacity < 256 { levels.map(faded) } else { levels };
                self.pixels.mix_block(row, column, colour, levels);
            },
        );
    }
}

impl Surface for Painter<'_> {
    fn path(&mut self, place: Affine, path: &BezPath, fill: Option<Rgb>, stroke: Option<Stroke>) {
        if let Some(colour) = fill {
            self.fill(place, path, colour);
        }
        if let Some(stroke) = stroke {
            self.stroke(place, path, stroke);
        }
    }

    fn image(&mut self, image: &Image) {
        self.pixels.overlay(image.pixels, image.area, image.has_hard_edges);
    }
}
