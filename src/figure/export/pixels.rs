//! An image in memory, and the mixing of its colours.

use crate::figure::style::Rgb;

/// Red, green and blue, each already multiplied by the alpha that follows them.
pub type Pixel = [u8; 4];

#[derive(Clone)]
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    /// Row by row from the top.
    pub data: Vec<Pixel>,
}

pub fn opaque(Rgb([red, green, blue]): Rgb) -> Pixel {
    [red, green, blue, 255]
}

/// `level` 255ths of the way from `under` to `over`.
#[inline]
pub fn mixed(under: Pixel, over: Pixel, level: u8) -> Pixel {
    const TWO_CHANNELS: u32 = 0x00ff_00ff;
    let share = u32::from(level) + u32::from(level >> 7);
    let two = |shift: u32| {
        let part = |pixel, share| ((u32::from_le_bytes(pixel) >> shift) & TWO_CHANNELS) * share;
        (((part(under, 256 - share) + part(over, share) + 0x0080_0080) >> 8) & TWO_CHANNELS)
            << shift
    };
    (two(0) | two(8)).to_le_bytes()
}

/// With its colour no longer multiplied by its alpha.
pub fn with_plain_alpha([red, green, blue, alpha]: Pixel) -> [u8; 4] {
    if alpha == 255 {
        return [red, green, blue, alpha];
    }
    let divisor = u32::from(alpha.max(1));
    let plain = |channel: u8| ((255 * u32::from(channel) + divisor / 2) / divisor).min(255) as u8;
    [plain(red), plain(green), plain(blue), alpha]
}

impl Pixels {
    pub fn filled(width: usize, height: usize, pixel: Pixel) -> Self {
        Self { width, height, data: vec![pixel; width * height] }
    }

    pub fn bytes(&self) -> &[u8] {
        self.data.as_flattened()
    }
}
