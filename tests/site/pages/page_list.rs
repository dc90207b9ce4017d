//! `pages`, in a page and in a template.

use crate::project::{Project, assert_has, between};

fn three_pages() -> Project {
    Project::new("")
        .with("content/b.md", "---\ntitle: Zebra *leaps*\nyear: 1759\norder: 1\n---\n")
        .with("content/c d.md", "+++\nyear = 840\n+++\n# Camel")
        .with("content/draft.md", "---\ndraft: true\nyear: 1\n---\n")
        .with("content/hidden.md", "---\nunlisted: true\nyear: 2\n---\n")
}

#[test]
fn a_page_can_sort_and_link_the_others() {
    let list = "{% for p in pages | selectattr('extra.year', 'defined') | sort(attribute='extra.year') %}\n\
        - Year {{ p.extra.year }}: [{{ p.title }}](/{{ p.url }})\n{%- endfor %}\n\nThen {{ pages[1].title }}.";
    let html = three_pages().with("content/a/list.md", list).built().page("a/list.html");
    let items: Vec<_> = between(&html, "<li>Year ", "</a>").collect();
    assert_eq!(
        items,
        ["840: <a href=\"../c%20d.html\">Camel", "1759: <a href=\"../b.html\">Zebra *leaps*"]
    );
    assert_has(&html, &["Then Zebra *leaps*."]);
}

#[test]
fn a_template_has_them_too() {
    let footer = "Of {{ pages | map(attribute='nav_title') | join('/') }}.";
    let html = three_pages().with("templates/footer.html", footer).built().page("b.html");
    assert_has(&html, &["Of Home/Zebra *leaps*/Camel."]);
}

#[test]
fn a_mistake_in_a_page_that_lists_is_reported_once() {
    let run = three_pages().with("content/a.md", "{{ pages | length }}\n\n{{ nope }}").run("check");
    assert_eq!(run.err.matches("content/a.md:3").count(), 1, "{}", run.err);
}

#[test]
fn a_home_page_with_two_sections_numbers_its_pages_in_parts() {
    let page =
        |order: u8, section: &str| format!("+++\norder = {order}\nsection = '{section}'\n+++\n");
    let project = Project::with_home("")
        .with("content/a.md", page(1, "Walks"))
        .with("content/b.md", page(2, "Walks"));
    project.ok("build");
    assert_has(&project.page("index.html"), &["<nav class=\"cards\""]);
    let home = project.with("content/c.md", page(3, "Tours")).built().page("index.html");
    assert_has(
        &home,
        &[
            "home.css",
            "<h2>Walks</h2>\n<ol start=\"1\">",
            "</ol>\n<h2>Tours</h2>\n<ol start=\"3\">",
        ],
    );
}
