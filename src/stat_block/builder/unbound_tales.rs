//! A block's figures as Unbound Tales has them.

use strum::VariantArray;

use super::deeds::is_ranged;
use super::draft::{Draft, KEPT, capitalized};
use super::{FoeSheet, append};
use crate::dice::{MAX_TYPED, signed};
use crate::games::unbound_tales::{
    Armour, Attack, Attribute, BuiltInSkill, Condition, Defence, Sheet, Shield, Skill, catalogue,
};
use crate::id::{ArmourId, AttackId, Labelled, SkillId};
use crate::rules::GameSheet;
use crate::rules::abilities::Formula;
use crate::rules::combat::DamageType;
use crate::rules::sheet::Wearables;
use crate::stat_block::facts::{Deed, Fact, Guard, Piece, Stat, Statement, Value};
use crate::text::same_name;

const FIGHTING: &str = "Fighting";
/// From here up, a number with no sign is more likely a score out of 18 than a bonus.
const LOWEST_LIKELY_SCORE: i64 = 8;

/// The figure for an attribute, and those of other games that can stand in for it.
fn stats_of(attribute: Attribute) -> (Stat, &'static [Stat]) {
    match attribute {
        Attribute::Agility => (Stat::Agility, &[]),
        Attribute::Body => (Stat::Body, &[Stat::Strength, Stat::Constitution]),
        Attribute::Charisma => (Stat::Charisma, &[]),
        Attribute::Dexterity => (Stat::Dexterity, &[]),
        Attribute::Education => (Stat::Education, &[Stat::Intelligence]),
        Attribute::Foresight => (Stat::Foresight, &[Stat::Wisdom, Stat::Will]),
    }
}

fn score(attribute: Attribute, draft: &mut Draft) -> Option<i64> {
    let (own, stand_ins) = stats_of(attribute);
    let (value, statement) = draft.given(attribute.label(), own, stand_ins)?;
    let mut bonus = value.bonus.unwrap_or(value.number);
    if value.bonus.is_none() && !value.is_signed && bonus >= LOWEST_LIKELY_SCORE {
        let meant = [(bonus - 10).div_euclid(2), bonus];
        let prompt = format!("“{}” has no sign: which bonus?", statement.text);
        bonus = meant[draft.interview.choice(prompt, &meant.map(signed), KEPT)?];
    }
    draft.take(bonus, -MAX_TYPED, statement)
}

fn wear(sheet: &mut Sheet, draft: &mut Draft) {
    let is_named = |listed: &str, name: &str| same_name(listed, name.trim_end_matches(" armour"));
    let armour = |name: &str| Armour::presets().into_iter().find(|one| is_named(&one.name, name));
    let worn = draft.worn(Piece::Armour, |name| Some(armour(name)?.resist));
    let worn = worn.map(|(name, resist)| Armour { name: name.into(), resist, ..Armour::default() });
    sheet.armour = Wearables::wearing(worn);

    let shield = |name: &str| Shield::presets().into_iter().find(|one| same_name(&one.name, name));
    let held = draft.worn(Piece::Shield, |name| Some(shield(name)?.defence));
    let held = held.map(|(name, defence)| Shield {
        id: ArmourId::default(),
        name: name.into(),
        defence,
        load: 0,
    });
    sheet.shields = Wearables::wearing(held);

    if let Some(defence) = draft.figure("Defence", Stat::Defence, &[Stat::ArmourClass], 0) {
        sheet.agility_extra = (defence - sheet.defence(None)).clamp(-MAX_TYPED, MAX_TYPED);
    }
}

fn defend(sheet: &mut Sheet, statement: &Statement, draft: &mut Draft) -> Option<()> {
    let Fact::Defence { guard, damage_type, amount } = &statement.fact else { return None };
    let known = Sheet::default().damage_types();
    let damage_type = DamageType::read(damage_type, &known).ok()?;
    let amount = match (guard, amount) {
        (Guard::Immune, _) => {
            let prompt =
                format!("This game has no immunity. Resistant to {damage_type}: how much?");
            draft.ask_number(prompt, 1, KEPT)?
        }
        (_, Some(amount)) => draft.in_range(*amount, 1, statement)?,
        (_, None) => {
            draft.ask_number(format!("{} to {damage_type}: how much?", guard.label()), 1, KEPT)?
        }
    };
    draft.warn_of([&damage_type], &known);
    let mut defence = Defence::resisting(damage_type, 0);
    *(if *guard == Guard::Vulnerable { &mut defence.vulnerable } else { &mut defence.resist }) =
        amount;
    let is_rival = |other: &Defence| {
        other.damage_type == defence.damage_type && (other.resist > 0) == (defence.resist > 0)
    };
    if sheet.defences.iter().any(is_rival) {
        let (kind, name) = (guard.label(), DamageType::noun(defence.damage_type.as_ref()));
        draft.assume(format!("“{kind} to {name}” is given more than once, and each is listed."));
    }
    append(&mut sheet.defences, defence);
    Some(())
}

