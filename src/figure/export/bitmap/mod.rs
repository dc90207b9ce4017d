//! PNG and GIF.

mod animation;
mod band;
mod coverage;
mod image;
mod painter;
mod stretched;

pub use animation::gif;
#[cfg(feature = "site")]
pub use image::card;
pub use image::png;
