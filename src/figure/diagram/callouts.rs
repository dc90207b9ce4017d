//! Words that point at squares: the view's own, and the writer's.

use super::layout::Layout;
use super::{Note, marks};
use crate::figure::Role;
use crate::figure::canvas::{Callouts, Rect, Shape, Spot, Text};
use crate::figure::key::KeyEntry;
use crate::figure::symbol::Symbol;

/// The smallest that a plain label is written, in pixels as shown.
const LEGIBLE: f64 = 8.5;
const DOT: f64 = 8.0;

#[derive(Default)]
pub struct Placed {
    pub shapes: Vec<Shape>,
    /// Where no square's label may go.
    pub covered: Vec<Rect>,
    /// The words that found no room on the board.
    pub key: Vec<KeyEntry>,
}

/// `texts` are the boxes of the words already around the board.
pub fn place(layout: &Layout, texts: Vec<Rect>) -> Placed {
    let (style, mut placed) = (layout.style, Placed::default());
    let trail = layout.diagram.trail.iter();
    let sampled = trail
        .flat_map(|trail| trail.steps.clone().step_by(trail.moves() / 3000 + 1).map(&trail.at));
    let mut callouts =
        Callouts::on_board(layout.frame.bounds(), sampled.filter_map(|at| layout.frame.spot(at)));
    texts.into_iter().for_each(|area| callouts.avoid(area));
    for (mark, spot) in marks::in_view(layout).filter(|(mark, _)| mark.symbol != Symbol::Block) {
        let side = 2.0 * marks::radius(layout, mark);
        callouts.avoid(Rect::around(spot, side, side));
    }
    let mut pointed = Vec::new();
    for note in &layout.diagram.notes {
        let Some(spot) = layout.frame.spot(note.at) else { continue };
        let side = layout.frame.cell.max(DOT);
        callouts.avoid(Rect::around(spot, side, side));
        match on_square(layout, note, spot).filter(|text| !placed.covers(text.area(style))) {
            Some(text) => {
                placed.covered.push(text.area(style));
                placed.shapes.push(text.into());
            }
            None => pointed.push((note, spot)),
        }
    }

    for (mark, spot) in marks::in_view(layout) {
        let Some(words) = marks::callout_words(layout, mark) else { continue };
        match callouts.place(words, spot, marks::radius(layout, mark), style.ink(mark.role), style)
        {
            Some((area, shapes)) => {
                placed.covered.push(area);
                placed.shapes.push(marks::timed(layout, mark, shapes));
            }
            None => placed.key.push(KeyEntry::Mark(mark.symbol, mark.role, words.clone())),
        }
    }
    for (note, spot) in pointed {
        let radius = marks::radius_at(layout, note.at);
        if radius.is_none() {
            placed.shapes.push(Symbol::Dot.draw(spot, 1.5 * DOT, style.background, style));
            placed.shapes.push(Symbol::Dot.draw(spot, DOT, style.text, style));
        }
        match callouts.place(&note.words, spot, radius.unwrap_or(DOT / 2.0), style.text, style) {
            Some((area, shapes)) => {
                placed.covered.push(area);
                placed.shapes.extend(shapes);
            }
            None => {
                let words = style.language.labelled(&note.place, &note.words);
                placed.key.push(KeyEntry::Mark(Symbol::Dot, Role::TEXT, words));
            }
        }
    }
    placed
}

impl Placed {
    fn covers(&self, area: Rect) -> bool {
        self.covered.iter().any(|covered| covered.overlaps(area))
    }
}

/// A plain label, if it can be read inside its square.
fn on_square(layout: &Layout, note: &Note, spot: Spot) -> Option<Text> {
    let (style, cell) = (layout.style, layout.frame.cell);
    let size = (0.88 * cell / style.font.width_of(&note.words, 1.0, true))
        .min(0.55 * cell)
        .min(8.0 + 0.22 * cell);
    let fits = size * layout.space.zoom >= LEGIBLE && !marks::stands_on(layout, note.at);
    let ground = layout.shade(note.at).unwrap_or(layout.bare_square(note.at));
    (note.is_plain && fits).then(|| {
        Text::new(&note.words, spot, size, style.label_on(ground)).bold(true).halo(Some(ground))
    })
}
