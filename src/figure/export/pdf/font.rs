//! The part of a font that a PDF uses, with the letters that its glyphs stand for.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId, RawFace, Tag, name_id};

use super::stream;
use crate::figure::export::shaping::FaceFile;

/// In which a PDF measures glyphs.
pub const UNITS_PER_EM: f64 = 1000.0;

/// A glyph's code is its place in the embedded font.
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub fn width_of(face: &Face, glyph: GlyphId) -> f64 {
    in_units(face, face.glyph_hor_advance(glyph).unwrap_or(0))
}

fn in_units(face: &Face, length: impl Into<f64>) -> f64 {
    length.into() * UNITS_PER_EM / f64::from(face.units_per_em())
}

#[derive(Default)]
pub struct UsedGlyphs {
    codes: GlyphRemapper,
    /// By code, for searching and copying.
    letters: BTreeMap<u16, String>,
}

impl UsedGlyphs {
    pub fn code_of(&mut self, glyph: GlyphId, letters: &str) -> u16 {
        let code = self.codes.remap(glyph.0);
        // Glyph 0 is the box that stands for any missing letter.
        if code != 0 && !letters.is_empty() {
            self.letters.entry(code).or_insert_with(|| letters.to_owned());
        }
        code
    }

    /// Gives the id of the font.
    pub fn embed(
        &self,
        FaceFile { file: font, index }: &FaceFile,
        file: &mut Pdf,
        next_id: &mut Ref,
    ) -> Result<Ref, subsetter::Error> {
        let bytes = (**font).as_ref();
        let face = Face::parse(bytes, *index).expect("the font was checked");
        let subset = subsetter::subset(bytes, *index, &self.codes)?;
        let cff =
            RawFace::parse(&subset, 0).ok().and_then(|raw| raw.table(Tag::from_bytes(b"CFF ")));
        let [id, glyphs, descriptor, outlines, letters] = std::array::from_fn(|_| next_id.bump());
        let name = self.name(&face);
        let name = Name(name.as_bytes());

        file.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(letters);
        let mut font = file.cid_font(glyphs);
        font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        match cff {
            Some(_) => font.subtype(CidFontType::Type0),
            None => font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
        };
        let widths = self.codes.remapped_gids().map(|glyph| width_of(&face, GlyphId(glyph)) as f32);
        font.widths().consecutive(0, widths);
        drop(font);

        let (units, bounds) = (|length| in_units(&face, length) as f32, face.global_bounding_box());
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(units);
        file.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(face.italic_angle())
            .ascent(units(face.ascender()))
            .descent(units(face.descender()))
            .cap_height(units(face.capital_height().unwrap_or(face.ascender())))
            // Required, but of use only to a viewer that has to imitate the font.
            .stem_v(80.0)
            .pair(Name(if cff.is_some() { b"FontFile3" } else { b"FontFile2" }), outlines);
        stream::write(file, outlines, cff.unwrap_or(&subset), |stream| {
            match cff {
                Some(_) => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
                None => stream.pair(Name(b"Length1"), subset.len() as i32),
            };
        });

        let mut map = UnicodeCmap::new(Name(b"Letters"), IDENTITY);
        self.letters.iter().for_each(|(&code, text)| map.pair_with_multiple(code, text.chars()));
        file.stream(letters, &map.finish());
        Ok(id)
    }

    /// Six capitals come first that depend on the glyphs, so that a document which includes
    /// several figures does not take their fonts for one.
    fn name(&self, face: &Face) -> String {
        let mix =
            |digest: u64, glyph: u16| (digest ^ u64::from(glyph)).wrapping_mul(0x100_0000_01b3);
        let digest = self.codes.remapped_gids().fold(0xcbf2_9ce4_8422_2325, mix);
        let capital = |place: u32| char::from(b'A' + (digest / 26_u64.pow(place) % 26) as u8);
        let names = face.names().into_iter();
        let mut names = names.filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
        let own = names.find_map(|name| name.to_string()).unwrap_or_else(|| "Font".to_owned());
        format!("{}+{own}", String::from_iter((0..6).map(capital)))
    }
}
