//! Forecasts of scenes, and the changes that are worth trying on one (T4).

use super::{Action, Campaign, Scene, SceneFoe};
use crate::encounter::forecast::{Foes, NoForecast, Setup, Upcoming, Verdict};
use crate::encounter::{self, EncounterState, Side};
use crate::games::{Character, RestPlan};
use crate::id::{DocumentId, Labelled, SceneFoeId, SceneId};
use crate::list::MAX_ENTRIES;
use crate::noun::plural;
use crate::text::Text;

/// How many changes are offered.
const NEAREST: usize = 4;

/// A scene's foes, each kind with its sheet if the bestiary still has it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Lineup {
    /// The rest that the party takes first.
    pub rest: Option<RestPlan>,
    pub foes: Vec<(SceneFoe, Option<Character>)>,
}

/// Something that the GM could do to make a scene easier or harder.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Change {
    /// Adds to the count of a foe, or takes from it.
    Count(SceneFoeId, i64),
    Rest(RestPlan),
}

/// The step that makes a [`Change`].
pub enum ChangeStep {
    Campaign(Action),
    Encounter(encounter::Action),
}

impl Change {
    /// The step that makes it, in this scene.
    pub fn step(self, scene: SceneId) -> ChangeStep {
        match self {
            Self::Count(foe, by) => ChangeStep::Campaign(Action::CountFoe(scene, foe, by)),
            Self::Rest(plan) => ChangeStep::Encounter(encounter::Action::Rest(plan)),
        }
    }
}

fn name_of((foe, sheet): &(SceneFoe, Option<Character>)) -> Text {
    sheet.as_ref().map_or(&foe.name, |sheet| &sheet.profile().name).clone()
}

fn takes_part((foe, sheet): &(SceneFoe, Option<Character>)) -> bool {
    sheet.is_some() && foe.side != Side::Others
}

impl Lineup {
    /// The scene's foes, with the sheets that the bestiary has for them.
    pub fn of(scene: &Scene, sheet_of: impl Fn(&SceneFoe) -> Option<Character>) -> Self {
        Self {
            rest: None,
            foes: scene.foes.iter().map(|foe| (foe.clone(), sheet_of(foe))).collect(),
        }
    }

    /// The lineup as a change would leave it.
    pub fn after(&self, change: Change) -> Self {
        let mut changed = self.clone();
        match change {
            Change::Rest(plan) => changed.rest = Some(plan),
            Change::Count(id, by) => {
                for (foe, _) in changed.foes.iter_mut().filter(|(foe, _)| foe.id == id) {
                    foe.count += by;
                }
                changed.foes.retain(|(foe, _)| foe.count > 0);
            }
        }
        changed
    }

    /// `One Mire goblin fewer`
    pub fn label(&self, change: Change) -> String {
        let (id, by) = match change {
            Change::Rest(plan) => return format!("{} first", plan.kind.label()),
            Change::Count(id, by) => (id, by),
        };
        let Some(row) = self.foes.iter().find(|(foe, _)| foe.id == id) else {
            return String::new();
        };
        let name = name_of(row);
        let several = plural(&name).unwrap_or_else(|| name.to_string());
        match by {
            -1 if row.0.count == 1 => format!("No {name}"),
            _ if by == -row.0.count => format!("No {several}"),
            -1 => format!("One {name} fewer"),
            1 => format!("One more {name}"),
            -2 => format!("Two {several} fewer"),
            _ => format!("Two more {several}"),
        }
    }

    /// The smallest changes that lead away from a verdict: to an easier one from Hard and over, to a
    /// harder one from Easy, and both ways from Fair.
    pub fn nearest_changes(&self, verdict: Verdict, party: &EncounterState) -> Vec<Change> {
        let rows = self.foes.iter().filter(|row| takes_part(row) && row.0.side == Side::Foes);
        let mut rows: Vec<&SceneFoe> = rows.map(|(foe, _)| foe).collect();
        rows.sort_by_key(|foe| -foe.count);
        let all: i64 = rows.iter().map(|foe| foe.count).sum();
        let counted = |by: i64| {
            let fits = move |foe: &&&SceneFoe| {
                (0..=MAX_ENTRIES as i64).contains(&(foe.count + by)) && all + by > 0
            };
            rows.iter().filter(fits).map(move |foe| Change::Count(foe.id, by))
        };
        let (steps, rest) = match verdict {
            Verdict::Easy => ([1, 2], None),
            Verdict::Fair => ([-1, 1], None),
            _ => ([-1, -2], party.useful_rest().map(Change::Rest)),
        };
        let room = NEAREST - usize::from(rest.is_some());
        let first_room = if verdict == Verdict::Fair { room / 2 } else { room };
        let counts = counted(steps[0]).take(first_room).chain(counted(steps[1]));
        counts.take(room).chain(rest).collect()
    }
}

impl Campaign {
    /// The scenes that have a fight to forecast, in order.
    pub fn scenes_with_foes(&self) -> Vec<SceneId> {
        self.scenes.iter().filter(|scene| !scene.foes.is_empty()).map(|scene| scene.id).collect()
    }

    /// The first scene further down the list that has foes, and has not been played.
    pub fn fight_after(&self, id: SceneId) -> Option<SceneId> {
        let mut later = self.scenes.iter().skip_while(|scene| scene.id != id).skip(1);
        later.find(|scene| !scene.foes.is_empty() && scene.played.is_none()).map(|scene| scene.id)
    }

    /// The forecast of scenes in a row, from the party as it is now in the campaign's `state`.
    ///
    /// Those who are out of the running scene will be back by then, so it needs their sheets too.
    pub fn forecast(
        &self,
        state: &EncounterState,
        sheets_away: Vec<(DocumentId, Character)>,
        scenes: &[Lineup],
    ) -> Result<Setup, NoForecast> {
        let mut state = state.clone();
        state.encounter.seats.extend_from_slice(&self.away);
        state.saved_characters.extend(sheets_away);
        let upcoming = |lineup: &Lineup| {
            let foes =
                lineup.foes.iter().filter(|row| takes_part(row)).filter_map(|(foe, sheet)| {
                    Some(Foes {
                        id: foe.id,
                        count: foe.count,
                        side: foe.side,
                        sheet: sheet.clone()?,
                    })
                });
            Upcoming { rest: lineup.rest, foes: foes.collect() }
        };
        let absent = scenes.iter().flat_map(|lineup| &lineup.foes).filter(|row| !takes_part(row));
        let (members, absent) = (self.members().chain(&self.away), absent.map(name_of).collect());
        Setup::ahead(&state, members, scenes.iter().map(upcoming).collect(), absent)
    }
}
