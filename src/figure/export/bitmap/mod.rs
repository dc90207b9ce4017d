//! PNG and GIF.

mod animation;
mod coverage;
mod image;
mod painter;

pub use animation::gif;
#[cfg(feature = "site")]
pub use image::card;
pub use image::png;
