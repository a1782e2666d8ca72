//! Conditions and hazards: U14 to U16. The built-in ones use the effects that a player's can.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::due::{Call, Due};
use super::sheet::{Attribute, Sheet};
use crate::dice::{MAX_TYPED, Roll};
use crate::rules::{
    Answer, DamageRoll, Duration, Events, Form, Refusal, count, entry, find, join, noted, push,
    refuse, require, same_name,
};

/// What shakes a condition off (U15).
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Save {
    /// With the level as the bonus, and only as an action.
    Level,
    Attribute(Attribute),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
pub enum Timing {
    /// U14: when gained and each turn, and dice that show 1 are gone.
    #[strum(serialize = "Ongoing dice")]
    Ongoing,
    #[strum(serialize = "Each turn")]
    EachTurn,
    #[strum(serialize = "On demand")]
    OnDemand,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Harm {
    pub timing: Timing,
    pub roll: DamageRoll,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    pub id: u32,
    pub name: String,
    pub duration: Duration,
    pub save: Option<Save>,
    pub harm: Option<Harm>,
    /// For a condition whose levels add up, and are shaken off for a Recovery each.
    pub levels: Option<i64>,
    /// Off checks and saves, for each level.
    pub penalty: i64,
    pub slights_attacks: bool,
    pub slights_checks: bool,
    pub slights_body_saves: bool,
    pub speed: Option<i64>,
    pub pinned: bool,
    pub reminder: String,
}
entry!(Condition, name);

pub fn catalogue() -> Vec<Condition> {
    use Attribute::{Body, Charisma, Dexterity};
    let named = |name: &str| Condition { name: name.into(), ..Condition::default() };
    let saved =
        |name, attribute| Condition { save: Some(Save::Attribute(attribute)), ..named(name) };
    let ongoing = |damage_type| {
        Some(Harm { timing: Timing::Ongoing, roll: DamageRoll::new(Roll::of(1, 6), damage_type) })
    };
    let mut all = vec![
        Condition { harm: ongoing("Slashing"), save: Some(Save::Level), ..named("Ongoing") },
        Condition { harm: ongoing("Heat"), ..saved("Burning", Dexterity) },
        Condition { harm: ongoing("Poison"), slights_body_saves: true, ..saved("Poisoned", Body) },
        Condition { levels: Some(1), penalty: 2, ..saved("Fatigued", Body) },
        Condition::prone(),
        Condition { speed: Some(0), ..named("Grappled") },
        Condition { speed: Some(0), pinned: true, ..named("Pinned") },
        Condition { slights_attacks: true, ..saved("Panicked", Charisma) },
        saved("Blinded", Body),
        saved("Dazed", Charisma),
    ];
    all.extend("Charmed Dazzled Frightened Hungry Slowed Stunned".split(' ').map(named));
    all
}

impl Condition {
    pub(super) fn prone() -> Self {
        Self { name: "Prone".into(), slights_attacks: true, speed: Some(1), ..Self::default() }
    }

    /// Starting points for a player's own.
    pub(super) fn templates() -> Vec<Self> {
        let named = |name: &str| Self { name: name.into(), ..Self::default() };
        let hazard = |name, timing, sides, damage_type| Self {
            harm: Some(Harm { timing, roll: DamageRoll::new(Roll::of(1, sides), damage_type) }),
            ..named(name)
        };
        vec![
            named("New condition"),
            hazard("Slow poison", Timing::EachTurn, 4, "Poison"),
            hazard("Disease", Timing::OnDemand, 6, ""),
            hazard("Starvation", Timing::OnDemand, 4, ""),
            hazard("Deadly climate", Timing::OnDemand, 8, "Cold"),
        ]
    }

    /// The count and sides of its ongoing dice.
    pub fn ongoing(&self) -> Option<(i64, i64)> {
        let harm = self.harm.as_ref().filter(|harm| harm.timing == Timing::Ongoing)?;
        harm.roll.first().0.as_dice()
    }

    /// `Burning 2d6`, `Fatigued 2`, `Dazed (1 turn)`
    pub fn label(&self) -> String {
        let dice = self.harm.as_ref().map(|harm| harm.roll.first().0.to_string());
        let name = join([self.name.clone(), join(dice, ""), join(self.levels, "")], " ");
        noted(&name, &self.duration.label())
    }

    pub fn effects(&self) -> String {
        let harm = self.harm.as_ref().map(|Harm { timing, roll }| match timing {
            Timing::Ongoing => {
                format!("{roll} when gained and each turn; dice that show 1 are gone")
            }
            Timing::EachTurn => format!("{roll} at each turn start"),
            Timing::OnDemand => format!("{roll} on demand"),
        });
        let each = if self.levels.is_some() { " a level" } else { "" };
        let save = self.save.map(|save| match save {
            Save::Level => "Shaken off by an action".into(),
            Save::Attribute(attribute) => format!("A {} save shakes it off", attribute.name()),
        });
        let effects = [
            harm,
            (self.penalty > 0).then(|| format!("−{}{each} on checks and saves", self.penalty)),
            self.slights_attacks.then(|| "Slight on attacks".into()),
            self.slights_checks.then(|| "Slight on checks".into()),
            self.slights_body_saves.then(|| "Slight on Body saves".into()),
            self.speed.map(|speed| format!("Speed {speed}")),
            self.pinned.then(|| "No action but breaking free".into()),
            Some(self.reminder.clone()),
            save,
        ];
        let effects = join(effects.into_iter().flatten(), ". ");
        if effects.is_empty() {
            "A label, with no effect until you give it one".into()
        } else {
            effects
        }
    }

    fn harm_form(&mut self, form: &mut Form) {
        let Some(harm) = &mut self.harm else { return };
        form.roll("Damage", &mut harm.roll);
        let (roll, damage_type) = harm.roll.first();
        if harm.timing == Timing::Ongoing
            && (harm.roll.parts().len() > 1 || roll.as_dice().is_none())
        {
            form.fail(
                "Damage",
                "Ongoing damage is plain dice and a type, such as 2d6 Cold.".into(),
            );
        }
        if self.save == Some(Save::Level) && matches!(&**damage_type, "Heat" | "Poison" | "Vital") {
            let reason =
                "Ongoing cannot be Vital. For Heat use Burning, and for Poison use Poisoned.";
            form.fail("Damage", reason.into());
        }
    }

    /// What is settled as it is gained.
    pub(crate) fn gain_form(&mut self, form: &mut Form) {
        self.harm_form(form);
        self.duration.form(form);
    }

    pub(super) fn form(&mut self, form: &mut Form) {
        use strum::IntoEnumIterator;
        form.name(&mut self.name);
        let mut timing = self.harm.as_ref().map(|harm| harm.timing);
        if form.maybe("Deals damage", "No", &mut timing) {
            let roll =
                self.harm.take().map_or(DamageRoll::new(Roll::of(1, 6), ""), |harm| harm.roll);
            self.harm = timing.map(|timing| Harm { timing, roll });
        }
        let attributes = Attribute::iter().map(|a| (a.name(), Some(Save::Attribute(a))));
        let others = [("None", None), ("Level, by an action", Some(Save::Level))];
        let saves: Vec<_> = others.into_iter().chain(attributes).collect();
        let names = saves.iter().map(|&(name, _)| name.into()).collect();
        let place = saves.iter().position(|&(_, save)| save == self.save);
        if let Some(place) = form.pick("Save to shake off", names, place) {
            self.save = saves[place].1;
        }
        self.gain_form(form);
        form.number("Penalty on checks and saves", &mut self.penalty, 0);
        form.optional("Levels", &mut self.levels, 1, "None");
        form.optional("Speed at most", &mut self.speed, 0, "Any");
        form.switch("Slight on attacks", &mut self.slights_attacks);
        form.switch("Slight on checks", &mut self.slights_checks);
        form.switch("Slight on Body saves", &mut self.slights_body_saves);
        form.hint("As poison does: one slight, however many conditions give it.");
        form.switch("No action but breaking free", &mut self.pinned);
        form.text("Reminder at turn start", &mut self.reminder);
        form.summary(&|| self.effects());
    }
}

impl Sheet {
    pub(super) fn held(&self, id: u32) -> Result<&Condition, Refusal> {
        find(&self.conditions, id).ok_or("That condition is not held.".into())
    }

    pub(super) fn gain(&mut self, mut new: Condition, events: &mut Events) -> Result<(), Refusal> {
        Form::check(&mut |form| new.form(form))?;
        new.duration.running = false;
        let same = |held: &&mut Condition| held.harm.is_none() && same_name(&held.name, &new.name);
        if let Some(held) = self.conditions.iter_mut().find(same).filter(|_| new.harm.is_none()) {
            held.levels = held.levels.map(|n| (n + new.levels.unwrap_or(0)).min(MAX_TYPED));
            held.duration.extend(new.duration);
            events.change(&format!("Now {}", held.label()));
            return Ok(());
        }
        events.say(&format!("Gained {}", new.label())).brief(new.label());
        let rolls_now = new.ongoing().is_some();
        let id = push(&mut self.conditions, new)?;
        self.due.extend(rolls_now.then(|| Due::new(Call::Harm(id))));
        Ok(())
    }

    pub(super) fn lose(&mut self, id: u32, events: &mut Events) -> Result<(), Refusal> {
        events.change(&format!("{} ends", self.held(id)?.name));
        self.conditions.retain(|condition| condition.id != id);
        Ok(())
    }

    /// Takes dice from ongoing damage, and with the last one ends it.
    fn lose_dice(&mut self, id: u32, lost: i64, events: &mut Events) -> Result<(), Refusal> {
        let held = self.conditions.iter_mut().find(|condition| condition.id == id);
        match held.and_then(|held| Some((held.ongoing()?, &held.name, held.harm.as_mut()?))) {
            Some(((dice, sides), name, harm)) if dice > lost => {
                harm.roll = DamageRoll::new(Roll::of(dice - lost, sides), &harm.roll.first().1);
                let loss = format!("{name} loses {}", count(lost, "die"));
                events.say(&format!("{loss}: now {}", harm.roll)).brief(loss);
                Ok(())
            }
            _ => self.lose(id, events),
        }
    }

    /// U14 and U16.
    pub(super) fn suffer(
        &mut self,
        id: u32,
        answer: &Answer,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        let held = self.held(id)?;
        let Some(harm) = &held.harm else { return refuse("That condition deals no damage.") };
        let ongoing = held.ongoing().is_some();
        let mut hit = super::Hit { parts: harm.roll.rolled(answer), ..super::Hit::default() };
        // U2. Only where the armour would have helped, since the log says so.
        let armoured =
            self.armour.worn().is_some_and(|armour| armour.resists(&harm.roll.first().1) > 0);
        hit.ignore.armour = ongoing && armoured;
        let parts = join(&hit.parts, " + ");
        events.say(&format!("{}: {parts}", held.name)).math(answer.describe()).brief(parts);
        self.take_hit(&hit, events)?;
        match answer {
            Answer::Faces(faces, _) if ongoing && faces.contains(&1) => {
                self.lose_dice(id, faces.iter().filter(|&&face| face == 1).count() as i64, events)
            }
            _ => Ok(()),
        }
    }

    /// U15: whether the save can be tried now.
    pub(super) fn may_shake_off(&self, id: u32) -> Result<(), Refusal> {
        let held = self.held(id)?;
        require(held.save.is_some(), "No save shakes this condition off.")?;
        require(self.turn.open, "Shaking off comes at the end of a turn, so start one first.")?;
        require(
            held.levels.is_none() || self.recoveries > 0,
            "It takes a Recovery, and none is left.",
        )?;
        if held.save == Some(Save::Level) { self.may_act() } else { Ok(()) }
    }

    /// U15, after a success.
    pub(super) fn shake_off(&mut self, id: u32, events: &mut Events) -> Result<(), Refusal> {
        let Some(levels) = self.held(id)?.levels else { return self.lose_dice(id, 1, events) };
        self.spend_recovery(events)?;
        match self.conditions.iter_mut().find(|condition| condition.id == id) {
            Some(held) if levels > 1 => {
                held.levels = Some(levels - 1);
                events.change(&format!("Now {}", held.label()));
                Ok(())
            }
            _ => self.lose(id, events),
        }
    }
}
