//! The sheet or encounter that is open: memos over the library, and what is half entered.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Backups, Dialogs, InvalidFields, Messages, Store, Victories};
use crate::encounter::{EncounterState, Occupant, Roller};
use crate::form::{Page, Row, Section};
use crate::games::{Character, Game};
use crate::history::{History, Line, LogView, Record};
use crate::id::{DocumentId, EntryId, SeatId};
use crate::list::find;
use crate::pad::{self, Pad};
use crate::role::Handle;
use crate::rules::combat::{DamageType, Glance};
use crate::rules::rolls::RollPrompt;
use crate::rules::sheet::{Figure, FigureId};
use crate::save::library::Library;
use crate::ui::components::{LeakFreeMemo, LeakFreeSignal};

/// A character that the pad and the buttons act on.
#[derive(Clone, PartialEq)]
pub struct Selected {
    pub seat: Option<SeatId>,
    pub character: Character,
}

/// The roll that the screen waits for.
#[derive(Clone, PartialEq)]
pub struct RollDue {
    /// Who must make it, in an encounter. The GM has no seat.
    pub seat: Option<SeatId>,
    pub prompt: RollPrompt,
}

#[derive(Clone, Copy)]
pub struct Session {
    /// The stored character, or the encounter, that steps are taken in.
    pub id: StoredValue<DocumentId>,
    pub game: Game,
    /// For a sheet that was opened from an encounter, its seat there.
    pub seat: Option<SeatId>,
    pub encounter_state: LeakFreeMemo<Option<Arc<EncounterState>>>,
    /// The seats that are picked in an encounter.
    pub selection: LeakFreeSignal<Vec<SeatId>>,
    /// The sheet's character, or those who are picked.
    pub selected: LeakFreeMemo<Vec<Selected>>,
    /// Those of the first selected character.
    pub figures: LeakFreeMemo<Vec<Figure>>,
    glance: LeakFreeMemo<Option<Glance>>,
    pub due: LeakFreeMemo<Option<Arc<RollDue>>>,
    /// The log of the sheet's character, or of the encounter.
    pub log_view: LeakFreeMemo<LogView>,
    /// Counts this tab's steps, other than edits. Half-entered dice are dropped when it moves.
    pub step_count: LeakFreeSignal<u32>,
    /// The lines of the steps that last came from another device, together.
    pub arrived: LeakFreeSignal<Vec<Arc<Line>>>,
    /// Whom a joined player last aimed at, and whom they last helped.
    pub last_targets: StoredValue<Vec<Handle>>,
    pub last_patients: StoredValue<Vec<Handle>>,
    pub pad: LeakFreeSignal<Pad>,
    /// The player has said that the battle is won, and has yet to end it.
    pub victory_switch: LeakFreeSignal<bool>,
    /// The condition that is being added is to be hidden from the players.
    pub adds_in_secret: LeakFreeSignal<bool>,
    /// Whether something is on the pad that is newer than the last step.
    pub is_pad_newer_than_step: LeakFreeMemo<bool>,
    /// Behind one handle, because a session is copied into most closures on the screen.
    app: StoredValue<AppState>,
}

/// The state from further out that a session works with.
#[derive(Clone, Copy)]
pub(super) struct AppState {
    pub store: Store,
    pub backups: Backups,
    invalid_fields: InvalidFields,
    messages: Messages,
    dialogs: Dialogs,
}

fn live_record<'a>(library: &'a Library, id: &DocumentId) -> Option<&'a Record> {
    library.get(id).map(|document| &document.record).filter(|record| record.deleted.is_none())
}

fn seated(state: &EncounterState, seats: &[SeatId]) -> Vec<Selected> {
    let one = |&seat: &SeatId| {
        Some(Selected { seat: Some(seat), character: state.character(seat)?.clone() })
    };
    seats.iter().filter_map(one).collect()
}

/// The record whose log tells of this sheet or encounter, and the foe that it is about, if it is one.
///
/// A saved character has a log of their own. A foe has their lines in the encounter's.
fn log_owner<'a>(
    library: &'a Library,
    id: &DocumentId,
    seat: Option<SeatId>,
) -> Option<(&'a Record, Option<SeatId>)> {
    let record = live_record(library, id)?;
    let seat = seat.and_then(|seat| find(&record.content.encounter()?.seats, seat));
    Some(match seat.map(|seat| &seat.occupant) {
        Some(Occupant::Saved(saved)) => (live_record(library, saved)?, None),
        _ => (record, seat.map(|seat| seat.id)),
    })
}

