//! The fonts of PNG, GIF and PDF: the style's own, and the machine's for letters that it lacks.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use fontdb::{Database, FaceInfo};
use ttf_parser::Face;

use super::drawing::Drawing;
use super::shaping::FaceFile;
use crate::error::{Error, Warning};
use crate::figure::canvas::Shape;
use crate::figure::style::{Font, FontFile};
use crate::text::{listed, quoted};

/// Read only when some letter needs it.
static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    database
});

pub struct Fonts {
    /// The style's regular and bold, and then those that stand in.
    pub faces: Vec<FaceFile>,
    /// The face for each letter that the style's font lacks.
    stand_ins: BTreeMap<char, usize>,
    missing: BTreeSet<char>,
}

impl Fonts {
    pub fn of(drawing: &Drawing) -> Self {
        let (font, mut lacking) = (&drawing.options.style.font, BTreeSet::new());
        for shape in drawing.scene.all_shapes() {
            if let Shape::Text(text) = shape {
                lacking.extend(text.words.chars().filter(|&c| !font.has(c, text.style.bold)));
            }
        }
        let mut fonts = Self::new(font, lacking);
        // The built-in font stands in if it can, so that every machine gives the same picture.
        let built_in = Font::built_in();
        fonts.stand_in(built_in.bytes(false), 0, || built_in.file(false));
        if !fonts.missing.is_empty() {
            fonts.look_in(&INSTALLED);
        }
        fonts
    }

    fn new(font: &Font, missing: BTreeSet<char>) -> Self {
        let faces = [false, true].map(|bold| FaceFile { file: font.file(bold), index: 0 });
        Self { faces: faces.into(), stand_ins: BTreeMap::new(), missing }
    }

    fn look_in(&mut self, installed: &Database) {
        // Plain faces come first, and the names settle the order, whatever the file system's.
        let mut faces: Vec<&FaceInfo> = installed.faces().collect();
        faces.sort_by_key(|face| {
            let is_slanted = face.style != fontdb::Style::Normal;
            (is_slanted, face.weight.0.abs_diff(400), &face.post_script_name)
        });
        for face in faces {
            if !self.missing.is_empty() {
                installed.with_face_data(face.id, |bytes, index| {
                    self.stand_in(bytes, index, || Arc::new(bytes.to_vec()));
                });
            }
        }
    }

    /// Lets a face draw those of the missing letters that it can. Its `file` is kept only then.
    fn stand_in(&mut self, bytes: &[u8], index: u32, file: impl FnOnce() -> FontFile) {
        let Ok(face) = Face::parse(bytes, index) else { return };
        // A glyph that is made only of coloured layers would be left blank.
        let can_draw = |letter: &char| {
            face.glyph_index(*letter).is_some_and(|glyph| {
                !face.is_color_glyph(glyph) || face.glyph_bounding_box(glyph).is_some()
            })
        };
        let drawn: Vec<char> = self.missing.extract_if(.., can_draw).collect();
        if !drawn.is_empty() {
            self.stand_ins.extend(drawn.into_iter().map(|letter| (letter, self.faces.len())));
            self.faces.push(FaceFile { file: file(), index });
        }
    }

    /// The place among [`Self::faces`] of the one that draws `letter`.
    pub fn face_of(&self, letter: char, bold: bool) -> usize {
        self.stand_ins.get(&letter).copied().unwrap_or(bold.into())
    }

    pub fn warning(&self) -> Option<Warning> {
        const MOST_NAMED: usize = 8;
        let name = |letter: &char| {
            format!("{} (U+{:04X})", quoted(&letter.to_string()), u32::from(*letter))
        };
        let letters = listed(self.missing.iter().take(MOST_NAMED).map(name), "or");
        (!self.missing.is_empty()).then(|| {
            Error::input(format!("no font on this machine has {letters}"))
                .with_hint(
                    "PNG, PDF and GIF show a box in its place until such a font is installed",
                )
                .into_warning()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::export::shaping::Shaper;

    #[test]
    fn a_stand_in_draws_its_letters_beside_a_ligature() {
        let (font, letter) = (Font::built_in(), '⍝');
        let mut installed = Database::new();
        installed.load_font_data(dejavu::sans_mono::regular().to_vec());
        assert!(!font.has(letter, false));
        let mut fonts = Fonts::new(&font, [letter, '\u{10fffd}'].into());
        fonts.look_in(&installed);
        assert!(fonts.warning().unwrap().message().contains("U+10FFFD"));

        let words = format!("Warnsdorff {letter} off{letter}");
        let line = Shaper::new(&fonts.faces).line(&words, |letter| fonts.face_of(letter, false));
        assert_eq!(Vec::from_iter(line.runs.iter().map(|run| run.face)), [0, 2, 0, 2]);
        let glyphs: Vec<_> = line.runs.iter().flat_map(|run| &run.glyphs).collect();
        assert!(glyphs.len() >= 15 && glyphs.iter().all(|glyph| glyph.id.0 != 0));
    }
}
