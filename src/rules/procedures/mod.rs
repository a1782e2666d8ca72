//! Rules that run on any game's sheet, through [`GameSheet`](super::GameSheet).

mod conditions;
mod counters;
mod effects;
mod expecting;
mod glossary;
pub(crate) mod turns;
mod using;

pub(crate) use conditions::{
    Gain, find_condition, gain_condition, remove_condition, remove_conditions_where,
};
pub(crate) use effects::{amounts_in_words, power_dice, use_in_words};
pub(crate) use expecting::{mean_damage, mean_healing};
pub(crate) use using::{
    begin_use, check_use, effect_request, follow_attempt, pay_for, resolve_effect_roll,
    use_start_of_power, with_changed_aim,
};
