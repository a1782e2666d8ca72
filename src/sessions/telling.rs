//! The few lines that tell a scene or a fight, and the recap that is made of them.

use super::{Part, Session};
use crate::encounter::Fought;
use crate::games::{Goods, RestKind};
use crate::history::{Fact, Known, Who};
use crate::id::SceneId;
use crate::noun::counted;
use crate::text::{Text, capitalised, join, listed, pluralize, unnumbered};

/// Whom a session is told to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    Gm,
    /// They are told nothing that was still hidden when the scene ended.
    Players,
}

/// A scene or a fight, in words.
#[derive(Debug, Clone, PartialEq)]
pub struct Told {
    pub scene: Option<SceneId>,
    /// Empty for what happened outside any scene or fight.
    pub title: String,
    /// How the fight went.
    pub outcome: String,
    pub lines: Vec<String>,
}

impl Told {
    /// Whether there is nothing to say.
    pub fn is_empty(&self) -> bool {
        self.title.is_empty() && self.lines.is_empty()
    }
}

/// The facts of one part, as they are for one reader.
#[derive(Clone, Copy)]
struct Teller<'a> {
    facts: &'a [Fact],
    reader: Reader,
}

impl Part {
    /// It in a few lines.
    pub fn tell(&self, reader: Reader) -> Told {
        let teller = Teller { facts: &self.facts, reader };
        let scene = teller
            .find(|fact| if let Fact::Scene(id, name) = fact { Some((*id, name)) } else { None });
        let fight =
            teller.find(|fact| if let Fact::Fight { name, .. } = fact { Some(name) } else { None });
        let rounds = self.lines.iter().map(|line| line.round).max().unwrap_or(0);
        let was_hit =
            self.facts.iter().any(|fact| matches!(fact, Fact::Dealt { .. } | Fact::Took(_)));
        let has_fought = fight.is_some() || was_hit || rounds > 0;
        let name = scene.map(|(_, name)| name).or(fight).filter(|name| !name.is_empty());
        let outcome = match teller.outcome() {
            Some(outcome) => outcome,
            None if rounds > 0 => format!("Fought until round {rounds}"),
            None if scene.is_some() && !has_fought => "No fight".into(),
            None => String::new(),
        };
        let lines = [teller.fates(), teller.blows(), teller.goods(), teller.growth()];
        Told {
            scene: scene.map(|(id, _)| id),
            title: name.map_or(if has_fought { "A fight" } else { "" }, |name| name).into(),
            outcome,
            lines: lines.concat(),
        }
    }
}

