//! A finished figure, and the formats that it is written in.

#[cfg(feature = "raster")]
mod bitmap;
mod drawing;
#[cfg(feature = "raster")]
mod fallback;
mod figure;
#[cfg(feature = "raster")]
mod glyph;
mod lettering;
mod motion;
#[cfg(feature = "raster")]
mod outlines;
#[cfg(feature = "raster")]
mod pdf;
#[cfg(feature = "raster")]
mod pixels;
mod raster;
#[cfg(feature = "raster")]
mod shaping;
#[cfg(feature = "raster")]
mod surface;
mod vector;
mod xml;

pub use figure::Figure;
