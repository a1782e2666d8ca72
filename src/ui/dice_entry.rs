//! Answering a roll: with the app's dice, real ones, or an outcome.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use mettle::dice::{plain, whole};
use mettle::games::{Events, free_roll};
use mettle::reference::Rule;
use mettle::rules::{
    Answer, Ask, Choice, DamageError, DamageRoll, DamageType, Demand, MAX_TOTAL, Source, join,
};

use super::dispatch::{Price, throw};
use super::pad_state::known_types;
use super::state::notify;
use super::steps::voluntarily;
use super::widgets::{Icon, Input, Node, all, button, div, input, live, nothing, p, spoken, when};

/// A die with no more sides than this gets a key for each face.
const MOST_KEYS: i64 = 20;

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
enum Mode {
    Faces,
    Total,
    Outcome,
}

pub struct Question {
    /// `None` once the roll is no longer due.
    pub ask: Box<dyn Fn() -> Option<Ask> + Send + Sync>,
    /// What an answer would lead to.
    pub preview: Box<dyn Fn(Answer) -> Result<Price, String> + Send + Sync>,
    /// Whether it must kill, however the dice fall.
    pub doomed: fn() -> bool,
    pub submit: Box<dyn Fn(Answer) + Send + Sync>,
}

#[derive(Clone)]
struct Entry {
    question: Arc<Question>,
    mode: RwSignal<Mode>,
    text: RwSignal<String>,
}

impl Entry {
    fn words(&self) -> Vec<String> {
        let text: String = self.text.get().chars().map(plain).collect();
        text.split([' ', ',', '+']).filter(|word| !word.is_empty()).map(String::from).collect()
    }

    fn answer(&self) -> Result<Answer, String> {
        let number = |text: &str| whole(text, 0, MAX_TOTAL).map_err(|error| error.to_string());
        let answer = match self.mode.get() {
            Mode::Total => Answer::Sum(number(&self.text.get())?),
            Mode::Faces | Mode::Outcome => {
                let faces: Result<_, _> = self.words().iter().map(|word| number(word)).collect();
                Answer::Faces(faces?, Source::RealDice)
            }
        };
        let ask = (self.question.ask)().ok_or("No roll is due.")?;
        ask.demand.accept(&answer).map_err(|error| error.to_string())
    }

    fn confirm(&self) {
        self.answer().map_or_else(|refusal| notify(&refusal), &self.question.submit);
    }

    /// The sides of the die whose face is being entered, if keys can stand for its faces.
    fn small_die(&self, ask: &Ask) -> Option<i64> {
        let text = self.text.get();
        let done = self.words().len() - usize::from(text.ends_with(|c: char| c.is_ascii_digit()));
        let sides = *ask.demand.dice().get(done).or(ask.demand.dice().last())?;
        (self.mode.get() == Mode::Faces && sides <= MOST_KEYS).then_some(sides)
    }

    fn choices(&self, ask: &Ask) -> Node {
        let choice = |&Choice { id, ref note, fatal }: &Choice| {
            let question = self.question.clone();
            let tap = move || {
                let question = question.clone();
                voluntarily(fatal, move || (question.submit)(Answer::Choice(id)));
            };
            // An outcome that kills is marked, but only a choice that kills asks first.
            let kills = (self.question.preview)(Answer::Choice(id)).is_ok_and(|price| price.fatal);
            let note = join(
                [note.as_deref().unwrap_or_default(), if kills && !fatal { "fatal" } else { "" }],
                ", ",
            );
            button(id.label(), tap).note(&note).class(if kills { "fatal" } else { "" }).view()
        };
        div("grid choices", ask.choices.iter().map(choice).collect())
    }

    fn keys(&self, ask: &Ask) -> Node {
        let (text, words) = (self.text, self.words());
        // With every face in, another key corrects the last one.
        let full = self.mode.get() == Mode::Faces
            && words.len() >= ask.demand.dice().len()
            && text.get().ends_with(' ');
        let kept = if full {
            let before_last = words.iter().take(ask.demand.dice().len().saturating_sub(1));
            before_last.flat_map(|word| [word, " "]).collect()
        } else {
            text.get()
        };
        let key = |label: String, typed: String| {
            let next = kept.clone() + &typed;
            button(&label, move || text.set(next.clone())).class("key").repeats().view()
        };
        let Some(sides) = self.small_die(ask) else {
            let digits = "1234567890".chars().map(|digit| key(digit.into(), digit.into()));
            let next = (self.mode.get() == Mode::Faces && ask.demand.dice().len() > 1)
                .then(|| key("Next".into(), " ".into()));
            return div(
                if next.is_some() { "keys" } else { "keys five" },
                digits.chain(next).collect(),
            );
        };
        let class = if sides % 6 == 0 {
            "keys"
        } else if sides % 5 == 0 {
            "keys five"
        } else {
            "keys four"
        };
        div(class, (1..=sides).map(|face| key(face.to_string(), format!("{face} "))).collect())
    }

