//! The one trait that a game implements, and what it asks of the game's own types.
//!
//! No method has a default, so the compiler lists all that a new game has left to write.

use super::abilities::{
    EvaluatedRoll, Glossary, Lookup, Operand, Payload, Payment, Subject, Usable, UseStart,
};
use super::combat::{Blow, DamageType, GameCondition, Glance, Part, PerBlow, Turn, Wellbeing};
use super::rolls::{Answer, Due, Queue, RollPrompt, RollRequest, RollResult};
use super::sheet::{Figure, Guide, Profile, Stage};
use super::{EventSink, Ledger, Rulebook, SheetRefusal, Wording};
use crate::form::Form;
use crate::id::{AttackId, AttributeId, ConditionId, IdSource};
use crate::text::Text;

/// Where the rules of the game `S` report what happens.
pub type SinkOf<'a, S> = dyn EventSink<<S as GameSheet>::Event> + 'a;

/// A game's character sheet, with that game's rules. The default is a blank sheet.
pub trait GameSheet: Clone + Default {
    /// The facts that need no character.
    const RULEBOOK: Rulebook;

    /// The game's conditions.
    type Condition: GameCondition;
    /// The game's kinds of roll.
    type RollKey: Copy;
    /// The actions that only this game has.
    type Action: GameAction;
    /// The events that only this game has.
    type Event: GameEvent<Action = Self::Action>;
    /// The game's reasons for refusing, which include the shared ones.
    type Refusal: From<SheetRefusal>;
    /// What a roll is called.
    type Title;

    // Sheets to start from.

    /// A character at the start of guided creation.
    fn start_creation() -> Self;

    /// A character who is ready to play.
    fn ready_made() -> Self;

    /// Those who travel with that character, in the ready-made campaign.
    fn companions() -> Vec<Self>;
    /// What the short form for a foe starts from.
    fn quick_foe() -> Self;

    /// The foes that every bestiary starts with, weakest first.
    fn stock_foes() -> Vec<Self>;

    // The fields that every sheet has. `shared_fields!()` writes these.

    /// The parts that no game has rules for.
    fn profile(&self) -> &Profile;
    fn profile_mut(&mut self) -> &mut Profile;
    /// Where the character stands in the battle.
    fn turn(&self) -> Turn;
    fn turn_mut(&mut self) -> &mut Turn;
    /// The conditions that are held, oldest first.
    fn conditions(&self) -> &[Self::Condition];
    fn conditions_mut(&mut self) -> &mut Vec<Self::Condition>;
    /// The rolls that are due.
    fn due(&self) -> &Queue<Self::RollKey>;
    fn due_mut(&mut self) -> &mut Queue<Self::RollKey>;

    // Rules. Nothing here makes a sentence.

    /// Whether the character is dead, or is a quick foe who has dropped.
    fn is_dead(&self) -> bool;
    /// Whether the character's health is at 0, which is when a quick foe drops.
    fn is_at_zero_health(&self) -> bool;
    /// Whether an ally's aid could help.
    fn needs_aid(&self) -> bool;

    /// Carries out one of the game's own actions.
    fn play(
        &mut self,
        action: &Self::Action,
        events: &mut SinkOf<Self>,
    ) -> Result<(), Self::Refusal>;
    /// Takes the character out of the fight, with the fate that their profile gives them.
    fn fall(&mut self, events: &mut SinkOf<Self>);
    /// Brings the dead back, on the GM's word.
    fn revive(&mut self, events: &mut SinkOf<Self>);

    /// What the start of a turn does first.
    fn before_conditions_act(&mut self, events: &mut SinkOf<Self>);
    /// What the start of a turn does once each condition's damage is due.
    fn after_conditions_act(&mut self, events: &mut SinkOf<Self>);
    /// Ends the battle, and makes due any roll that follows one.
    fn end_battle(&mut self, won: bool, events: &mut SinkOf<Self>);

