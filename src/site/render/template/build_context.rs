//! All that a page can draw on. It is the same for every page of one build.

use std::path::PathBuf;
use std::sync::OnceLock;

use minijinja::Value;

use crate::figure::Style;
use crate::problem::setting::Settings;
use crate::site::read::{SiteConfig, TemplateSources};
use crate::site::render::relink::ContentAddresses;
use crate::site::solve::cache::Cache;
use crate::site::solve::figures::FigureCache;
use crate::site::solve::problems::Problems;

/// About half a second of template instructions, for one page.
pub const FUEL: u64 = 20_000_000;

pub struct BuildContext {
    pub site: SiteConfig,
    /// The project's `[style]`, if it has one.
    pub widget_style: Option<Style>,
    /// What lies beneath every figure's options: that style, and the site's language.
    pub figure_style: Settings,
    pub problems: Problems,
    pub content_folder: PathBuf,
    pub content: ContentAddresses,
    /// The listed pages, in order, once they have all been read.
    pub pages: OnceLock<Vec<Value>>,
    pub sources: TemplateSources,
    pub figures: FigureCache,
    pub cache: Cache,
    pub is_preview: bool,
}

impl BuildContext {
    /// What leads to the top of the site from any address, if that is known.
    pub fn absolute_root(&self) -> Option<&str> {
        if self.is_preview { Some("/") } else { self.site.base_url.as_deref() }
    }
}
