use std::collections::BTreeMap;

use mettle::form::{CommonField, Section};
use mettle::games::unbound_tales::{
    self as game, Armour, Attack, Attribute, BuiltInSkill, Defence, Field, Hit, Rest, Sheet, Skill,
    Upgrade, UpgradeKind,
};
use mettle::games::{Action, Character, Event, Events, Game, Upkeep};
use mettle::id::{IdSource, Labelled};
use mettle::list::push;
use mettle::rules::Weight;
use mettle::rules::abilities::{Against, Payment, Subject};
use mettle::rules::combat::{DamageRoll, DamageType};
use mettle::rules::sheet::{Item, Stage, Wearables};
use mettle::text::same_name;

use crate::abilities::{learn, power};
use crate::keys::{Failure, Keys};
use crate::steps::{ABSENT, Vocabulary, parts, set};

pub const GAME: Vocabulary = Vocabulary { game: Game::UnboundTales, sheet, actions, expect };

fn open(character: &Character) -> &Sheet {
    character.unbound_tales().expect("built by `sheet`")
}

/// The sheet that creation makes of an ancestry, a class and a Body.
fn created(ancestry: &str, class: &str, body: i64) -> Result<Sheet, Failure> {
    let start_creation = Game::UnboundTales.start_creation();
    let pick = |stage, name: &str| {
        let mut picks = start_creation.guide(stage).picks.into_iter();
        let pick = picks.find(|pick| same_name(pick.label, name));
        pick.map(|pick| Action::Edit(pick.edit)).ok_or(format!("unknown choice {name}"))
    };
    let (made, _) = start_creation.apply(&[
        pick(Stage::Ancestry, ancestry)?,
        pick(Stage::Class, class)?,
        set(Section::Attributes, Attribute::Body, body),
        Upkeep::FinishCreation.into(),
    ])?;
    Ok(open(&made).clone())
}

/// Gives the sheet an attack that is made with a Body skill.
fn arm(sheet: &mut Sheet, mut keys: Keys) -> Result<(), Failure> {
    let skill = Skill { ranks: keys.or("ranks", 0)?, ..Skill::own("Fighting", Attribute::Body) };
    let attack = Attack {
        id: ABSENT.into(),
        name: "Weapon".into(),
        skill: push(&mut sheet.skills, skill, &mut IdSource::default())?,
        damage: keys.need::<String>("damage")?.parse::<DamageRoll>()?.into(),
        melee: keys.or("melee", false)?,
        two_hands: false,
        against: None,
        at_camp: false,
    };
    push(&mut sheet.attacks, attack, &mut IdSource::default())?;
    keys.finish()
}

fn sheet(keys: &mut Keys) -> Result<Character, Failure> {
    let body = keys.or("body", 0)?;
    let mut sheet = match (keys.text("ancestry")?, keys.text("class")?) {
        (Some(ancestry), Some(class)) => created(&ancestry, &class, body)?,
        (None, None) => Sheet::default(),
        _ => return Err("ancestry and class go together".into()),
    };
    sheet.attributes[Attribute::Body as usize].score = body;
    sheet.attributes[Attribute::Agility as usize].score = keys.or("agility", 0)?;
    sheet.profile.is_quick_foe = keys.or("drops", false)?;
    if let Some(attack) = keys.take("attack")? {
        arm(&mut sheet, Keys(attack))?;
    }
    for mut ability in keys.tables("abilities")?.unwrap_or_default() {
        let mut power = power(&mut ability, Payment::Paid)?;
        if !power.helps() {
            let skill =
                Skill { ranks: ability.or("ranks", 0)?, ..Skill::own("Casting", Attribute::Body) };
            power.skill = Some(push(&mut sheet.skills, skill, &mut IdSource::default())?);
            power.against = Against::Defence(Attribute::Agility.label().into());
        }
        learn(&mut sheet.profile, power)?;
        ability.finish()?;
    }
    sheet.level = keys.or("level", sheet.level)?;
    sheet.growth.milestones = keys.or("milestones", 0)?;
    sheet.growth.victories = keys.or("victories", 0)?;
    for skill in
        sheet.skills.iter_mut().filter(|skill| skill.built_in == Some(BuiltInSkill::Athletics))
    {
        skill.ranks = keys.or("athletics", 0)?;
    }
    sheet.max_stamina = keys.or("max_stamina", sheet.max_stamina)?;
    sheet.stamina = keys.or("stamina", sheet.max_stamina)?;
    sheet.hit_points = keys.or("hit_points", 0)?;
    sheet.recoveries = keys.or("recoveries", sheet.recoveries)?;
    sheet.armour = Wearables::wearing(Some(Armour {
        name: "Armour".into(),
        resist: keys.or("armor", 0)?,
        ..Armour::default()
    }));
    let pack = Item::new("Pack", 1, Weight::whole(keys.or("load", 0)?));
    push(&mut sheet.profile.items, pack, &mut IdSource::default())?;
    for key in ["resist", "vulnerable"] {
        for (name, n) in keys.or(key, BTreeMap::<String, i64>::new())? {
            let (resist, vulnerable) = if key == "resist" { (n, 0) } else { (0, n) };
            push(
                &mut sheet.defences,
                Defence {
                    id: ABSENT.into(),
                    damage_type: DamageType::named(&name),
                    resist,
                    vulnerable,
                },
                &mut IdSource::default(),
            )?;
        }
    }
    sheet.damage_reduction = keys.or("reduction", 0)?;
    (sheet.gnome, sheet.dwarf) = (keys.or("gnome", sheet.gnome)?, keys.or("dwarf", sheet.dwarf)?);
    for rule in keys.or("house", Vec::<String>::new())? {
        match rule.as_str() {
            "survival-twice" => sheet.survival_twice = true,
            _ => return Err(format!("unknown house rule {rule}").into()),
        }
    }
    Ok(Character::UnboundTales(sheet.into()))
}

