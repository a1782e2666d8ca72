//! What follows an ability's skill roll: a hit, a miss, or a total for each target to compare (C3).

use super::event::EventSink;
use super::{Event, Result, RollKey, Sheet, Verdict};
use crate::rules::abilities::{Aim, Landing, Usable};
use crate::rules::procedures::{
    effect_request, follow_attempt, resolve_effect_roll, with_changed_aim,
};
use crate::rules::rolls::{Answer, RollRequest};

impl RollKey {
    /// The ability or the item whose amounts this roll is for, and how its own roll went.
    pub(super) fn power_landing(self) -> Option<(Usable, Landing)> {
        let (usable, landing) = match self {
            Self::Effect(usable) => (usable, Landing::Hit),
            Self::Miss(usable) => (usable, Landing::Miss),
            Self::EffectIfHit(usable, total) => (usable, Landing::IfItReaches(total)),
            _ => return None,
        };
        usable.is_power().then_some((usable, landing))
    }

    fn for_amounts(usable: Usable, landing: Landing) -> Self {
        match landing {
            Landing::Hit => Self::Effect(usable),
            Landing::Miss => Self::Miss(usable),
            Landing::IfItReaches(total) => Self::EffectIfHit(usable, total),
        }
    }
}

impl Sheet {
    /// What the roll accepts, if it is one that follows an ability's cost or skill roll.
    pub(super) fn power_request(&self, key: RollKey) -> Option<RollRequest> {
        if let RollKey::AskIfHit(..) = key {
            let choices = vec![Verdict::Hit.into(), Verdict::Missed.into()];
            return Some(RollRequest { choices, follows_attempt: true, ..RollRequest::default() });
        }
        let (usable, landing) = key.power_landing()?;
        let mut request = effect_request(self, usable, landing)?;
        if matches!(landing, Landing::IfItReaches(_)) && self.deals_damage(usable) {
            request.choices.push(Verdict::Missed.into());
        }
        Some(request)
    }

    /// Goes on from the skill roll. The `total` is given if any target has yet to compare it.
    pub(super) fn follow_power_roll(
        &mut self,
        usable: Usable,
        success: Option<bool>,
        total: Option<i64>,
        events: &mut EventSink,
    ) -> Result<()> {
        match (success, total) {
            (Some(false), _) => self.land(usable, Landing::Miss, events),
            (None, Some(total)) if self.must_know_if_it_hit(usable) => {
                self.due.push_first(RollKey::AskIfHit(usable, total));
                Ok(())
            }
            (_, Some(total)) => self.land(usable, Landing::IfItReaches(total), events),
            (_, None) => self.land(usable, Landing::Hit, events),
        }
    }

    /// Whether a hit on a defence would change this sheet, and so cannot be left to a listener.
    fn must_know_if_it_hit(&self, usable: Usable) -> bool {
        self.profile.power(usable).zip(usable.aim()).is_some_and(|((.., power), aim)| {
            power.defence().is_some() && power.effects_on_user(aim).next().is_some()
        })
    }

    fn land(&mut self, usable: Usable, landing: Landing, events: &mut EventSink) -> Result<()> {
        if follow_attempt(self, usable, landing, events)? {
            self.due.push_first(RollKey::for_amounts(usable, landing));
        }
        Ok(())
    }

    /// Takes an answer to one of the rolls that [`Self::power_request`] knows.
    pub(super) fn take_power_answer(
        &mut self,
        key: RollKey,
        answer: &Answer,
        events: &mut EventSink,
    ) -> Result<()> {
        match (key, key.power_landing()) {
            (RollKey::AskIfHit(usable, _) | RollKey::EffectIfHit(usable, _), _)
                if *answer == Answer::Choice(Verdict::Missed.into()) =>
            {
                events.own(Event::Missed);
                self.land(usable, Landing::Miss, events)
            }
            (RollKey::AskIfHit(usable, total), _) => {
                let most = self.profile.power(usable).and_then(|(.., power)| power.targets);
                let has_one_target = most == Some(1) || usable.aim() == Some(Aim::Me);
                self.follow_power_roll(
                    usable,
                    Some(true),
                    (!has_one_target).then_some(total),
                    events,
                )
            }
            (_, Some((usable, landing))) => match with_changed_aim(usable, answer) {
                Some(turned) => {
                    self.due.push_first(RollKey::for_amounts(turned, landing));
                    Ok(())
                }
                None => resolve_effect_roll(self, usable, landing, answer, events),
            },
            (_, None) => Ok(()),
        }
    }
}
