//! Gives each script that calls `say` the messages that it names, in the site's language.

use std::collections::HashSet;

use serde_json::Value as Json;

use crate::language::Language;
use crate::site::common::files::{Contents, File};
use crate::site::read::{BUILT_IN, TemplateSources};

const RUNTIME: &str = "say.js";

/// The scripts in these run only after `play/engine.js`, which has brought the runtime.
const PARTS: [&str; 2] = ["assets/play/explorer/", "assets/play/playground/"];

/// Each script carries its own, so that it needs nothing of the template that loads it.
/// One that has not been edited also loses its comments, which readers need not download.
pub fn with_messages(file: File, sources: &TemplateSources, language: &Language) -> File {
    let script = sources.text(&file.address).filter(|_| file.address.ends_with(".js"));
    let Some(script) = script else { return file };
    let is_built_in = BUILT_IN.get(&file.address) == Some(&script);
    let code = if is_built_in { compact(script) } else { script.to_owned() };
    let preamble = preamble(&file.address, script, sources, language).unwrap_or_default();
    File { contents: Contents::from(preamble + &code), ..file }
}

/// The messages of `script` and the runtime, if it calls `say`.
fn preamble(
    address: &str,
    script: &str,
    sources: &TemplateSources,
    language: &Language,
) -> Option<String> {
    if !script.contains("say(") {
        return None;
    }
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
        return None;
    }
    let is_part = PARTS.iter().any(|folder| address.starts_with(folder));
    let runtime = compact(sources.text(RUNTIME).filter(|_| !is_part).unwrap_or_default());
    let table = format!(
        "Object.assign(globalThis.knightgenMessages ??= {{}}, {});",
        Json::Object(messages)
    );
    Some(format!("{table}\n{runtime}"))
}

/// Less its indents and its lines of comment. In our own scripts, only markup runs over a line's end.
fn compact(script: &str) -> String {
    let is_comment = |line: &str| {
        line.starts_with(['/', '*'])
            && line.split_once("*/").is_none_or(|(_, code)| code.is_empty())
    };
    let code = script.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    code.flat_map(|line| [line, "\n"]).collect()
}
