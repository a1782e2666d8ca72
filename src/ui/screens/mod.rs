//! One module for each address. None imports another.

mod bestiary;
mod blank;
mod campaign;
mod creation;
mod devices;
mod encounter;
mod gone;
mod home;
mod import;
mod invite;
mod join;
mod players_view;
mod rules;
mod settings;
mod sheet;
mod watch;

pub use bestiary::BestiaryScreen;
pub use blank::BlankScreen;
pub use campaign::CampaignScreen;
pub use creation::CreationScreen;
pub use devices::DevicesScreen;
pub use encounter::EncounterScreen;
pub use gone::GoneScreen;
pub use home::HomeScreen;
pub use import::{DroppedFile, ImportScreen};
pub use invite::InviteScreen;
pub use join::JoinScreen;
pub use players_view::{NoEncounterScreen, PlayersViewScreen};
pub use rules::RulesScreen;
pub use settings::SettingsScreen;
pub use sheet::SheetScreen;
pub use watch::WatchScreen;
