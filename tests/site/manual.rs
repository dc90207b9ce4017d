//! Every example in the README and docs/ is run.
//!
//! Each page starts with a new project. A block whose fence names a file after its language is
//! written to that file, and the project must then build. Each `knightgen` line of a shell block
//! must succeed. Rust blocks are run as doc tests, from `src/lib.rs`.

use std::collections::BTreeMap;

use knightgen::Kind;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::project::{Project, assert_has, files_under, repository};
use crate::serve::Server;

pub fn run_example(project: &Project, line: &str) {
    let command = line.strip_prefix("knightgen ").unwrap_or_else(|| panic!("{line}"));
    let command = command.split(" > ").next().unwrap().split(" # ").next().unwrap();
    if !command.starts_with("serve") {
        project.ok(command);
        return;
    }
    // The example's own port may be in use on this machine.
    let command = format!("{} --port 0", command.split(" --port").next().unwrap());
    assert_has(&Server::start(project, &command).get("/"), &["200 OK"]);
}

fn pages() -> Vec<(String, String)> {
    let docs =
        files_under(&repository().join("docs")).into_keys().map(|name| format!("docs/{name}"));
    let read =
        |name: String| (name.clone(), std::fs::read_to_string(repository().join(name)).unwrap());
    docs.chain(["README.md".to_owned()]).map(read).collect()
}

/// The words on each fence, and the text inside it.
fn blocks(markdown: &str) -> Vec<(String, String)> {
    let events: Vec<Event> = Parser::new(markdown).collect();
    let block = |pair: &[Event]| match pair {
        [Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(fence))), Event::Text(text)] => {
            Some((fence.to_string(), text.to_string()))
        }
        _ => None,
    };
    events.windows(2).filter_map(block).collect()
}

#[test]
fn every_example_runs() {
    let mut examples = 0;
    for (name, markdown) in pages() {
        let project = Project::new("");
        for (fence, text) in blocks(&markdown) {
            match fence.split_once(' ') {
                Some((_, file)) => {
                    project.write(file, &text);
                    project.ok("build");
                    examples += 1;
                }
                None if fence == "sh" => {
                    for line in text.lines().filter(|line| line.starts_with("knightgen ")) {
                        run_example(&project, line);
                        examples += 1;
                    }
                }
                None => assert!(
                    !text.contains("{{ ") || fence == "yaml",
                    "{name}: name the file of\n{text}"
                ),
            }
        }
    }
    assert!(examples >= 40, "{examples}");
}

#[test]
fn every_link_to_a_file_of_the_repository_leads_to_one() {
    for (name, markdown) in pages() {
        for event in Parser::new_ext(&markdown, pulldown_cmark::Options::ENABLE_TABLES) {
            if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
                && !dest_url.contains("://")
            {
                let file = dest_url.split('#').next().unwrap();
                assert!(
                    repository().join(&name).with_file_name(file).exists() || file.is_empty(),
                    "{name}: {file}"
                );
            }
        }
    }
}

fn page(name: &str) -> String {
    std::fs::read_to_string(repository().join("docs").join(name)).unwrap()
}

/// What problems.md says under the heading of `kind`, and in the sections that hold for it too.
fn section_of(kind: &str) -> String {
    let (manual, heading) = (page("problems.md"), format!("{kind}\n"));
    let own = manual.split("\n## ").find_map(|part| {
        let mut sections = part.split("\n### ");
        let opening = sections.next()?;
        Some([opening, sections.find(|section| section.starts_with(&heading))?].concat())
    });
    let is_shared = |part: &&str| part.starts_with("Values\n") || part.starts_with("Families\n");
    manual.split("\n## ").filter(is_shared).chain([own.expect(kind).as_str()]).collect()
}

fn is_named(text: &str, name: &str) -> bool {
    let spellings =
        [format!("`{name}`"), format!("`{name} ="), format!("`--{name}").replace('_', "-")];
    spellings.iter().any(|spelling| text.contains(spelling))
}

#[test]
fn every_setting_and_field_is_in_the_section_of_its_kind() {
    let mut missing = Vec::new();
    for kind in Kind::all() {
        let section = section_of(kind.name());
        let settings = kind.settings().into_iter().map(|setting| setting.name());
        let fields = kind.fields().into_iter().flat_map(|field| field.name().split('.'));
        let absent =
            settings.chain(fields).filter(|&name| name != "N" && !is_named(&section, name));
        missing.extend(absent.map(|name| (kind.name(), name)));
    }
    assert_eq!(missing, []);
}

#[test]
fn every_view_is_in_the_rows_of_its_kind() {
    let mut rows = BTreeMap::<String, String>::new();
    let mut owner = String::new();
    for row in page("figures.md").split("\n## Views\n").nth(1).unwrap().lines() {
        if let ["", kind, views, ..] = row.split('|').map(str::trim).collect::<Vec<_>>()[..] {
            if !kind.is_empty() {
                owner = kind.trim_matches('`').to_owned();
            }
            rows.entry(owner.clone()).or_default().push_str(views);
        }
    }
    for kind in Kind::all() {
        let is_finite = kind.settings().iter().any(|setting| setting.name() == "size");
        let shared = if is_finite { rows["Any finite board"].as_str() } else { "" };
        let listed = rows[kind.name()].clone() + shared;
        for view in kind.views() {
            assert!(is_named(&listed, view.name()), "{kind:?} {view:?}");
        }
    }
}

#[test]
fn every_other_flag_is_on_the_page_of_its_topic() {
    let output = page("command-line.md") + &page("problems.md");
    for kind in Kind::all() {
        let (help, mut manual) =
            (Project::empty().ok(&format!("{} --help-all", kind.name())), None);
        for line in help.lines() {
            match line {
                "Problem:" | "More of the problem:" => manual = None,
                "Figure:" => manual = Some(page("figures.md") + &page("style.md")),
                "Size and pace:" | "Words:" | "Axes:" => manual = Some(page("figures.md")),
                "Style:" => manual = Some(page("style.md")),
                _ if line.ends_with(':') && !line.starts_with(' ') => manual = Some(output.clone()),
                _ => {}
            }
            let flag = line.strip_prefix("      --").and_then(|rest| rest.split(' ').next());
            if let Some((flag, manual)) = flag.zip(manual.as_ref()) {
                assert!(is_named(manual, &flag.replace('-', "_")), "{kind:?} --{flag}");
            }
        }
    }
}