fn log_view(library: &Library, id: &DocumentId, seat: Option<SeatId>) -> Option<LogView> {
    log_owner(library, id, seat).map(|(record, foe)| record.history.log_view(foe))
}

/// The open sheet or encounter.
pub fn use_session() -> Session {
    expect_context()
}

impl Session {
    /// Opens a stored character or encounter, or the sheet in one `seat` of an encounter.
    pub fn provide(id: DocumentId, seat: Option<SeatId>, game: Game) -> Self {
        let (store, id) = (expect_context::<Store>(), StoredValue::new(id));
        let selection = LeakFreeSignal::new(Vec::new());
        let encounter_state = LeakFreeMemo::new(move || {
            store.read(|library| library.encounter_state(&id.read_value())).map(Arc::new)
        });
        let selected = LeakFreeMemo::new(move || match (encounter_state.get(), seat) {
            (Some(state), Some(seat)) => seated(&state, &[seat]),
            (Some(state), None) => seated(&state, &selection.read()),
            (None, _) => store
                .read(|library| {
                    let character = live_record(library, &id.read_value())?.content.character()?;
                    Some(vec![Selected { seat: None, character: character.clone() }])
                })
                .unwrap_or_default(),
        });
        let due = LeakFreeMemo::new(move || {
            let (seat, prompt) = match encounter_state.get().filter(|_| seat.is_none()) {
                Some(state) => match state.due()? {
                    (Roller::Gm, prompt) => (None, prompt),
                    (Roller::Seat(seat), prompt) => (Some(seat), prompt),
                },
                None => (seat, selected.read().first()?.character.prompt()?),
            };
            Some(Arc::new(RollDue { seat, prompt }))
        });
        let (step_count, pad) = (LeakFreeSignal::new(0), LeakFreeSignal::new(Pad::default()));
        let step_count_at_entry = LeakFreeMemo::new(move || {
            (!pad.read().is_untouched()).then(|| step_count.get_untracked())
        });
        let session = Self {
            id,
            game,
            seat,
            encounter_state,
            selection,
            selected,
            figures: LeakFreeMemo::new(move || {
                selected.read().first().map(|first| first.character.figures()).unwrap_or_default()
            }),
            glance: LeakFreeMemo::new(move || {
                selected.read().first().map(|first| first.character.glance())
            }),
            due,
            log_view: LeakFreeMemo::new(move || {
                store.read(|library| log_view(library, &id.read_value(), seat)).unwrap_or_default()
            }),
            step_count,
            arrived: LeakFreeSignal::new(Vec::new()),
            last_targets: StoredValue::default(),
            last_patients: StoredValue::default(),
            pad,
            victory_switch: expect_context::<Victories>().switch(id.get_value()),
            adds_in_secret: LeakFreeSignal::new(false),
            is_pad_newer_than_step: LeakFreeMemo::new(move || {
                step_count_at_entry.get() == Some(step_count.get())
            }),
            app: StoredValue::new(AppState {
                store,
                backups: expect_context(),
                invalid_fields: expect_context(),
                messages: expect_context(),
                dialogs: expect_context(),
            }),
        };
        provide_context(session);
        session
    }

    pub(super) fn app(self) -> AppState {
        self.app.get_value()
    }

    pub fn messages(self) -> Messages {
        self.app().messages
    }

    pub fn dialogs(self) -> Dialogs {
        self.app().dialogs
    }

