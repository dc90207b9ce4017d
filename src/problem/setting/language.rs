//! A language, by its tag.

use serde_json::Value as Json;

use super::{Form, Value};
use crate::error::Result;
use crate::language::Tag;

impl Value for Tag {
    fn form() -> Form {
        Form::One("TAG")
    }

    fn read(given: &Json) -> Result<Self> {
        Self::parse(&String::read(given)?)
    }

    fn json(&self) -> Json {
        self.as_str().into()
    }
}
