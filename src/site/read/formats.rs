//! The formats that a figure is written in.

use serde_json::Value as Json;

use crate::error::{Error, Result};
use crate::problem::setting::{Choice, Form, Value, items};

/// Each is named by the ending of its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    Svg,
    DarkSvg,
    Png,
    Pdf,
    Gif,
}

impl Choice for Format {
    const WHAT: &str = "format";
    const NAMES: &[(&str, Self)] = &[
        ("svg", Self::Svg),
        ("dark.svg", Self::DarkSvg),
        ("png", Self::Png),
        ("pdf", Self::Pdf),
        ("gif", Self::Gif),
    ];
}

/// At least one, each once.
#[derive(Clone, Debug)]
pub struct Formats(pub Vec<Format>);

impl Value for Formats {
    fn form() -> Form {
        Form::Many("FORMATS")
    }

    fn read(given: &Json) -> Result<Self> {
        let mut formats = items(given)?.iter().map(Format::read).collect::<Result<Vec<_>>>()?;
        formats.sort();
        formats.dedup();
        if formats.is_empty() {
            Err(Error::input("the list has no format"))
        } else {
            Ok(Self(formats))
        }
    }

    fn json(&self) -> Json {
        self.0.iter().map(Format::json).collect()
    }
}
