//! What the scripts of a page are told about a problem, so that readers can play with it.

pub mod engine;
mod experiment;
mod explorer;
pub mod moves;
pub mod playground;
mod script;
mod tours;
mod widget;
pub mod zoom;

pub use widget::Widget;

pub static WIDGETS: [Widget; 5] =
    [explorer::WIDGET, tours::WARNSDORFF, tours::GAME, moves::WIDGET, experiment::WIDGET];
