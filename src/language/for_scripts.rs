//! Messages as JSON, in the form that `say` in a page's script reads.

use std::cell::LazyCell;

use fluent_syntax::ast::{CallArguments, Expression, Pattern, PatternElement, Variant, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde_json::{Map, Value as Json, json};

use super::definitions::{Definitions, Inline, Reference};
use super::messages::{FALLBACK, Language};

impl Language {
    /// Each of `ids`, with the tag that its plurals follow, and with what it refers to written out.
    pub fn for_scripts<'a>(&'a self, ids: impl IntoIterator<Item = &'a str>) -> Map<String, Json> {
        let writer_of =
            |it: &'a Self| Writer { among: it.definitions(), isolates: it.is_right_to_left() };
        let (own, english) =
            (LazyCell::new(|| writer_of(self)), LazyCell::new(|| writer_of(&FALLBACK)));
        let entry = |id: &'a str| {
            let speaker = self.speaker_of(id);
            let writer: &Writer = if std::ptr::eq(speaker, self) { &own } else { &english };
            let text = writer.pattern(writer.among.message(id)?.value?);
            Some((id.to_owned(), json!([speaker.tag().identifier().to_string(), text])))
        };
        ids.into_iter().filter_map(entry).collect()
    }
}

struct Writer<'a> {
    among: Definitions<'a>,
    isolates: bool,
}

impl<'a> Writer<'a> {
    fn pattern(&self, pattern: &'a Pattern<&'a str>) -> Json {
        let part = |element: &'a PatternElement<&'a str>| match element {
            PatternElement::TextElement { value } => json!(value),
            PatternElement::Placeable { expression }
                if self.isolates && pattern.elements.len() > 1 =>
            {
                json!(["\u{2068}", self.expression(expression), "\u{2069}"])
            }
            PatternElement::Placeable { expression } => self.expression(expression),
        };
        match &pattern.elements[..] {
            [only] => part(only),
            elements => elements.iter().map(part).collect(),
        }
    }

    fn expression(&self, expression: &'a Expression<&'a str>) -> Json {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        let case = |variant: &'a Variant<&'a str>| match variant.key {
            VariantKey::Identifier { name } => json!([name, self.pattern(&variant.value)]),
            VariantKey::NumberLiteral { value } => {
                json!([number(value), self.pattern(&variant.value)])
            }
        };
        json!({
            "select": self.inline(selector),
            "cases": variants.iter().map(case).collect::<Json>(),
            "otherwise": variants.iter().position(|variant| variant.default),
        })
    }

    fn inline(&self, inline: &'a Inline<'a>) -> Json {
        let referred = || {
            let pattern = Reference::of(inline).and_then(|reference| self.among.find(reference));
            pattern.map_or(json!(""), |pattern| self.pattern(pattern))
        };
        match inline {
            Inline::StringLiteral { value } => json!(unescape_unicode_to_string(value)),
            Inline::NumberLiteral { value } => number(value),
            Inline::VariableReference { id } => json!({ "variable": id.name }),
            Inline::Placeable { expression } => self.expression(expression),
            Inline::MessageReference { .. } => referred(),
            Inline::TermReference { arguments, .. } => {
                json!({ "call": "term", "of": referred(), "options": self.options(arguments.as_ref()) })
            }
            Inline::FunctionReference { id, arguments } => {
                let of = arguments.positional.first().map(|value| self.inline(value));
                json!({ "call": id.name, "of": of, "options": self.options(Some(arguments)) })
            }
        }
    }

    fn options(&self, arguments: Option<&'a CallArguments<&'a str>>) -> Map<String, Json> {
        let named = arguments.into_iter().flat_map(|arguments| &arguments.named);
        named.map(|option| (option.name.name.to_owned(), self.inline(&option.value))).collect()
    }
}

fn number(literal: &str) -> Json {
    json!(literal.parse::<f64>().unwrap_or_default())
}
