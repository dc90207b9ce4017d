//! The command line.

use rayon::prelude::*;
use serde_json::Value as Json;

use crate::{assert_keeps, fixture, run};

#[test]
fn each_command_gives_the_json_and_csv_that_it_gave() {
    let answers: Vec<&str> = include_str!("answers.jsonl").lines().collect();
    assert_eq!(answers.len(), 47);
    answers.par_iter().for_each(|line| {
        let released: Json = serde_json::from_str(line).unwrap();
        let command = released["command"].as_str().unwrap();
        let printed = |format| run(&fixture(""), &format!("{command} --format {format}"));
        assert_keeps(&released["json"], &serde_json::from_str(&printed("json")).unwrap(), command);
        assert_eq!(released["csv"], printed("csv"), "{command}");
    });
}

#[test]
fn each_command_keeps_its_flags() {
    for line in include_str!("flags.txt").lines() {
        let (command, flags) = line.split_once(' ').unwrap();
        let help = run(&fixture(""), &format!("help {command}"));
        for flag in flags.split(' ') {
            assert!(help.split_whitespace().any(|word| word == flag), "{command} {flag}");
        }
    }
}
