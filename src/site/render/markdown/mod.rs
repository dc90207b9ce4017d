//! Markdown to HTML, with tables, footnotes and mathematics. It knows nothing of templates or files.

mod diagnostics;
mod dollars;
mod events;
mod footnotes;
mod headings;
mod ids;
mod literal;
mod math;
mod math_text;
mod structure;

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Tag, TagEnd, html};

pub use diagnostics::Diagnostics;
pub use headings::Heading;
pub use ids::Ids;
pub use literal::{literal, restored};
pub use math_text::mathml_text;
pub use structure::span_at;

use crate::language::Language;
use crate::site::common::edited_text::EditedText;
use crate::site::common::html::visit_attributes;
use crate::site::common::placeholder::Placeholder;
use events::{Events, MaskedMarkdown};

#[derive(Clone, Default)]
pub struct RenderedMarkdown {
    pub html: String,
    pub headings: Vec<Heading>,

    /// False if it surely has no link to another file.
    pub has_links: bool,
    pub has_formulas: bool,
    /// Whether it has no links, and no ids but those of its `headings`.
    pub is_plain: bool,
}

/// `ids` are those that the rest of the page has.
pub fn render(
    markdown: &str,
    mut ids: Ids,
    language: &Language,
) -> (RenderedMarkdown, Diagnostics) {
    let mut diagnostics = Diagnostics::default();
    let masked = MaskedMarkdown::new(markdown, &mut diagnostics);
    let Events { mut events, headings, html: own_html, has_links, .. } =
        masked.events(language, &mut diagnostics);

    let ids_outside = ids.count();
    ids.take_from(&own_html);
    let headings = headings::anchor(&mut events, &headings, &mut ids, language, &mut diagnostics);

    let mut page = String::with_capacity(markdown.len() * 3 / 2);
    html::push_html(&mut page, footnotes::arranged(events, &mut ids, language).into_iter());
    // A long line of code scrolls, as a wide table does.
    if page.contains("<pre><code") {
        page = page.replace("<pre><code", "<pre tabindex=\"0\"><code");
    }
    let has_formulas = masked.has_formulas();
    let is_plain = !has_links && ids.count() == ids_outside + headings.len();
    (
        RenderedMarkdown { html: restored(page), headings, has_links, has_formulas, is_plain },
        diagnostics,
    )
}

/// The words of `markdown`, with none of its marks. A link to a figure has no number yet.
pub fn plain_text(markdown: &str, language: &Language) -> String {
    let mut diagnostics = Diagnostics::default();
    let masked = MaskedMarkdown::new(markdown, &mut diagnostics);
    let mut text = String::new();
    for event in masked.events(language, &mut diagnostics).events {
        match event {
            Event::Text(words) | Event::Code(words) => text += &words,
            Event::InlineHtml(html) if html.contains("<math") => text += &mathml_text(&html),
            Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph) => text.push(' '),
            _ => {}
        }
    }
    let references = Placeholder::Reference.find_all(&text).into_iter();
    let unnumbered = references.map(|(span, _)| (span, language.text("figure-unnumbered")));
    EditedText::new(text.trim_end(), unnumbered).text
}

/// The parts of some Markdown that are not prose, in order.
pub struct Verbatim {
    pub code: Vec<Range<usize>>,
    pub formulas: Vec<Range<usize>>,
}

pub fn verbatim(markdown: &str) -> Verbatim {
    let (structure, formulas) = dollars::read(markdown);
    Verbatim {
        formulas: formulas.into_iter().map(|formula| formula.span).collect(),
        code: structure.code,
    }
}

/// A formula as plain text, or as it was typed if it has a mistake. It has its dollar signs.
pub fn formula_text(formula: &str) -> String {
    let (_, formulas) = dollars::read(formula);
    let mathml = math::convert(formula, &formulas, &mut Diagnostics::default());
    match &mathml[..] {
        [Some(mathml)] => mathml_text(mathml),
        _ => formula.to_owned(),
    }
}

/// The address of each link and image, and where it is written.
pub fn links(markdown: &str) -> Vec<(String, Range<usize>)> {
    let masked = MaskedMarkdown::new(markdown, &mut Diagnostics::default());
    let (mut events, mut links) = (masked.parser().into_offset_iter(), Vec::new());
    while let Some((event, span)) = events.next() {
        match event {
            Event::Start(
                Tag::Link { link_type, dest_url, id, .. }
                | Tag::Image { link_type, dest_url, id, .. },
            ) => {
                let definition = events
                    .reference_definitions()
                    .get(&id)
                    .filter(|_| link_type != LinkType::Inline);
                let span = definition.map_or(span, |definition| definition.span.clone());
                let written = markdown[span.clone()].rfind(&*dest_url).map(|at| span.start + at);
                links.push((
                    dest_url.to_string(),
                    written.map_or(span, |at| at..at + dest_url.len()),
                ));
            }
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => {
                visit_attributes(&markdown[span.clone()], |link| {
                    if link.is_link() {
                        links.push((
                            link.value.to_owned(),
                            span.start + link.span.start..span.start + link.span.end,
                        ));
                    }
                });
            }
            _ => {}
        }
    }
    links
}
