//! What each stage of creation says, and the sums that it shows (U23).

use crate::dice::signed;
use crate::form::{Edit, FieldInput, Section};
use crate::games::unbound_tales::creation::{
    ATTRIBUTE_BUDGET, MAX_STARTING_RANKS, STAMINA_FOR_BODY, STARTING_PURSE, STARTING_SCORES,
};
use crate::games::unbound_tales::{Ancestry, Attribute, Class, Field, OwnSection, Sheet, Term};
use crate::id::Labelled;
use crate::reference::Rule;
use crate::rules::sheet::{Guide, Pick, RunningTotal, Stage};
use crate::rules::{Ledger, Weight};
use crate::text::{join, join_some};

/// A pick for each variant. In its field they follow the option for none.
fn picks<T: Labelled>(field: Field, picked: Option<T>, note: fn(T) -> String) -> Vec<Pick> {
    let pick = |(index, &variant): (usize, &T)| Pick {
        label: variant.label(),
        note: note(variant),
        picked: picked == Some(variant),
        edit: Edit::set(OwnSection::Choices.into(), field, FieldInput::Pick(index + 1)),
    };
    T::VARIANTS.iter().enumerate().map(pick).collect()
}

fn known(figure: Option<i64>) -> String {
    figure.map_or_else(|| "unknown".into(), |n| n.to_string())
}

impl Ancestry {
    fn in_words(self) -> String {
        let also = match self {
            Self::Dwarf => "A favour on Survival saves",
            Self::Elf => "Immune to disease",
            Self::Gnome => {
                "+2 Stealth, +1 Agility defence, −1 on each damage die. Hit points count double"
            }
            Self::Wyrmkind => "d6 claws, and a breath weapon",
            Self::Other => return "Any name, with your own figures".into(),
            Self::Aruna | Self::Cambion | Self::Human => "",
        };
        let figures = format!("Stamina {} · Speed {}", known(self.stamina()), known(self.speed()));
        join([&figures, also], "\n")
    }
}

impl Class {
    fn in_words(self) -> String {
        let health = match self.health() {
            _ if self == Self::Other => return "Any name, with your own figures".into(),
            Some((stamina, recoveries)) => format!("{stamina} stamina · {recoveries} Recoveries"),
            None => "Stamina and Recoveries unknown".into(),
        };
        let resource = self.resource().map(|resource| resource.name.to_string());
        let spells = self.casts_with().map(|_| "Spellcasting".into());
        let trained = match self.trained().map(|defence| defence.map(Labelled::label)) {
            [Some(one), Some(other)] => format!("Trained in {one}, {other}"),
            [Some(one), None] => format!("Trained in {one}, and one of your choice"),
            [None, _] => "Trained defences unknown".into(),
        };
        format!("{}\n{trained}", join(join_some([Some(health), resource, spells], " · "), ""))
    }
}

impl Sheet {
    pub(crate) fn guide_for(&self, stage: Stage) -> Guide {
        let choices = self.choices.clone().unwrap_or_default();
        match stage {
            Stage::Ancestry => Guide {
                picks: picks(Field::Ancestry, choices.ancestry, Ancestry::in_words),
                section: Some(OwnSection::Ancestry.into()),
                sums: self.health_sums().into_iter().take(1).collect(),
                ..Guide::new("", Rule::U23)
            },
            Stage::Class => Guide {
                picks: picks(Field::Class, choices.class, Class::in_words),
                section: Some(OwnSection::Class.into()),
                sums: self.health_sums(),
                ..Guide::new("", Rule::U23)
            },
            Stage::Attributes => self.attributes_guide(choices.ancestry),
            Stage::Skills => self.skills_guide(),
            Stage::Gear => {
                let lead = format!("You start with {STARTING_PURSE} silver pennies (sp).");
                let carried = Weight(self.load().total());
                let penalty = self.load_in_words(self.overload());
                let mut sums = Vec::from_iter(self.profile.left_to_spend());
                sums.push(RunningTotal::new(carried, "Load", penalty));
                Guide { sums, ..Guide::new(&lead, Rule::U25) }
            }
        }
    }

    fn health_sums(&self) -> Vec<RunningTotal> {
        let Some(choices) = &self.choices else { return Vec::new() };
        let ancestry = if self.ancestry.is_empty() { "ancestry" } else { &self.ancestry };
        let class = if self.class.is_empty() { "class" } else { &self.class };
        let body = signed(self.score(Attribute::Body));
        let body = body.trim_start_matches('+');
        let stamina = format!(
            "{} {ancestry} + {} {class} + {STAMINA_FOR_BODY} × Body {body}",
            choices.ancestry_stamina, choices.class_stamina
        );
        let recoveries = format!("{} {class} + Body {body}", choices.class_recoveries);
        vec![
            RunningTotal::new(self.max_stamina, "stamina", stamina),
            RunningTotal::new(self.max_recoveries, "Recoveries", recoveries),
        ]
    }

    fn attributes_guide(&self, ancestry: Option<Ancestry>) -> Guide {
        let (min, max) = (signed(*STARTING_SCORES.start()), signed(*STARTING_SCORES.end()));
        let advice = ancestry.and_then(Ancestry::suggested).map(|suggested| {
            let [one, other, low] = suggested.map(Labelled::label);
            format!(" For your ancestry the wiki suggests high {one} and {other}, and low {low}.")
        });
        let lead = format!(
            "The six add up to +{ATTRIBUTE_BUDGET}, each from {min} to {max}.{}",
            advice.unwrap_or_default()
        );
        let mut spent = Ledger::new("Attributes");
        for score in &self.attributes {
            spent.add(Term::Attribute(score.attribute), score.score);
        }
        let left = ATTRIBUTE_BUDGET - spent.total();
        let unit = if left < 0 { "too many" } else { "to spend" };
        let mut sums = vec![RunningTotal::new(left.abs(), unit, spent.worded().to_string())];
        sums.extend(self.health_sums());
        let unusual = self.attributes.iter().filter(|one| !STARTING_SCORES.contains(&one.score));
        let unusual = join_some(unusual.map(|one| Some(one.attribute.label())), ", ");
        Guide {
            section: Some(Section::Attributes),
            sums,
            caution: unusual.map(|names| format!("Outside {min} to {max}: {names}.")),
            ..Guide::new(&lead, Rule::U23)
        }
    }

    fn skills_guide(&self) -> Guide {
        let lead = format!(
            "A skill starts with {MAX_STARTING_RANKS} rank at most. How many skills you get is \
             unknown: ask your GM."
        );
        let names = |min: i64| {
            let ranked = self.skills.iter().filter(|skill| skill.ranks >= min);
            ranked.map(|skill| &skill.name).collect::<Vec<_>>()
        };
        let (trained, unusual) = (names(1), names(MAX_STARTING_RANKS + 1));
        Guide {
            sums: vec![RunningTotal::new(trained.len(), "trained", join(trained, ", "))],
            caution: (!unusual.is_empty())
                .then(|| format!("Over {MAX_STARTING_RANKS} rank: {}.", join(unusual, ", "))),
            ..Guide::new(&lead, Rule::U23)
        }
    }
}
