//! One language's messages, ready to say.

use std::collections::{BTreeSet, HashSet};
use std::fmt::{self, Display};
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;

use super::argument::{Argument, Noun};
use super::built_in;
use super::definitions::{Definition, Definitions};
use super::number::{NumberFormat, fluent_number, format_value};
use super::tag::Tag;
use crate::error::{Error, Result, Warning};
use crate::text::capitalised;

static ENGLISH_FILE: LazyLock<Arc<FluentResource>> =
    LazyLock::new(|| parsed(built_in::ENGLISH.to_owned()));
static ENGLISH: LazyLock<Messages> =
    LazyLock::new(|| Messages::new(&Tag::english(), String::new(), Vec::new()));

pub(super) static FALLBACK: Language = Language::ENGLISH;

/// The words of one language. It is cheap to clone, and English is parsed only when first used.
#[derive(Clone, Default)]
pub struct Language(Option<Arc<Messages>>);

struct Messages {
    tag: Tag,
    /// All that is laid over English.
    own: Arc<FluentResource>,
    own_ids: HashSet<String>,
    bundle: FluentBundle<Arc<FluentResource>>,
    /// The name of every attribute of any noun.
    forms: BTreeSet<String>,
    grouped: NumberFormat,
    ungrouped: NumberFormat,
    is_right_to_left: bool,
    warnings: Vec<Warning>,
}

/// The text was checked when it was loaded.
fn parsed(text: String) -> Arc<FluentResource> {
    Arc::new(FluentResource::try_new(text).unwrap_or_else(|(well_formed_part, _)| well_formed_part))
}

impl Messages {
    fn new(tag: &Tag, own_text: String, warnings: Vec<Warning>) -> Self {
        let (own, identifier, is_right_to_left) =
            (parsed(own_text), tag.identifier(), tag.is_right_to_left());
        let mut bundle = FluentBundle::new_concurrent(vec![identifier.clone()]);
        bundle.add_resource_overriding(ENGLISH_FILE.clone());
        bundle.add_resource_overriding(own.clone());
        // The marks that keep `a1` and `-3` whole in a right-to-left sentence are noise in others.
        bundle.set_use_isolating(is_right_to_left);
        bundle.set_formatter(Some(format_value));
        let functions = bundle.add_builtins().and_then(|()| {
            bundle.add_function("CAPITAL", |values, _| match values {
                [FluentValue::String(text)] => capitalised(text).into(),
                _ => values.first().map_or(FluentValue::Error, FluentValue::into_owned),
            })
        });
        // Only a message with a function's name can clash, and it is reported as unknown.
        drop(functions);
        let definitions = ENGLISH_FILE.entries().chain(own.entries()).filter_map(Definition::of);
        Self {
            tag: tag.clone(),
            own_ids: own
                .entries()
                .filter_map(Definition::of)
                .filter(|it| !it.is_term)
                .map(|it| it.id.to_owned())
                .collect(),
            forms: definitions
                .flat_map(|it| it.attributes)
                .map(|it| it.id.name.to_owned())
                .collect(),
            grouped: NumberFormat::new(&identifier, true),
            ungrouped: NumberFormat::new(&identifier, false),
            own,
            bundle,
            is_right_to_left,
            warnings,
        }
    }

    fn format(&self, pattern: &Pattern<&str>, values: &FluentArgs) -> Result<String> {
        let mut faults = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(values), &mut faults);
        faults.first().map_or(Ok(text.into_owned()), |fault| Err(Error::input(fault.to_string())))
    }
}

impl Language {
    pub const ENGLISH: Self = Self(None);

    /// `own_text` is Fluent, to lay over English. [`Self::own_text`] gives it back.
    pub fn new(tag: &Tag, own_text: String, warnings: Vec<Warning>) -> Self {
        let is_plain_english = own_text.is_empty() && *tag == Tag::english();
        Self((!is_plain_english).then(|| Arc::new(Messages::new(tag, own_text, warnings))))
    }

    fn messages(&self) -> &Messages {
        self.0.as_deref().unwrap_or_else(|| &ENGLISH)
    }

    pub fn tag(&self) -> &Tag {
        &self.messages().tag
    }

    pub fn own_text(&self) -> &str {
        self.0.as_ref().map_or("", |messages| messages.own.source())
    }

    pub fn is_right_to_left(&self) -> bool {
        self.0.as_ref().is_some_and(|messages| messages.is_right_to_left)
    }

    /// Of the messages that its files lack, or have in vain.
    pub fn warnings(&self) -> &[Warning] {
        self.0.as_ref().map_or(&[], |messages| &messages.warnings)
    }

    pub fn has(&self, id: &str) -> bool {
        self.messages().bundle.has_message(id)
    }

