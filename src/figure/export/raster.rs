//! A grid of inks as an image.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use png::{ColorType, Compression, Encoder, FilterType};

use crate::figure::ThemedColour;
use crate::figure::canvas::Raster;
use crate::figure::style::Rgb;

/// `raster` as a `data:` URL. Few colours are stored by index, which is much smaller.
pub fn data_url(raster: &Raster, colour: impl Fn(ThemedColour) -> Rgb) -> String {
    let (columns, times) = (raster.columns, raster.magnification);
    let size = ((times * columns) as u32, (times * raster.inks.len() / columns) as u32);
    let png = match indexed(&raster.inks) {
        Some((inks, indices)) => encode(size, &magnified(&indices, columns, times), |encoder| {
            let colours = colours(&inks, &colour);
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(
                colours.iter().flat_map(|colour| &colour[..3]).copied().collect::<Vec<_>>(),
            );
            encoder.set_trns(colours.iter().map(|colour| colour[3]).collect::<Vec<_>>());
            encoder.set_filter(FilterType::NoFilter);
        }),
        None => {
            let pixels = magnified(&colours(&raster.inks, &colour), columns, times);
            encode(size, pixels.as_flattened(), |encoder| encoder.set_color(ColorType::Rgba))
        }
    };
    format!("data:image/png;base64,{}", STANDARD.encode(png))
}

/// Red, green, blue and alpha for each ink. Where there is none, all four are zero.
pub fn colours(
    inks: &[Option<ThemedColour>],
    colour: impl Fn(ThemedColour) -> Rgb,
) -> Vec<[u8; 4]> {
    let opaque = |Rgb([red, green, blue])| [red, green, blue, 255];
    inks.iter().map(|ink| ink.map(&colour).map_or([0; 4], opaque)).collect()
}

/// `pixels`, in rows of `columns`, with each one repeated `times` each way.
pub fn magnified<T: Copy>(pixels: &[T], columns: usize, times: usize) -> Vec<T> {
    if times == 1 {
        return pixels.to_vec();
    }
    let widened =
        |row: &[T]| row.iter().flat_map(|&pixel| repeat_n(pixel, times)).collect::<Vec<_>>();
    pixels.chunks(columns).flat_map(|row| widened(row).repeat(times)).collect()
}

/// The distinct inks and each pixel's place among them, if there are at most 256.
fn indexed(pixels: &[Option<ThemedColour>]) -> Option<(Vec<Option<ThemedColour>>, Vec<u8>)> {
    let (mut inks, mut places) = (Vec::new(), BTreeMap::new());
    let mut indices = Vec::with_capacity(pixels.len());
    for run in pixels.chunk_by(|a, b| a == b) {
        let place = *places.entry(run[0]).or_insert_with(|| {
            inks.push(run[0]);
            inks.len() - 1
        });
        indices.resize(indices.len() + run.len(), u8::try_from(place).ok()?);
    }
    Some((inks, indices))
}

fn encode(
    (width, height): (u32, u32),
    data: &[u8],
    set_up: impl FnOnce(&mut Encoder<&mut Vec<u8>>),
) -> Vec<u8> {
    let mut png = Vec::new();
    let mut encoder = Encoder::new(&mut png, width, height);
    encoder.set_compression(Compression::Default);
    set_up(&mut encoder);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(data));
    written.expect("the data fits the size, and memory can be written to");
    png
}
