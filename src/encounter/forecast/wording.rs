//! A forecast in words.

use std::fmt::Display;

use super::fight::MAX_ROUNDS;
use super::verdict::Cause;
use super::{Forecast, MemberOdds, Odds, Use};
use crate::dice::Chance;
use crate::encounter::Tactic;
use crate::text::{Text, first_few, join, listed, pluralize};

/// A chance under this reads as less than 1%, and is not worth leading with.
const SLIGHT: f64 = 0.005;

/// Members are ranked by their figures as shown, so that a fight more or less does not swap two.
fn shown(chance: Chance) -> i64 {
    (chance.0 * 100.0).round() as i64
}

impl Odds {
    /// The figure that matters most: `18% someone dies`.
    pub fn in_brief(&self) -> String {
        match self.cause {
            Cause::Death => format!("{} someone dies", self.any_dies),
            Cause::Defeat => format!("{} party beaten", self.beaten),
            Cause::Deadlock => format!("{} undecided", self.undecided),
            Cause::GoingDown => format!("{} someone down", self.any_down),
        }
    }
}

/// `uses Ember fan, and heals with Mend`, with the verbs for one user or for several.
fn deeds_in_words(deeds: &[(bool, &Text)], ending: &str) -> String {
    let does = |verb: String, heals: bool| {
        let names: Vec<_> =
            deeds.iter().filter(|deed| deed.0 == heals).map(|deed| deed.1).collect();
        (!names.is_empty()).then(|| format!("{verb} {}", listed(&names)))
    };
    let both = [does(format!("use{ending}"), false), does(format!("heal{ending} with"), true)];
    join(both.into_iter().flatten(), ", and ")
}

/// A sentence for each user, or for all who do the same.
fn uses_in_words(all: &[Use]) -> Vec<String> {
    let mut groups: Vec<(Vec<&Text>, Vec<_>)> = Vec::new();
    for own in all.chunk_by(|one, other| (one.is_foe, &one.user) == (other.is_foe, &other.user)) {
        let (user, deeds) = (&own[0].user, own.iter().map(|one| (one.heals, &one.name)).collect());
        match groups.iter_mut().find(|(_, shared)| *shared == deeds) {
            Some((users, _)) => users.push(user),
            None => groups.push((vec![user], deeds)),
        }
    }
    let sentence = |(users, deeds): &(Vec<_>, Vec<_>)| {
        format!(
            "{} {}.",
            few(users),
            deeds_in_words(deeds, if users.len() == 1 { "s" } else { "" })
        )
    };
    groups.iter().map(sentence).collect()
}

/// `Ann and Bo`, or the first few of many.
fn few(names: &[impl Display]) -> String {
    if names.len() > 4 { first_few(names) } else { listed(names) }
}

impl Forecast {
    fn is_series(&self) -> bool {
        self.each.len() > 1
    }

