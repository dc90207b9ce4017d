//! The playground's form, made from the declarations of the settings and the figure options.

use serde::Serialize;

use crate::catalog::Kind;
use crate::figure::{Options, StyleKeys};
use crate::problem::setting::{DeclaredSetting, Form, Lines, Reader, as_typed};

/// The settings that are not folded away, in order, each with some values that are worth a tap.
const COMMON: [(&str, &[&str]); 16] = [
    ("piece", &["camel", "zebra", "king", "knight+wazir"]),
    ("pieces", &["knight, knight, knight", "queen, queen", "knight, zebra"]),
    ("board", &[]),
    ("size", &[]),
    ("radius", &[]),
    ("squares", &[]),
    ("start", &[]),
    ("target", &[]),
    ("turns", &[]),
    ("runs", &[]),
    ("symmetry", &[]),
    ("closed", &[]),
    ("rank", &["not is_prime(n)", "distance2", "divisors(n)"]),
    ("only", &["not crosses", "turns", "n % 7 != 0"]),
    ("shape", &[]),
    ("given", &[]),
];

/// What the form first holds, where a kind's default would be slow or refused.
const STARTING_VALUES: [(&str, &str, &str); 3] =
    [("atlas", "radius", "20"), ("odds", "size", "5x5"), ("count", "size", "5x5")];

#[derive(Serialize)]
pub struct PlaygroundForm {
    kinds: Vec<KindFields>,
    figure: Vec<FormField>,
    style: Vec<FormField>,
}

#[derive(Serialize)]
struct KindFields {
    name: &'static str,
    common: Vec<FormField>,
    more: Vec<FormField>,
}

#[derive(Serialize)]
struct FormField {
    name: &'static str,
    help: &'static str,
    /// `switch`, `choice`, `text`, `lines` that keep their ends, or a `list` with a value a line.
    form: &'static str,
    choices: Vec<&'static str>,
    /// Its default as it would be typed, or nothing.
    usual: String,
    value: &'static str,
    suggestions: &'static [&'static str],
}

/// A page can read no file, and has just the site's language.
pub fn is_offered(setting: &DeclaredSetting) -> bool {
    setting.form != Form::One("FILE") && setting.name != "language"
}

impl PlaygroundForm {
    pub fn new() -> Self {
        let (options, keys) = (Reader::declarations(Options::read), Reader::names(StyleKeys::read));
        let options = options.0.iter().filter(|it| is_offered(it) && it.name != "view");
        let (style, figure) = options.map(FormField::of).partition(|it| keys.contains(&it.name));
        Self { kinds: Kind::all().iter().map(KindFields::of).collect(), figure, style }
    }
}

impl KindFields {
    fn of(kind: &Kind) -> Self {
        let mut more: Vec<_> =
            kind.settings().iter().filter(|it| is_offered(it)).map(FormField::of).collect();
        let common = COMMON.iter().filter_map(|&(name, suggestions)| {
            let field = more.remove(more.iter().position(|field| field.name == name)?);
            let starting = STARTING_VALUES.iter().find(|it| (it.0, it.1) == (kind.name(), name));
            Some(FormField { suggestions, value: starting.map_or("", |it| it.2), ..field })
        });
        Self { name: kind.name(), common: common.collect(), more }
    }
}

impl FormField {
    fn of(setting: &DeclaredSetting) -> Self {
        let usual = setting.default().map(|json| as_typed(&setting.form, json).join(", "));
        Self {
            name: setting.name,
            help: setting.help,
            form: match setting.form {
                Form::Switch => "switch",
                Form::Choice(_) => "choice",
                Form::One(Lines::PLACEHOLDER) => "lines",
                // Their values may hold commas.
                Form::Many(placeholder) if placeholder.contains(['=', '|']) => "list",
                _ => "text",
            },
            choices: setting.choices().to_vec(),
            usual: usual.unwrap_or_default(),
            value: "",
            suggestions: &[],
        }
    }
}
