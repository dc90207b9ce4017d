//! PNG and GIF.

mod animation;
mod band;
mod fill;
mod image;
mod painter;
mod pieces;
mod stretched;
mod stroke;

pub use animation::gif;
#[cfg(feature = "site")]
pub use image::card;
pub use image::png;