    /// Its messages and terms, with the English that it falls back on.
    pub(super) fn definitions(&self) -> Definitions<'_> {
        Definitions::of(ENGLISH_FILE.entries().chain(self.messages().own.entries()))
    }

    pub fn ids(&self) -> BTreeSet<&str> {
        self.definitions().all().filter(|it| !it.is_term).map(|it| it.id).collect()
    }

    /// A message that this language lacks is said in English, with English plurals and numbers.
    pub(super) fn speaker_of(&self, id: &str) -> &Self {
        match &self.0 {
            Some(own) if !own.own_ids.contains(id) && !own.tag.is_english() => &FALLBACK,
            _ => self,
        }
    }

    /// A message that has no variables.
    pub fn text(&self, id: &str) -> String {
        self.say(id, &[])
    }

    /// The `say!` macro is the short way to call this.
    pub fn say(&self, id: &str, arguments: &[(&str, Argument)]) -> String {
        // Each file was checked against the English, and the tests say every English message.
        let said = self.try_say(id, arguments);
        debug_assert!(said.is_ok(), "{said:?}");
        said.unwrap_or_else(|_| id.to_owned())
    }

    /// For an id and arguments that a user chose.
    pub fn try_say(&self, id: &str, arguments: &[(&str, Argument)]) -> Result<String> {
        let speaker = self.speaker_of(id);
        let pattern = speaker.messages().bundle.get_message(id).and_then(|it| it.value());
        let said = pattern.map(|it| speaker.messages().format(it, &speaker.values(arguments)));
        let said = said.unwrap_or_else(|| Err(Error::input("it has no text")));
        said.map_err(|error| error.within(&format!("the message \"{id}\"")))
    }

    fn values(&self, arguments: &[(&str, Argument)]) -> FluentArgs<'static> {
        let mut values = FluentArgs::new();
        for &(name, ref argument) in arguments {
            match argument {
                Argument::Text(text) => values.set(name.to_owned(), text.clone()),
                Argument::Number(digits) => values.set(name.to_owned(), fluent_number(digits)),
                Argument::Noun(noun) => {
                    self.forms_of(name, noun)
                        .into_iter()
                        .for_each(|(name, text)| values.set(name, text));
                }
            }
        }
        values
    }

    pub fn noun(&self, noun: &Noun) -> String {
        self.say(&noun.id, &noun.arguments)
    }

    /// The variables that `noun` gives under `name`. A form that it lacks is its plain one.
    pub fn forms_of(&self, name: &str, noun: &Noun) -> Vec<(String, String)> {
        let (plain, speaker) = (self.noun(noun), self.speaker_of(&noun.id));
        let (message, values) =
            (speaker.messages().bundle.get_message(&noun.id), speaker.values(&noun.arguments));
        let form = |form: &String| {
            let attribute = message.as_ref().and_then(|message| message.get_attribute(form));
            let text = attribute.and_then(|it| speaker.messages().format(it.value(), &values).ok());
            (format!("{name}-{form}"), text.unwrap_or_else(|| plain.clone()))
        };
        self.messages().forms.iter().map(form).chain([(name.to_owned(), plain.clone())]).collect()
    }

    /// `1234.5`, or `1,234.5`, as `1.234,5`. What follows the number is kept.
    pub fn number(&self, english: impl Display) -> String {
        self.messages().grouped.format(&english.to_string())
    }

    /// The same with no separator between thousands, as for the number of a square.
    pub fn ungrouped_number(&self, english: impl Display) -> String {
        self.messages().ungrouped.format(&english.to_string())
    }

    /// `12.5` as `12.5%`.
    pub fn percent(&self, hundredths: impl Display) -> String {
        self.say("percent", &[("number", Argument::Text(self.ungrouped_number(hundredths)))])
    }

    /// `Start: a1`.
    pub fn labelled(&self, label: &str, value: impl Display) -> String {
        let [label, value] = [label.to_owned(), value.to_string()].map(Argument::Text);
        self.say("label-with-value", &[("label", label), ("value", value)])
    }

    /// `a, b, c`.
    pub fn separated(&self, items: impl IntoIterator<Item: ToString>) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        items.join(&self.text("list-separator"))
    }

    /// `a, b and c`.
    pub fn listed(&self, items: impl IntoIterator<Item: ToString>) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        let [most, last] = [self.separated(items), last].map(Argument::Text);
        self.say("list-and", &[("most", most), ("last", last)])
    }

    /// Whole sentences, one after another.
    pub fn paragraph(&self, sentences: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(sentences).join(&self.text("sentence-separator"))
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Language({})", self.tag())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn language(tag: &str, text: &str) -> Language {
        Language::new(&Tag::parse(tag).unwrap(), text.to_owned(), Vec::new())
    }

    #[test]
    fn numbers_have_each_language_s_separators() {
        let written = |tag| language(tag, "").number("-1234567.50");
        assert_eq!(written("en"), "-1,234,567.50");
        assert_eq!(written("de"), "-1.234.567,50");
        assert_eq!(written("fr"), "-1\u{202f}234\u{202f}567,50");
        assert_eq!(language("es", "").number(2015), "2015");
        assert_eq!(language("de", "").number("8.4×10²⁵"), "8,4×10²⁵");
    }

    #[test]
    fn a_count_of_any_length_keeps_its_digits_and_its_plural() {
        let russian =
            language("ru", "n = { $n } { $n ->\n [one] ход\n [few] хода\n *[many] ходов\n }");
        let said = |n: &str| {
            russian.say("n", &[("n", Argument::Number(n.to_owned()))]).replace('\u{a0}', " ")
        };
        assert_eq!(said("21"), "21 ход");
        assert_eq!(said("11"), "11 ходов");
        assert_eq!(said("19591828170979903"), "19 591 828 170 979 903 хода");
        assert!(said(&format!("{}01", "9".repeat(400))).ends_with("901 ход"));
    }

    #[test]
    fn a_missing_message_has_english_plurals() {
        let one = [("count", Argument::Number("1".to_owned()))];
        assert_eq!(language("ja", "").say("count-of-square", &one), "1 square");
    }
}
