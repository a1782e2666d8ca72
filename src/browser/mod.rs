//! One small module for each browser API.

pub mod clipboard;
pub mod clock;
pub mod device;
pub mod dom;
pub mod entropy;
pub mod files;
mod js;
pub mod page;
pub mod service_worker;
pub mod share_sheet;
pub mod storage;
pub mod wake_lock;
