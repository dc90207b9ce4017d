//! Turns a line of text into glyphs, in the order in which they stand from left to right.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;

use rustybuzz::{Direction, Face, Script, ShapePlan, UnicodeBuffer};
use ttf_parser::GlyphId;
use unicode_bidi::{Level, ParagraphBidiInfo};

use crate::figure::style::FontFile;
use crate::text::is_direction_mark;

/// One face of a font file that is known to be sound.
#[derive(Clone)]
pub struct FaceFile {
    pub file: FontFile,
    pub index: u32,
}

/// Lengths are in ems, and `y` runs upwards from the baseline.
pub struct Line {
    pub runs: Vec<Run>,
    pub width: f64,
}

/// Glyphs of one face and direction.
pub struct Run {
    pub face: usize,
    pub glyphs: Vec<Glyph>,
}

pub struct Glyph {
    pub id: GlyphId,
    /// From the start of the line to where the pen stands.
    pub pen: f64,
    pub offset: (f64, f64),
    /// The bytes of the line that it shows.
    pub letters: Range<usize>,
}

/// Opening a face and planning for a script each cost far more than a label, so both are kept.
pub struct Shaper<'a> {
    files: &'a [FaceFile],
    faces: Vec<OnceCell<Face<'a>>>,
    plans: HashMap<(usize, Direction, Script), ShapePlan>,
}

impl<'a> Shaper<'a> {
    pub fn new(files: &'a [FaceFile]) -> Self {
        Self { files, faces: vec![OnceCell::new(); files.len()], plans: HashMap::new() }
    }

    pub fn face(&self, at: usize) -> &Face<'a> {
        let FaceFile { file, index } = &self.files[at];
        let open = || Face::from_slice((**file).as_ref(), *index).expect("the font was checked");
        self.faces[at].get_or_init(open)
    }

    /// `words`, which are not empty, with each letter in the face that `face_of` gives it.
    pub fn line(&mut self, words: &str, face_of: impl Fn(char) -> usize) -> Line {
        let mut line = Line { runs: Vec::new(), width: 0.0 };
        // As in an SVG, where only marks in the text set another direction for the whole line.
        let bidi = ParagraphBidiInfo::new(words, Some(Level::ltr()));
        let (levels, runs) = bidi.visual_runs(0..words.len());
        for run in runs {
            let mut parts: Vec<(usize, Range<usize>)> = Vec::new();
            for (at, letter) in words[run.clone()].char_indices() {
                let (face, start) = (face_of(letter), run.start + at);
                match parts.last_mut() {
                    Some((same, part)) if *same == face => part.end += letter.len_utf8(),
                    _ => parts.push((face, start..start + letter.len_utf8())),
                }
            }
            let mut direction = Direction::LeftToRight;
            if levels[run.start].is_rtl() {
                direction = Direction::RightToLeft;
                parts.reverse();
            }
            for (face, part) in parts {
                let glyphs = self.glyphs(face, direction, words, part, &mut line.width);
                line.runs.push(Run { face, glyphs });
            }
        }
        line
    }

    /// Moves `pen` past them.
    fn glyphs(
        &mut self,
        at: usize,
        direction: Direction,
        words: &str,
        part: Range<usize>,
        pen: &mut f64,
    ) -> Vec<Glyph> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&words[part.clone()]);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let key = (at, direction, buffer.script());
        if !self.plans.contains_key(&key) {
            let plan = ShapePlan::new(self.face(at), direction, Some(key.2), None, &[]);
            self.plans.insert(key, plan);
        }
        let shaped = rustybuzz::shape_with_plan(self.face(at), &self.plans[&key], buffer);

        let in_ems = |units: i32| f64::from(units) / f64::from(self.face(at).units_per_em());
        let start_of = |glyph: &rustybuzz::GlyphInfo| part.start + glyph.cluster as usize;
        let mut starts: Vec<usize> = shaped.glyph_infos().iter().map(start_of).collect();
        starts.sort_unstable();
        let placed = shaped.glyph_infos().iter().zip(shaped.glyph_positions());
        let glyphs = placed.map(|(glyph, place)| {
            let (start, advance) = (start_of(glyph), in_ems(place.x_advance));
            let next = starts.get(starts.partition_point(|&other| other <= start));
            Glyph {
                id: GlyphId(glyph.glyph_id as u16),
                pen: std::mem::replace(pen, *pen + advance),
                offset: (in_ems(place.x_offset), in_ems(place.y_offset)),
                letters: start..next.map_or(part.end, |&next| next),
            }
        });
        glyphs
            .filter(|glyph| !words[glyph.letters.clone()].chars().all(is_direction_mark))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

    #[test]
    fn hebrew_stands_from_right_to_left_among_latin_words() {
        let files = [FaceFile { file: Arc::new(dejavu::sans::regular()), index: 0 }];
        let shown = |words: &str| {
            let line = Shaper::new(&files).line(words, |_| 0);
            let glyphs = line.runs.iter().flat_map(|run| &run.glyphs);
            glyphs.map(|glyph| &words[glyph.letters.clone()]).collect::<String>()
        };
        assert_eq!(shown("off \u{5d0}\u{5d1} 12"), "off 12 \u{5d1}\u{5d0}");
        assert_eq!(shown("\u{5d0}\u{5d1} off"), "\u{5d1}\u{5d0} off");
        assert_eq!(shown("\u{202b}\u{5d0}\u{5d1} off\u{202c}"), "off \u{5d1}\u{5d0}");
    }
}
