//! A project's listed figures alone, for a site or a paper that something else builds.

use std::path::{Path, PathBuf};

use super::{Built, Folder};
use crate::error::{Error, Result, Warning};
use crate::problem::setting::InputFiles;
use crate::site::common::files::Files;
use crate::site::read::{Config, OUTPUT};
use crate::site::solve::cache::Cache;
use crate::site::solve::figures::FigureCache;
use crate::site::solve::listed::ListedFigures;
use crate::site::solve::problems::Problems;
use crate::work::Control;

pub struct FigureFolder<'a> {
    project: &'a Path,
    folder: Folder,
}

impl<'a> FigureFolder<'a> {
    pub fn new(project: &'a Path, chosen: Option<&Path>, force: bool) -> Result<Self> {
        Ok(Self { project, folder: Folder::for_figures(project, chosen, force)? })
    }

    pub fn write(&self, control: &Control) -> Result<Built> {
        let (files, warnings) = self.draw(true, control)?;
        Ok(Built { warnings, ..self.folder.publish(&files)? })
    }

    /// A fault for each file that [`Self::write`] would write or remove.
    pub fn check(&self, control: &Control) -> Result<(Vec<Error>, Vec<Warning>)> {
        let (files, warnings) = self.draw(false, control)?;
        let fault =
            |(path, what): (PathBuf, &str)| Error::failure(format!("{} is {what}", path.display()));
        Ok((self.folder.differences(&files)?.into_iter().map(fault).collect(), warnings))
    }

    fn draw(&self, saves_cache: bool, control: &Control) -> Result<(Files, Vec<Warning>)> {
        let mut faults = Vec::new();
        let Config { limits, source, site, problems: configs, figures, broken, warnings, .. } =
            Config::load(self.project, &InputFiles::of_project(self.project), &mut faults)?;
        let (control, cache) = (&control.or_limits(limits), Cache::open(self.project, saves_cache));
        let mut problems = Problems { solved: Vec::new(), broken };
        problems.solve(configs, &source, &cache, control, &mut faults);
        let drawing = (&problems, &FigureCache::new(site.formats, false), &cache);
        let listed = ListedFigures::draw(&figures, "", drawing, &source, &mut faults);
        Error::all(faults)?;

        let (mut files, index) = (Files::default(), listed.index(&problems)?);
        listed.files.into_iter().chain([index]).try_for_each(|file| files.add(file))?;
        // A project that is also built as a site has entries that only `build` knows the use of.
        if !self.project.join(OUTPUT).exists() {
            cache.prune();
        }
        let warnings = warnings.into_iter().chain(problems.warnings(&source));
        Ok((files, warnings.chain(listed.warnings).collect()))
    }
}