    fn slots(&self, ask: &Ask) -> Node {
        let (text, mode, entry) = (self.text, self.mode, self.clone());
        let total = mode.get() == Mode::Total;
        let field = Input {
            keyboard: Some("none"),
            placeholder: if total {
                "dice only".into()
            } else {
                "_ ".repeat(ask.demand.dice().len().min(5))
            },
            on_enter: Some(Box::new(move || entry.confirm())),
            ..input(if total { "Total of the dice" } else { "Faces" }, Some(text.get()))
        };
        let erase = move || {
            text.update(|text| {
                // A face that came from one key goes with one key.
                let whole_face = text.ends_with(' ');
                text.truncate(text.trim_end().len());
                text.pop();
                text.truncate(
                    text.trim_end_matches(|c: char| whole_face && c.is_ascii_digit()).len(),
                );
            });
        };
        let modes = [
            (Mode::Faces, true),
            (Mode::Total, ask.demand.sum().is_some()),
            (Mode::Outcome, !ask.choices.is_empty()),
        ];
        let switch = |&(to, _): &(Mode, bool)| {
            let pick = move || {
                text.set(String::new());
                mode.set(to);
            };
            button(to.into(), pick).pressed(mode.get() == to).class("outline").view()
        };
        let switches: Vec<_> = modes.iter().filter(|(_, offered)| *offered).map(switch).collect();
        let typed = || {
            all(vec![
                field.line(Rc::new(move |typed| text.set(typed))),
                button("", erase).icon(Icon::Erase, "Backspace").repeats().view(),
            ])
        };
        div(
            "row slots keyed",
            vec![
                when(mode.get() != Mode::Outcome, typed),
                when(switches.len() > 1, || all(switches)),
            ],
        )
    }

    fn confirm_button(&self, ask: &Ask) -> Node {
        let entry = self.clone();
        let (label, class) = match self.answer().and_then(&self.question.preview) {
            Ok(price) => (price.text.unwrap_or_default(), "ready"),
            Err(_)
                if self.mode.get() == Mode::Faces
                    && self.words().len() < ask.demand.dice().len() =>
            {
                (
                    format!(
                        "Enter real dice: {} of {}",
                        self.words().len(),
                        ask.demand.dice().len()
                    ),
                    "refused",
                )
            }
            Err(refusal) => (refusal, "refused"),
        };
        button(&label, move || entry.confirm())
            .name(&format!("Confirm: {label}"))
            .class("wide confirm")
            .class(class)
            .view()
    }
}

/// `extras` are more buttons for the row that has "Roll for me".
pub fn dice_entry(question: Question, extras: fn(&Ask) -> Vec<Node>) -> Node {
    let entry = Entry {
        question: question.into(),
        mode: RwSignal::new(Mode::Faces),
        text: RwSignal::default(),
    };
    live(move || {
        let Some(ask) = (entry.question.ask)() else { return nothing() };
        if ask.formula.is_none() {
            return div("entry-keys", vec![entry.choices(&ask), div("row", extras(&ask))]);
        }
        let (question, dice) = (entry.question.clone(), ask.demand.dice().to_vec());
        let roll = move || throw(&dice).into_iter().for_each(&question.submit);
        let roll =
            button(if ask.demand.dice().is_empty() { "Use it" } else { "Roll for me" }, roll)
                .note(if (entry.question.doomed)() { "fatal on any roll" } else { "" })
                .class("primary")
                .view();
        let real = || match entry.mode.get() {
            Mode::Outcome => all(vec![entry.slots(&ask), entry.choices(&ask)]),
            Mode::Faces | Mode::Total => {
                all(vec![entry.slots(&ask), entry.keys(&ask), entry.confirm_button(&ask)])
            }
        };
        div(
            "entry-keys",
            vec![
                div("row", vec![all(extras(&ask)), roll]),
                when(!ask.demand.dice().is_empty(), real),
            ],
        )
    })
}

/// A field for any roll, what was understood, and then its dice.
pub fn typed_roll(
    text: String,
    reader: fn(&str) -> Result<DamageRoll, DamageError>,
    rolled: fn(DamageRoll, Answer),
) -> Vec<Node> {
    let text = RwSignal::new(text);
    let read = move || reader(&text.get());
    let throw_now = move || {
        let thrown = |roll: DamageRoll| Some((throw(&roll.throw().sides)?, roll));
        read().ok().and_then(thrown).into_iter().for_each(|(answer, roll)| rolled(roll, answer));
    };
    let field = live(move || {
        let placeholder = "2d6+3 slashing + 1d4 fire".into();
        let field = Input {
            placeholder,
            on_enter: Some(Box::new(throw_now)),
            ..input("Roll", Some(text.get()))
        };
        field.line(Rc::new(move |typed| text.set(typed)))
    });
    let understood = live(move || match read() {
        Ok(roll) => {
            let new = DamageType::warning(roll.types(), &known_types());
            all(vec![p("lead", &roll.explained()), p("changes", &new.unwrap_or_default())])
        }
        Err(refusal) => {
            p(if text.get().is_empty() { "hint" } else { "wrong" }, &refusal.to_string())
        }
    });
    let dice = live(move || {
        let Ok(roll) = read() else { return nothing() };
        let (asked, previewed) =
            (roll.ask(Demand::of(roll.throw()), String::new(), Rule::R3), roll.clone());
        let preview = move |answer| {
            let event = free_roll(&previewed, &answer).map_err(|refusal| refusal.to_string())?;
            Ok(Price::of(&Events(vec![event])))
        };
        let submit = Box::new(move |answer| rolled(roll.clone(), answer));
        let (ask, preview) = (Box::new(move || Some(asked.clone())), Box::new(preview));
        dice_entry(Question { ask, preview, doomed: || false, submit }, |_| Vec::new())
    });
    vec![div("first", vec![field]), spoken("", "status", understood), dice]
}
