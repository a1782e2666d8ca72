//! What sheets and encounters share. All but the stat block need the open `Session`.

mod add_party;
mod conditions;
mod deed_log;
mod dock;
mod editor;
mod encounter_fields;
mod encounter_paper;
mod encounter_step;
mod entry_editor;
mod game_views;
mod keyboard;
mod last_result;
mod log;
mod log_parts;
mod older_lines;
mod pad;
mod paper;
mod party_goods;
mod party_list;
mod party_rest;
mod print;
mod roll;
mod rollable;
mod run_scene;
mod sessions;
mod stat_block;
mod steps;
mod stock;
mod tile;
mod tiles;
mod top_bar;
mod turn;
mod vitals;

pub use add_party::AddParty;
pub use conditions::{AddCondition, ConditionChips};
pub use deed_log::DeedLog;
pub use dock::Dock;
pub use editor::{
    EntryList, SectionFields, add_blank_entry, add_entry, edit_selected, open_entry, open_newest,
    set_by_hand,
};
pub use encounter_fields::EncounterFields;
pub use encounter_paper::EncounterPaper;
pub use encounter_step::EncounterStep;
pub use entry_editor::{Notebook, Writings, open_editor};
pub use game_views::{AttributeTile, GameViews, PaperBox, use_game_views};
pub use keyboard::on_escape;
pub use last_result::LastResult;
pub use log::Log;
pub use pad::{PadPanel, health_after_hit};
pub use paper::Paper;
pub use party_goods::{GoodsEntry, open_party_goods, open_stack};
pub use party_list::{PartyList, open_member};
pub use party_rest::{lingering_in_words, open_party_rest};
pub use print::{PrintFrame, Printable};
pub use roll::DiceTray;
pub use rollable::Rollable;
pub use run_scene::RunScene;
pub use sessions::Sessions;
pub use stat_block::{Seated, StatBlock, StatBlockTile};
pub use steps::{StepButton, confirm_if_fatal, cost_class};
pub use tile::TileFace;
pub use tiles::{ActionTile, Tiles};
pub use top_bar::PlayBar;
pub use turn::TurnRow;
pub use vitals::{BigNumber, Fact, VitalsFrame};
