//! Tours: paths that visit every square of a finite board once.
//!
//! `docs/methods.md` explains how the parts fit together.

mod auto;
mod backtrack;
mod colouring;
mod construct;
mod cover;
mod disprove;
mod fault;
mod goal;
mod join;
mod patch;
mod proof;
mod request;
mod search;
mod solve;
mod starts;
mod to_order;
mod warnsdorff;

pub use disprove::{disprove, is_sure_to_exist};
pub use fault::{Fault, FaultKind};
pub use proof::Proof;
pub use request::{Method, Outcome, TieBreak, TourResult, TourSearch};
pub use solve::solve;
pub use starts::{STARTS_BUDGET, StartOutcome, outcomes_by_start, results_by_start};
pub use to_order::{different_tours, disprove_ends, pinned};
pub use warnsdorff::remoteness;
