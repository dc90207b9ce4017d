//! Gives every heading an id and a link to itself.

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Tag};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Diagnostics;
use super::ids::Ids;
use crate::error::Error;
use crate::language::Language;
use crate::site::common::html::escaped;
use crate::text::{plain, quoted};

#[derive(Clone, Debug, Serialize)]
pub struct Heading {
    pub level: u8,
    pub id: String,
    pub text: String,
}

/// A heading that has no id yet.
#[derive(Default)]
pub struct FoundHeading {
    /// The indexes of the events that start and end it.
    pub start: usize,
    pub end: usize,
    pub span: Range<usize>,
    /// With formulas as readable text.
    pub text: String,
    /// With formulas as LaTeX, from which its id is made.
    pub written: String,
    pub ends_in_plain_braces: bool,
}

/// The place of the `}` that ends `heading`, if its braces are text and not attributes.
pub fn plain_closing_brace(heading: &str) -> Option<usize> {
    let heading = heading.trim_end();
    let without_underline = heading.rsplit_once('\n').map_or(heading, |(text, _)| text).trim_end();
    let (_, inside) = without_underline.strip_suffix('}')?.rsplit_once('{')?;
    let is_name =
        |name: &str| name.starts_with(|first: char| first.is_alphabetic() || first == '_');
    let is_attribute = |word: &str| match word.split_at_checked(1) {
        Some(("#", id)) => !id.is_empty() && !id.ends_with(','),
        Some((".", class)) => is_name(class),
        _ => word.split_once('=').is_some_and(|(key, value)| {
            is_name(key) && !value.is_empty() && !value.contains(',') && key.chars().all(is_in_slug)
        }),
    };
    let words = || inside.split_ascii_whitespace();
    let are_attributes = words().any(|word| word.strip_prefix('#').is_some_and(is_name))
        || (words().next().is_some() && words().all(is_attribute));
    let is_markup = inside.contains(['}', '<', '>', '\\', '\n']);
    (!are_attributes && !is_markup).then_some(without_underline.len() - 1)
}

/// Sets the ids in `events`, and gives the headings in order.
pub fn anchor(
    events: &mut [Event],
    found: &[FoundHeading],
    ids: &mut Ids,
    language: &Language,
    diagnostics: &mut Diagnostics,
) -> Vec<Heading> {
    let label = escaped(&language.text("heading-link")).to_string();
    let chosen: Vec<Option<String>> =
        found.iter().map(|heading| chosen_id(&events[heading.start])).collect();
    // All of these are taken first, so that none goes to another heading.
    let short_ids = short_ids(found, &chosen);
    let are_free: Vec<bool> = short_ids.iter().map(|id| ids.take(id)).collect();

    let mut headings = Vec::with_capacity(found.len());
    for (index, (heading, short_id)) in found.iter().zip(short_ids).enumerate() {
        let (is_free, as_typed) = (are_free[index], slug(&heading.written, is_in_full_slug));
        let full_slug =
            if as_typed.is_ascii() { as_typed.clone() } else { as_typed.nfc().collect() };
        let mut aliases = Vec::new();
        let id = match &chosen[index] {
            Some(_) if is_free => short_id,
            Some(wanted) => {
                let id = ids.take_like(wanted);
                let message = format!(
                    "the id {} is in use, so this heading has {}",
                    quoted(wanted),
                    quoted(&id)
                );
                diagnostics.warnings.push((Error::input(message), heading.span.clone()));
                id
            }
            None if is_free && full_slug == short_slug(heading) => short_id,
            None => {
                if is_free {
                    aliases.push(short_id);
                }
                ids.take_like(&full_slug)
            }
        };
        if as_typed != full_slug && ids.take(&as_typed) {
            aliases.push(as_typed);
        }
        let Event::Start(Tag::Heading { id: slot, level, attrs, .. }) = &mut events[heading.start]
        else {
            continue;
        };
        let level = *level;
        attrs.retain(|(key, _)| &**key != "id");
        *slot = Some(id.clone().into());
        events[heading.end] = Event::Html(closing_html(level, &id, &aliases, &label).into());
        headings.push(Heading { level: level as u8, id, text: plain(heading.text.trim()) });
    }
    headings
}

fn chosen_id(start: &Event) -> Option<String> {
    let Event::Start(Tag::Heading { id, attrs, .. }) = start else { return None };
    let as_attribute = || attrs.iter().find(|(key, _)| &**key == "id")?.1.as_ref();
    id.as_ref().or_else(as_attribute).map(ToString::to_string)
}

/// The ids that version 0.1 gave, to which other sites may link. Each stays, as the id or beside it.
fn short_ids(found: &[FoundHeading], chosen: &[Option<String>]) -> Vec<String> {
    let mut ids = Ids::default();
    for id in chosen.iter().flatten() {
        ids.take(id);
    }
    let id_of = |(heading, chosen): (_, &Option<String>)| {
        chosen.clone().unwrap_or_else(|| ids.take_like(&short_slug(heading)))
    };
    found.iter().zip(chosen).map(id_of).collect()
}

/// Without combining marks, closing braces or a space for the end of a line.
fn short_slug(heading: &FoundHeading) -> String {
    let braces = heading.written.rfind('{').filter(|_| heading.ends_in_plain_braces);
    slug(&heading.written[..braces.unwrap_or(heading.written.len())], is_in_slug)
}

/// As GitHub makes them, so that links between Markdown files work in both places.
fn slug(text: &str, is_kept: fn(char) -> bool) -> String {
    let spaced = text.trim().chars().map(|letter| if letter == '\t' { ' ' } else { letter });
    let kept: String = spaced.filter(|&letter| is_kept(letter)).collect();
    if kept.is_empty() {
        "section".to_owned()
    } else {
        kept.to_lowercase().replace([' ', '\n'], "-")
    }
}

fn is_in_slug(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, ' ' | '-' | '_')
}

fn is_in_full_slug(letter: char) -> bool {
    // A variation selector is a mark too, but of an emoji, which is left out.
    let is_mark = is_combining_mark(letter) && !('\u{fe00}'..='\u{fe0f}').contains(&letter);
    is_in_slug(letter) || is_mark || letter == '\n'
}

fn closing_html(level: HeadingLevel, id: &str, aliases: &[String], label: &str) -> String {
    let mut html = String::new();
    for alias in aliases {
        html.extend(["<span id=\"", &escaped(alias), "\"></span>"]);
    }
    if level != HeadingLevel::H1 {
        html.extend(["<a class=\"anchor\" href=\"#", &escaped(&id.replace('%', "%25"))]);
        html.extend(["\" aria-label=\"", label, "\"></a>"]);
    }
    format!("{html}</{level}>\n")
}
