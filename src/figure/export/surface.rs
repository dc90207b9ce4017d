//! Draws a scene, standing still and in one theme, on pixels or on a page.

use kurbo::{Affine, BezPath, Rect};
use rustc_hash::FxHashMap;
use ttf_parser::{Face, GlyphId};

use super::drawing::Drawing;
use super::fallback::Fonts;
use super::glyph::GlyphShape;
use super::lettering::HALO;
use super::pixels::Pixels;
use super::raster;
use super::shaping::{Run, Shaper};
use super::vector::{DASHES, TRANSLUCENT};
use crate::figure::canvas::{self, Raster, Shape, SvgPath, Text};
use crate::figure::style::Rgb;

/// Its ends and corners are round.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub colour: Rgb,
    pub width: f64,
    pub opacity: f64,
    /// The lengths of a dash and of a gap.
    pub dashes: Option<[f64; 2]>,
}

pub struct Image<'a> {
    pub pixels: &'a Pixels,
    /// In the surface's frame.
    pub area: Rect,
    /// As in a [`Raster`].
    pub magnification: usize,
    pub has_hard_edges: bool,
}

/// Part of a line of `words` that starts at the origin, on its baseline.
pub struct Letters<'a> {
    pub run: &'a Run,
    pub face: &'a Face<'a>,
    pub words: &'a str,
    pub size: f64,
    pub colour: Rgb,
}

/// `place` leads from a shape's own frame to the surface's, and stretches no direction more than another.
pub trait Surface {
    fn path(&mut self, place: Affine, path: &BezPath, fill: Option<Rgb>, stroke: Option<Stroke>);
    fn image(&mut self, image: &Image);

    /// Whether it takes letters of `face` as text. If not, it is given their shapes.
    fn can_write(&self, _face: &Face) -> bool {
        false
    }

    fn write(&mut self, _place: Affine, _letters: &Letters) {}
}

/// Draws some `shapes` of the drawing, whose scene `place` puts on the surface.
///
/// The background is for the caller to lay first.
pub fn draw(
    drawing: &Drawing,
    shapes: &[Shape],
    fonts: &Fonts,
    place: Affine,
    surface: &mut dyn Surface,
) {
    let (shaper, glyphs) = (Shaper::new(&fonts.faces), FxHashMap::default());
    SceneDrawer { drawing, fonts, shaper, glyphs, surface }.all(shapes, place);
}

struct SceneDrawer<'a> {
    drawing: &'a Drawing,
    fonts: &'a Fonts,
    shaper: Shaper<'a>,
    /// By face and glyph.
    glyphs: FxHashMap<(usize, GlyphId), GlyphShape>,
    surface: &'a mut dyn Surface,
}

impl SceneDrawer<'_> {
    fn all(&mut self, shapes: &[Shape], place: Affine) {
        for shape in shapes {
            match shape {
                Shape::Path(path) => self.path(path, place),
                Shape::Text(text) => self.text(text, place),
                Shape::Raster(raster) => self.raster(raster, place),
                Shape::Group { origin, scale, shapes } => {
                    self.all(shapes, place * Affine::translate(*origin) * Affine::scale(*scale));
                }
                Shape::Timed(_, shapes) | Shape::OverPath(shapes) => self.all(shapes, place),
                Shape::Paper(_) | Shape::During(..) | Shape::Moving(..) => {}
            }
        }
    }

    fn raster(&mut self, raster: &Raster, place: Affine) {
        let &Raster { area, columns, magnification, has_hard_edges, .. } = raster;
        let data = raster::colours(&raster.inks, |ink| self.drawing.colour(ink));
        let pixels = &Pixels { width: columns, height: data.len() / columns, data };
        let area = place.transform_rect_bbox(rectangle(area));
        self.surface.image(&Image { pixels, area, magnification, has_hard_edges });
    }

    fn path(&mut self, path: &SvgPath, place: Affine) {
        let outline = BezPath::from_svg(&path.data).expect("layout writes valid path data");
        let stroke = path.stroke.filter(|&(_, width)| width > 0.0).map(|(ink, width)| Stroke {
            colour: self.drawing.colour(ink),
            width,
            opacity: if path.is_translucent { TRANSLUCENT } else { 1.0 },
            dashes: path.dashed.then(|| DASHES.map(|length| length * width)),
        });
        let fill = path.fill.map(|ink| self.drawing.colour(ink));
        if !outline.elements().is_empty() && (fill.is_some() || stroke.is_some()) {
            self.surface.path(place, &outline, fill, stroke);
        }
    }

    fn text(&mut self, text: &Text, place: Affine) {
        // As an SVG shows them.
        let words = Vec::from_iter(text.words.split_ascii_whitespace()).join(" ");
        if words.is_empty() {
            return;
        }
        let (style, fonts) = (text.style, self.fonts);
        let line = self.shaper.line(&words, |letter| fonts.face_of(letter, style.bold));
        let start = (-style.anchor.share() * line.width * style.size, text.baseline() - text.at.1);
        let turn = if text.is_turned { [0.0, -1.0, 1.0, 0.0] } else { [1.0, 0.0, 0.0, 1.0] };
        let anchor = Affine::new([turn[0], turn[1], turn[2], turn[3], text.at.0, text.at.1]);
        let (place, size) = (place * anchor * Affine::translate(start), style.size);
        if let Some(colour) = style.halo.map(|ink| self.drawing.colour(ink)) {
            let halo = Stroke { colour, width: HALO * size, opacity: 1.0, dashes: None };
            for run in &line.runs {
                self.glyph_shapes(run, size, place, None, Some(halo));
            }
        }
        let colour = self.drawing.colour(style.ink);
        for run in &line.runs {
            let face = self.shaper.face(run.face);
            if self.surface.can_write(face) {
                self.surface.write(place, &Letters { run, face, words: &words, size, colour });
            } else {
                self.glyph_shapes(run, size, place, Some(colour), None);
            }
        }
    }

    /// A glyph that is a picture is drawn with the `fill`, in its own colours.
    fn glyph_shapes(
        &mut self,
        run: &Run,
        size: f64,
        place: Affine,
        fill: Option<Rgb>,
        stroke: Option<Stroke>,
    ) {
        let mut letters = BezPath::new();
        for glyph in &run.glyphs {
            let origin = Affine::translate((glyph.pen + glyph.offset.0, glyph.offset.1));
            let in_line = Affine::scale_non_uniform(size, -size) * origin;
            let read = || GlyphShape::of(self.shaper.face(run.face), glyph.id);
            match self.glyphs.entry((run.face, glyph.id)).or_insert_with(read) {
                GlyphShape::Outline(outline) => {
                    letters.extend(outline.iter().map(|element| in_line * element));
                }
                GlyphShape::Picture(pixels, area) if fill.is_some() => {
                    let area = (place * in_line).transform_rect_bbox(*area);
                    self.surface.image(&Image {
                        pixels,
                        area,
                        magnification: 1,
                        has_hard_edges: false,
                    });
                }
                GlyphShape::Picture(..) => {}
            }
        }
        if !letters.is_empty() {
            self.surface.path(place, &letters, fill, stroke);
        }
    }
}

fn rectangle(area: canvas::Rect) -> Rect {
    Rect::from_origin_size((area.x, area.y), (area.width, area.height))
}
