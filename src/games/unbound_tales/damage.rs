//! Taking a hit: U1 to U6.

use super::sheet::Sheet;
use crate::rules::{Events, Fact, Ignore, Ledger, Part, Refusal, count, join, saturate};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Hit {
    pub parts: Vec<Part>,
    pub non_lethal: bool,
    pub ignore: Ignore,
}

impl Sheet {
    /// What each die of this type loses and gains, by source.
    fn per_die(&self, damage_type: &str, ignore: Ignore) -> (Vec<(&str, i64)>, i64) {
        let (mut resist, mut vulnerable) = (Vec::new(), 0);
        if damage_type == "Vital" {
            return (resist, vulnerable);
        }
        if let Some(armour) = self.armour.worn().filter(|_| !ignore.armour) {
            resist.push((armour.name.as_str(), armour.resists(damage_type)));
        }
        for defence in self.defences.iter().filter(|d| *d.damage_type == *damage_type) {
            resist.extend((!ignore.resistance).then_some(("Resistance", defence.resist)));
            vulnerable += defence.vulnerable;
        }
        resist.retain(|&(_, n)| n > 0);
        (resist, vulnerable)
    }

    /// How each die of this type changes a hit, or nothing if the dice do not matter.
    pub fn dice_rule(&self, damage_type: &str, ignore: Ignore) -> String {
        let (resist, vulnerable) = self.per_die(damage_type, ignore);
        let resist = resist.iter().map(|(source, n)| format!("−{n} a die ({source})"));
        let vulnerable = (vulnerable > 0).then(|| format!("+{vulnerable} a die (vulnerable)"));
        join(resist.chain(vulnerable), ", ")
    }

    fn damage_ledger(&self, hit: &Hit) -> Ledger {
        let mut ledger = Ledger::new("Damage");
        if hit.parts.iter().all(|part| part.amount == 0) {
            return ledger;
        }
        let vital = |part: &&Part| &*part.damage_type == "Vital";
        for part in hit.parts.iter().filter(|part| !vital(part)) {
            let before = ledger.total();
            ledger.show(part.noun(), part.amount);
            let (resist, vulnerable) = self.per_die(&part.damage_type, hit.ignore);
            for (source, n) in resist {
                ledger
                    .add(&format!("{source} ({n} × {})", count(part.dice, "die")), -n * part.dice);
            }
            ledger.bring_to("to stop at 0", ledger.total().max(before));
            let label = format!("Vulnerability ({vulnerable} × {})", count(part.dice, "die"));
            ledger.add(&label, vulnerable * part.dice);
        }
        ledger.add("Damage Reduction", -self.damage_reduction.min(ledger.total()));
        hit.parts.iter().filter(vital).for_each(|part| ledger.show("Vital", part.amount));
        ledger
    }

    pub(super) fn take_hit(&mut self, hit: &Hit, events: &mut Events) -> Result<(), Refusal> {
        Part::check_all(&hit.parts)?;
        let ledger = self.damage_ledger(hit);
        let mut left = ledger.total();
        let kind = if hit.non_lethal { "non-lethal" } else { "damage" };
        let text = join([&*format!("Took {left} {kind}"), hit.ignore.label()], ", ");
        events.say(&text).math(ledger.to_string()).fact(Fact::Damage(ledger));
        self.turn.in_battle |= left > 0;

        let pools = [("Temporary stamina", &mut self.temp_stamina), ("Stamina", &mut self.stamina)];
        for (name, pool) in pools {
            let (old, absorbed) = (*pool, left.min(*pool));
            if absorbed > 0 {
                (*pool, left) = (old - absorbed, left - absorbed);
                let brief =
                    format!("{} {pool}", if name == "Stamina" { "stamina" } else { "temp" });
                events.say(&format!("{name} {old} → {pool}")).brief(brief);
            }
        }
        if left > 0 && !self.profile.drops {
            let total = if hit.non_lethal { &mut self.strain } else { &mut self.hit_points };
            let old = std::mem::replace(total, saturate(total.saturating_add(left)));
            let (name, brief) = match hit.non_lethal {
                true => ("Strain", format!("{total} strain")),
                false => ("Hit points", count(*total, "hit point")),
            };
            events.say(&format!("{name} {old} → {total}")).brief(brief);
        }
        Ok(())
    }
}
