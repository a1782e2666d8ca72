use std::collections::BTreeMap;

use mettle::form::{Edit, FieldInput, Section};
use mettle::games::death_clock::{
    self as game, Ally, Armor, Attack, Attribute, BuiltInSkill, Defence, DefenceKind, Field,
    Health, Hit, Intent, OwnSection, Pool, Sheet,
};
use mettle::games::{Action, Character, Event, Events, Game};
use mettle::id::{ConditionId, IdSource, Labelled};
use mettle::list::push;
use mettle::rules::abilities::{Payment, Subject};
use mettle::rules::combat::{DamageRoll, DamageType, HitKind};
use mettle::rules::rolls::Answer;
use mettle::rules::sheet::Wearables;
use mettle::text::same_name;

use crate::abilities::{learn, power};
use crate::keys::{Failure, Keys};
use crate::steps::{ABSENT, Vocabulary, parts, set};

pub const GAME: Vocabulary = Vocabulary { game: Game::DeathClock, sheet, actions, expect };

fn open(character: &Character) -> &Sheet {
    character.death_clock().expect("built by `sheet`")
}

/// Gives the sheet an attack that is made with Melee.
fn arm(sheet: &mut Sheet, mut keys: Keys) -> Result<(), Failure> {
    let attack = Attack {
        id: ABSENT.into(),
        name: "Weapon".into(),
        skill: sheet.skill(BuiltInSkill::Melee).ok_or("there is no Melee")?.id,
        damage: keys.need::<String>("damage")?.parse::<DamageRoll>()?.into(),
        at_camp: false,
    };
    push(&mut sheet.attacks, attack, &mut IdSource::default())?;
    keys.finish()
}

fn sheet(keys: &mut Keys) -> Result<Character, Failure> {
    let mut sheet = Sheet::default();
    sheet.attributes[Attribute::Con as usize].score = keys.or("con", 10)?;
    sheet.sp = sheet.max(Pool::Sp);
    sheet.health = Health::Up { hp: keys.or("hp", sheet.max(Pool::Hp))? };
    for (key, wardrobe) in [("armor", &mut sheet.suits), ("helmet", &mut sheet.helmets)] {
        if let Some(rating) = keys.take(key)?.filter(|&rating| rating != 0) {
            *wardrobe = Wearables::wearing(Some(Armor::new(key, rating, 0)));
        }
    }
    sheet.movement = keys.or("movement", sheet.movement)?;
    for (name, level) in keys.or("skills", BTreeMap::<String, i64>::new())? {
        if let Some(skill) = sheet.skills.iter_mut().find(|skill| same_name(&skill.name, &name)) {
            skill.level = Some(level);
        } else {
            let skill = game::Skill {
                id: ABSENT.into(),
                name: name.into(),
                built_in: None,
                attribute: Attribute::Int,
                level: Some(level),
                hindered: None,
                pinned: false,
            };
            push(&mut sheet.skills, skill, &mut IdSource::default())?;
        }
    }
    (sheet.kit, sheet.profile.is_quick_foe) = (keys.or("kit", false)?, keys.or("drops", false)?);
    if let Some(attack) = keys.take("attack")? {
        arm(&mut sheet, Keys(attack))?;
    }
    for mut ability in keys.tables("abilities")?.unwrap_or_default() {
        let mut power = power(&mut ability, Payment::Free)?;
        if !power.helps() {
            let casting = sheet.skills.iter().find(|skill| same_name(&skill.name, "Spellcasting"));
            power.skill = Some(casting.ok_or("there is no Spellcasting")?.id);
        }
        learn(&mut sheet.profile, power)?;
        ability.finish()?;
    }
    let kinds = [
        ("resist", DefenceKind::Resistant),
        ("vulnerable", DefenceKind::Vulnerable),
        ("immune", DefenceKind::Immune),
    ];
    for (key, kind) in kinds {
        for name in keys.or(key, Vec::<String>::new())? {
            let defence =
                Defence { id: ABSENT.into(), damage_type: DamageType::named(&name), kind };
            push(&mut sheet.defences, defence, &mut IdSource::default())?;
        }
    }
    for rule in keys.or("house", Vec::<String>::new())? {
        *match rule.as_str() {
            "suit-only" => &mut sheet.house.suit_only,
            "round-up" => &mut sheet.house.round_up,
            "own-turn-only" => &mut sheet.house.own_turn_only,
            "fresh-clock" => &mut sheet.house.fresh_clock,
            _ => return Err(format!("unknown house rule {rule}").into()),
        } = true;
    }
    Ok(Character::DeathClock(sheet.into()))
}

fn pool(step: &mut Keys) -> Result<Pool, Failure> {
    let name: String = step.need("pool")?;
    let found =
        [Pool::Hp, Pool::Wp, Pool::Sp].into_iter().find(|pool| same_name(pool.label(), &name));
    found.ok_or(format!("unknown pool {name}").into())
}

