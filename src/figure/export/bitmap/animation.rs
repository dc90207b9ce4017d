//! An animated GIF: the finished picture, which is its thumbnail, and then each stage of drawing it.

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::image;
use crate::error::{Error, Result};
use crate::figure::canvas::{Shape, Spot};
use crate::figure::export::drawing::Drawing;
use crate::figure::export::fallback::Fonts;
use crate::figure::export::pixels::{Pixel, Pixels};
use crate::text::over_limit;

const MOST_PIXELS: u64 = 4_000_000;

/// In hundredths of a second.
const DRAWING_TIME: usize = 800;
const FINISHED_TIME: usize = 300;
const LONGEST_STAGE: usize = 70;

/// Browsers slow down a frame that is any shorter.
const SHORTEST_STAGE: usize = 2;

/// The palette's last entry, for pixels that the frame before has right already.
const UNCHANGED: u8 = 255;

/// Frames are finished this many at a time, which bounds the memory that they take.
const FRAMES_AT_ONCE: usize = 8;

/// Each frame adds to the path of the one before, so that every line is drawn only once.
pub fn gif(drawing: &Drawing) -> Result<Vec<u8>> {
    drawing.check_can_animate()?;
    let (width, height) = image::size_at_scale(drawing, 1.0, MOST_PIXELS)?;
    let mut beneath = Pixels::filled(width, height, image::paper(drawing));
    let too_tall = |_| over_limit("the picture", u16::MAX, "pixels a side for a GIF");
    let size = (width as u16, u16::try_from(height).map_err(too_tall)?);
    let (fonts, shapes) = (Fonts::of(drawing), &drawing.scene.shapes);
    let paint = |shapes: &[Shape], pixels: &mut _| image::paint(drawing, shapes, &fonts, pixels);
    let mut finished = beneath.clone();
    paint(shapes, &mut finished);
    let palette = Quantiser::new(finished.bytes());

    let (moments, delays) = schedule(drawing);
    let (mut frames, mut before) = (vec![palette.indices(&finished.data)], f64::NEG_INFINITY);
    for moments in moments.chunks(FRAMES_AT_ONCE) {
        let mut unfinished = Vec::new();
        for &moment in moments {
            let is_new = |from: f64| before < from && from <= moment;
            paint(
                &selected(shapes, (false, 0.0), moment, &|(is_over, from)| {
                    !is_over && is_new(from)
                }),
                &mut beneath,
            );
            unfinished.push((moment, beneath.clone()));
            before = moment;
        }
        let finish = |(moment, mut pixels): (f64, Pixels)| {
            paint(
                &selected(shapes, (false, 0.0), moment, &|(is_over, from)| {
                    is_over && from <= moment
                }),
                &mut pixels,
            );
            palette.indices(&pixels.data)
        };
        frames.par_extend(unfinished.into_par_iter().map(finish));
    }
    if !moments.is_empty() {
        frames.push(frames[0].clone());
    }
    encode(size, &palette.colours, &frames, &delays)
        .map_err(|cause| Error::failure(format!("cannot make the GIF: {cause}")))
}

/// The moments to show between the first frame and the last, and how long every frame stays.
fn schedule(drawing: &Drawing) -> (Vec<f64>, Vec<usize>) {
    let all = moments_before_the_end(drawing);
    if all.is_empty() {
        return (all, vec![FINISHED_TIME]);
    }
    let (drawing_time, finished_time) = match drawing.options.duration {
        None => (DRAWING_TIME.min(all.len() * LONGEST_STAGE), FINISHED_TIME),
        Some(seconds) => {
            let whole = (100.0 * seconds).round() as usize;
            let finished = (whole / 5).min(FINISHED_TIME);
            (whole - finished, finished)
        }
    };
    let count = all.len().min(drawing_time / SHORTEST_STAGE);
    let mut delays = vec![finished_time / 3];
    delays.extend((0..count).map(|at| (at + 1) * drawing_time / count - at * drawing_time / count));
    delays.push(finished_time - delays[0]);
    ((0..count).map(|at| all[at * all.len() / count]).collect(), delays)
}

