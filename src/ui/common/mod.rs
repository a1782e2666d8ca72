//! What any screen may show. These use the app's state, and need no open sheet or encounter.

mod dialog_host;
mod draft;
mod explain;
mod fields;
mod foes;
mod frame;
mod leave_table;
mod live;
mod manage;
mod members;
mod move_encounter;
mod paste;
mod players_view;
mod ready_made;
mod recovery;
mod share;
mod space;
mod summary;

pub use dialog_host::{CopyButton, DoneButton, DoneRow, WhileExists, confirm};
pub use draft::{DraftFields, HowMany, Numbers};
pub use explain::{Blocks, RuleText, RulesFold, explain, explain_figure};
pub use fields::{FieldControl, Fields, OnEdit};
pub use foes::FoeList;
pub use frame::{BackLink, Frame, PlainScreen};
pub use live::{ConnectionLine, Notices, watch_wait};
pub use manage::{ManageButtons, use_create_and_open};
pub use members::{last_heard, member_with};
pub use move_encounter::{MoveChoices, Moving};
pub use paste::{PasteFoes, Pasted, PastedFoes, added_in_words};
pub use players_view::PlayersView;
pub use ready_made::{ReadyMade, ReadyMadeCampaign};
pub use recovery::{Deleted, DeletedRow, SafariWarning, Unreadable, UnreadableRow};
pub use share::LinkAsQr;
pub use space::{StorageStatus, fullness_in_words, open_space};
pub use summary::{Summary, SummaryFigures, SummaryView, copy_date, numbered_name, round_name};
