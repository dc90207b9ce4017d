//! The mathematics, a file or folder a puzzle. It returns facts: no words, colours or files.

pub mod advice;
pub mod armies;
#[cfg(test)]
mod assumptions;
pub mod atlas;
mod bitboard;
pub mod blanks;
pub mod clues;
pub mod count;
mod ends;
pub mod expression;
pub mod given;
pub mod loops;
pub mod odds;
mod random;
mod random_walk;
pub mod reach;
pub mod tour;
pub mod trapped;
pub mod trials;
