//! The WebAssembly module, as the files of a site. `scripts/engine` makes it.

use std::sync::LazyLock;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;

use super::script::as_script;
use crate::language::Language;
use crate::site::common::files::File;

/// The asset that loads the module. Only a site with a page that has this needs [`files`].
pub const SCRIPT: &str = "play/engine.js";

const ORIGIN: &str = "the engine";

static MODULE: &[u8] = include_bytes!("engine.wasm.gz");

/// The module and the messages that it lacks. Each is also a script, for a page opened from disk.
pub fn files(language: &Language) -> impl Iterator<Item = File> + use<> {
    static FILES: LazyLock<[File; 2]> = LazyLock::new(|| {
        let inline = format!("data:application/gzip;base64,{}", STANDARD.encode(MODULE));
        [
            File::new("assets/play/engine.wasm.gz", ORIGIN, MODULE),
            File::new("assets/play/engine.wasm.js", ORIGIN, as_script(&inline.into())),
        ]
    });
    let messages = json!({ "tag": language.tag().as_str(), "text": language.own_text() });
    FILES.clone().into_iter().chain([
        File::new("assets/play/engine.language.json", ORIGIN, messages.to_string()),
        File::new("assets/play/engine.language.js", ORIGIN, as_script(&messages)),
    ])
}
