//! One weight of a font, with the file that draws it.

use std::sync::Arc;

use ttf_parser::Face;

use crate::error::{Error, Result};
use crate::problem::setting::InputFile;

pub type FontFile = Arc<dyn AsRef<[u8]> + Send + Sync>;

#[derive(Clone)]
pub struct FontFace {
    pub(super) file: FontFile,
    pub(super) units_per_em: u16,
    /// Of the ASCII letters, so that most text is measured without opening the file.
    advances: [Option<u16>; 128],
}

impl FontFace {
    /// Regular, and then bold.
    pub(super) fn built_in() -> [Self; 2] {
        let files = [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()];
        files.map(|file| Self::new(Arc::new(file)).expect("the embedded font is valid"))
    }

    pub fn of(file: &InputFile) -> Result<Self> {
        let (path, bytes) = (&file.path, &file.bytes);
        if bytes.starts_with(b"wOF") {
            return Err(Error::input(format!("{path} is a web font, not a TTF or OTF file"))
                .with_hint("use the font's desktop file, or convert it with woff2_decompress"));
        }
        let weight = Self::new(Arc::new(bytes.clone()));
        let weight =
            weight.ok_or_else(|| Error::input(format!("{path} is not a TTF or OTF font")))?;
        check_can_draw(file).map(|()| weight)
    }

    fn new(file: FontFile) -> Option<Self> {
        let face = Face::parse((*file).as_ref(), 0).ok()?;
        let advances = std::array::from_fn(|letter| advance_in(&face, char::from(letter as u8)));
        Some(Self { units_per_em: face.units_per_em(), advances, file })
    }

    pub(super) fn advance(&self, letter: char) -> Option<u16> {
        let from_file = || advance_in(&Face::parse((*self.file).as_ref(), 0).ok()?, letter);
        self.advances.get(letter as usize).map_or_else(from_file, |&advance| advance)
    }
}

/// A file that was cut short may still begin as a font does.
fn check_can_draw(file: &InputFile) -> Result<()> {
    use fontdb::{Database, Source};

    let is_whole = Face::parse(&file.bytes, 0).is_ok_and(|face| {
        let (tables, length) = (face.tables(), file.bytes.len() as u64);
        let mut records = face.raw_face().table_records.into_iter();
        (tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some())
            && tables.cmap.is_some()
            && tables.hmtx.is_some()
            && records.all(|table| u64::from(table.offset) + u64::from(table.length) <= length)
    });
    let source = Source::Binary(Arc::new(file.bytes.clone()));
    if is_whole && !Database::new().load_font_source(source).is_empty() {
        return Ok(());
    }
    Err(Error::input(format!("the font {} is damaged, or has no outlines of letters", file.path)))
}

fn advance_in(face: &Face, letter: char) -> Option<u16> {
    face.glyph_hor_advance(face.glyph_index(letter)?)
}