/// Adds a skill whose bonus comes to this `total`.
fn add_skill(sheet: &mut Sheet, name: &str, attribute: Option<Attribute>, total: i64) -> SkillId {
    let kind = BuiltInSkill::named(name).filter(|&kind| sheet.skill(kind).is_none());
    let usual = if kind == Some(BuiltInSkill::Spellcasting) {
        Attribute::Foresight
    } else {
        Attribute::Body
    };
    let attribute = attribute.or(kind.and_then(BuiltInSkill::attribute)).unwrap_or(usual);
    let skill =
        kind.map_or_else(|| Skill::own(name, attribute), |kind| Skill::of_kind(kind, attribute));
    let ranks = total - sheet.score(attribute);
    append(&mut sheet.skills, Skill { ranks, ..skill })
}

fn learn(sheet: &mut Sheet, statement: &Statement, draft: &mut Draft) -> Option<()> {
    let Fact::Skill { name, value, attribute } = &statement.fact else { return None };
    let total = Sheet::roll_value(*value, statement, draft)?;
    let attribute = attribute.and_then(|stat| Attribute::named(stat.label()));
    add_skill(sheet, &capitalized(name)?, attribute, total);
    Some(())
}

impl FoeSheet for Sheet {
    fn from_figures(draft: &mut Draft) -> Self {
        let mut sheet = Self { skills: Vec::new(), attacks: Vec::new(), ..Self::quick_foe() };
        sheet.max_stamina = draft.health("Stamina", Stat::Stamina, &[Stat::Hp]).unwrap_or(1);
        let speed = draft.figure("Speed", Stat::Speed, &[], 0);
        sheet.speed = draft.or_usual(speed, "Speed", sheet.speed);
        for &attribute in Attribute::VARIANTS {
            let score = score(attribute, draft);
            sheet.attributes[attribute as usize].score =
                draft.or_no_bonus(score, attribute.label());
        }
        for (stat, figure, min) in [
            (Stat::Level, &mut sheet.level, 1),
            (Stat::Recoveries, &mut sheet.max_recoveries, 0),
            (Stat::DamageReduction, &mut sheet.damage_reduction, 0),
        ] {
            *figure = draft.figure(stat.label(), stat, &[], min).unwrap_or(*figure);
        }
        wear(&mut sheet, draft);
        for statement in draft.block {
            if defend(&mut sheet, statement, draft)
                .or_else(|| learn(&mut sheet, statement, draft))
                .is_some()
            {
                draft.mark_used(statement);
            }
        }
        sheet
    }

    fn skill_for(&mut self, deed: &Deed, value: Option<i64>, draft: &mut Draft) -> SkillId {
        let wanted = deed.skill.as_deref().and_then(capitalized).unwrap_or(FIGHTING.into());
        let total = |skill: &Skill| skill.ranks + self.score(skill.attribute);
        let named = self.skills.iter().find(|skill| same_name(&skill.name, &wanted));
        let usual = || Self::quick_foe().skills.first().map_or(0, total);
        let bonus = value.or(named.map(total)).unwrap_or_else(usual);
        if value.is_none() && (deed.skill.is_none() || named.is_none()) {
            draft.assume(format!("{} is given no bonus, so it gets {}.", deed.name, signed(bonus)));
        }
        match named {
            Some(skill) if total(skill) == bonus => skill.id,
            Some(_) => add_skill(self, &deed.name, None, bonus),
            None => add_skill(self, &wanted, None, bonus),
        }
    }

    fn roll_value(value: Value, statement: &Statement, draft: &mut Draft) -> Option<i64> {
        draft.in_range(value.bonus.unwrap_or(value.number), -MAX_TYPED, statement)
    }

    /// A basic melee attack adds Body, so it is one only where that gives the damage as written.
    fn add_attack(&mut self, deed: &Deed, skill: SkillId, damage: Formula, draft: &mut Draft) {
        let (name, body) = (&deed.name, self.score(Attribute::Body));
        let dice_alone = damage.without_bonus(body).filter(|_| !is_ranged(deed));
        match (deed.is_melee, &dice_alone) {
            (None, Some(_)) => draft.assume(format!(
                "{name} is read as close combat: its damage includes Body, and a miss still hurts."
            )),
            (Some(true) | None, None) if !is_ranged(deed) => {
                draft.assume(format!("{name} deals just what is written, and nothing on a miss."));
            }
            _ => {}
        }
        let against = deed.against.and_then(|stat| Attribute::named(stat.label()));
        let attack = Attack {
            id: AttackId::default(),
            name: name.as_str().into(),
            skill,
            melee: dice_alone.is_some(),
            damage: dice_alone.unwrap_or(damage),
            two_hands: false,
            against: against.filter(|&named| named != Attribute::Agility),
            at_camp: false,
        };
        append(&mut self.attacks, attack);
    }

    fn add_condition(&mut self, name: &str) {
        let listed = catalogue().into_iter().find(|one| same_name(&one.name, name));
        let label = || Condition { name: name.into(), ..Condition::default() };
        append(&mut self.conditions, listed.unwrap_or_else(label));
    }
}
