//! What an import will do, and what it did, in a player's words.

use strum::VariantArray;

use super::{Outcome, Verdict};
use crate::text::{first_few, join, join_some};

impl Outcome {
    /// What will happen, for the preview.
    pub fn promise(self) -> &'static str {
        match (self.verdict, self.in_bin) {
            (Verdict::Added, false) => "New here",
            (Verdict::Added, true) => "New here, and goes under Deleted",
            (Verdict::Copied, false) => "Adds this one as a copy",
            (Verdict::Copied, true) => "Adds a copy under Deleted",
            (Verdict::Replaced, false) => "This one takes its place",
            (Verdict::Replaced | Verdict::KeptMine, true) => "It stays under Deleted",
            (Verdict::BroughtBack, _) => "Comes back from Deleted",
            (Verdict::AlreadyHere, false) => "Already here",
            (Verdict::AlreadyHere, true) => "Already here, under Deleted",
            (Verdict::KeptMine, false) => "Nothing changes",
            (Verdict::LeftOut, _) => "Left out",
        }
    }
}

impl Verdict {
    fn done(self) -> &'static str {
        match self {
            Self::Added => "Added",
            Self::Copied => "Added beside yours",
            Self::Replaced => "Replaced",
            Self::BroughtBack => "Brought back",
            Self::AlreadyHere => "Already here",
            Self::KeptMine => "Kept yours",
            Self::LeftOut => "Left out",
        }
    }
}

/// One imported document, for the report.
#[derive(Debug, Clone, PartialEq)]
pub struct Imported {
    pub name: String,
    pub outcome: Outcome,
    pub in_bestiary: bool,
}

/// What an import did, and where to find whatever is not among the characters and encounters.
pub fn import_report(imported: &[Imported]) -> String {
    let done = Verdict::VARIANTS.iter().filter_map(|&verdict| {
        sentence(imported, verdict.done(), |one| one.outcome.verdict == verdict)
    });
    let locations = [
        sentence(imported, "Under Deleted", |one| one.outcome.in_bin),
        sentence(imported, "In the bestiary", |one| one.in_bestiary && !one.outcome.in_bin),
    ];
    join(done.chain(join_some(locations, " ")), " ")
}

/// A sentence that names the documents that are `wanted`, if there are any.
fn sentence(
    imported: &[Imported],
    lead: &str,
    wanted: impl Fn(&Imported) -> bool,
) -> Option<String> {
    let names: Vec<_> = imported.iter().filter(|one| wanted(one)).map(|one| &one.name).collect();
    (!names.is_empty()).then(|| format!("{lead}: {}.", first_few(&names)))
}
