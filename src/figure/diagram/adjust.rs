//! What a writer's options, and neighbouring panels, change about a board.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::{Classes, Diagram, DiagramGrid, Mark, Note, WantsLabels};
use crate::board::{Point, Region, Square};
use crate::error::{Error, Result};
use crate::figure::options::Labels;
use crate::figure::symbol::Symbol;
use crate::figure::{Options, Role};
use crate::language::Language;
use crate::problem::setting::{FiniteSquares, InfiniteSquare, InfiniteSquares, Value, split_range};
use crate::text::{over_limit, quoted, thousands};

/// Past these, a picture is a blur that takes long to make.
const MOST_MOVES: usize = 10_000_000;
const MOST_FINITE_SQUARES: u64 = 4_100_000;
const MOST_LABELLED_SQUARES: u64 = 4096;
const MOST_HIGHLIGHTS: usize = 5000;
const MOST_ANIMATED_MOVES: usize = 50_000;

impl Diagram<'_> {
    pub fn crop(&mut self, options: &Options) -> Result<()> {
        if let Some(corners) = &options.crop {
            self.region = self.corners(corners).map_err(|error| error.within("crop"))?;
        }
        Ok(())
    }

    pub fn adjust(&mut self, options: &Options) -> Result<()> {
        self.crop(options)?;
        if !options.has_marks {
            self.marks.clear();
        }
        for (name, notes, is_plain) in
            [("square_label", &options.square_labels, true), ("note", &options.notes, false)]
        {
            for (place, words) in &notes.0 {
                let at =
                    self.in_view(place, options).map_err(|error| error.within(name).about(name))?;
                self.notes.push(Note { at, place: place.clone(), words: words.clone(), is_plain });
            }
        }
        self.choose_labels(
            if options.has_text { options.labels } else { Labels::None },
            options.language(),
        );
        self.refuse_if_too_large(options)?;
        for (squares, label) in &options.highlight.0 {
            let points =
                self.squares(squares, options).map_err(|error| error.within("highlight"))?;
            let mut marks: Vec<Mark> = points
                .into_iter()
                .map(|point| Mark::new(point, Symbol::Diamond, Role::HIGHLIGHT))
                .collect();
            // One square is labelled where it stands, and a set in the key.
            match (&mut marks[..], label) {
                ([only], Some(label)) => only.pointer = Some(label.clone()),
                ([first, ..], Some(label)) => first.key = Some(label.clone()),
                _ => {}
            }
            self.marks.extend(marks);
        }
        Ok(())
    }

    fn choose_labels(&mut self, labels: Labels, language: &Language) {
        let wanted = if self.wants_labels == WantsLabels::Always {
            WantsLabels::Always
        } else {
            WantsLabels::IfLegible
        };
        match (labels, &self.ground) {
            (Labels::Auto, _) => {}
            (Labels::None, _) => self.wants_labels = WantsLabels::No,
            // A view that is all labels writes the steps itself.
            (Labels::Steps | Labels::Order, _)
                if self.trail.is_none()
                    && wanted == WantsLabels::Always
                    && matches!(self.ground, DiagramGrid::Finite(_)) => {}
            (Labels::Numbers, _) | (Labels::Names, DiagramGrid::Table { .. }) => {
                self.wants_labels = wanted
            }
            (Labels::Names, DiagramGrid::Infinite(_)) => {
                self.label(wanted, |at| Some(format!("{},{}", at.x, at.y)))
            }
            (Labels::Names, &DiagramGrid::Finite(board)) => {
                self.label(wanted, move |at| {
                    board.size().square_at(at).map(|square| square.to_string())
                });
            }
            (Labels::Steps | Labels::Order, _) => {
                let first = usize::from(labels == Labels::Order);
                if let (1, Some(trail), Some(ramp)) = (first, &mut self.trail, &mut self.ramp) {
                    trail.counts_from = first;
                    ramp.label = language.text("key-order");
                    ramp.least.text = language.number(trail.steps.start() + first);
                    ramp.most.text = language.number(trail.steps.end() + first);
                }
                let shown = self.trail.iter().flat_map(|trail| trail.points());
                let shown = shown.filter(|&(_, point)| self.shows(point));
                let mut steps: BTreeMap<Point, usize> = BTreeMap::new();
                for (step, point) in shown.take(1 << 16) {
                    // A loop ends where it began.
                    if !(matches!(self.ground, DiagramGrid::Finite(_))
                        && steps.contains_key(&point))
                    {
                        steps.insert(point, step + first);
                    }
                }
                self.label(wanted, move |at| steps.get(&at).map(usize::to_string));
            }
        }
    }

    fn refuse_if_too_large(&self, options: &Options) -> Result<()> {
        let over = |count: u64, what: &str, most: u64, hint: &str| {
            if count <= most {
                return Ok(());
            }
            let picture = format!("a picture of {} {what}", thousands(count));
            Err(over_limit(picture, most, "").with_hint(hint))
        };
        let (moves, area) =
            (self.trail.as_ref().map(|trail| trail.moves() as u64), self.region.area());
        let crop = "show part of the board with crop, such as a1..z26";
        if self.wants_labels == WantsLabels::Always {
            over(area, "numbered squares", MOST_LABELLED_SQUARES, crop)?;
        }
        match self.ground {
            DiagramGrid::Finite(_) => over(area, "squares", MOST_FINITE_SQUARES, crop)?,
            _ => over(
                moves.unwrap_or(0),
                "moves",
                MOST_MOVES as u64,
                "draw fewer with steps, such as 0..100000",
            )?,
        }
        match moves {
            _ if !options.animate => Ok(()),
            Some(moves) => over(
                moves,
                "animated moves",
                MOST_ANIMATED_MOVES as u64,
                "animate fewer with steps",
            ),
            None if self.growth.is_some() => Ok(()),
            None => Err(Error::input("animate draws a path, and this view has none")),
        }
    }

    fn corners(&self, corners: &str) -> Result<Region> {
        let Some((from, to)) = split_range(&corners.into()) else {
            return Err(Error::input(format!("{} is not two corners", quoted(corners)))
                .with_hint("write a1..d4, or (-5,-5)..(5,5) on an infinite board"));
        };
        Ok(self.ground.tiling().region_around([self.square(&from)?, self.square(&to)?]))
    }

    fn square(&self, given: &Json) -> Result<Point> {
        match self.ground {
            DiagramGrid::Finite(board) => Ok(board.size().checked(Square::read(given)?)?.point()),
            DiagramGrid::Infinite(numbering) => InfiniteSquare::read(given)?.on(numbering),
            DiagramGrid::Table { .. } => Err(no_squares()),
        }
    }

    /// The square at `place`, which is brought into view unless the writer chose the region.
    fn in_view(&mut self, place: &str, options: &Options) -> Result<Point> {
        let point = self.square(&place.into())?;
        if options.crop.is_some() && !self.shows(point) {
            return Err(Error::input(format!("{} is outside the crop", quoted(place))));
        }
        self.bring_into_view(point);
        Ok(point)
    }

    /// Squares named one by one are brought into view, unless the writer chose the region.
    fn squares(&mut self, given: &Json, options: &Options) -> Result<Vec<Point>> {
        let points: Vec<Point> = match self.ground {
            DiagramGrid::Finite(board) => FiniteSquares::read(given)?
                .on(board.size())?
                .into_iter()
                .map(Square::point)
                .collect(),
            DiagramGrid::Infinite(numbering) => {
                let squares = InfiniteSquares::read(given)?;
                let (set, singles) = (squares.on(numbering)?, squares.singles(numbering)?);
                if options.crop.is_none() {
                    singles.iter().for_each(|&point| self.bring_into_view(point));
                }
                if squares.has_only_singles() {
                    singles
                } else if self.region.area() > MOST_FINITE_SQUARES {
                    return Err(Error::input("the board is too large to search for a range")
                        .with_hint("use crop"));
                } else {
                    self.points().filter(|&point| set.contains(numbering.number(point))).collect()
                }
            }
            DiagramGrid::Table { .. } => return Err(no_squares()),
        };
        if points.len() > MOST_HIGHLIGHTS {
            return Err(over_limit(
                format!("a set of {}", thousands(points.len())),
                MOST_HIGHLIGHTS,
                "squares",
            ));
        }
        Ok(points)
    }
}

