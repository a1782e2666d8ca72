//! A block's figures as Death Clock has them.

use strum::VariantArray;

use super::deeds::is_ranged;
use super::draft::{Draft, KEPT, capitalized};
use super::{FoeSheet, append};
use crate::games::death_clock::{
    Armor, Attack, Attribute, BuiltInSkill, Condition, Defence, DefenceKind, Sheet, Skill,
    catalogue,
};
use crate::id::{AttackId, Labelled, SkillId};
use crate::rules::GameSheet;
use crate::rules::abilities::Formula;
use crate::rules::combat::DamageType;
use crate::rules::sheet::Wearables;
use crate::stat_block::facts::{Deed, DeedKind, Fact, Guard, Piece, Stat, Statement, Value};
use crate::text::same_name;

/// The figure for an attribute, and those of other games that can stand in for it.
fn stats_of(attribute: Attribute) -> (Stat, &'static [Stat]) {
    match attribute {
        Attribute::Str => (Stat::Strength, &[Stat::Body]),
        Attribute::Con => (Stat::Constitution, &[]),
        Attribute::Agl => (Stat::Agility, &[Stat::Dexterity]),
        Attribute::Int => (Stat::Intelligence, &[Stat::Education]),
        Attribute::Wil => (Stat::Will, &[Stat::Wisdom, Stat::Foresight]),
        Attribute::Cha => (Stat::Charisma, &[]),
    }
}

fn score(attribute: Attribute, draft: &mut Draft) -> Option<i64> {
    let (own, stand_ins) = stats_of(attribute);
    let (value, statement) = draft.given(attribute.label(), own, stand_ins)?;
    if value.is_signed {
        let prompt =
            format!("“{}” is a bonus, and this game has scores: what score?", statement.text);
        return draft.ask_number(prompt, 1, KEPT).inspect(|_| draft.mark_used(statement));
    }
    draft.take(value.number, 1, statement)
}

/// HP follows CON, so either one gives the other.
fn scores_and_pools(sheet: &mut Sheet, draft: &mut Draft) {
    let con = score(Attribute::Con, draft);
    let has_hp = draft.gives(Stat::Hp);
    let hp = match con {
        Some(con) if !has_hp && !draft.gives(Stat::Stamina) => {
            draft.defaults.push(format!("HP {con} from its CON"));
            Some(con)
        }
        _ => draft.health("HP", Stat::Hp, &[Stat::Stamina]),
    };
    for &attribute in Attribute::VARIANTS {
        let (read, usual) = match attribute {
            Attribute::Con => (con, hp.unwrap_or(sheet.score(attribute))),
            _ => (score(attribute, draft), sheet.score(attribute)),
        };
        sheet.attributes[attribute as usize].score = draft.or_usual(read, attribute.label(), usual);
    }
    let (con, wil) = (sheet.score(Attribute::Con), sheet.score(Attribute::Wil));
    sheet.max_hp = hp.filter(|&hp| hp != con);
    let wp = draft.figure("WP", Stat::Wp, &[], 0);
    sheet.max_wp = Some(draft.or_usual(wp, "WP", wil)).filter(|&wp| wp != wil);
    let sp = draft.figure("SP", Stat::Sp, if has_hp { &[Stat::Stamina] } else { &[] }, 0);
    sheet.max_sp = Some(draft.or_usual(sp, "SP", con)).filter(|&sp| sp != con);
}

/// Another game's armour, which is on another scale.
fn rating_for_armour_class(draft: &mut Draft) -> Option<(String, i64)> {
    let (_, statement) = draft.given("Armour Class", Stat::ArmourClass, &[])?;
    let prompt = format!("“{}” is not of this game: what Armor Rating?", statement.text);
    let rating = draft.ask_number(prompt, 0, KEPT)?;
    draft.mark_used(statement);
    Some((Piece::Armour.label().into(), rating))
}

fn wear(sheet: &mut Sheet, draft: &mut Draft) {
    let listed = |presets: Vec<Armor>, name: &str| {
        let is_named = |one: &Armor| {
            one.name.split(' ').take(1).chain([&*one.name]).any(|own| same_name(own, name))
        };
        presets.into_iter().find(is_named).map(|one| one.rating)
    };
    let piece = |(name, rating): (String, i64)| Armor::new(&name, rating, 0);
    let suit = draft.worn(Piece::Armour, |name| listed(Armor::suits(), name));
    sheet.suits = Wearables::wearing(suit.or_else(|| rating_for_armour_class(draft)).map(piece));
    let helmet = draft.worn(Piece::Helmet, |name| listed(Armor::helmets(), name));
    sheet.helmets = Wearables::wearing(helmet.map(piece));
}

