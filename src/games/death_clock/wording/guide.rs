//! What each stage of creation says, and the sums that it shows (D21).

use crate::form::Section;
use crate::games::death_clock::creation::attribute_dice;
use crate::games::death_clock::{Attribute, OwnSection, Pool, Sheet};
use crate::id::Labelled;
use crate::reference::Rule;
use crate::rules::Weight;
use crate::rules::sheet::{Guide, RunningTotal, Stage};
use crate::text::{join, join_some};

/// The scores that three dice can give.
const USUAL_SCORES: std::ops::RangeInclusive<i64> = 3..=18;

impl Sheet {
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
                let lead = "A skill is at its attribute's Base Talent until you set it. The rules \
                            give no budget: ask your GM.";
                let sums = vec![RunningTotal::new(set.len(), "set", join(set, ", "))];
                Guide { sums, ..Guide::new(lead, Rule::D21) }
            }
            Stage::Gear => {
                let carried = Weight(self.encumbrance().total());
                let mut sums = Vec::from_iter(self.profile.left_to_spend());
                sums.push(RunningTotal::new(carried, "Encumbrance", self.limit_in_words()));
                let lead = "The rules give no starting money and no prices: ask your GM.";
                Guide { sums, ..Guide::new(lead, Rule::D21) }
            }
        }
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