fn moments_before_the_end(drawing: &Drawing) -> Vec<f64> {
    let traced = drawing.scene.all_shapes().into_iter().filter_map(|shape| match shape {
        Shape::Timed(timing, _) | Shape::During(timing, _) if timing.from < timing.until => {
            Some(timing.from)
        }
        _ => None,
    });
    let mut moments: Vec<f64> = traced.collect();
    moments.sort_by(f64::total_cmp);
    moments.dedup();
    moments
}

/// Whether a shape lies over the path, and the moment from which it is whole.
type AnimationLayer = (bool, f64);

/// Those of `shapes` at `moment` whose layer is `wanted`, where `layer` is that of what holds them.
fn selected(
    shapes: &[Shape],
    layer: AnimationLayer,
    moment: f64,
    wanted: &dyn Fn(AnimationLayer) -> bool,
) -> Vec<Shape> {
    let within = |shapes, layer| selected(shapes, layer, moment, wanted);
    let group = |origin: Spot, scale, shapes| {
        vec![Shape::Group { origin, scale, shapes: within(shapes, layer) }]
    };
    let select = |shape| match shape {
        &Shape::Group { origin, scale, ref shapes } => group(origin, scale, shapes),
        Shape::Timed(timing, shapes) => within(shapes, (layer.0, timing.until)),
        Shape::OverPath(shapes) => within(shapes, (true, layer.1)),
        Shape::During(timing, shapes) if (timing.from..timing.until).contains(&moment) => {
            within(shapes, layer)
        }
        Shape::During(..) => Vec::new(),
        Shape::Moving(stops, shapes) => {
            let reached = stops.partition_point(|stop| stop.0 <= moment);
            group(stops[reached.saturating_sub(1)].1, 1.0, shapes)
        }
        _ if wanted(layer) => vec![shape.clone()],
        _ => Vec::new(),
    };
    shapes.iter().flat_map(select).collect()
}

struct Quantiser {
    colours: Vec<u8>,
    network: NeuQuant,
    paper: [u8; 4],
}

impl Quantiser {
    /// The paper keeps its exact colour, so that the figure has no edge against a page.
    fn new(rgba: &[u8]) -> Self {
        let paper = [rgba[0], rgba[1], rgba[2], rgba[3]];
        let inked: Vec<u8> =
            rgba.chunks_exact(4).filter(|&pixel| pixel != paper).flatten().copied().collect();
        let network = NeuQuant::new(3, 254, &[&paper[..], &inked].concat());
        let colours = [&network.color_map_rgb()[..], &paper[..3], &paper[..3]].concat();
        Self { colours, network, paper }
    }

    fn indices(&self, pixels: &[Pixel]) -> Vec<u8> {
        let mut known = FxHashMap::from_iter([(self.paper, UNCHANGED - 1)]);
        let mut indices = Vec::with_capacity(pixels.len());
        for run in pixels.chunk_by(|a, b| a == b) {
            let index = known.entry(run[0]).or_insert_with(|| self.network.index_of(&run[0]) as u8);
            indices.resize(indices.len() + run.len(), *index);
        }
        indices
    }
}

fn encode(
    (width, height): (u16, u16),
    colours: &[u8],
    frames: &[Vec<u8>],
    delays: &[usize],
) -> Result<Vec<u8>, gif::EncodingError> {
    let compressed = |(at, indices): (usize, &Vec<u8>)| {
        let changed = |(&now, &before): (&u8, &u8)| if now == before { UNCHANGED } else { now };
        let buffer = match at.checked_sub(1) {
            Some(before) => indices.iter().zip(&frames[before]).map(changed).collect(),
            None => indices.clone().into(),
        };
        let delay = delays[at] as u16;
        let (dispose, transparent) = (DisposalMethod::Keep, Some(UNCHANGED));
        let mut frame =
            Frame { width, height, buffer, delay, dispose, transparent, ..Frame::default() };
        frame.make_lzw_pre_encoded();
        frame
    };
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, width, height, colours)?;
    encoder.set_repeat(Repeat::Infinite)?;
    for frame in frames.par_iter().enumerate().map(compressed).collect::<Vec<_>>() {
        encoder.write_lzw_pre_encoded_frame(&frame)?;
    }
    drop(encoder);
    Ok(bytes)
}
