//! A font, and how much room its text needs.

use std::fmt;
use std::sync::{Arc, LazyLock};

use ttf_parser::Face;

use crate::error::{Error, Result};
use crate::problem::setting::InputFile;

/// An SVG is drawn in the reader's font. The widest likely one is this much wider than ours.
const ALLOWANCE: f64 = 1.1;

pub type FontFile = Arc<dyn AsRef<[u8]> + Send + Sync>;

static BUILT_IN: LazyLock<Font> = LazyLock::new(|| {
    let files = [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()];
    let weight = |file| FontFace::new(Arc::new(file)).expect("the embedded font is valid");
    Font { weights: Arc::new(files.map(weight)), is_built_in: true }
});

/// The font of PNG, GIF and PDF, and the ruler for all text.
#[derive(Clone)]
pub struct Font {
    /// Regular, and then bold.
    weights: Arc<[FontFace; 2]>,
    /// If so, an SVG leaves its text to the reader's own font.
    pub is_built_in: bool,
}

#[derive(Clone)]
pub struct FontFace {
    file: FontFile,
    units_per_em: u16,
    /// Of the ASCII letters, so that most text is measured without opening the file.
    advances: [Option<u16>; 128],
}

impl FontFace {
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

    fn advance(&self, letter: char) -> Option<u16> {
        let from_file = || advance_in(&Face::parse((*self.file).as_ref(), 0).ok()?, letter);
        self.advances.get(letter as usize).map_or_else(from_file, |&advance| advance)
    }
}

/// A file that was cut short may still begin as a font does.
#[cfg(feature = "raster")]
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

#[cfg(not(feature = "raster"))]
fn check_can_draw(_: &InputFile) -> Result<()> {
    Err(Error::input("a font needs the crate's feature \"raster\""))
}

fn advance_in(face: &Face, letter: char) -> Option<u16> {
    face.glyph_hor_advance(face.glyph_index(letter)?)
}

impl Font {
    pub fn built_in() -> Self {
        BUILT_IN.clone()
    }
    /// Without a bold weight, titles are set in the regular one.
    pub fn own(regular: FontFace, bold: Option<FontFace>) -> Self {
        let bold = bold.unwrap_or_else(|| regular.clone());
        Self { weights: Arc::new([regular, bold]), is_built_in: false }
    }

    pub fn bytes(&self, bold: bool) -> &[u8] {
        (*self.weights[usize::from(bold)].file).as_ref()
    }

    pub fn file(&self, bold: bool) -> FontFile {
        self.weights[usize::from(bold)].file.clone()
    }
    pub fn has(&self, letter: char, bold: bool) -> bool {
        self.weights[usize::from(bold)].advance(letter).is_some()
    }

    /// A letter that the font lacks counts as one em.
    pub fn width_of(&self, words: &str, size: f64, bold: bool) -> f64 {
        let weight = &self.weights[usize::from(bold)];
        let advance = |letter| f64::from(weight.advance(letter).unwrap_or(weight.units_per_em));
        words.chars().map(advance).sum::<f64>() / f64::from(weight.units_per_em) * size * ALLOWANCE
    }

    /// Broken into lines no wider than `room`: at spaces, or else within a word.
    pub fn wrapped(&self, words: &str, size: f64, bold: bool, room: f64) -> Vec<String> {
        let mut lines = Vec::new();
        let (mut line, mut width) = (String::new(), 0.0);
        for letter in words.chars() {
            let advance = self.width_of(letter.encode_utf8(&mut [0; 4]), size, bold);
            if width + advance > room && !line.is_empty() && letter != ' ' {
                let rest = line.split_off(line.rfind(' ').map_or(line.len(), |space| space + 1));
                lines.push(std::mem::replace(&mut line, rest).trim_end().to_owned());
                width = self.width_of(&line, size, bold);
            }
            line.push(letter);
            width += advance;
        }
        lines.push(line);
        lines
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Font")
    }
}
