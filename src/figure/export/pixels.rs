//! An image in memory, and the laying of colours and other images over it.

use std::ops::Range;

use kurbo::Rect;

use crate::figure::style::Rgb;

/// Pixels are worked on in blocks of this many, side by side.
pub const BLOCK: usize = 8;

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

    #[inline]
    pub fn run(&mut self, row: usize, columns: Range<usize>) -> &mut [Pixel] {
        &mut self.data[row * self.width + columns.start..row * self.width + columns.end]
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

    /// Stretches `image` over `area`. Each pixel takes the mean of what it covers, or with
    /// `has_hard_edges` what lies at its centre.
    pub fn overlay(&mut self, image: &Self, area: Rect, has_hard_edges: bool) {
        let (left, across) = sources(area.x0..area.x1, self.width, image.width, has_hard_edges);
        let (top, down) = sources(area.y0..area.y1, self.height, image.height, has_hard_edges);
        let (mut blended, mut stretched) = (vec![[0.0; 4]; image.width], Vec::new());
        for (at, rows) in down.iter().enumerate() {
            if at == 0 || down[at - 1] != *rows {
                blended.fill([0.0; 4]);
                for &(row, weight) in rows {
                    for (sum, pixel) in blended.iter_mut().zip(&image.data[row * image.width..]) {
                        *sum = with_added(*sum, pixel.map(f32::from), weight);
                    }
                }
                let add = |sum, &(column, weight): &(usize, f32)| {
                    with_added(sum, blended[column], weight)
                };
                let mean = |columns: &Sources| columns.iter().fold([0.5; 4], add).map(|n| n as u8);
                stretched = across.iter().map(mean).collect();
            }
            for (under, &over) in
                self.run(top + at, left..left + across.len()).iter_mut().zip(&stretched)
            {
                *under = match over[3] {
                    255 => over,
                    alpha => {
                        let left = mixed(*under, [0; 4], alpha);
                        std::array::from_fn(|channel| left[channel].saturating_add(over[channel]))
                    }
                };
            }
        }
    }
}

#[inline(always)]
fn mix_each(pixels: &mut [Pixel], colour: Pixel, levels: &[u8]) {
    for (pixel, &level) in pixels.iter_mut().zip(levels) {
        *pixel = mixed(*pixel, colour, level);
    }
}

fn with_added(sum: [f32; 4], more: [f32; 4], weight: f32) -> [f32; 4] {
    std::array::from_fn(|channel| sum[channel] + weight * more[channel])
}

/// The rows or columns of an image that one pixel shows, each with its weight.
type Sources = Vec<(usize, f32)>;

/// With `count` columns spread over `span`: the first pixel of `room` that they reach, and the
/// sources of each from there on.
fn sources(span: Range<f64>, room: usize, count: usize, is_hard: bool) -> (usize, Vec<Sources>) {
    let pixels = room.min(span.start as usize)..room.min(span.end.ceil() as usize);
    let step = count as f64 / (span.end - span.start);
    let of_pixel = |pixel: usize| {
        let start = (pixel as f64 - span.start) * step;
        let (centre, end) = (start + 0.5 * step, start + step);
        if is_hard {
            let is_inside = (0.0..count as f64).contains(&centre);
            return Vec::from_iter(is_inside.then_some((centre as usize, 1.0)));
        }
        let weight = |at: usize| (end.min(at as f64 + 1.0) - start.max(at as f64)) / step;
        (start as usize..count.min(end.ceil() as usize)).map(|at| (at, weight(at) as f32)).collect()
    };
    (pixels.start, pixels.map(of_pixel).collect())
}
