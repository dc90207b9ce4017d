//! A PDF of one page, with its fonts embedded.

use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Size, Transform};
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{self, Fill, LineCap, LineJoin, Paint, StrokeDash};
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla::{Document, surface};
use kurbo::{Affine, BezPath, PathEl, Rect};

use super::drawing::Drawing;
use super::fallback::Fonts;
use super::raster;
use super::shaping::{FaceFile, Glyph, Shaper};
use super::surface::{Label, Stroke, Surface, draw};
use crate::error::{Error, Result};
use crate::figure::ThemedColour;
use crate::figure::canvas::Raster;
use crate::figure::style::Rgb;

const POINTS_PER_PIXEL: f64 = 0.75;

pub fn pdf(drawing: &Drawing) -> Result<Vec<u8>> {
    let failed = |cause: &str| Error::failure(format!("cannot make the PDF: {cause}"));
    let (fonts, (width, height)) = (Fonts::of(drawing), drawing.size());
    let (width, height) = (width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL);
    let size = Size::from_wh(width as f32, height as f32).ok_or_else(|| failed("it is empty"))?;
    let open = |face: &FaceFile| Font::new(face.file.clone().into(), face.index);
    let embedded: Option<Vec<Font>> = fonts.faces.iter().map(open).collect();
    let embedded = embedded.ok_or_else(|| failed("a font cannot be read"))?;

    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(drawing.title.clone()));
    let mut page = document.start_page_with(PageSettings::new(size));
    let place = Affine::scale(width / drawing.scene.width);
    let mut surface = Page { surface: page.surface(), fonts: embedded };
    draw(drawing, &drawing.scene.shapes, &fonts, place, &mut surface);
    drop(surface);
    page.finish();
    document.finish().map_err(|cause| failed(&format!("{cause:?}")))
}

struct Page<'a> {
    surface: surface::Surface<'a>,
    fonts: Vec<Font>,
}

impl Page<'_> {
    fn placed(&mut self, place: Affine, draw: impl FnOnce(&mut Self)) {
        let [a, b, c, d, e, f] = place.as_coeffs().map(|number| number as f32);
        self.surface.push_transform(&Transform::from_row(a, b, c, d, e, f));
        draw(self);
        self.surface.pop();
    }

    fn set_paints(&mut self, fill: Option<Rgb>, stroke: Option<Stroke>) {
        let paint = |Rgb([red, green, blue])| Paint::from(rgb::Color::new(red, green, blue));
        self.surface.set_fill(fill.map(|colour| Fill { paint: paint(colour), ..Fill::default() }));
        self.surface.set_stroke(stroke.map(|stroke| paint::Stroke {
            paint: paint(stroke.colour),
            width: stroke.width as f32,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            opacity: NormalizedF32::new(stroke.opacity as f32).unwrap_or(NormalizedF32::ONE),
            dash: stroke.dashes.map(|dashes| StrokeDash {
                array: dashes.map(|length| length as f32).into(),
                offset: 0.0,
            }),
            ..paint::Stroke::default()
        }));
    }

    fn glyphs(&mut self, label: &Label, as_outlines: bool) {
        let converted = |glyph: &Glyph| {
            let (id, (x, y)) = (GlyphId::new(glyph.id.0.into()), glyph.offset);
            let [advance, x, y] = [glyph.advance, x, y].map(|ems| ems as f32);
            KrillaGlyph::new(id, advance, x, y, 0.0, glyph.letters.clone(), None)
        };
        for run in &label.line.runs {
            let Some(first) = run.glyphs.first() else { continue };
            self.surface.draw_glyphs(
                Point::from_xy((first.pen * label.size) as f32, 0.0),
                &Vec::from_iter(run.glyphs.iter().map(converted)),
                self.fonts[run.face].clone(),
                label.words,
                label.size as f32,
                as_outlines,
            );
        }
    }
}

impl Surface for Page<'_> {
    fn path(&mut self, place: Affine, path: &BezPath, fill: Option<Rgb>, stroke: Option<Stroke>) {
        let mut pen = PathBuilder::new();
        for element in path {
            match element {
                PathEl::MoveTo(to) => pen.move_to(to.x as f32, to.y as f32),
                PathEl::LineTo(to) => pen.line_to(to.x as f32, to.y as f32),
                PathEl::QuadTo(a, to) => {
                    pen.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32);
                }
                PathEl::CurveTo(a, b, to) => {
                    let [x1, y1, x2, y2, x, y] = [a.x, a.y, b.x, b.y, to.x, to.y].map(|n| n as f32);
                    pen.cubic_to(x1, y1, x2, y2, x, y);
                }
                PathEl::ClosePath => pen.close(),
            }
        }
        if let Some(path) = pen.finish() {
            self.set_paints(fill, stroke);
            self.placed(place, |page| page.surface.draw_path(&path));
        }
    }

    fn label(&mut self, place: Affine, label: &Label, _: &Shaper) {
        self.placed(place, |page| {
            // As outlines, or the words would be found and copied twice.
            if label.halo.is_some() {
                page.set_paints(None, label.halo);
                page.glyphs(label, true);
            }
            page.set_paints(Some(label.colour), None);
            page.glyphs(label, false);
        });
    }

    fn image(&mut self, area: Rect, raster: &Raster, colour: &dyn Fn(ThemedColour) -> Rgb) {
        let Some(size) = Size::from_wh(area.width() as f32, area.height() as f32) else { return };
        let (width, height) = raster::stored_size(raster);
        let pixels = raster::magnified(&raster::colours(&raster.inks, colour), raster);
        let image = Image::from_rgba8(pixels.into_flattened(), width, height);
        self.placed(Affine::translate(area.origin().to_vec2()), |page| {
            page.surface.draw_image(image, size);
        });
    }
}
