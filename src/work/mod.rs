//! The limits on work and memory, and the progress that a bar shows.

mod budget;
mod control;
mod instructions;
mod memory;
pub mod parallel;

pub use budget::Work;
pub use control::{Control, Limits};
pub(crate) use instructions::with_best_instructions;
pub use memory::{MemoryLimit, size_text};
