//! The files under `templates/`: built in, and replaced one by one by the project's own.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

use include_dir::{Dir, DirEntry, include_dir};

use super::{Source, TEMPLATES, files_in};
use crate::error::Error;
use crate::site::common::files::{Contents, File};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// A folder for each widget that now asks the engine, with the markup and scripts that it had before.
/// A project that copied out one of those scripts needs the rest, so they are never edited.
static RETIRED_WIDGETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/site/read/retired_widgets");

/// The text of each built-in file, by name.
pub static BUILT_IN: LazyLock<BTreeMap<String, &str>> =
    LazyLock::new(|| retired_widgets().flatten().chain(embedded(&FOLDER)).collect());

/// Files in this folder of the templates are copied to the site, not rendered.
const ASSETS: &str = "assets/";

pub fn embedded(folder: &'static Dir) -> BTreeMap<String, &'static str> {
    let files = folder.entries().iter().flat_map(|entry| match entry {
        DirEntry::Dir(folder) => embedded(folder),
        DirEntry::File(file) => {
            let name = file.path().to_string_lossy().replace('\\', "/");
            file.contents_utf8().map(|text| (name, text)).into_iter().collect()
        }
    });
    files.collect()
}

/// The files of each retired widget, by the names that they were released under.
fn retired_widgets() -> impl Iterator<Item = BTreeMap<String, &'static str>> {
    let named = |(path, text): (String, _)| Some((path.split_once('/')?.1.to_owned(), text));
    RETIRED_WIDGETS.dirs().map(move |it| embedded(it).into_iter().filter_map(named).collect())
}

pub struct TemplateSources {
    /// The markup that the project's copies of retired scripts need.
    retired: BTreeMap<String, &'static str>,
    replaced: BTreeMap<String, Source>,
    own_assets: Vec<File>,
}

impl TemplateSources {
    pub fn load(project: &Path, faults: &mut Vec<Error>) -> Self {
        let mut sources =
            Self { retired: BTreeMap::new(), replaced: BTreeMap::new(), own_assets: Vec::new() };
        for found in files_in(&project.join(TEMPLATES), faults) {
            if found.name.starts_with(ASSETS) && !BUILT_IN.contains_key(&found.name) {
                let origin = found.path.display().to_string();
                sources.own_assets.push(File::new(found.name, &origin, Contents::Copy(found.path)));
                continue;
            }
            match Source::read(&found.path) {
                Ok(source) => drop(sources.replaced.insert(found.name, source)),
                Err(error) => faults.push(error),
            }
        }
        let is_copied =
            |name: &String| name.starts_with(ASSETS) && sources.replaced.contains_key(name);
        sources.retired =
            retired_widgets().filter(|it| it.keys().any(is_copied)).flatten().collect();
        sources
    }

    fn built_in(&self, name: &str) -> Option<&'static str> {
        self.retired.get(name).or_else(|| BUILT_IN.get(name)).copied()
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.replaced.get(name).map(|source| source.text.as_str()).or_else(|| self.built_in(name))
    }

    /// The file called `name`, as an error should show it.
    pub fn source(&self, name: &str) -> Option<Source> {
        let built_in = || {
            self.built_in(name).map(|text| Source {
                path: format!("(built in) {TEMPLATES}/{name}"),
                text: text.to_owned(),
            })
        };
        self.replaced.get(name).cloned().or_else(built_in)
    }

    /// The project's own file that holds `text`, if one does.
    pub fn holding(&self, text: &str) -> Option<&Source> {
        self.replaced.values().find(|source| source.text.contains(text))
    }

    pub fn template_names(&self) -> impl Iterator<Item = &str> {
        BUILT_IN
            .keys()
            .map(String::as_str)
            .chain(self.replaced_templates())
            .filter(|name| name.ends_with(".html"))
    }

    pub fn replaced_templates(&self) -> impl Iterator<Item = &str> {
        self.replaced.keys().map(String::as_str).filter(|name| name.ends_with(".html"))
    }

    pub fn assets(&self) -> impl Iterator<Item = File> {
        let names = BUILT_IN.keys().filter(|name| name.starts_with(ASSETS));
        let file =
            |name: &String| Some(File::new(name, &format!("{TEMPLATES}/{name}"), self.text(name)?));
        names.filter_map(file).chain(self.own_assets.iter().cloned())
    }
}