    /// What one try is called.
    fn unit(&self) -> &'static str {
        if self.is_series() { "run" } else { "fight" }
    }

    /// Who has the highest chance of this. Of several, the one who is listed first.
    fn likeliest(&self, chance: fn(&MemberOdds) -> Chance) -> Option<MemberOdds> {
        self.by_danger().into_iter().min_by_key(|member| -shown(chance(member)))
    }

    /// The party, the likeliest to die first.
    pub fn by_danger(&self) -> Vec<MemberOdds> {
        let mut party = self.party.clone();
        party.sort_by_key(|member| (-shown(member.dies), -shown(member.down)));
        party
    }

    /// `without Odo`, which belongs beside the verdict. Empty if everyone takes part.
    pub fn without(&self) -> String {
        if self.left_out.is_empty() {
            return String::new();
        }
        format!("without {}", few(&self.left_out))
    }

    /// The same, for where there is room for one name at most.
    pub fn without_in_brief(&self) -> String {
        match self.left_out.len() {
            0 | 1 => self.without(),
            several => format!("{several} left out"),
        }
    }

    /// `Someone dies in 31% of fights, most often Sszara`, or the same of going down.
    fn harm(&self, verb: &str, anyone: Chance, chance: fn(&MemberOdds) -> Chance) -> String {
        let how_often = format!("{verb} in {anyone} of {}s", self.unit());
        match (&self.party[..], self.likeliest(chance)) {
            ([only], _) => format!("{} {how_often}", only.name),
            (_, Some(member)) => format!("Someone {how_often}, most often {}", member.name),
            (_, None) => String::new(),
        }
    }

    /// Whether deaths are what the GM should hear of, and not only who goes down.
    fn tells_of_death(&self) -> bool {
        let is_anyone_down = self.party.iter().any(|member| member.down == Chance(1.0));
        match self.odds.cause {
            Cause::Death => true,
            Cause::Defeat | Cause::Deadlock => self.odds.any_dies.0 >= SLIGHT,
            Cause::GoingDown => is_anyone_down,
        }
    }

    /// One sentence on who is in danger.
    pub fn danger(&self) -> String {
        let Odds { any_down, any_dies, .. } = self.odds;
        let sentence = if self.tells_of_death() {
            self.harm("dies", any_dies, |member| member.dies)
        } else if any_down.0 >= SLIGHT {
            self.harm("goes down", any_down, |member| member.down)
        } else {
            format!("Someone goes down in {any_down} of {}s", self.unit())
        };
        format!("{sentence}.")
    }

    /// The same in a few words: `Sszara dies in 34%`.
    pub fn danger_in_brief(&self) -> String {
        let (verb, chance): (_, fn(&MemberOdds) -> Chance) = if self.tells_of_death() {
            ("dies", |one| one.dies)
        } else {
            ("goes down", |one| one.down)
        };
        match self.likeliest(chance).filter(|member| chance(member).0 >= SLIGHT) {
            _ if self.odds.cause == Cause::Deadlock => self.odds.in_brief(),
            Some(member) => format!("{} {verb} in {}", member.name, chance(&member)),
            None => "little danger".into(),
        }
    }

    /// `The party wins 93% of them, in 4 to 6 rounds.`
    pub fn outcome(&self) -> String {
        let Odds { party_wins, beaten, undecided, cause, .. } = self.odds;
        let length = match self.usual_rounds {
            (_, 0) => return "The fight is over.".into(),
            (min, max) if min == max => pluralize(max, "round"),
            (min, max) => format!("{min} to {max} rounds"),
        };
        let lost = if cause == Cause::Defeat {
            format!(" and is beaten in {beaten}")
        } else {
            String::new()
        };
        if undecided.0 >= SLIGHT {
            let open = format!("{undecided} are undecided after {MAX_ROUNDS} rounds");
            format!("The party wins {party_wins} of them{lost}, and {open}.")
        } else {
            format!("The party wins {party_wins} of them{lost}, in {length}.")
        }
    }

    /// `10,000 fights, ± 1 point`
    pub fn sample(&self) -> String {
        let fights = match self.fights {
            n @ ..1_000 => pluralize(n.into(), self.unit()),
            n => format!("{},{:03} {}s", n / 1_000, n % 1_000, self.unit()),
        };
        format!("{fights}, ± {}", pluralize(self.margin, "point"))
    }

    /// Who heals and casts, and all else that it assumes.
    pub fn assumptions(&self) -> String {
        let mut sentences = uses_in_words(&self.uses);
        if sentences.is_empty() {
            sentences.push("Nobody heals or casts.".into());
        }
        sentences.push(match self.tactic {
            Tactic::Spread => "Targets are picked at random.".into(),
            Tactic::Focus => "Everyone attacks the weakest.".into(),
        });
        if !self.unarmed.is_empty() {
            sentences.push(format!("With no attack: {}.", few(&self.unarmed)));
        }
        sentences
            .extend(self.close_to.map(|other| format!("It is too close to tell from {other}.")));
        sentences.join(" ")
    }
}