    /// How using this begins, if it is on the sheet.
    fn use_start(&self, usable: Usable) -> Option<UseStart>;
    /// The damage, healing or temporary stamina that using this rolls, if it rolls any.
    fn effect_dice(&self, usable: Usable) -> Option<EvaluatedRoll>;
    /// What an attack deals when it misses, if anything.
    fn miss_dice(&self, usable: Usable) -> Option<EvaluatedRoll>;
    /// Any damage, as this character deals it.
    fn as_dealt(&self, damage: EvaluatedRoll) -> EvaluatedRoll;
    /// Refuses a use that the character's state forbids.
    fn may_use(&self, usable: Usable) -> Result<(), Self::Refusal>;
    /// Refuses a cost that cannot be paid from one of the pools that the rulebook lists.
    fn may_pay(&self, pool: &str, price: i64) -> Result<(), Self::Refusal>;
    /// Pays a cost from such a pool.
    fn pay(
        &mut self,
        pool: &str,
        price: i64,
        events: &mut SinkOf<Self>,
    ) -> Result<(), Self::Refusal>;
    /// The action that gives an ability's effect to its target. `None` if it is only words.
    fn action_for(&self, payload: &Payload) -> Option<Self::Action>;
    /// The roll for a use's attempt.
    fn attempt_roll(usable: Usable) -> Self::RollKey;
    /// The roll for a use's effect, where no attempt comes before it.
    fn effect_roll(usable: Usable) -> Self::RollKey;
    /// What is being used, if the roll is one of those for a use.
    fn usable_in(key: Self::RollKey) -> Option<Usable>;
    /// The roll for a condition's damage.
    fn harm_roll(condition: ConditionId) -> Self::RollKey;

    /// Makes a roll due for something on the sheet, or begins to use it.
    fn begin(&mut self, subject: Subject, events: &mut SinkOf<Self>) -> Result<(), Self::Refusal>;
    /// What the roll is called, or `None` if it no longer applies.
    fn title(&self, key: Self::RollKey) -> Option<Self::Title>;
    /// What the roll accepts as an answer.
    fn request(&self, due: Due<Self::RollKey>) -> Option<RollRequest>;
    /// Takes an answer that the request has accepted. The roll has left the queue.
    fn resolve(
        &mut self,
        due: Due<Self::RollKey>,
        answer: Answer,
        events: &mut SinkOf<Self>,
    ) -> Result<(), Self::Refusal>;

    /// Gives a character who is being made all that their choices bring.
    fn finish_creation(&mut self, ids: &mut IdSource) -> Result<(), Self::Refusal>;
    /// Lowers any current value that an edit has left above its maximum.
    fn keep_within_limits(&mut self);
    /// Validates an imported sheet, in the parts that no form shows.
    fn check(&self) -> Result<(), Self::Refusal>;

    /// Takes the dice that a [`Guide`] offers, in place of typed attributes.
    fn roll_attributes(
        &mut self,
        answer: &Answer,
        events: &mut SinkOf<Self>,
    ) -> Result<(), Self::Refusal>;

    /// What the sheet calls a number that a formula names, and its value now.
    fn operand(&self, operand: &Operand) -> Option<(Text, i64)>;

    /// If a turn starts with damage due and then a save, the odds of that save once the damage is in.
    /// A preview shows it in place of any event that [`GameEvent::predicts_turn_roll`].
    fn odds_after_harm(&self) -> Option<Self::Event>;

    // In a fight with others (T3, T4).

    /// Whether the character is on their feet.
    fn is_standing(&self) -> bool;
    /// The stamina or HP that is left.
    fn health_left(&self) -> i64;
    /// The stamina or HP when it is full.
    fn max_health(&self) -> i64;
    /// Of two who have as much health left, the one with less of this is healed first.
    fn distance_from_death(&self) -> i64;
    /// How the character is doing.
    fn wellbeing(&self) -> Wellbeing;
    /// The time that is left to live, while it is running out.
    fn time_left(&self) -> Option<i64>;
    /// Each attack, with its name.
    fn attacks(&self) -> Vec<(AttackId, Text)>;
    /// The defence that an attack or an ability is rolled against, if it is not the usual one.
    fn defence_named_by(&self, usable: Usable) -> Option<AttributeId>;
    /// The number that an attack on this character is up against.
    fn defence(&self, named: Option<AttributeId>) -> i64;
    /// The chance of an attack or an ability against this defence, in words, if it can be known.
    fn chance_to_hit(&self, usable: Usable, defence: Option<i64>) -> Option<String>;
    /// The chance of each way in which an attack or an ability can land, against this defence.
    fn blow_odds(&self, usable: Usable, defence: Option<i64>) -> PerBlow;
    /// All that a fight has done to this character's attacks and those chances, as one figure.
    /// `None` if no figure can say.
    fn impairment(&self) -> Option<i64>;
    /// How much of a strike's damage would get through this character's defences.
    fn damage_taken(&self, parts: Vec<Part>, blow: Blow) -> i64;
    /// Sets stamina or HP to its maximum, and changes nothing else.
    fn set_health_to_max(&mut self);
    /// Gives back all the health and the pools, even to the dead.
    fn restore_fully(&mut self);

