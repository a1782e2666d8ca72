//! The parts that screens are made of. They know no game and no state.

mod button;
mod card;
mod charts;
mod dialog;
mod die;
mod emblem;
mod flow;
mod gauge;
mod icon;
mod input;
mod label;
mod ledger;
mod marked;
mod reorder;
mod scope;
mod scroller;
mod signals;
mod tap_guard;

pub use button::{Button, CloseButton, IconButton, LinkButton, Switch};
pub use card::{Card, Fold};
pub use charts::{HealthChart, OddsChart};
pub use dialog::{Dialog, FreezeHeight};
pub use die::DieFace;
pub use emblem::Portrait;
pub use flow::{Each, EachByIndex, Keyed, Show, ShowLet};
pub use gauge::{Clock, HealthBar, Pips, ShieldBadge};
pub use icon::{Glyph, Icon};
pub use input::{CheckedInput, FilePicker, SearchBox, TextArea, TextInput};
pub use label::{Label, Paragraph};
pub use ledger::LedgerTable;
pub use marked::Marked;
pub use reorder::{Destination, Reorder, ReorderHandle};
pub use scroller::Scroller;
pub use signals::{LeakFreeMemo, LeakFreeSignal};
pub use tap_guard::{TapCover, TapGuard};
