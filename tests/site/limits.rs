//! Input past a limit is refused, with the limit named.

use crate::project::Project;

#[test]
fn a_setting_past_its_limit_is_refused() {
    let past = [
        ("trapped --max-moves 100000001", "100,000,000"),
        ("trapped --start 10000001,0", "10,000,000"),
        ("trapped --start 99999999999999999999999", "10,000,000"),
        ("trapped --piece 1,1001", "1,000"),
        ("tour --size 5001x5000", "25,000,000"),
        ("tour --size 99999999999999999999999", "25,000,000"),
        ("tour --size 5000 --holes a1..zz5000", "1,000,000 squares"),
        ("odds --runs 1000001", "1,000,000"),
        ("atlas --radius 1001", "1,000"),
        ("armies --squares 64000000001", "64,000,000,000"),
        ("armies --squares 64000001 --piece queen", "64,000,000 squares"),
        ("armies --squares 64000001 --board hex", "64,000,000 squares"),
        ("armies --squares 16000000000", "work budget"),
        ("trapped --vary start=1..10001", "10,000"),
        ("trapped --width 16001 -o a.png", "16,000"),
    ];
    past.into_iter().for_each(|(line, limit)| Project::empty().refuses(line, &[limit]));
}

#[test]
fn a_page_past_its_limit_is_refused() {
    let past = [
        (
            "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
            "template steps",
        ),
        ("{% for a in range(99999) %}{{ 'x' * 99999 }}{% endfor %}", "64 MB"),
        ("{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}", "recursion"),
        (&format!("${}x{}$", "{".repeat(200), "}".repeat(200)), "nested braces"),
        (&"x".repeat(17 << 20), "16 MB"),
    ];
    past.into_iter().for_each(|(page, limit)| Project::with_home(page).refuses("check", &[limit]));
}
