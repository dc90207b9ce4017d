//! The link under each figure to the playground, once it is known whether the site has one.

use std::sync::Arc;

use minijinja::context;

use super::template::playground::{LINK_TO_COME, MARK};
use super::template::{PageContext, Templates};
use crate::error::Result;
use crate::site::common::address::encoded;

/// The page of the site's playground. Of several, it is the first by address.
pub fn playground_among<'a>(pages: impl Iterator<Item = &'a PageContext>) -> Option<String> {
    pages
        .filter(|page| page.outputs().assets.contains(MARK))
        .map(|page| &page.address)
        .min()
        .cloned()
}

/// `html` with each figure's link to the page at `playground`, or with none if there is no such page.
pub fn with_links(
    html: String,
    playground: Option<&str>,
    page_context: &Arc<PageContext>,
    templates: &Templates,
) -> Result<String> {
    let (open, close) = LINK_TO_COME;
    if !html.contains(open) {
        return Ok(html);
    }
    let mut parts = html.split(open);
    let mut linked = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (fragment, rest) = part.split_once(close).unwrap_or(("", part));
        if let Some(playground) = playground {
            let link = context! { address => format!("{}#{fragment}", encoded(playground)) };
            linked += &templates.render("play/playground-link.html", page_context, link)?;
        }
        linked += rest;
    }
    Ok(linked)
}