    /// A dialog's draft, which is kept for this sheet or encounter if that dialog is dismissed.
    pub fn draft<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        name: &str,
        blank: T,
    ) -> LeakFreeSignal<T> {
        self.dialogs().draft(format!("{} {:?} {name}", self.id.get_value(), self.seat), blank)
    }

    /// The refused text in the screen's own fields. The open dialog has another list.
    pub fn screen_invalid_fields(self) -> InvalidFields {
        self.app().invalid_fields
    }

    /// Whether one sheet is open, and not a whole encounter.
    pub fn is_a_sheet(self) -> bool {
        self.seat.is_some() || self.encounter_state.read().is_none()
    }

    /// Reads the first selected character. With none, it gives `T::default()`.
    pub fn character<T: Default>(self, read: impl FnOnce(&Character) -> T) -> T {
        self.selected.read().first().map(|one| read(&one.character)).unwrap_or_default()
    }

    /// Reads the first selected character's health, status and conditions. With none, it gives `T::default()`.
    pub fn glance<T: Default>(self, read: impl FnOnce(&Glance) -> T) -> T {
        self.glance.with(|glance| glance.as_ref().map(read)).unwrap_or_default()
    }

    /// Reads all who are selected.
    pub fn characters<T>(self, read: impl FnOnce(&[&Character]) -> T) -> T {
        let selected = self.selected.read();
        read(&selected.iter().map(|one| &one.character).collect::<Vec<_>>())
    }

    /// Reads the encounter. With none, it gives `T::default()`.
    pub fn encounter<T: Default>(self, read: impl FnOnce(&EncounterState) -> T) -> T {
        self.encounter_state.get().map(|state| read(&state)).unwrap_or_default()
    }

    /// The seat of whoever must make the roll that is due.
    pub fn roller_seat(self) -> Option<SeatId> {
        self.due.get()?.seat
    }

    /// Reads whoever must make the roll that is due.
    pub fn roller<T: Default>(self, read: impl FnOnce(&Character) -> T) -> T {
        match (self.due.get().map(|due| due.seat), self.encounter_state.get()) {
            (Some(Some(seat)), Some(state)) => state.character(seat).map(read).unwrap_or_default(),
            (Some(None), None) => self.character(read),
            _ => T::default(),
        }
    }

    /// Reads the history that Undo works on.
    pub fn history<T: Default>(self, read: impl FnOnce(&History) -> T) -> T {
        let (store, id) = (self.app().store, self.id.read_value());
        store.read(|library| Some(read(&live_record(library, &id)?.history))).unwrap_or_default()
    }

    /// The document whose log [`Self::log_view`] is from, and the foe whose lines it picks, if any.
    pub fn log_owner(self) -> Option<(DocumentId, Option<SeatId>)> {
        self.app().store.read(|library| {
            let (record, foe) = log_owner(library, &self.id.read_value(), self.seat)?;
            Some((record.id.clone(), foe))
        })
    }

    /// A section of the first selected character's sheet.
    pub fn page(self, section: Section) -> Page {
        self.character(|character| character.page(section))
    }

    /// One entry of a section's list, if it is still there.
    pub fn row(self, section: Section, id: EntryId) -> Option<Row> {
        self.page(section).rows.into_iter().find(|row| row.id == id)
    }

    /// The name of whoever has this seat.
    pub fn name_of(self, seat: SeatId) -> String {
        self.encounter(|state| state.name(seat).to_string())
    }

    /// One of the first selected character's figures.
    pub fn figure(self, id: FigureId) -> Option<Figure> {
        self.figures.read().iter().find(|figure| figure.id == id).cloned()
    }

    /// The first selected character's figures that are `wanted`.
    pub fn figures_where(self, wanted: impl Fn(&Figure) -> bool) -> Vec<Figure> {
        self.figures.read().iter().filter(|figure| wanted(figure)).cloned().collect()
    }

    /// The damage types of all who are selected, those that matter first.
    pub fn known_types(self) -> Vec<DamageType> {
        self.characters(pad::known_types)
    }

    /// Whether a roll that is due has taken the pad's place.
    pub fn shows_roll(self) -> bool {
        // A roll that comes from a player's phone waits for an amount that is half entered.
        let is_entering = || {
            self.is_pad_newer_than_step.get()
                && !self.selected.read().is_empty()
                && self.is_hosted()
        };
        self.due.read().is_some() && !self.pad.read().replaces_due_roll && !is_entering()
    }

    /// Whether the roll that is due has odds to chart.
    pub fn roll_has_odds(self) -> bool {
        self.due.get().is_some_and(|due| !due.prompt.odds.is_empty())
    }

    /// Called after every use, since a damage type left over would make the next hit wrong.
    pub fn clear_pad(self) {
        self.pad.set(Pad::default());
    }

    /// The pad was for those who were picked, so it clears with them.
    pub fn deselect(self) {
        if !self.selection.read_untracked().is_empty() {
            self.selection.set(Vec::new());
            self.clear_pad();
            self.messages().restore_focus();
        }
    }
}
