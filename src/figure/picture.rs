//! What a view hands to layout: a board, a chart, or panels of either.

use super::Options;
use super::chart::{self, Chart};
use super::diagram::{self, Diagram};
use super::options::{Labels, PanelScale};
use crate::error::{Error, Result};

pub struct Picture<'a> {
    pub title: String,
    /// What it shows and what that means, for captions and screen readers.
    pub description: String,
    /// The result in a few words, to go under its name in a panel.
    pub note: String,
    pub body: Body<'a>,
}

pub enum Body<'a> {
    Board(Box<Diagram<'a>>),
    Chart(Box<Chart>),
    Panels(Panels<'a>),
}

impl<'a> From<Diagram<'a>> for Body<'a> {
    fn from(diagram: Diagram<'a>) -> Self {
        Self::Board(Box::new(diagram))
    }
}

impl From<Chart> for Body<'_> {
    fn from(chart: Chart) -> Self {
        Self::Chart(Box::new(chart))
    }
}

impl<'a> Picture<'a> {
    pub fn new(title: String, description: String, body: impl Into<Body<'a>>) -> Self {
        Self { title, description, note: String::new(), body: body.into() }
    }

    pub fn noted(self, note: String) -> Self {
        Self { note, ..self }
    }

    /// Applies the options that all views share, and refuses those that are for another body.
    pub fn adjust(&mut self, options: &Options) -> Result<()> {
        if !matches!(self.body, Body::Panels(_)) {
            let for_panels = [
                ("panel_columns", options.panel_columns.is_some()),
                ("panel_scale", options.panel_scale == PanelScale::Own),
            ];
            refuse(for_panels, "applies to panels, and this view has none")?;
        }
        self.body.adjust(options)
    }
}

impl Body<'_> {
    fn adjust(&mut self, options: &Options) -> Result<()> {
        match self {
            Self::Board(diagram) => {
                let for_charts = options.x.given().chain(options.y.given());
                refuse(for_charts, "applies to charts, and this view is a board")?;
                diagram.adjust(options)
            }
            Self::Chart(chart) => {
                let for_boards = [
                    ("crop", options.crop.is_some()),
                    ("highlight", !options.highlight.0.is_empty()),
                    ("square_label", !options.square_labels.0.is_empty()),
                    ("labels", !matches!(options.labels, Labels::Auto | Labels::None)),
                    ("marks", !options.has_marks),
                    ("duration", options.duration.is_some()),
                    ("animate", options.animate),
                ];
                refuse(for_boards, "applies to boards, and this view is a chart")?;
                chart.adjust(options)
            }
            Self::Panels(panels) => panels.adjust(options),
        }
    }
}

/// Fails with the first of `options` that was given.
fn refuse(options: impl IntoIterator<Item = (&'static str, bool)>, reason: &str) -> Result<()> {
    match options.into_iter().find(|&(_, is_given)| is_given) {
        Some((name, _)) => Err(Error::input(format!("{name} {reason}")).about(name)),
        None => Ok(()),
    }
}

pub struct Panels<'a> {
    /// Each is headed by its title and note.
    pub parts: Vec<Picture<'a>>,
    /// How many belong in one row, when the parts form a table.
    pub per_row: Option<usize>,
    /// How many the writer wants in one row, however narrow they become.
    pub columns: Option<usize>,
    pub scale: PanelScale,
}

impl Panels<'_> {
    fn adjust(&mut self, options: &Options) -> Result<()> {
        self.parts.iter_mut().try_for_each(|part| part.body.adjust(options))?;
        let (mut boards, mut charts) = (Vec::new(), Vec::new());
        for part in &mut self.parts {
            match &mut part.body {
                Body::Board(board) => boards.push(&mut **board),
                Body::Chart(chart) => charts.push(&mut **chart),
                Body::Panels(_) => {}
            }
        }
        diagram::share_classes(&mut boards);
        if self.scale == PanelScale::Shared {
            diagram::share_scale(&mut boards);
            chart::share_scale(&mut charts);
        }
        for board in boards {
            board.wants_labels = board.wants_labels.at_most_if_legible();
        }
        Ok(())
    }
}