    /// An action that does nothing but cost what any action does, for previews. `None` if that is free.
    fn bare_action() -> Option<Self::Action>;
    /// Refuses what the game asks of a patient for being healed, if the character cannot pay it.
    fn may_pay_as_patient(&self) -> Result<(), Self::Refusal>;

    // How the sheet looks to a reader.

    /// The character in one row.
    fn glance(&self) -> Glance;
    /// Who the character is, in a few words: `Level 2 Dwarf Warrior`.
    fn description(&self) -> Option<String>;
    /// Every derived number, as it stands now.
    fn figures(&self) -> Vec<Figure>;
    /// A roll that is due, in words.
    fn prompt(&self, due: Due<Self::RollKey>) -> Option<RollPrompt>;
    /// All that the sheet's formulas and abilities can refer to.
    fn glossary(&self) -> Glossary;
    /// What a stage of creation says and asks.
    fn guide(&self, stage: Stage) -> Guide;
    /// Describes the fields of the form's section.
    fn form(&mut self, form: &mut Form);
    /// The game's damage types and the sheet's own, those that matter to this character first.
    fn damage_types(&self) -> Vec<DamageType>;
    /// What injury is doing to the figures now.
    fn injury(&self) -> Option<String>;
    /// The damage that ending the battle would leave unplayed.
    fn unplayed_damage(&self) -> Option<String>;
    /// Takes away injury and conditions, to leave the figures that hold from day to day.
    fn clear_temporary_effects(&mut self);
    /// How good this character's aid is: a figure to rank by, and its words.
    fn aid_rating(&self) -> (f64, String);
}

impl<S: GameSheet> Lookup for S {
    fn look_up(&self, operand: &Operand) -> Option<(Text, i64)> {
        self.operand(operand)
    }
}

/// What shared code asks of a game's own actions.
pub trait GameAction {
    /// Whether it heals, and so may come before a roll that is due.
    fn heals(&self) -> bool;

    /// Its effect as a line for the GM to read out, to a player whose sheet is not here.
    fn as_payload(&self) -> Option<Payload>;
}

/// What shared code asks of a game's own events.
pub trait GameEvent: Wording {
    /// The game's own actions.
    type Action;
    /// The game's names for the terms of a ledger.
    type Term: std::fmt::Display;

    /// The ledger of the hit, if the event is one.
    fn damage(&self) -> Option<&Ledger<Self::Term>>;

    /// Whether it is an attack's roll to hit.
    fn is_roll_to_hit(&self) -> bool;

    /// Whether it gives the odds of a roll that starting a turn has made due.
    fn predicts_turn_roll(&self) -> bool;

    /// What the target of an attack must take, if the event is its damage.
    fn for_target(&self) -> Option<Self::Action>;

    /// What the patient gets, if the event is a healer's roll.
    fn for_patient(&self, payment: Payment) -> Option<Self::Action>;

    /// The roll that the event tells of, as it is drawn.
    fn roll_result(&self) -> Option<RollResult>;
}

/// Writes [`GameSheet`]'s accessors, for a sheet with the fields `profile`, `turn`, `conditions` and `due`.
macro_rules! shared_fields {
    () => {
        fn profile(&self) -> &$crate::rules::sheet::Profile {
            &self.profile
        }

        fn profile_mut(&mut self) -> &mut $crate::rules::sheet::Profile {
            &mut self.profile
        }

        fn turn(&self) -> $crate::rules::combat::Turn {
            self.turn
        }

        fn turn_mut(&mut self) -> &mut $crate::rules::combat::Turn {
            &mut self.turn
        }

        fn conditions(&self) -> &[Self::Condition] {
            &self.conditions
        }

        fn conditions_mut(&mut self) -> &mut Vec<Self::Condition> {
            &mut self.conditions
        }

        fn due(&self) -> &$crate::rules::rolls::Queue<Self::RollKey> {
            &self.due
        }

        fn due_mut(&mut self) -> &mut $crate::rules::rolls::Queue<Self::RollKey> {
            &mut self.due
        }
    };
}
pub(crate) use shared_fields;