fn no_squares() -> Error {
    Error::input("a family's grid has no squares to name")
}

/// Gives a class one colour in all `boards`, and no colour two meanings.
pub fn share_classes(boards: &mut [&mut Diagram]) {
    let merged =
        Classes::merged(&Vec::from_iter(boards.iter().filter_map(|board| board.classes.as_ref())));
    for board in boards.iter_mut().filter(|board| board.classes.is_some()) {
        board.classes.clone_from(&merged);
    }
}

/// Gives `boards` one size of square and one ramp.
pub fn share_scale(boards: &mut [&mut Diagram]) {
    let widest = boards.iter().map(|board| board.region.width()).max().unwrap_or(1);
    let tallest = boards.iter().map(|board| board.region.height()).max().unwrap_or(1);
    let ramps = || boards.iter().filter_map(|board| board.ramp.as_ref());
    let least = ramps().map(|ramp| ramp.least.clone()).min_by(|a, b| a.value.total_cmp(&b.value));
    let most = ramps().map(|ramp| ramp.most.clone()).max_by(|a, b| a.value.total_cmp(&b.value));
    for board in boards {
        board.scale_of = Some((widest, tallest));

        if let (Some(ramp), Some(least), Some(most)) =
            (&mut board.ramp, least.clone(), most.clone())
        {
            (ramp.least, ramp.most) = (least, most);
        }
    }
}
