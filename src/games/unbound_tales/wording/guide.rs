//! What each stage of creation says, and the sums that it shows (U23).

use crate::dice::signed;
use crate::form::{Edit, FieldInput, Section};
use crate::games::unbound_tales::creation::{
    ATTRIBUTE_BUDGET, MAX_STARTING_RANKS, RANK_BUDGET, STAMINA_FOR_BODY, STARTING_PURSE,
    STARTING_SCORES,
};
use crate::games::unbound_tales::origins::{USUAL_SPEED, USUAL_STAMINA};
use crate::games::unbound_tales::{
    Ancestry, Attribute, BuiltInSkill, Class, Field, OwnSection, Sheet, Term,
};
use crate::id::Labelled;
use crate::reference::Rule;
use crate::rules::sheet::{Guide, LooseEnd, Pick, RunningTotal, Stage};
use crate::rules::{Ledger, Weight};
use crate::text::{join, join_some, pluralize};

/// A pick for each variant. In its field they follow the option for none.
fn picks<T: Labelled>(
    field: Field,
    picked: Option<T>,
    note: fn(T) -> String,
    provisional: fn(T) -> Vec<&'static str>,
) -> Vec<Pick> {
    let pick = |(index, &variant): (usize, &T)| Pick {
        label: variant.label(),
        note: note(variant),
        provisional: provisional_note(&provisional(variant)),
        picked: picked == Some(variant),
        edit: Edit::set(OwnSection::Choices.into(), field, FieldInput::Pick(index + 1)),
    };
    T::VARIANTS.iter().enumerate().map(pick).collect()
}

/// The one sentence that marks these figures as provisional.
fn provisional_note(figures: &[&str]) -> Option<String> {
    let (last, others) = figures.split_last()?;
    let figures = join([&*join(others, ", "), last], " and ");
    Some(format!("Provisional, since the wiki gives none: {figures}. Yours to change."))
}

impl Ancestry {
    fn provisional(self) -> Vec<&'static str> {
        let figures = [("stamina", self.stamina()), ("speed", self.speed())].into_iter();
        let lacking = figures.filter(|(_, figure)| figure.is_none() && self != Self::Other);
        lacking.map(|(name, _)| name).collect()
    }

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
        let stamina = self.stamina().unwrap_or(USUAL_STAMINA);
        let figures = format!("Stamina {stamina} · Speed {}", self.speed().unwrap_or(USUAL_SPEED));
        join([&figures, also], "\n")
    }
}

impl Class {
    fn provisional(self) -> Vec<&'static str> {
        let figures = [
            ("trained defences", self.has_provisional_defences()),
            ("stamina", self.has_provisional_health()),
            ("Recoveries", self.has_provisional_health()),
            ("Spellcasting's attribute", self == Self::Mage),
        ];
        figures.into_iter().filter(|&(_, is_ours)| is_ours).map(|(name, _)| name).collect()
    }

    fn in_words(self) -> String {
        let (stamina, recoveries) = self.health();
        let health = format!("{stamina} stamina · {recoveries} Recoveries");
        let resource = self.resource().map(|resource| resource.name.to_string());
        let spells = self.casts_with().map(|_| "Spellcasting".into());
        let trained = match self.trained().map(|defence| defence.map(Labelled::label)) {
            [Some(one), Some(other)] => format!("Trained in {one}, {other}"),
            [Some(one), None] => format!("Trained in {one}, and one of your choice"),
            [None, _] => return "Any name, with your own figures".into(),
        };
        format!("{}\n{trained}", join(join_some([Some(health), resource, spells], " · "), ""))
    }
}

impl Sheet {
    pub(crate) fn guide_for(&self, stage: Stage) -> Guide {
        let choices = self.choices.clone().unwrap_or_default();
        match stage {
            Stage::Ancestry => Guide {
                picks: picks(
                    Field::Ancestry,
                    choices.ancestry,
                    Ancestry::in_words,
                    Ancestry::provisional,
                ),
                section: Some(OwnSection::Ancestry.into()),
                sums: self.health_sums().into_iter().take(1).collect(),
                ..Guide::new("", Rule::U23)
            },
            Stage::Class => Guide {
                picks: picks(Field::Class, choices.class, Class::in_words, Class::provisional),
                section: Some(OwnSection::Class.into()),
                sums: self.health_sums(),
                caution: match self.defences_to_choose() {
                    0 => None,
                    1 => Some("Choose a second trained defence.".into()),
                    _ => Some("Choose two trained defences.".into()),
                },
                ..Guide::new("", Rule::U23)
            },
            Stage::Attributes => self.attributes_guide(choices.ancestry),
            Stage::Skills => self.skills_guide(),
            Stage::Spells => self.spells_guide(),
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

    pub(crate) fn loose_ends(&self) -> Vec<LooseEnd> {
        if self.choices.is_none() {
            return Vec::new();
        }
        let points: i64 = self.attributes.iter().map(|one| one.score).sum();
        [
            (Stage::Class, self.defences_to_choose(), "trained defence"),
            (Stage::Attributes, ATTRIBUTE_BUDGET - points, "attribute point"),
            (Stage::Skills, RANK_BUDGET - self.ranks_taken(), "skill rank"),
        ]
        .into_iter()
        .filter(|&(_, left, _)| left > 0)
        .map(|(stage, left, noun)| LooseEnd { stage, what: pluralize(left, noun) })
        .collect()
    }

    /// How many of its two trained defences the chosen class still lacks.
    fn defences_to_choose(&self) -> i64 {
        let has_class = self.choices.as_ref().is_some_and(|choices| choices.class.is_some());
        let trained = self.attributes.iter().filter(|one| one.trained).count() as i64;
        if has_class { (2 - trained).max(0) } else { 0 }
    }

    fn ranks_taken(&self) -> i64 {
        self.skills.iter().map(|skill| skill.ranks.max(0)).sum()
    }

    fn spells_guide(&self) -> Guide {
        let lead = match self.class_resource().filter(|resource| resource.gain > 0) {
            Some(resource) => format!(
                "You have {} {} to cast with, and gain {} at the start of each turn.",
                resource.value, resource.name, resource.gain
            ),
            None => "A spell is free, or has a few uses that come back when you rest.".into(),
        };
        Guide { sums: vec![self.profile.spells_chosen()], ..Guide::new(&lead, Rule::U23) }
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
        let casting = match self.skill(BuiltInSkill::Spellcasting) {
            Some(_) => "",
            None => " To cast spells, add a skill named Spellcasting.",
        };
        let lead = format!(
            "Put {MAX_STARTING_RANKS} rank in each of {RANK_BUDGET} skills. That number is \
             provisional: take as many as your GM says.{casting}"
        );
        let names = |min: i64| {
            let ranked = self.skills.iter().filter(|skill| skill.ranks >= min);
            ranked.map(|skill| &skill.name).collect::<Vec<_>>()
        };
        let (trained, unusual) = (names(1), names(MAX_STARTING_RANKS + 1));
        Guide {
            sums: vec![RunningTotal::new(
                trained.len(),
                &format!("of {RANK_BUDGET} trained"),
                join(trained, ", "),
            )],
            caution: (!unusual.is_empty())
                .then(|| format!("Over {MAX_STARTING_RANKS} rank: {}.", join(unusual, ", "))),
            ..Guide::new(&lead, Rule::U23)
        }
    }
}
