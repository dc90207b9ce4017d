//! What every widget declares, and how it is set up for a problem.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::catalog::Solution;
use crate::error::{Error, Result};
use crate::language::Language;
use crate::problem::{Solvable, Solved};
use crate::site::solve::cache::Cache;
use crate::site::solve::problems::SolvedProblem;

/// Something to play with. Its markup is in `templates/play/NAME.html`.
pub struct Widget {
    /// The template function that places it.
    pub name: &'static str,
    /// The id of a message, as is the next.
    pub title: &'static str,
    /// The caption, unless the author writes one.
    pub invitation: &'static str,
    /// The kind of problem that it needs.
    pub(super) kind: &'static str,
    /// The view that stands in for it in print and without script.
    pub still: &'static str,
    /// Takes the problem's name and its solution.
    pub(super) prepare: fn(&str, &Solution, &Language) -> Result<WidgetSetup>,
}

#[derive(Serialize, Deserialize)]
pub struct WidgetSetup {
    /// For the widget's template and its script.
    pub json: Json,
    /// What the script may ask for later: each address, with its text.
    pub files: Vec<(String, String)>,
}

impl From<Json> for WidgetSetup {
    fn from(json: Json) -> Self {
        Self { json, files: Vec::new() }
    }
}

impl Widget {
    /// The name as addresses and CSS spell it.
    pub fn slug(&self) -> String {
        self.name.replace('_', "-")
    }

    /// A hint may suggest one of the `others`.
    pub fn set_up(
        &self,
        problem: &SolvedProblem,
        others: &[Self],
        cache: &Cache,
    ) -> Result<WidgetSetup> {
        let (name, kind) = (&problem.config.name, problem.config.problem.kind().name());
        if kind != self.kind {
            let message = format!(
                "{} needs a problem of kind {}, but \"{name}\" is of kind {kind}",
                self.name, self.kind
            );
            let fitting = others.iter().find(|widget| widget.kind == kind);
            let instead = fitting.map_or("figure", |widget| widget.name);
            return Err(Error::input(message).with_hint(format!("try {instead}(\"{name}\")")));
        }
        let language = &problem.config.language;
        let prepare = || {
            let solution = problem.solution()?;
            if solution.family().is_some() {
                let message =
                    format!("{} needs one problem, but \"{name}\" is a family", self.name);
                return Err(Error::input(message).with_hint("name a problem that has no vary"));
            }
            Ok(serde_json::to_string(&(self.prepare)(name, &solution, language)?)
                .unwrap_or_default())
        };
        let (fingerprint, messages) = (problem.config.problem.fingerprint(), language.own_text());
        let key = format!("{} {name} {fingerprint} {} {messages}", self.name, language.tag());
        serde_json::from_str(&cache.get_or(&key, prepare)?)
            .map_err(|cause| Error::failure(cause.to_string()))
    }
}

pub fn solved<P: Solvable>(solution: &Solution) -> &Solved<P> {
    solution.solved().expect("set_up has checked the kind")
}
