//! What a glyph looks like.

use kurbo::{Affine, BezPath, Point, Rect};
use ttf_parser::{Face, GlyphId, OutlineBuilder, RasterImageFormat};

use super::pixels::{Pixels, mixed};

/// In ems, with `y` running upwards.
pub enum GlyphShape {
    Outline(BezPath),
    /// As in a font of emoji.
    Picture(Pixels, Rect),
}

impl GlyphShape {
    pub fn of(face: &Face, glyph: GlyphId) -> Self {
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
