//! One person's linked devices.

mod at_a_table;
mod first_sync;
mod linking;
mod merging;
pub mod person;
mod simulation;
mod untrusted;