fn defend(sheet: &mut Sheet, statement: &Statement, draft: &mut Draft) -> Option<()> {
    let Fact::Defence { guard, damage_type, amount } = &statement.fact else { return None };
    let known = Sheet::default().damage_types();
    let damage_type = DamageType::read(damage_type, &known).ok()?;
    let kind = match guard {
        Guard::Resistant => DefenceKind::Resistant,
        Guard::Vulnerable => DefenceKind::Vulnerable,
        Guard::Immune => DefenceKind::Immune,
    };
    if amount.is_some() {
        draft.assume(format!(
            "“{}” is read without its number, as this game has none.",
            statement.text
        ));
    }
    draft.warn_of([&damage_type], &known);
    append(&mut sheet.defences, Defence::new(kind, damage_type));
    Some(())
}

fn add_skill(sheet: &mut Sheet, name: &str, attribute: Option<Attribute>, level: i64) -> SkillId {
    let kind = BuiltInSkill::named(name).filter(|&kind| sheet.skill(kind).is_none());
    let listed = Skill::starting().find(|skill| skill.built_in == kind);
    let skill = listed.unwrap_or_else(|| Skill::own(name, Attribute::Str));
    let attribute = attribute.unwrap_or(skill.attribute);
    append(&mut sheet.skills, Skill { level: Some(level), attribute, ..skill })
}

fn learn(sheet: &mut Sheet, statement: &Statement, draft: &mut Draft) -> Option<()> {
    let Fact::Skill { name, value, attribute } = &statement.fact else { return None };
    let level = Sheet::roll_value(*value, statement, draft)?;
    let attribute = Attribute::VARIANTS.iter().find(|&&one| Some(stats_of(one).0) == *attribute);
    add_skill(sheet, &capitalized(name)?, attribute.copied(), level);
    Some(())
}

impl FoeSheet for Sheet {
    fn from_figures(draft: &mut Draft) -> Self {
        let mut sheet = Self { skills: Vec::new(), attacks: Vec::new(), ..Self::quick_foe() };
        scores_and_pools(&mut sheet, draft);
        let movement = draft.figure("Movement", Stat::Speed, &[], 0);
        sheet.movement = draft.or_usual(movement, "Movement", sheet.movement);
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
        let usual_skill = match deed.kind() {
            DeedKind::Attack if is_ranged(deed) => BuiltInSkill::Ranged,
            DeedKind::Attack => BuiltInSkill::Melee,
            DeedKind::Ability | DeedKind::Item => BuiltInSkill::Spellcasting,
        };
        let wanted =
            deed.skill.as_deref().and_then(capitalized).unwrap_or(usual_skill.label().into());
        let named = self.skills.iter().find(|skill| same_name(&skill.name, &wanted));
        let usual = || Self::quick_foe().skills.first().and_then(|skill| skill.level);
        let level = value.or(named.and_then(|skill| skill.level)).or_else(usual).unwrap_or(0);
        if value.is_none() && (deed.skill.is_none() || named.is_none()) {
            draft.assume(format!("{} is given no skill, so it gets {wanted} {level}.", deed.name));
        }
        match named {
            Some(skill) if skill.level == Some(level) => skill.id,
            Some(_) => add_skill(self, &deed.name, None, level),
            None => add_skill(self, &wanted, None, level),
        }
    }

    fn roll_value(value: Value, statement: &Statement, draft: &mut Draft) -> Option<i64> {
        if value.is_signed {
            let prompt = format!(
                "“{}” has a bonus, and this game rolls under a skill: what level?",
                statement.text
            );
            return draft.ask_number(prompt, 0, KEPT);
        }
        draft.in_range(value.number, 0, statement)
    }

    fn add_attack(&mut self, deed: &Deed, skill: SkillId, damage: Formula, _: &mut Draft) {
        let name = deed.name.as_str().into();
        append(
            &mut self.attacks,
            Attack { id: AttackId::default(), name, skill, damage, at_camp: false },
        );
    }

    fn add_condition(&mut self, name: &str) {
        let listed = catalogue().into_iter().find(|one| same_name(&one.name, name));
        let label = || Condition { name: name.into(), ..Condition::default() };
        append(&mut self.conditions, listed.unwrap_or_else(label));
    }
}
