//! What each stage of creation says, and the sums that it shows (D21).

use crate::form::Section;
use crate::games::death_clock::creation::{STARTING_PURSE, attribute_dice};
use crate::games::death_clock::{Attribute, BuiltInSkill, OwnSection, Pool, Sheet};
use crate::id::Labelled;
use crate::reference::Rule;
use crate::rules::Weight;
use crate::rules::sheet::{Guide, LooseEnd, RunningTotal, Stage};
use crate::text::{join, join_some, pluralize};

/// The scores that three dice can give.
const USUAL_SCORES: std::ops::RangeInclusive<i64> = 3..=18;

/// How many skills a new character sets. It is provisional (D21).
const STARTING_SKILLS: i64 = 4;

impl Sheet {
    pub(crate) fn loose_ends(&self) -> Vec<LooseEnd> {
        let set = self.skills.iter().filter(|skill| skill.level.is_some()).count() as i64;
        let left = STARTING_SKILLS - set;
        let what = format!("{} to set", pluralize(left, "skill"));
        Vec::from_iter((left > 0).then_some(LooseEnd { stage: Stage::Skills, what }))
    }

    pub(crate) fn guide_for(&self, stage: Stage) -> Guide {
        match stage {
            Stage::Ancestry | Stage::Class => Guide {
                section: Some(OwnSection::Origins.into()),
                ..Guide::new("The rules list none of these, so write your own.", Rule::D21)
            },
            Stage::Attributes => self.attributes_guide(),
            Stage::Skills => {
                let set = self.skills.iter().filter(|skill| skill.level.is_some());
                let set: Vec<_> = set.map(|skill| &skill.name).collect();
                let lead = "A skill is at its attribute's Base Talent until you set it. Set four of \
                            them to 12. That is provisional: do as your GM says.";
                let sums = vec![RunningTotal::new(set.len(), "set", join(set, ", "))];
                Guide { sums, ..Guide::new(lead, Rule::D21) }
            }
            Stage::Spells => self.spells_guide(),
            Stage::Gear => {
                let carried = Weight(self.encumbrance().total());
                let mut sums = Vec::from_iter(self.profile.left_to_spend());
                sums.push(RunningTotal::new(carried, "Encumbrance", self.limit_in_words()));
                let lead = format!(
                    "You start with {STARTING_PURSE} coins. That is provisional: tap them to change it."
                );
                Guide { sums, ..Guide::new(&lead, Rule::D21) }
            }
        }
    }

    fn spells_guide(&self) -> Guide {
        let lead = "This stage is optional. Anyone can cast, with WP and a Spellcasting roll.";
        let mut sums = vec![self.profile.spells_chosen()];
        sums.extend(self.skill(BuiltInSkill::Spellcasting).map(|skill| {
            let working = format!("{} WP to cast with", self.max(Pool::Wp));
            RunningTotal::new(self.level(skill), &skill.name, working)
        }));
        let is_unset =
            self.skill(BuiltInSkill::Spellcasting).is_some_and(|skill| skill.level.is_none());
        let caution = (is_unset && !self.profile.abilities.is_empty())
            .then(|| "Most casts will fail until you raise Spellcasting, under Skills.".into());
        Guide { sums, caution, ..Guide::new(lead, Rule::D21) }
    }

    fn attributes_guide(&self) -> Guide {
        let (con, wil) = (self.score(Attribute::Con), self.score(Attribute::Wil));
        let unusual = self.attributes.iter().filter(|one| !USUAL_SCORES.contains(&one.score));
        let unusual = join_some(unusual.map(|one| Some(one.attribute.label())), ", ");
        Guide {
            section: Some(Section::Attributes),
            dice: attribute_dice(),
            sums: vec![
                RunningTotal::new(self.max(Pool::Hp), "HP", format!("CON {con}, which is SP too")),
                RunningTotal::new(self.clock_size(), "ticks", format!("Base Talent of CON {con}")),
                RunningTotal::new(self.max(Pool::Wp), "WP", format!("WIL {wil}")),
            ],
            caution: unusual.map(|names| format!("Outside 3 to 18: {names}.")),
            ..Guide::new(
                "Type each score, or roll 4d6 for each and keep the best three.",
                Rule::D21,
            )
        }
    }
}
