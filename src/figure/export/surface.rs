//! Draws a scene, standing still and in one theme, on pixels or on a page.

use kurbo::{Affine, BezPath, Rect, Shape as _};

use super::drawing::Drawing;
use super::fallback::Fonts;
use super::lettering::HALO;
use super::shaping::{Line, Shaper};
use super::vector::{DASHES, TRANSLUCENT};
use crate::figure::ThemedColour;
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

/// A line of text that starts at the origin, on its baseline.
pub struct Label<'a> {
    pub words: &'a str,
    pub line: Line,
    pub size: f64,
    pub colour: Rgb,
    pub halo: Option<Stroke>,
}

/// `place` leads from a shape's own frame to the surface's, and stretches no direction more than another.
pub trait Surface {
    fn path(&mut self, place: Affine, path: &BezPath, fill: Option<Rgb>, stroke: Option<Stroke>);
    fn label(&mut self, place: Affine, label: &Label, shaper: &Shaper);
    /// `area` is in the surface's frame.
    fn image(&mut self, area: Rect, raster: &Raster, colour: &dyn Fn(ThemedColour) -> Rgb);
}

/// Draws some `shapes` of the drawing, whose scene `place` puts on the surface.
pub fn draw(
    drawing: &Drawing,
    shapes: &[Shape],
    fonts: &Fonts,
    place: Affine,
    surface: &mut dyn Surface,
) {
    SceneDrawer { drawing, fonts, shaper: Shaper::new(&fonts.faces), surface }.all(shapes, place);
}

struct SceneDrawer<'a> {
    drawing: &'a Drawing,
    fonts: &'a Fonts,
    shaper: Shaper<'a>,
    surface: &'a mut dyn Surface,
}

impl SceneDrawer<'_> {
    fn all(&mut self, shapes: &[Shape], place: Affine) {
        let drawing = self.drawing;
        for shape in shapes {
            match shape {
                Shape::Paper(area) if !drawing.is_transparent() => {
                    let paper = drawing.colour(drawing.options.style.background);
                    self.surface.path(place, &rectangle(*area).to_path(0.1), Some(paper), None);
                }
                Shape::Path(path) => self.path(path, place),
                Shape::Text(text) => self.text(text, place),
                Shape::Raster(raster) => {
                    let area = place.transform_rect_bbox(rectangle(raster.area));
                    self.surface.image(area, raster, &|ink| drawing.colour(ink));
                }
                Shape::Group { origin, scale, shapes } => {
                    self.all(shapes, place * Affine::translate(*origin) * Affine::scale(*scale));
                }
                Shape::Timed(_, shapes) | Shape::OverPath(shapes) => self.all(shapes, place),
                Shape::Paper(_) | Shape::During(..) | Shape::Moving(..) => {}
            }
        }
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
        if fill.is_some() || stroke.is_some() {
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
        let halo = style.halo.map(|ink| Stroke {
            colour: self.drawing.colour(ink),
            width: HALO * style.size,
            opacity: 1.0,
            dashes: None,
        });
        let colour = self.drawing.colour(style.ink);
        let label = Label { words: &words, line, size: style.size, colour, halo };
        self.surface.label(place * anchor * Affine::translate(start), &label, &self.shaper);
    }
}

fn rectangle(area: canvas::Rect) -> Rect {
    Rect::from_origin_size((area.x, area.y), (area.width, area.height))
}
