//! Draws shapes and text on pixels.

use kurbo::{Affine, BezPath, PathEl, Point, Rect};
use rustc_hash::FxHashMap;
use ttf_parser::{Face, GlyphId, OutlineBuilder, RasterImageFormat};

use super::coverage::Coverage;
use super::pixels::{Pixels, mixed, opaque};
use crate::figure::ThemedColour;
use crate::figure::canvas::Raster;
use crate::figure::export::raster;
use crate::figure::export::shaping::Shaper;
use crate::figure::export::surface::{Label, Stroke, Surface};
use crate::figure::style::Rgb;

pub struct Painter<'a> {
    pixels: &'a mut Pixels,
    coverage: Coverage,
    /// By face and glyph.
    glyphs: FxHashMap<(usize, GlyphId), GlyphShape>,
}

/// In ems, with `y` running upwards.
enum GlyphShape {
    Outline(BezPath),
    /// As in a font of emoji.
    Picture(Pixels, Rect),
}

impl<'a> Painter<'a> {
    pub fn new(pixels: &'a mut Pixels) -> Self {
        let coverage = Coverage::new(pixels.width, pixels.height);
        Self { pixels, coverage, glyphs: FxHashMap::default() }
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
        self.coverage.stroke(placed, width as f32, |row, column, levels| {
            let faded = |level| ((u16::from(level) * opacity) >> 8) as u8;
            let levels = if opacity < 256 { levels.map(faded) } else { levels };
            self.pixels.mix_block(row, column, colour, levels);
        });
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

    fn label(&mut self, place: Affine, label: &Label, shaper: &Shaper) {
        let mut letters = BezPath::new();
        for run in &label.line.runs {
            for glyph in &run.glyphs {
                let origin = Affine::translate((glyph.pen + glyph.offset.0, glyph.offset.1));
                let in_line = Affine::scale_non_uniform(label.size, -label.size) * origin;
                let read = || GlyphShape::of(shaper.face(run.face), glyph.id);
                match self.glyphs.entry((run.face, glyph.id)).or_insert_with(read) {
                    GlyphShape::Outline(outline) => {
                        letters.extend(outline.iter().map(|element| in_line * element));
                    }
                    GlyphShape::Picture(picture, area) => {
                        let area = (place * in_line).transform_rect_bbox(*area);
                        self.pixels.overlay(picture, area, false);
                    }
                }
            }
        }
        self.path(place, &letters, None, label.halo);
        self.fill(place, &letters, label.colour);
    }

    fn image(&mut self, area: Rect, raster: &Raster, colour: &dyn Fn(ThemedColour) -> Rgb) {
        let (width, data) = (raster.columns, raster::colours(&raster.inks, colour));
        let image = Pixels { width, height: data.len() / width, data };
        self.pixels.overlay(&image, area, raster.has_hard_edges);
    }
}

impl GlyphShape {
    fn of(face: &Face, glyph: GlyphId) -> Self {
        Self::picture(face, glyph).unwrap_or_else(|| {
            let mut pen = OutlinePen(BezPath::new());
            face.outline_glyph(glyph, &mut pen);
            Self::Outline(Affine::scale(1.0 / f64::from(face.units_per_em())) * pen.0)
        })
    }

    fn picture(face: &Face, glyph: GlyphId) -> Option<Self> {
        let found = face.glyph_raster_image(glyph, u16::MAX)?;
        let mut decoder =
            png::Decoder::new((found.format == RasterImageFormat::PNG).then_some(found.data)?);
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info().ok()?;
        let mut bytes = vec![0; reader.output_buffer_size()];
        let frame = reader.next_frame(&mut bytes).ok()?;
        let data = bytes.chunks_exact(frame.color_type.samples()).map(|pixel| match *pixel {
            [red, green, blue, alpha] => mixed([0; 4], [red, green, blue, 255], alpha),
            [grey, alpha] => mixed([0; 4], [grey, grey, grey, 255], alpha),
            _ => [0; 4],
        });
        let (width, height) = (frame.width as usize, frame.height as usize);
        let corner = (f64::from(found.x), f64::from(found.y));
        let area = Rect::from_origin_size(corner, (width as f64, height as f64));
        let area = area.scale_from_origin(1.0 / f64::from(found.pixels_per_em.max(1)));
        Some(Self::Picture(Pixels { width, height, data: data.collect() }, area))
    }
}

struct OutlinePen(BezPath);

fn point(x: f32, y: f32) -> Point {
    Point::new(x.into(), y.into())
}

impl OutlineBuilder for OutlinePen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(point(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(point(x1, y1), point(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to(point(x1, y1), point(x2, y2), point(x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