fn named(step: &mut Keys) -> Result<game::Condition, Failure> {
    let name: String = step.need("name")?;
    let found = game::catalogue().into_iter().find(|condition| same_name(&condition.name, &name));
    found.ok_or(format!("unknown condition {name}").into())
}

fn held(step: &mut Keys, sheet: &Sheet) -> Result<ConditionId, Failure> {
    let name = named(step)?.name;
    Ok(sheet.conditions.iter().find(|held| held.name == name).map_or(ABSENT.into(), |held| held.id))
}

/// The vocabulary's `roll` is never the character's action, should the sheet ask.
fn roll(step: &mut Keys, character: &Character) -> Result<Vec<Action>, Failure> {
    let name: String = step.need("skill")?;
    let skill = open(character)
        .skills
        .iter()
        .find(|skill| same_name(&skill.name, &name))
        .ok_or(format!("unknown skill {name}"))?;
    let mut actions = vec![
        Action::Begin(Subject::Skill(skill.id)),
        set(Section::Roll, Field::Favor, step.or("favor", 0)?),
    ];
    let prompt = character.apply(&actions).ok().and_then(|(next, _)| next.prompt());
    if prompt.is_some_and(|prompt| prompt.request.dice().is_empty()) {
        actions.push(Action::Answer(Answer::Choice(Intent::JustARoll.into())));
    }
    Ok(actions)
}

fn actions(verb: &str, step: &mut Keys, character: &Character) -> Result<Vec<Action>, Failure> {
    let sheet = open(character);
    let action = match verb {
        "damage" => {
            let hit_kind = step.take("attack_roll")?.map_or(HitKind::Full, HitKind::AttackRoll);
            game::Action::Damage(Hit { parts: parts(step, |_| Ok(0))?, hit_kind, ..Hit::default() })
        }
        "heal" => game::Action::Heal(step.need("amount")?),
        "end_turn" => return Ok(vec![Action::EndTurn]),
        "act" => game::Action::Act,
        "move" => game::Action::Move(step.need("distance")?),
        "helmet" => {
            let id = sheet.helmets.owned.first().map_or(ABSENT.into(), |helmet| helmet.id);
            if step.need("worn")? {
                game::Action::PutOnHelmet(id)
            } else {
                game::Action::DropHelmet(id)
            }
        }
        "spend" => game::Action::Spend(pool(step)?, step.need("amount")?),
        "roll" => return roll(step, character),
        "stabilize" => {
            return Ok(vec![
                set(OwnSection::Ally.into(), Field::AllyHealing, step.need("healing")?),
                Action::Edit(Edit::set(
                    OwnSection::Ally.into(),
                    Field::AllyKit,
                    FieldInput::Switch(step.need("kit")?),
                )),
                game::Action::Rescue.into(),
            ]);
        }
        "add_condition" => {
            let mut condition = named(step)?;
            condition.duration.turns = step.take("turns")?;
            game::Action::Gain(condition)
        }
        "remove_condition" if step.or("action", false)? => game::Action::Remove(held(step, sheet)?),
        "remove_condition" => return Ok(vec![Action::Dismiss(held(step, sheet)?)]),
        "trade" => game::Action::Trade {
            condition: held(step, sheet)?,
            pool: pool(step)?,
            price: step.need("amount")?,
            turns: 1,
        },
        _ => return Err(format!("unknown step {verb}").into()),
    };
    Ok(vec![action.into()])
}

fn expect(keys: &mut Keys, character: &Character, events: &Events) -> Result<(), Failure> {
    let sheet = open(character);
    keys.expect("hp", Some(sheet.hp()))?;
    keys.expect("wp", Some(sheet.wp))?;
    keys.expect("sp", Some(sheet.sp))?;
    keys.expect("status", Some(sheet.health.name().to_lowercase()))?;
    keys.expect("ticks", sheet.ticks())?;
    keys.expect("armor_rating", Some(sheet.armor_rating().total()))?;
    keys.expect("movement", Some(sheet.movement_rate().total()))?;
    if let Some(mut rescue) = keys.take("rescue")?.map(Keys) {
        let ally =
            Ally { name: None, healing: Some(rescue.need("healing")?), kit: rescue.need("kit")? };
        rescue.expect_odds(
            "odds",
            sheet.rescue_odds(&ally).ok_or("there are no odds of rescue")?.0,
        )?;
        rescue.finish()?;
    }
    let roll = events.list.iter().find_map(|event| match event {
        Event::DeathClock(game::Event::Rolled { terms, outcome, .. }) => {
            Some((terms.threshold.total(), *outcome))
        }
        _ => None,
    });
    keys.expect("threshold", roll.map(|(threshold, _)| threshold))?;
    keys.expect("outcome", roll.map(|(_, outcome)| format!("{outcome:?}").to_lowercase()))
}
