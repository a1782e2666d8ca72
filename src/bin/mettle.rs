//! The app: a Leptos UI on the rules core.

/// It is quicker than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    mettle::ui::report_panics();
    leptos::mount::mount_to_body(mettle::ui::App);
}
