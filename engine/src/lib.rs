//! The entry points of the WebAssembly module, which `templates/assets/play/engine.js` calls.
//!
//! They are a crate apart because naming an export counts as unsafe code, which knightgen forbids.
//! The script writes and reads the memory, so nothing here follows a pointer.

use std::cell::RefCell;

use knightgen::engine::{Engine, Reply};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn progress(fraction: f64);
    safe fn reply(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
}

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = RefCell::default();
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(|fraction| progress(fraction)));
}

/// Where to write a request of `length` bytes.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        request.resize(length, 0);
        request.as_mut_ptr()
    })
}

/// Answers the request that was written, through `reply`.
#[unsafe(no_mangle)]
pub extern "C" fn answer() {
    let Reply { json, bytes } = ENGINE.with_borrow_mut(|engine| engine.answer(&REQUEST.take()));
    reply(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len());
}
