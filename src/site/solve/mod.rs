//! The second stage: solves the problems, and makes the figures and widgets that pages ask for.

pub mod cache;
mod download;
pub mod figures;
pub mod listed;
pub mod play;
pub mod problems;
