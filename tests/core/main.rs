//! The rules core, through its public surface. The rule cases are in `tests/cases/`.

mod budget;
mod death_clock;
mod dice;
mod editing;
mod files;
mod frozen;
mod import;
mod library;
mod links;
mod monkey;
mod properties;
mod storage_faults;
mod support;
mod table;
mod table_history;
mod unbound_tales;
mod undo;
