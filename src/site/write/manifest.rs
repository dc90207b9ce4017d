//! The list of what a build wrote. Only files on it, still as they were written, are ever removed.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs;
use std::io::{self, BufRead, BufReader};
use std::path::{Component, Path};

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use crate::error::{Error, Result};
use crate::site::common::files::{Contents, Deferred, folded, folders_of, is_reserved_on_windows};

const NAME: &str = ".knightgen-manifest.json";
const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    version: u64,
    /// The XXH3 digest of each file. While a build is under way a file may have several.
    files: BTreeMap<String, BTreeSet<String>>,
}

impl Manifest {
    pub fn of(digests: impl IntoIterator<Item = (String, String)>) -> Self {
        let files =
            digests.into_iter().map(|(address, digest)| (address, BTreeSet::from([digest])));
        Self { version: VERSION, files: files.collect() }
    }

    /// A missing or damaged manifest lists nothing, so nothing is removed on its word.
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(NAME);
        let bytes = path.is_file().then(|| fs::read(&path).ok()).flatten().unwrap_or_default();
        let parsed = serde_json::from_slice::<Self>(&bytes).ok();
        let any_version = || serde_json::from_slice::<Json>(&bytes).ok()?.get("version")?.as_u64();
        if parsed.as_ref().map(|manifest| manifest.version).or_else(any_version) > Some(VERSION) {
            return Err(Error::input(format!(
                "{} was written by a newer knightgen",
                path.display()
            ))
            .with_hint("upgrade knightgen, or delete that file"));
        }
        let mut manifest = parsed.unwrap_or_else(|| Self::of([]));
        manifest.files.retain(|address, _| stays_inside(address));
        Ok(manifest)
    }

    pub fn write(&self, folder: &Path, staging: &Path) -> Result<()> {
        let (staged, path) = (staging.join(NAME), folder.join(NAME));
        let json = serde_json::to_vec(self).map_err(io::Error::other);
        let written = json
            .and_then(|json| fs::write(&staged, json))
            .and_then(|()| fs::rename(&staged, &path));
        written.map_err(|cause| Error::io("write", &path, &cause))
    }

    pub fn merged(&self, other: &Self) -> Self {
        let mut merged = self.clone();
        for (address, digests) in &other.files {
            merged.files.entry(address.clone()).or_default().extend(digests.iter().cloned());
        }
        merged
    }

    pub fn addresses(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub fn lists(&self, address: &str) -> bool {
        self.files.contains_key(address)
    }

    pub fn has(&self, address: &str, digest: &str) -> bool {
        self.files.get(address).is_some_and(|digests| digests.contains(digest))
    }

    /// Tells whether another file could not stand beside these: if it is where one of them needs
    /// a folder, or the reverse, or is one of them to a system that ignores case or normalises Unicode.
    pub fn clashes(&self) -> impl Fn(&&str) -> bool {
        let files: HashSet<String> = self.addresses().map(folded).collect();
        let folders: HashSet<String> =
            files.iter().flat_map(|file| folders_of(file)).map(str::to_owned).collect();
        move |other| {
            let other = folded(other);
            folders.contains(&other)
                || folders_of(&other).chain([other.as_str()]).any(|place| files.contains(place))
        }
    }

    /// Like [`Self::has`], for any spelling of `address` that some systems take to be the same.
    pub fn has_in_any_spelling(&self, address: &str, digest: &str) -> bool {
        let is_it = |(known, digests): (&String, &BTreeSet<String>)| {
            digests.contains(digest) && folded(known) == folded(address)
        };
        self.has(address, digest) || self.files.iter().any(is_it)
    }
}

fn stays_inside(address: &str) -> bool {
    let is_plain = |part: &str| {
        let is_special = matches!(part, "" | "." | "..") || part.eq_ignore_ascii_case(".git");
        !(is_special || (cfg!(windows) && is_reserved_on_windows(part)))
    };
    !address.contains('\\')
        && address.split('/').all(is_plain)
        && Path::new(address).components().all(|part| matches!(part, Component::Normal(_)))
}

pub fn digest_of(contents: &Contents) -> Result<String> {
    let digest = match contents {
        Contents::Copy(path) => {
            return streamed(path).map_err(|cause| Error::io("read", path, &cause));
        }
        Contents::Deferred(Deferred { digest: Some(digest), .. }) => *digest,
        _ => xxh3_64(&contents.bytes()?),
    };
    Ok(format!("{digest:016x}"))
}

/// None unless `path` is a plain file.
pub fn digest_on_disk(path: &Path) -> Option<String> {
    path.symlink_metadata().ok()?.is_file().then(|| streamed(path).ok())?
}

fn streamed(path: &Path) -> io::Result<String> {
    let (mut file, mut hasher) =
        (BufReader::with_capacity(1 << 16, fs::File::open(path)?), Xxh3::new());
    loop {
        let read = file.fill_buf()?.len();
        if read == 0 {
            return Ok(format!("{:016x}", hasher.digest()));
        }
        hasher.update(file.buffer());
        file.consume(read);
    }
}
