//! A limit on the bytes that results take together.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::error::{Error, Result};
use crate::text::{over_limit, thousands};

/// Its count only rises, so whether the limit is passed never depends on the order of work.
#[derive(Debug)]
pub struct MemoryLimit {
    refusal: Error,
    most: u64,
    held: AtomicU64,
}

impl MemoryLimit {
    /// `owner` is whose limit it is, such as `the family`.
    pub fn new(owner: &str, most: u64, hint: &str) -> Self {
        let refusal = over_limit(owner, size_text(most), "of results").with_hint(hint);
        Self { refusal, most, held: AtomicU64::new(0) }
    }

    pub fn of_project(most: u64) -> Self {
        let hint = "make some problems smaller, or raise memory under [limits]";
        let limit = Self::new("the project", most, hint);
        Self { refusal: limit.refusal.of_full_project(), ..limit }
    }

    pub fn hold(&self, more: u64) -> Result<()> {
        self.check(self.held.fetch_add(more, Relaxed).saturating_add(more))
    }

    /// Refuses at once results that are sure to take `total` bytes.
    pub fn check(&self, total: u64) -> Result<()> {
        if total <= self.most { Ok(()) } else { Err(self.refusal.clone()) }
    }
}

/// `800 MB`, in the largest unit that divides `bytes`, whether decimal or binary.
pub fn size_text(bytes: u64) -> String {
    let units = [(1_000_000_000, "GB"), (1 << 30, "GB"), (1_000_000, "MB"), (1 << 20, "MB")];
    let (unit, name) =
        units.into_iter().find(|&(unit, _)| bytes.is_multiple_of(unit)).unwrap_or((1, "bytes"));
    format!("{} {name}", thousands(bytes / unit))
}
