//! Numbers with a language's own digits and separators.

use fluent_bundle::FluentValue;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_decimal::options::GroupingStrategy;
use icu_locale::Locale;
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use unic_langid::LanguageIdentifier;

/// Fluent holds a number as an `f64`, which is exact up to this length.
pub const MOST_EXACT_DIGITS: usize = 15;

pub struct NumberFormat(DecimalFormatter);

impl NumberFormat {
    pub fn new(language: &LanguageIdentifier, is_grouped: bool) -> Self {
        let locale = language.to_string().parse().unwrap_or(Locale::UNKNOWN);
        let grouping = if is_grouped { GroupingStrategy::Auto } else { GroupingStrategy::Never };
        let formatter = DecimalFormatter::try_new(locale.into(), grouping.into());
        Self(formatter.expect("the compiled data has a format for any locale"))
    }

    /// Rewrites the number that `english` begins with, as in `1,234.5` or `8.4×10²⁵`.
    pub fn format(&self, english: &str) -> String {
        let rest = english.trim_start_matches(|sign| matches!(sign, '0'..='9' | '.' | ',' | '-'));
        match english[..english.len() - rest.len()].replace(',', "").parse::<Decimal>() {
            Ok(number) => self.0.format(&number).to_string() + rest,
            Err(_) => english.to_owned(),
        }
    }
}

impl Memoizable for NumberFormat {
    type Args = (bool,);
    type Error = ();

    fn construct(language: LanguageIdentifier, (is_grouped,): (bool,)) -> Result<Self, ()> {
        Ok(Self::new(&language, is_grouped))
    }
}

/// `english` as a value that chooses a plural form and prints with all its digits.
pub fn fluent_number(english: &str) -> FluentValue<'static> {
    let digits = english.replace(',', "");
    let is_numeral = digits.bytes().all(|sign| matches!(sign, b'0'..=b'9' | b'.' | b'-'));
    match digits.parse::<FluentNumber>() {
        Ok(number) if is_numeral && digits.len() <= MOST_EXACT_DIGITS => number.into(),
        // No plural rule looks past the last six digits. Of a number's options, only the currency
        // can carry text, so the exact digits travel there.
        Ok(_) if is_numeral => {
            let ending = digits[digits.len() - 6..].parse::<f64>().unwrap_or_default();
            let value = if digits.contains('.') { 2.5 } else { 1e9 + ending };
            let options = FluentNumberOptions { currency: Some(digits), ..Default::default() };
            FluentNumber::new(value, options).into()
        }
        _ => english.to_owned().into(),
    }
}

/// How a message prints a number.
pub fn format_value(value: &FluentValue, formats: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let digits = number.options.currency.clone().unwrap_or_else(|| number.as_string().into());
    let format = |format: &NumberFormat| format.format(&digits);
    formats.with_try_get((number.options.use_grouping,), format).ok()
}
