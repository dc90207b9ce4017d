//! A language from its layers: English, a built-in translation, and then a project's own files.

use std::fs;
use std::path::Path;

use fluent_syntax::parser;

use super::built_in::{ENGLISH, translation};
pub use super::check::MessageFile;
use super::check::{Checker, offset_in};
use super::definitions::{Definition, Definitions};
use super::messages::Language;
use super::tag::Tag;
use crate::error::{Error, Result, Warning, noted};
use crate::text::{counted, thousands};

/// The folder of a project's message files.
pub const LOCALES: &str = "locales";

const MOST_MISSING_NAMED: usize = 40;

/// Each message file in `project`, with its path from there, and the more general tags first.
pub fn own_file_names(project: &Path) -> Vec<(Result<Tag>, String)> {
    let entries = fs::read_dir(project.join(LOCALES)).into_iter().flatten().flatten();
    let mut names: Vec<String> =
        entries.filter_map(|it| it.file_name().into_string().ok()).collect();
    names.sort_by_key(|name| (name.len(), name.clone()));
    let tagged = |name: String| {
        let (stem, extension) = name.rsplit_once('.').filter(|_| !name.starts_with('.'))?;
        extension
            .eq_ignore_ascii_case("ftl")
            .then(|| (Tag::parse(stem), format!("{LOCALES}/{name}")))
    };
    names.into_iter().filter_map(tagged).collect()
}

/// The language `tag`, with `files` laid over what is built in, each over the one before.
pub fn load(tag: &Tag, files: &[MessageFile]) -> Result<Language> {
    let translation = translation(&tag.primary()).unwrap_or_default();
    if files.is_empty() && (tag.is_english() || !translation.is_empty()) {
        return Ok(Language::new(tag, translation.to_owned(), Vec::new()));
    }
    let mut faults = Vec::new();
    let parsed: Vec<_> = files.iter().filter_map(|file| noted(file.parse(), &mut faults)).collect();
    Error::all(faults.drain(..))?;
    let [english, translated] = [ENGLISH, translation]
        .map(|text| parser::parse(text).expect("the built-in messages are well formed"));
    let own_entries = || translated.body.iter().chain(parsed.iter().flat_map(|file| &file.body));
    let checker = Checker {
        english: Definitions::of(&english.body),
        layered: Definitions::of(english.body.iter().chain(own_entries())),
    };
    let checked = files.iter().zip(&parsed).map(|(file, parsed)| checker.check(file, parsed));
    let mut warnings: Vec<Warning> =
        checked.filter_map(|checked| noted(checked, &mut faults)).flatten().collect();
    Error::all(faults)?;

    if !tag.is_english() {
        let own = Definitions::of(own_entries());
        let wanted = english.body.iter().filter_map(Definition::of).filter(|it| it.is_public());
        let missing: Vec<&str> =
            wanted.map(|it| it.id).filter(|id| own.message(id).is_none()).collect();
        warnings.extend(missing_warning(tag, files.last(), &missing));
    }
    let texts = [translation].into_iter().chain(files.iter().map(|file| file.text.as_str()));
    Ok(Language::new(tag, texts.collect::<Vec<_>>().join("\n"), warnings))
}

/// `missing` are slices of the English file.
fn missing_warning(tag: &Tag, file: Option<&MessageFile>, missing: &[&str]) -> Option<Warning> {
    let Some(file) = file else {
        let error = Error::input(format!("there are no messages in \"{tag}\", so English is used"));
        let hint = format!("`knightgen template {tag}.ftl` copies out the English, to translate");
        return Some(error.with_hint(hint).into_warning());
    };
    let with_line = |id: &&str| {
        let before = &ENGLISH[..offset_in(ENGLISH, id).unwrap_or_default()];
        format!("{id} (line {})", before.matches('\n').count() + 1)
    };
    let mut names: Vec<String> = missing.iter().take(MOST_MISSING_NAMED).map(with_line).collect();
    if missing.len() > MOST_MISSING_NAMED {
        names.push(format!("and {} more", thousands(missing.len() - MOST_MISSING_NAMED)));
    }
    let (path, count, names) = (&file.path, counted(missing.len(), "message"), names.join(", "));
    let error = Error::input(format!("{path} is missing {count}, so English is used for: {names}"))
        .with_hint("the lines are those of the file that `knightgen template en.ftl` copies out");
    (!missing.is_empty()).then(|| error.into_warning())
}

#[cfg(test)]
mod tests {
    use super::super::built_in::{built_in_text, shipped_tags};
    use super::*;

    /// Under a tag that is not shipped, nothing lies beneath the file but English.
    #[test]
    fn every_shipped_language_has_every_message_and_no_fault() {
        for tag in shipped_tags() {
            let file = MessageFile { path: tag.to_owned(), text: built_in_text(tag).to_owned() };
            match load(&Tag::parse("qps").unwrap(), &[file]) {
                Ok(language) => {
                    assert_eq!(language.warnings().first().map(Warning::to_string), None)
                }
                Err(error) => panic!("{error}"),
            }
        }
    }
}
