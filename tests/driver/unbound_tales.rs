use std::collections::BTreeMap;

use mettle::games::unbound_tales::{
    self as game, Armour, Attribute, BuiltInSkill, Defence, Field, Hit, Rest, Sheet,
};
use mettle::games::{Action, Character, Event, Events};
use mettle::rules::{DamageType, Item, Payment, Section, Subject, Wardrobe, push, same_name};

use crate::keys::{Failure, Keys};
use crate::steps::{ABSENT, Vocabulary, parts, set};

pub const GAME: Vocabulary = Vocabulary { sheet, actions, expect };

fn open(character: &Character) -> &Sheet {
    character.unbound_tales().expect("built by `sheet`")
}

fn sheet(keys: &mut Keys) -> Result<Character, Failure> {
    let mut sheet = Sheet::default();
    sheet.attributes[Attribute::Body as usize].score = keys.or("body", 0)?;
    for skill in
        sheet.skills.iter_mut().filter(|skill| skill.built_in == Some(BuiltInSkill::Athletics))
    {
        skill.ranks = keys.or("athletics", 0)?;
    }
    sheet.max_stamina = keys.or("max_stamina", sheet.max_stamina)?;
    sheet.stamina = keys.or("stamina", sheet.max_stamina)?;
    sheet.hit_points = keys.or("hit_points", 0)?;
    sheet.recoveries = keys.or("recoveries", sheet.recoveries)?;
    sheet.armour = Wardrobe::wearing(
        Armour { name: "Armour".into(), resist: keys.or("armor", 0)?, ..Armour::default() },
        &mut sheet.profile.last_id,
    );
    push(&mut sheet.items, Item::new("Pack", 1, keys.or("load", 0)?), &mut sheet.profile.last_id)?;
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
                &mut sheet.profile.last_id,
            )?;
        }
    }
    sheet.damage_reduction = keys.or("reduction", 0)?;
    (sheet.gnome, sheet.dwarf) = (keys.or("gnome", false)?, keys.or("dwarf", false)?);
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
        "end_battle" => return Ok(vec![Action::EndBattle]),
        "check" | "save" => {
            let athletics = Subject::Skill(
                open(character)
                    .skill(BuiltInSkill::Athletics)
                    .map_or(ABSENT.into(), |skill| skill.id),
            );
            return Ok(vec![
                Action::Call(if verb == "check" {
                    athletics
                } else {
                    Subject::Attribute(Attribute::Body.into())
                }),
                set(Section::Roll, Field::Tn, step.need::<i64>("tn")?),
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
    keys.expect("status", Some(<&str>::from(sheet.status).to_lowercase()))?;
    keys.expect_odds("capacity_odds", sheet.capacity_odds().0)?;
    keys.expect_odds("survival_odds", sheet.survival_odds().0)?;
    let roll = events.0.iter().find_map(|event| match event {
        Event::UnboundTales(game::Event::Checked(check)) => {
            Some((check.total(), check.terms.tn.total(), check.success()?))
        }
        _ => None,
    });
    keys.expect("total", roll.map(|(total, _, _)| total))?;
    keys.expect("tn", roll.map(|(_, tn, _)| tn))?;
    keys.expect("success", roll.map(|(_, _, success)| success))
}
