//! What happened in a step.

use super::Ledger;

/// The part of an event that a program can act on.
#[derive(Debug, Clone, PartialEq)]
pub enum Fact {
    Note,
    /// A hit, after every defence.
    Damage(Ledger),
    /// A roll that adds up against a target number.
    Check {
        total: i64,
        tn: Option<i64>,
        success: Option<bool>,
    },
    /// A roll that is read as one of the game's named outcomes.
    Outcome {
        threshold: i64,
        outcome: &'static str,
    },
    /// Healing rolled for someone else.
    Treatment(i64),
    Died,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Event {
    /// The line for the log. An event that only foretells has none.
    pub text: String,
    /// The dice and arithmetic behind it.
    pub math: String,
    /// A few words for the button that would cause it.
    pub brief: String,
    /// Whether another player needs to hear the text.
    pub aloud: bool,
    pub fact: Fact,
}

impl Event {
    pub fn math(&mut self, math: String) -> &mut Self {
        self.math = math;
        self
    }

    pub(crate) fn brief(&mut self, brief: String) -> &mut Self {
        self.brief = brief;
        self
    }

    pub fn aloud(&mut self) -> &mut Self {
        self.aloud = true;
        self
    }

    pub fn fact(&mut self, fact: Fact) -> &mut Self {
        self.fact = fact;
        self
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Events(pub Vec<Event>);

impl Events {
    pub fn say(&mut self, text: &str) -> &mut Event {
        let (math, brief, place) = (String::new(), String::new(), self.0.len());
        self.0.push(Event { text: text.into(), math, brief, aloud: false, fact: Fact::Note });
        &mut self.0[place]
    }

    /// Logs a change, and names it in the same words on the button that would cause it.
    pub(crate) fn change(&mut self, text: &str) {
        self.say(text).brief(text.into());
    }

    /// Names something on a button alone, such as a roll that has just become due.
    pub(crate) fn foretell(&mut self, brief: String) -> &mut Event {
        self.say("").brief(brief)
    }

    /// Reports a death, or the fall of a foe who `drops` at 0.
    pub fn death(&mut self, drops: bool) {
        self.foretell_death(drops).text = if drops { "Drops" } else { "Dead" }.into();
    }

    /// Warns of one that the rolls now due are sure to bring.
    pub(crate) fn foretell_death(&mut self, drops: bool) -> &mut Event {
        self.foretell(if drops { "drops" } else { "fatal" }.into()).fact(Fact::Died)
    }

    /// Warns that these conditions, each with its time left, are a turn nearer their end.
    pub(crate) fn foretell_countdown(&mut self, labels: &[String]) {
        match labels {
            [] => {}
            [label] => _ = self.foretell(format!("counts down to {label}")),
            _ => _ = self.foretell(format!("counts down {} conditions", labels.len())),
        }
    }

    pub fn fatal(&self) -> bool {
        self.0.iter().any(|event| event.fact == Fact::Died)
    }

    /// The ledger of the first hit.
    pub fn damage(&self) -> Option<&Ledger> {
        self.0.iter().find_map(|event| match &event.fact {
            Fact::Damage(ledger) => Some(ledger),
            _ => None,
        })
    }

    /// Everything that the step costs or sets off, in a few words.
    pub fn price(&self) -> String {
        super::join(self.0.iter().map(|event| &event.brief), ", ")
    }
}
