//! The 404 page, which a host shows at any depth, where relative links would lead astray.

use super::relink::made_absolute;
use crate::site::common::address::Target;
use crate::site::common::files::{Contents, File};
use crate::site::common::html::{AttributeRole, visit_attributes};

const SCRIPT: &str = "assets/not-found.js";

/// `html` as a page that works at any address. `root` is the site's, if that is known.
pub fn portable(html: &str, root: Option<&str>, theme: &[File]) -> String {
    if let Some(root) = root {
        return made_absolute(html, root, |_| true);
    }
    // Most sites are at the top of their host. For the others, the script finds the folder.
    let mut html = made_absolute(html, "/", |link| link.role == AttributeRole::Hyperlink);
    let script = text_of(SCRIPT, theme).unwrap_or_default();
    let end_of_head = html.find("</head>").unwrap_or(html.len());
    html.insert_str(end_of_head, &format!("<script type=\"module\">\n{script}</script>\n"));
    // Before the style sheets, so that any which do load keep their order.
    if let Some(first_link) = html.find("<link") {
        html.insert_str(first_link, &format!("<style>\n{}</style>\n", theme_styles(&html, theme)));
    }
    html
}

/// The rules of the theme's style sheets that `html` links to.
fn theme_styles(html: &str, theme: &[File]) -> String {
    let mut styles = String::new();
    visit_attributes(html, |link| {
        if link.role == AttributeRole::Resource
            && let Some(Target { address: Some(address), .. }) = Target::of("", link.value)
            && address.ends_with(".css")
            && let Some(rules) = text_of(&address, theme)
        {
            styles += &rules.replace("</", "<\\/");
        }
    });
    styles
}

fn text_of<'a>(address: &str, theme: &'a [File]) -> Option<&'a str> {
    match &theme.iter().find(|file| file.address == address)?.contents {
        Contents::Bytes(bytes) => str::from_utf8(bytes).ok(),
        _ => None,
    }
}
