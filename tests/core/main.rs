//! The rules core, through its public surface. The rule cases are in `tests/cases/`.

mod budget;
mod damage_in_words;
mod death_clock;
mod dice;
mod editing;
mod fight;
mod files;
mod frozen;
mod import;
mod library;
mod links;
mod monkey;
mod pad;
mod prices;
mod properties;
mod room;
mod rule_corners;
mod storage_faults;
mod support;
mod table;
mod table_history;
mod table_turns;
mod typed_fields;
mod unbound_tales;
mod undo;
