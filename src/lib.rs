//! Mettle, a character sheet for Unbound Tales and Death Clock. `docs/architecture.md` is the tour.
//!
//! Without the `web` feature this is only the core, which knows no browser, clock or randomness.
//! Every module is **internal**: it is public for the tests, and any release may change it.
//!
//! # A hit
//!
//! An action and a character make a new character, and events. An event holds figures, and has
//! words only when asked for them.
//!
//! ```
//! use mettle::games::Game;
//! use mettle::games::unbound_tales::{Action, Hit};
//! use mettle::rules::combat::{Ignore, Part};
//!
//! let before = Game::UnboundTales.ready_made();
//! let parts = vec![Part { amount: 5, dice: 1, damage_type: None }];
//! let hit = Action::Damage(Hit { parts, non_lethal: false, ignore: Ignore::default() });
//!
//! let (after, events) = before.apply(&[hit.into()])?;
//!
//! assert_eq!(events.list[0].damage(), Some(5));
//! assert_eq!(after.glance().health.current, before.glance().health.current - 5);
//! for sentence in events.sentences() {
//!     println!("{}", sentence.text);
//! }
//! # Ok::<(), mettle::games::ActionRefusal>(())
//! ```
//!
//! # A roll
//!
//! The core throws no dice. A roll becomes due, and nothing else happens until it is answered.
//!
//! ```
//! use mettle::games::{Action, Game, ActionRefusal};
//! use mettle::rules::abilities::Usable;
//! use mettle::rules::rolls::{Answer, Source};
//!
//! let healer = Game::DeathClock.ready_made();
//! let (rolling, _) = healer.apply(&[Usable::Aid.into()])?;
//!
//! assert_eq!(rolling.request().unwrap().dice(), [20]);
//! assert!(matches!(rolling.apply(&[Action::StartTurn]), Err(ActionRefusal::RollIsDue(_))));
//!
//! let (rolled, _) = rolling.apply(&[Action::Answer(Answer::Faces(vec![7], Source::RealDice))])?;
//! assert_eq!(rolled.request(), None);
//! # Ok::<(), ActionRefusal>(())
//! ```
//!
//! # A step that is saved and undone
//!
//! ```
//! use mettle::games::{Action, Game};
//! use mettle::history::{Command, Content, Stamp};
//! use mettle::id::IdSource;
//! use mettle::save::library::{Library, MemoryStore};
//!
//! let stamp = |id: &str| Stamp { id: id.into(), ids: IdSource::random(7), at: 0 };
//! let store = MemoryStore::default();
//! let character = Content::Character(Game::DeathClock.ready_made());
//!
//! let mut library = Library::open(Box::new(store.clone()), "tab1".into());
//! let id = library.create(character.clone(), &stamp("a"));
//! library.perform(&id, &Command::Character(vec![Action::StartTurn]), None, &stamp("b"))?;
//!
//! let mut reloaded = Library::open(Box::new(store), "tab2".into());
//! reloaded.perform(&id, &Command::Undo, None, &stamp("c"))?;
//! assert_eq!(reloaded.get(&id).unwrap().record.content, character);
//! # Ok::<(), mettle::save::SaveRefusal>(())
//! ```

pub mod campaign;
pub mod dice;
pub mod encounter;
pub mod form;
pub mod games;
pub mod history;
pub mod id;
pub mod linked;
pub mod list;
pub mod live;
pub mod nostr;
pub mod noun;
pub mod pad;
pub mod reference;
pub mod role;
pub mod route;
pub mod rules;
pub mod save;
pub mod search;
pub mod stat_block;

pub mod sessions;
pub mod text;
mod util;

#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "web")]
pub mod ui;
