//! What a block leaves open, and the answers that settle it.

use std::collections::{BTreeMap, BTreeSet};

/// What has been typed or picked, by each question's key.
pub type Answers = BTreeMap<String, String>;

/// The kind of answer that a question takes.
#[derive(Debug, Clone, PartialEq)]
pub enum Expects {
    Number,
    Words,
    OneOf(Vec<String>),
}

/// Something that Mettle will not guess.
#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    /// It stays the same while other parts of the text are edited.
    pub key: String,
    pub prompt: String,
    pub expects: Expects,
    /// What happens without an answer. `None` if there must be one.
    pub otherwise: Option<&'static str>,
    pub is_answered: bool,
    /// Why the answer that was given is refused.
    pub error: Option<String>,
}

impl Question {
    /// Whether the foe cannot be added until this has an answer, or a better one.
    pub fn is_pending(&self) -> bool {
        self.error.is_some() || !self.is_answered && self.otherwise.is_none()
    }
}

/// Gathers the questions about one subject, and gives the answer to each that has one.
pub struct Interview<'a> {
    answers: &'a Answers,
    subject: String,
    asked: BTreeSet<String>,
    pub questions: Vec<Question>,
}

impl<'a> Interview<'a> {
    pub fn new(answers: &'a Answers, subject: String) -> Self {
        Self { answers, subject, asked: BTreeSet::new(), questions: Vec::new() }
    }

    pub fn ask<T>(
        &mut self,
        prompt: String,
        expects: Expects,
        otherwise: Option<&'static str>,
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Option<T> {
        let key = format!("{}\n{prompt}", self.subject);
        let given = self.answers.get(&key).map(|answer| answer.trim());
        let answer = given.filter(|answer| !answer.is_empty()).map(read);
        let error = answer.as_ref().and_then(|answer| answer.as_ref().err().cloned());
        let answer = answer.and_then(Result::ok);
        if self.asked.insert(key.clone()) {
            let is_answered = answer.is_some();
            self.questions.push(Question { key, prompt, expects, otherwise, is_answered, error });
        }
        answer
    }

    /// The index of the option that was picked.
    pub fn choice(
        &mut self,
        prompt: String,
        options: &[String],
        otherwise: Option<&'static str>,
    ) -> Option<usize> {
        let picked = |answer: &str| {
            options.iter().position(|option| option.trim() == answer).ok_or("Pick one.".into())
        };
        self.ask(prompt, Expects::OneOf(options.into()), otherwise, picked)
    }
}
