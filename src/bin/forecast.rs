//! The forecast's worker: the rules core alone, compiled for speed.

use std::cell::RefCell;

use mettle::encounter::forecast::Simulator;
use wasm_bindgen::prelude::*;

/// It is quicker than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

thread_local! {
    static SIMULATOR: RefCell<Simulator> = RefCell::default();
}

/// Plays a batch of fights, and returns their tally. Both are JSON.
#[wasm_bindgen]
pub fn play(batch: &str) -> Result<String, JsError> {
    let batch = serde_json::from_str(batch)?;
    let tally = SIMULATOR.with_borrow_mut(|simulator| simulator.play(batch));
    Ok(serde_json::to_string(&tally)?)
}

fn main() {}
