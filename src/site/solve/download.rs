//! The files of a figure that no page shows, and that take longest to draw.

use super::cache::Cache;
use crate::error::Result;
use crate::figure::Figure;
use crate::site::read::Format;

const CARD_SIZE: (u32, u32) = (1200, 630);

#[derive(Clone, Copy, Debug)]
pub enum Download {
    Png,
    Pdf,
    Gif,
    /// What social sites show for a page.
    Card,
}

impl Download {
    /// None for an SVG, which is drawn with the figure.
    pub fn of(format: Format) -> Option<Self> {
        match format {
            Format::Svg | Format::DarkSvg => None,
            Format::Png => Some(Self::Png),
            Format::Pdf => Some(Self::Pdf),
            Format::Gif => Some(Self::Gif),
        }
    }

    pub fn ending(self) -> &'static str {
        match self {
            Self::Png | Self::Card => ".png",
            Self::Pdf => ".pdf",
            Self::Gif => ".gif",
        }
    }

    /// What is kept under `key`, or else this file of the `figure`.
    pub fn fetch<'a>(
        self,
        cache: &Cache,
        key: &str,
        figure: impl FnOnce() -> Result<&'a Figure>,
    ) -> Result<Vec<u8>> {
        cache.bytes_or(key, || match self {
            Self::Png => figure()?.to_png(),
            Self::Pdf => figure()?.to_pdf(),
            Self::Gif => figure()?.to_gif(),
            Self::Card => figure()?.to_card(CARD_SIZE.0, CARD_SIZE.1),
        })
    }
}
