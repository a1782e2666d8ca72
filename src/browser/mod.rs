//! One small module for each browser API.

pub mod background_work;
pub mod clipboard;
pub mod clock;
pub mod database;
pub mod device;
pub mod entropy;
pub mod events;
pub mod files;
pub mod folder;
pub mod history;
pub mod page;
pub mod picture;
pub mod relays;
pub mod service_worker;
pub mod share_sheet;
mod sockets;
pub mod storage;
pub mod tab_lock;
pub mod tabs;
pub mod timer;
pub mod vibration;
pub mod visibility;
pub mod wake_lock;
pub mod worker;

/// Whether `navigator` has this optional API. Plain http lacks several, and web-sys does not check.
fn navigator_has(api: &str) -> bool {
    let navigator = leptos::prelude::window().navigator();
    js_sys::Reflect::get(&navigator, &api.into()).is_ok_and(|api| !api.is_undefined())
}
