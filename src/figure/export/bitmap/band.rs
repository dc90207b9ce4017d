//! A few whole rows of an image. They are painted together, and stay in the processor's cache.

use std::ops::Range;

use crate::figure::export::pixels::{Pixel, mixed};

/// The rows in each band but the last.
pub const BAND: usize = 32;

/// Pixels are worked on in blocks of this many, side by side.
pub const BLOCK: usize = 8;

/// Its rows have the numbers that they have in the image.
pub struct Band<'a> {
    pub width: usize,
    pub top: usize,
    pub pixels: &'a mut [Pixel],
}

impl Band<'_> {
    pub fn rows(&self) -> Range<usize> {
        self.top..self.top + self.pixels.len() / self.width
    }

    #[inline]
    pub fn run(&mut self, row: usize, columns: Range<usize>) -> &mut [Pixel] {
        let first = (row - self.top) * self.width;
        &mut self.pixels[first + columns.start..first + columns.end]
    }

    /// Mixes `colour` into the pixels from `column` on, as far as the row goes.
    #[inline(always)]
    pub fn mix_block(&mut self, row: usize, column: usize, colour: Pixel, levels: [u8; BLOCK]) {
        let rest = self.run(row, column..self.width);
        // A length that is known lets the whole block be mixed at once.
        match rest.first_chunk_mut::<BLOCK>() {
            Some(block) => mix_each(block, colour, &levels),
            None => mix_each(rest, colour, &levels),
        }
    }
}

#[inline(always)]
fn mix_each(pixels: &mut [Pixel], colour: Pixel, levels: &[u8]) {
    for (pixel, &level) in pixels.iter_mut().zip(levels) {
        *pixel = mixed(*pixel, colour, level);
    }
}