impl<'a> Teller<'a> {
    /// The last fact that gives something.
    fn find<T>(self, read: impl Fn(&'a Fact) -> Option<T>) -> Option<T> {
        self.facts.iter().rev().find_map(read)
    }

    fn all<T>(self, read: impl Fn(&'a Fact) -> Option<T>) -> Vec<T> {
        self.facts.iter().filter_map(read).collect()
    }

    /// What the reader calls someone, going by the last that was known of them.
    fn name(self, who: &'a Who) -> Option<&'a Text> {
        let latest = self.find(|fact| match fact {
            Fact::Known(later) => Some(later).filter(|later| later.seat == who.seat),
            Fact::Fight { foes, .. } => foes.iter().find(|foe| foe.seat == who.seat),
            _ => None,
        });
        let who = latest.unwrap_or(who);
        match (&who.known, self.reader) {
            (Known::Openly, _) | (_, Reader::Gm) => Some(&who.name),
            (Known::As(name), Reader::Players) => Some(name),
            (Known::Hidden, Reader::Players) => None,
        }
    }

    /// A sentence about someone, or with nobody, about the character whose log it is.
    fn about(self, who: Option<&'a Who>, words: &str) -> Option<String> {
        match who {
            Some(who) => Some(format!("{} {words}", self.name(who)?)),
            None => Some(capitalised(words)),
        }
    }

    /// `Won in 5 rounds against Hill ogre and 3 Mire goblins`
    fn outcome(self) -> Option<String> {
        let (verdict, rounds, foes) = self.find(|fact| match fact {
            Fact::Fight { verdict, rounds, foes, .. } => Some((*verdict, *rounds, foes)),
            _ => None,
        })?;
        let said =
            self.find(|fact| if let Fact::Verdict(said) = fact { Some(*said) } else { None });
        let how = match said.or(verdict) {
            Some(verdict) => Fought { verdict, rounds }.to_string(),
            None if rounds == 0 => "Over before the first turn".into(),
            None => format!("Over in {}", pluralize(rounds, "round")),
        };
        let kinds =
            tally(foes.iter().filter_map(|foe| self.name(foe)).map(|name| unnumbered(name)));
        let kinds: Vec<_> = kinds.into_iter().map(|(kind, count)| counted(count, kind)).collect();
        let against = (!kinds.is_empty()).then(|| format!("against {}", listed(&kinds)));
        Some(join([how].into_iter().chain(against), " "))
    }

    /// One line for each of the party who fell, with how that ended.
    fn fates(self) -> Vec<String> {
        let whose = |fact: &'a Fact| match fact {
            Fact::Fell(who, _) | Fact::Died(who, _) | Fact::Revived(who) => Some(who.as_ref()),
            _ => None,
        };
        let seat_of = |who: Option<&Who>| who.map(|who| who.seat);
        let line = |(seat, _)| {
            let own =
                self.all(|fact| whose(fact).filter(|&who| seat_of(who) == seat).map(|_| fact));
            self.about(whose(own.first()?)?, &self.fate_in_words(&own))
        };
        tally(self.all(whose).into_iter().map(seat_of)).into_iter().filter_map(line).collect()
    }

    fn fate_in_words(self, own: &[&Fact]) -> String {
        let when = |verb: &str, round: i64| {
            if round > 0 { format!("{verb} in round {round}") } else { verb.into() }
        };
        let fell = own.iter().find_map(|fact| {
            if let Fact::Fell(_, round) = fact { Some(when("fell", *round)) } else { None }
        });
        let died = own.iter().rev().find_map(|fact| {
            if let Fact::Died(_, round) = fact { Some(when("died", *round)) } else { None }
        });
        let last_of_life = own.iter().rfind(|fact| !matches!(fact, Fact::Fell(..)));
        let is_over = self.facts.iter().any(|fact| matches!(fact, Fact::Fight { .. }));
        let end = match last_of_life {
            Some(Fact::Revived(_)) => Some("came back to life".into()),
            None if is_over => Some("survived".into()),
            _ => None,
        };
        let steps: Vec<String> = [fell, died, end].into_iter().flatten().collect();
        match &steps[..] {
            [first @ .., last] if !first.is_empty() => format!("{}, and {last}", first.join(", ")),
            _ => steps.concat(),
        }
    }

    /// The hardest hit, and what the character took.
    fn blows(self) -> Vec<String> {
        let dealt = self.all(|fact| {
            let Fact::Dealt { by, to, damage, felled } = fact else { return None };
            let to = self.name(to)?;
            let words = if *felled {
                format!("felled {to}, with the hardest hit: {damage}")
            } else {
                format!("dealt the hardest hit: {damage}, to {to}")
            };
            Some(((*damage, *felled), self.about(by.as_ref(), &words)?))
        });
        let hardest = dealt.into_iter().max_by_key(|(rank, _)| *rank).map(|(_, words)| words);
        let taken =
            self.all(|fact| if let Fact::Took(damage) = fact { Some(*damage) } else { None });
        let total = taken.iter().fold(0, |total: i64, damage| total.saturating_add(*damage));
        let took = taken.iter().max().map(|worst| match taken.len() {
            1 => format!("Took one hit, for {worst}"),
            hits => format!("Took {total} damage in {hits} hits, the worst for {worst}"),
        });
        hardest.into_iter().chain(took).collect()
    }

    /// What was found, given and paid.
    fn goods(self) -> Vec<String> {
        let found = self.all(|fact| if let Fact::Found(goods) = fact { Some(goods) } else { None });
        let mut gained: Vec<String> =
            stacked(found.into_iter().flatten()).iter().map(Goods::to_string).collect();
        gained.extend(
            self.all(|fact| if let Fact::Got(gift) = fact { Some(gift.to_string()) } else { None }),
        );
        let given = self.all(|fact| {
            if let Fact::Gave(goods, to) = fact { Some(format!("{goods} to {to}")) } else { None }
        });
        let paid = self
            .all(|fact| if let Fact::Paid(goods, why) = fact { Some((goods, why)) } else { None });
        let plain = paid.iter().filter(|(_, why)| why.is_empty()).map(|(goods, _)| *goods);
        let mut spent: Vec<String> = stacked(plain).iter().map(Goods::to_string).collect();
        let explained = paid.iter().filter(|(_, why)| !why.is_empty());
        spent.extend(explained.map(|(goods, why)| format!("{goods} ({why})")));
        let line = |(verb, things): (&str, Vec<String>)| {
            (!things.is_empty()).then(|| format!("{verb} {}", listed(&things)))
        };
        [("Gained", gained), ("Gave", given), ("Spent", spent)]
            .into_iter()
            .filter_map(line)
            .collect()
    }

    /// The Victory, rests and growth, as one line.
    fn growth(self) -> Vec<String> {
        let sentences = self.all(|fact| match fact {
            Fact::Victory => Some("Earned a Victory".into()),
            Fact::Rested(kind) => Some(String::from(match kind {
                RestKind::Short => "A short rest",
                RestKind::Long => "A Long Rest",
                RestKind::DownTime => "Down Time",
                RestKind::Rest => "A rest",
            })),
            Fact::Upgraded(name) => Some(format!("Upgrade: {name}")),
            Fact::Level(who, level) => self.about(who.as_ref(), &format!("reached level {level}")),
            _ => None,
        });
        let each = tally(sentences.iter()).into_iter().map(|(words, times)| match times {
            1 => words.clone(),
            _ => format!("{words}, {times} times"),
        });
        Vec::from_iter(Some(join(each, ". ")).filter(|line| !line.is_empty()))
    }
}

/// Each different item, in the order of its first coming, with how often it comes.
fn tally<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<(T, i64)> {
    let mut counts: Vec<(T, i64)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(known, _)| *known == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts
}

fn stacked<'a>(all: impl Iterator<Item = &'a Goods>) -> Vec<Goods> {
    let mut stacks: Vec<Goods> = Vec::new();
    for goods in all {
        match stacks.iter_mut().find(|stack| stack.is_like(goods)) {
            Some(stack) => stack.amount = stack.amount.saturating_add(goods.amount),
            None => stacks.push(goods.clone()),
        }
    }
    stacks
}

/// The session as plain text for the players, under a `heading`.
pub fn recap(session: &Session, heading: &str) -> String {
    let paragraph = |part: &Part| {
        let Told { title, outcome, lines, .. } = part.tell(Reader::Players);
        let sentences = [outcome].into_iter().chain(lines).filter(|line| !line.is_empty());
        join([title].into_iter().chain(sentences.map(|line| line + ".")), "\n")
    };
    join([heading.into()].into_iter().chain(session.parts.iter().map(paragraph)), "\n\n")
}
