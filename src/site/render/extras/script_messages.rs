//! Gives each script that calls `say` the messages that it names, in the site's language.

use std::collections::HashSet;

use serde_json::Value as Json;

use crate::language::Language;
use crate::site::common::files::{Contents, File};
use crate::site::read::TemplateSources;

const RUNTIME: &str = "say.js";

/// Each script carries its own, so that it needs nothing of the template that loads it.
pub fn with_messages(file: File, sources: &TemplateSources, language: &Language) -> File {
    let script = sources.text(&file.address).filter(|_| file.address.ends_with(".js"));
    let Some(script) = script.filter(|script| script.contains("say(")) else { return file };
    let quoted: HashSet<&str> = script.split(['"', '\'', '`']).collect();
    // Such as `piece-${name}`.
    let is_prefix = |text: &&str| text.ends_with('-') && *text != "-";
    let prefixes: Vec<&str> = script
        .split('`')
        .filter_map(|text| Some(text.split_once("${")?.0))
        .filter(is_prefix)
        .collect();
    let is_named = |id: &&str| {
        id.contains('-')
            && (quoted.contains(id) || prefixes.iter().any(|prefix| id.starts_with(prefix)))
    };
    let messages = language.for_scripts(language.ids().into_iter().filter(is_named));
    // It has a function of its own by that name, as some released scripts do.
    if messages.is_empty() {
        return file;
    }
    let lines = sources.text(RUNTIME).unwrap_or_default().lines().map(str::trim);
    let runtime: Vec<&str> =
        lines.filter(|line| !line.is_empty() && !line.starts_with(['/', '*'])).collect();
    let table = format!(
        "Object.assign(globalThis.knightgenMessages ??= {{}}, {});",
        Json::Object(messages)
    );
    File { contents: Contents::from(format!("{table}\n{}\n{script}", runtime.join("\n"))), ..file }
}
