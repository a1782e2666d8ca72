//! What sheets and encounters share. All but the stat block need the open `Session`.

mod conditions;
mod dock;
mod editor;
mod encounter_paper;
mod game_views;
mod keyboard;
mod last_result;
mod log;
mod older_lines;
mod pad;
mod paper;
mod print;
mod roll;
mod rollable;
mod stat_block;
mod steps;
mod stock;
mod tile;
mod tiles;
mod top_bar;
mod turn;
mod vitals;

pub use conditions::{AddCondition, ConditionChips};
pub use dock::Dock;
pub use editor::{
    EntryList, SectionFields, add_blank_entry, add_entry, edit_selected, open_entry, open_newest,
    set_by_hand,
};
pub use encounter_paper::EncounterPaper;
pub use game_views::{AttributeTile, GameViews, PaperBox, use_game_views};
pub use keyboard::on_escape;
pub use last_result::LastResult;
pub use log::Log;
pub use pad::{PadPanel, health_after_hit};
pub use paper::Paper;
pub use print::{PrintFrame, Printable};
pub use roll::DiceTray;
pub use rollable::Rollable;
pub use stat_block::{StatBlock, StatBlockTile};
pub use steps::{StepButton, confirm_if_fatal, cost_class};
pub use tile::TileFace;
pub use tiles::{ActionTile, Tiles};
pub use top_bar::PlayBar;
pub use turn::{TurnRow, VictorySwitch};
pub use vitals::{BigNumber, Fact, VitalsFrame};