fn condition(step: &mut Keys) -> Result<game::Condition, Failure> {
    let name: String = step.need("name")?;
    let found = game::catalogue().into_iter().find(|condition| same_name(&condition.name, &name));
    let mut condition = found.ok_or(format!("unknown condition {name}"))?;
    if let Some(harm) = &condition.harm {
        let own_type = if name == "ongoing" {
            step.text("type")?.unwrap_or_default()
        } else {
            harm.roll.types().next().map(ToString::to_string).unwrap_or_default()
        };
        let roll =
            format!("{}d{} {own_type}", step.need::<i64>("count")?, step.need::<i64>("sides")?);
        condition.harm = Some(game::Harm { timing: harm.timing, roll: roll.parse()? });
    }
    Ok(condition)
}

fn payment(step: &mut Keys) -> Result<Payment, Failure> {
    Ok(if step.or("recovery", false)? { Payment::Paid } else { Payment::Free })
}

fn upgrade(sheet: &Sheet, step: &mut Keys) -> Result<Upgrade, Failure> {
    let kind = match step.need::<String>("kind")?.as_str() {
        "attributes" => UpgradeKind::Attributes,
        "physical" => UpgradeKind::Physical,
        "class_feature" => UpgradeKind::ClassFeature,
        "general_feature" => UpgradeKind::GeneralFeature,
        "skills" => UpgradeKind::Skills,
        other => return Err(format!("unknown upgrade {other}").into()),
    };
    let mut upgrade = Upgrade::of(kind);
    if kind == UpgradeKind::Attributes {
        for name in step.need::<Vec<String>>("raise")? {
            upgrade
                .attributes
                .push(Attribute::named(&name).ok_or(format!("unknown attribute {name}"))?);
        }
    }
    if kind == UpgradeKind::Physical {
        upgrade.extra_recovery = step.or("extra_recovery", false)?;
    }
    // A case does not say which skills are trained, and training must name one.
    if kind == UpgradeKind::Skills {
        upgrade.skills.extend(sheet.skill(BuiltInSkill::Stealth).map(|skill| skill.id));
    }
    Ok(upgrade)
}

fn actions(verb: &str, step: &mut Keys, character: &Character) -> Result<Vec<Action>, Failure> {
    let action = match verb {
        "damage" => {
            let non_lethal = step.or("non_lethal", false)?;
            game::Action::Damage(Hit {
                parts: parts(step, |part| part.or("dice", 0))?,
                non_lethal,
                ..Hit::default()
            })
        }
        "heal" => game::Action::Heal { amount: step.need("amount")?, payment: payment(step)? },
        "recover_health" => {
            game::Action::RecoverHealth { amount: step.need("amount")?, payment: payment(step)? }
        }
        "temp_stamina" => game::Action::TempStamina { amount: step.need("amount")?, swap: true },
        "add_condition" => game::Action::Gain(condition(step)?),
        "long_rest" => game::Action::Rest(Rest::Long(0)),
        "down_time" => game::Action::Rest(Rest::DownTime),
        "short_rest" => game::Action::Rest(Rest::Short(0)),
        "upgrade" => game::Action::Upgrade(upgrade(open(character), step)?.into()),
        "end_battle" if step.or("victory", false)? => return Ok(vec![Action::WinBattle]),
        "end_battle" => return Ok(vec![Action::EndBattle]),
        "check" | "save" => {
            let athletics = Subject::Skill(
                open(character)
                    .skill(BuiltInSkill::Athletics)
                    .map_or(ABSENT.into(), |skill| skill.id),
            );
            return Ok(vec![
                Action::Begin(if verb == "check" {
                    athletics
                } else {
                    Subject::Attribute(Attribute::Body.into())
                }),
                set(Section::Roll, CommonField::TargetNumber, step.need::<i64>("tn")?),
                set(Section::Roll, Field::Favour, step.or("favour", 0)?),
            ]);
        }
        _ => return Err(format!("unknown step {verb}").into()),
    };
    Ok(vec![action.into()])
}

fn expect(keys: &mut Keys, character: &Character, events: &Events) -> Result<(), Failure> {
    let sheet = open(character);
    keys.expect("stamina", Some(sheet.stamina))?;
    keys.expect("temp_stamina", Some(sheet.temp_stamina))?;
    keys.expect("hit_points", Some(sheet.hit_points))?;
    keys.expect("strain", Some(sheet.strain))?;
    keys.expect("recoveries", Some(sheet.recoveries))?;
    keys.expect("max_stamina", Some(sheet.max_stamina))?;
    keys.expect("max_recoveries", Some(sheet.max_recoveries))?;
    keys.expect("body", Some(sheet.score(Attribute::Body)))?;
    keys.expect("level", Some(sheet.level))?;
    keys.expect("milestones", Some(sheet.growth.milestones))?;
    keys.expect("victories", Some(sheet.growth.victories))?;
    keys.expect("status", Some(<&str>::from(sheet.status).to_lowercase()))?;
    keys.expect_odds("capacity_odds", sheet.capacity_odds().0)?;
    keys.expect_odds("survival_odds", sheet.survival_odds().0)?;
    let roll = events.list.iter().find_map(|event| match event {
        Event::UnboundTales(game::Event::Checked(check)) => {
            Some((check.total(), check.terms.tn.total(), check.success()?))
        }
        _ => None,
    });
    keys.expect("total", roll.map(|(total, _, _)| total))?;
    keys.expect("tn", roll.map(|(_, tn, _)| tn))?;
    keys.expect("success", roll.map(|(_, _, success)| success))
}
