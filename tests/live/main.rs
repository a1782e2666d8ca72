//! The live table and linked devices without sockets: joining, the traps of playing on two copies, and a simulation.

#[path = "../core/database.rs"]
#[allow(dead_code, reason = "the core's tests use the rest")]
mod database;
#[path = "../core/stores.rs"]
mod stores;
#[path = "../core/support.rs"]
#[allow(dead_code, reason = "the core's tests use the rest")]
mod support;

mod crossing;
mod device;
mod freezing;
mod frozen;
mod joining;
mod linked;
mod playing;
mod promises;
mod random_play;
mod second_thoughts;
mod simulation;
mod table;
mod traps;
mod untrusted;
