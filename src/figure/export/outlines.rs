//! Text as the outlines of its letters, which is the one way that a writer's font shows in an SVG
//! as `<img>`, in librsvg and in Inkscape alike.

use std::fmt::Write;

use ttf_parser::OutlineBuilder;

use super::shaping::{FaceFile, Shaper};
use crate::figure::style::Font;

/// Outlines are measured in whole units, with this many to the em.
pub const EM: f64 = 500.0;

pub struct Outliner<'a> {
    /// The writer's font, and one for the letters that it lacks.
    fonts: [Font; 2],
    shaper: Shaper<'a>,
}

impl Outliner<'_> {
    /// Calls `write` with an outliner for `font`.
    pub fn with<T>(font: &Font, write: impl FnOnce(Outliner) -> T) -> T {
        let fonts = [font.clone(), Font::built_in()];
        let faces =
            |font: &Font| [false, true].map(|bold| FaceFile { file: font.file(bold), index: 0 });
        let files: Vec<FaceFile> = fonts.iter().flat_map(faces).collect();
        write(Outliner { fonts, shaper: Shaper::new(&files) })
    }

    /// SVG path data that starts on the baseline, and its width. None if no face has some letter.
    pub fn outline(&mut self, words: &str, bold: bool) -> Option<(String, f64)> {
        let font_of = |letter| self.fonts.iter().position(|font| font.has(letter, bold));
        words.chars().try_for_each(|letter| font_of(letter).map(drop))?;
        let face_of = |letter| 2 * font_of(letter).unwrap_or(0) + usize::from(bold);
        let (line, mut pen) = (self.shaper.line(words, face_of), GlyphPen::default());
        for run in &line.runs {
            let face = self.shaper.face(run.face);
            pen.scale = EM / f64::from(face.units_per_em());
            for glyph in &run.glyphs {
                pen.origin = (EM * (glyph.pen + glyph.offset.0), -EM * glyph.offset.1);
                face.outline_glyph(glyph.id, &mut pen);
            }
        }
        Some((pen.data, EM * line.width))
    }
}

#[derive(Default)]
struct GlyphPen {
    data: String,
    /// Of the glyph being drawn.
    origin: (f64, f64),
    scale: f64,
    at: (i64, i64),
}

impl GlyphPen {
    /// A relative command, or an absolute one if it is a capital.
    fn write(&mut self, command: char, points: &[(f32, f32)]) {
        let from = if command.is_ascii_uppercase() { (0, 0) } else { self.at };
        self.data.push(command);
        for &(x, y) in points {
            let (x, y) = (f64::from(x) * self.scale, -f64::from(y) * self.scale);
            self.at = ((self.origin.0 + x).round() as i64, (self.origin.1 + y).round() as i64);
            for number in [self.at.0 - from.0, self.at.1 - from.1] {
                let needs_space = number >= 0 && !self.data.ends_with(command);
                let _ = write!(self.data, "{}{number}", if needs_space { " " } else { "" });
            }
        }
    }
}

impl OutlineBuilder for GlyphPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.write('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.write('l', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.write('q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.write('c', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.write('z', &[]);
    }
}
