//! Squares that are coloured by what they belong to, with one colour for each class in every panel.

use std::collections::BTreeMap;

use crate::figure::Role;
use crate::figure::key::KeyEntry;
use crate::language::Language;

/// In one board, and in all panels together.
const MOST_KEYED: usize = 6;
const MOST_SHARED: usize = 8;

#[derive(Clone)]
pub struct Classes {
    /// Each class and how many squares it has. The first `keyed` have colours of their own.
    sizes: Vec<(u64, u64)>,
    keyed: usize,
    name: fn(u64, u64, &Language) -> String,
    name_of_rest: fn(usize, &Language) -> String,
}

impl Classes {
    /// `sizes` has the largest class first. `name` is given a class and its size.
    pub fn new(
        sizes: Vec<(u64, u64)>,
        name: fn(u64, u64, &Language) -> String,
        name_of_rest: fn(usize, &Language) -> String,
    ) -> Self {
        Self { keyed: sizes.len().min(MOST_KEYED), sizes, name, name_of_rest }
    }

    /// The classes of all `parts`. Each part's largest are keyed before any part's next.
    pub fn merged(parts: &[&Self]) -> Option<Self> {
        let mut all: BTreeMap<u64, (usize, u64)> = BTreeMap::new();
        for (rank, &(class, size)) in parts.iter().flat_map(|part| part.sizes.iter().enumerate()) {
            let (best_rank, total) = all.entry(class).or_insert((rank, 0));
            (*best_rank, *total) = (rank.min(*best_rank), *total + size);
        }
        let mut sizes: Vec<_> = all.iter().map(|(&class, &(_, size))| (class, size)).collect();
        sizes.sort_by_key(|&(class, size)| (all[&class].0, std::cmp::Reverse(size)));
        Some(Self { keyed: sizes.len().min(MOST_SHARED), sizes, ..**parts.first()? })
    }

    pub fn role(&self, class: u64) -> Role {
        let rank = self.sizes[..self.keyed].iter().position(|&(keyed, _)| keyed == class);
        rank.map_or(Role::GRID, Role::series)
    }

    pub fn key(&self, language: &Language) -> Vec<KeyEntry> {
        let (keyed, rest) = self.sizes.split_at(self.keyed);
        let entry =
            |&(class, size)| KeyEntry::Patch(self.role(class), (self.name)(class, size, language));
        let mut key: Vec<KeyEntry> = keyed.iter().map(entry).collect();
        if !rest.is_empty() {
            key.push(KeyEntry::Patch(Role::GRID, (self.name_of_rest)(rest.len(), language)));
        }
        key
    }
}
