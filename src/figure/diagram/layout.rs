//! A diagram whose squares have found their places.

use super::frame::Frame;
use super::square_labels::SquareLabels;
use super::{Diagram, DiagramGrid, Shade};
use crate::board::Point;
use crate::figure::canvas::AvailableSpace;
use crate::figure::{Role, Style, ThemedColour};

pub struct Layout<'a> {
    pub diagram: &'a Diagram<'a>,
    pub frame: Frame,
    pub labels: SquareLabels,
    pub style: &'a Style,
    pub space: AvailableSpace,
    /// The colours of a finite board: light, and then dark.
    pub squares: [ThemedColour; 2],
}

impl<'a> Layout<'a> {
    pub fn new(diagram: &'a Diagram<'a>, style: &'a Style, space: AvailableSpace) -> Self {
        let labels = SquareLabels::gather(diagram, style);
        let frame = Frame::fit(diagram, style, space, labels.least_cell(diagram, style));
        let squares = style.squares(
            matches!(diagram.ground, DiagramGrid::Finite(board) if !board.holes().is_empty()),
        );
        Self { diagram, labels: labels.at_size(&frame), frame, style, space, squares }
    }

    /// The colour of the trail at `step`.
    pub fn step_ink(&self, step: f64) -> ThemedColour {
        let ramp = self.diagram.ramp.as_ref();
        self.style.ink(ramp.map_or(Role::TEXT, |ramp| Role::step(ramp.share(step))))
    }

    /// The colour of a square that is not shaded.
    pub fn bare_square(&self, point: Point) -> ThemedColour {
        match self.diagram.ground {
            _ if self.diagram.ground.is_hole(point) => self.style.background,
            DiagramGrid::Finite(_) => self.squares[usize::from((point.x + point.y) % 2 == 0)],
            _ => self.style.background,
        }
    }

    #[inline]
    pub fn shade(&self, point: Point) -> Option<ThemedColour> {
        if self.diagram.ground.is_hole(point) {
            return None;
        }
        Some(self.style.ink(match self.diagram.shading.as_ref()?(point)? {
            Shade::Role(role) => role,
            Shade::Value(value) => self.diagram.ramp.as_ref()?.role(value),
            Shade::Class(class) => self.diagram.classes.as_ref()?.role(class),
        }))
    }
}
