//! One weight of the built-in font, where text is only measured and never drawn.

use crate::error::{Error, Result};
use crate::problem::setting::InputFile;

#[derive(Clone)]
pub struct FontFace {
    pub(super) units_per_em: u16,
    /// Each run of letters that the font has: its first, and the advance of each.
    runs: &'static [(u32, &'static [u16])],
}

impl FontFace {
    /// Regular, and then bold, as `build.rs` has measured them.
    pub(super) fn built_in() -> [Self; 2] {
        include!(concat!(env!("OUT_DIR"), "/font_widths.rs"))
    }

    pub fn of(_: &InputFile) -> Result<Self> {
        Err(Error::input("a font needs the crate's feature \"raster\""))
    }

    pub(super) fn advance(&self, letter: char) -> Option<u16> {
        let begun = self.runs.partition_point(|&(first, _)| first <= letter.into());
        let (first, advances) = self.runs[..begun].last()?;
        advances.get((u32::from(letter) - first) as usize).copied()
    }
}
