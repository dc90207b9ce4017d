//! A project, the output folder that the release made of it, and the released templates.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;

use tempfile::TempDir;

use crate::{assert_keeps, fixture, run};

fn files_under(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap);
    let read = |file: walkdir::DirEntry| {
        let name = file.path().strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
        (name, fs::read(file.path()).unwrap())
    };
    entries.filter(|entry| entry.file_type().is_file()).map(read).collect()
}

fn write(path: &Path, bytes: &[u8]) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn project() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files_under(&fixture("project")) {
        write(&folder.path().join(name), &bytes);
    }
    folder
}

/// The files of the folder `name`, which is kept as an archive.
fn archived(name: &str) -> BTreeMap<String, Vec<u8>> {
    let folder = tempfile::tempdir().unwrap();
    let archive = File::open(fixture(&format!("{name}.tar.gz"))).unwrap();
    tar::Archive::new(flate2::read::GzDecoder::new(archive)).unpack(&folder).unwrap();
    files_under(&folder.path().join(name))
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

fn ids(page: &[u8]) -> Vec<&str> {
    text(page).split(" id=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

#[test]
fn the_project_keeps_its_addresses_anchors_and_data() {
    let project = project();
    run(project.path(), "build");
    let site = files_under(&project.path().join("output"));
    for (address, released) in archived("output") {
        let now = site.get(&address).expect(&address);
        match address.rsplit('.').next().unwrap() {
            "json" if !address.starts_with('.') => {
                let parsed = |bytes| serde_json::from_slice(bytes).unwrap();
                assert_keeps(&parsed(&released), &parsed(now), &address);
            }
            "csv" | "txt" => assert_eq!(text(&released), text(now), "{address}"),
            "html" => {
                let now = ids(now);
                assert_eq!(ids(&released).iter().find(|id| !now.contains(id)), None, "{address}");
            }
            _ => {}
        }
    }
}

#[test]
fn the_project_keeps_its_words() {
    let project = project();
    run(project.path(), "build");
    let home = fs::read_to_string(project.path().join("output/index.html")).unwrap();
    let released = archived("output");
    for words in [
        "<meta name=\"description\" content=\"It lasts 262 moves.\">",
        "The walk ends on 150, as <a class=\"figure-ref\" href=\"#climb\">Figure&nbsp;1</a> shows.",
        "The camel ends on 7081, and ring <math",
        "It costs $5 or $6.",
        "<mn>150</mn>",
        "<code>{{ code }}</code>",
        "1,234.50; 12,400; 7.4%; 2 moves;",
        "451.6; calm.",
        "<td>1</td><td>a1</td>",
        "<td>3,722</td><td>7081</td>",
        "Braces {{ as typed }}.",
        "<a href=\"notes/play.html#the-game\">the notes</a>",
        "<a href=\"problems/short.html\">the report</a>",
        "Every move is used up.",
        "A line at the foot · <a href=\"all-pages.html\">Index</a>",
    ] {
        assert!(text(&released["index.html"]).contains(words), "the release had no {words}");
        assert!(home.contains(words), "no {words} in:\n{home}");
    }
}

#[test]
fn a_build_knows_which_files_of_the_released_output_are_its_own() {
    let project = project();
    let public = project.path().join("public");
    for (address, bytes) in archived("output") {
        write(&public.join(address), &bytes);
    }
    write(&public.join("CNAME"), b"example.org");
    fs::remove_file(project.path().join("content/old.md")).unwrap();
    // Outside output/, a build overwrites only what the manifest lists.
    run(project.path(), "build --output public");
    run(project.path(), "build");

    let mut rebuilt = files_under(&public);
    assert_eq!(rebuilt.remove("CNAME").unwrap(), b"example.org");
    assert!(!rebuilt.contains_key("old.html"));
    assert!(rebuilt == files_under(&project.path().join("output")));
}

/// A script that is the same as the built-in one is published without its comments and indents.
fn code_lines(file: &[u8]) -> Vec<&str> {
    let lines = str::from_utf8(file).unwrap().lines().map(str::trim);
    lines.filter(|line| !line.is_empty() && !line.starts_with(['/', '*'])).collect()
}

#[test]
fn the_released_templates_work_one_by_one_and_all_together() {
    let (project, released) = (project(), archived("templates"));
    let folder = project.path().join("templates");
    run(project.path(), "build");
    for (name, bytes) in released.iter().filter(|(name, _)| name.ends_with(".html")) {
        write(&folder.join(name), bytes);
        run(project.path(), "check");
        fs::remove_file(folder.join(name)).unwrap();
    }

    let built_in = run(project.path(), "template");
    for (name, bytes) in &released {
        assert!(built_in.lines().any(|known| known == name), "{name}");
        write(&folder.join(name), bytes);
    }
    run(project.path(), "build");
    let (site, output) = (files_under(&project.path().join("output")), archived("output"));
    for name in released.keys().filter(|name| name.starts_with("assets/")) {
        assert_eq!(code_lines(&site[name]), code_lines(&output[name]), "{name}");
    }
}
