//! What a game's sheet must provide. Health is not here: each game has its own.
//!
//! No method has a default, so the compiler lists all that a new game has left to write.

use super::{
    AbilityRules, Answer, ConditionId, DamageType, Due, EvaluatedRoll, EventSink, Figure, Form,
    GameCondition, Glance, Glossary, Guide, IdSource, Lookup, Payload, Profile, Queue, RollPrompt,
    RollRequest, SheetRefusal, Stage, Subject, Turn, Usable, Use,
};

/// The fields that every sheet has. A sheet gets this from the `shared_parts!` macro.
pub trait SharedParts {
    /// The game's conditions.
    type Condition: GameCondition;
    /// The game's kinds of roll.
    type Call: Copy;

    /// The parts that no game has rules for.
    fn profile(&self) -> &Profile;
    /// The profile, to be changed.
    fn profile_mut(&mut self) -> &mut Profile;
    /// Where the character stands in the battle.
    fn turn(&self) -> Turn;
    /// The turn, to be changed.
    fn turn_mut(&mut self) -> &mut Turn;
    /// The conditions that are held, oldest first.
    fn conditions(&self) -> &[Self::Condition];
    /// The conditions, to be changed.
    fn conditions_mut(&mut self) -> &mut Vec<Self::Condition>;
    /// The rolls that are due.
    fn due(&self) -> &Queue<Self::Call>;
    /// The rolls that are due, to be changed.
    fn due_mut(&mut self) -> &mut Queue<Self::Call>;
}

/// Implements [`SharedParts`] for a sheet with the fields `profile`, `turn`, `conditions` and `due`.
macro_rules! shared_parts {
    ($sheet:ty, $condition:ty, $call:ty) => {
        impl $crate::rules::SharedParts for $sheet {
            type Condition = $condition;
            type Call = $call;

            fn profile(&self) -> &$crate::rules::Profile {
                &self.profile
            }

            fn profile_mut(&mut self) -> &mut $crate::rules::Profile {
                &mut self.profile
            }

            fn turn(&self) -> $crate::rules::Turn {
                self.turn
            }

            fn turn_mut(&mut self) -> &mut $crate::rules::Turn {
                &mut self.turn
            }

            fn conditions(&self) -> &[$condition] {
                &self.conditions
            }

            fn conditions_mut(&mut self) -> &mut Vec<$condition> {
                &mut self.conditions
            }

            fn due(&self) -> &$crate::rules::Queue<$call> {
                &self.due
            }

            fn due_mut(&mut self) -> &mut $crate::rules::Queue<$call> {
                &mut self.due
            }
        }
    };
}
pub(crate) use shared_parts;

/// The rules of a game. Nothing here makes a sentence.
pub trait Playable: SharedParts + Lookup + Clone {
    /// What the game's abilities can be made of.
    const ABILITIES: AbilityRules;

    /// The actions that only this game has.
    type Action;
    /// The events that only this game has.
    type Event;
    /// The game's reasons for refusing, which include the shared ones.
    type Refusal: From<SheetRefusal>;
    /// What a roll is called.
    type Title;

    /// Whether the character is out of the fight for good.
    fn is_dead(&self) -> bool;
    /// Whether the character's health is at 0, which is when a quick foe drops.
    fn is_at_zero_health(&self) -> bool;
    /// Whether an ally's aid could help.
    fn needs_aid(&self) -> bool;

    /// Carries out one of the game's own actions.
    fn play(
        &mut self,
        action: &Self::Action,
        events: &mut dyn EventSink<Self::Event>,
    ) -> Result<(), Self::Refusal>;
    /// Whether the action heals, and so may come before a roll that is due.
    fn heals(action: &Self::Action) -> bool;
    /// Takes the character out of the fight, with the fate that their profile gives them.
    fn fall(&mut self, events: &mut dyn EventSink<Self::Event>);
    /// Brings the dead back, on the GM's word.
    fn revive(&mut self, events: &mut dyn EventSink<Self::Event>);

    /// What the start of a turn does first.
    fn before_conditions_act(&mut self, events: &mut dyn EventSink<Self::Event>);
    /// What the start of a turn does once each condition's damage is due.
    fn after_conditions_act(&mut self, events: &mut dyn EventSink<Self::Event>);
    /// Ends the battle, and makes due any roll that follows one.
    fn end_battle(&mut self, events: &mut dyn EventSink<Self::Event>);
    /// The same, for a battle that was won.
    fn win_battle(&mut self, events: &mut dyn EventSink<Self::Event>);

    /// How using this begins, if it is on the sheet.
    fn use_of(&self, usable: Usable) -> Option<Use>;
    /// The damage, healing or temporary stamina that using this rolls, if it rolls any.
    fn amount_for(&self, usable: Usable) -> Option<EvaluatedRoll>;
    /// Refuses a use that the character's state forbids.
    fn may_use(&self, usable: Usable) -> Result<(), Self::Refusal>;
    /// Pays a price from one of the pools that [`Self::ABILITIES`] lists.
    fn pay(
        &mut self,
        pool: &str,
        price: i64,
        events: &mut dyn EventSink<Self::Event>,
    ) -> Result<(), Self::Refusal>;
    /// The action by which an ability of this character's lands on anyone, if it does anything.
    fn action_for(&self, payload: &Payload) -> Option<Self::Action>;
    /// The roll for a use's attempt.
    fn attempt_call(usable: Usable) -> Self::Call;
    /// The roll for a use's effect, where no attempt comes before it.
    fn effect_call(usable: Usable) -> Self::Call;
    /// What is being used, if the roll is one of those for a use.
    fn usable_in(call: Self::Call) -> Option<Usable>;
    /// The roll for a condition's damage.
    fn harm_call(condition: ConditionId) -> Self::Call;

    /// Makes a roll due for something on the sheet, or begins to use it.
    fn call(
        &mut self,
        subject: Subject,
        events: &mut dyn EventSink<Self::Event>,
    ) -> Result<(), Self::Refusal>;
    /// What the roll is called, or `None` if it no longer applies.
    fn title(&self, call: Self::Call) -> Option<Self::Title>;
    /// What the roll accepts as an answer.
    fn request(&self, due: Due<Self::Call>) -> Option<RollRequest>;
    /// Takes an answer that the request has accepted. The roll has left the queue.
    fn resolve(
        &mut self,
        due: Due<Self::Call>,
        answer: Answer,
        events: &mut dyn EventSink<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    /// Gives a character who is being made all that their choices bring.
    fn finish_creation(&mut self, ids: &mut IdSource) -> Result<(), Self::Refusal>;
    /// Lowers any current value that an edit has left above its maximum.
    fn keep_within_limits(&mut self);
    /// Checks the parts of a sheet from outside that no form shows.
    fn check(&self) -> Result<(), Self::Refusal>;
}

/// How a game's sheet looks to a reader.
pub trait Presentable: SharedParts {
    /// The character in one row.
    fn glance(&self) -> Glance;
    /// Who the character is, in a few words: `Level 2 Dwarf Warrior`.
    fn description(&self) -> Option<String>;
    /// Every derived number, as it stands now.
    fn figures(&self) -> Vec<Figure>;
    /// A roll that is due, in words.
    fn prompt(&self, due: Due<Self::Call>) -> Option<RollPrompt>;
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
