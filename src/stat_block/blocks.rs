//! Finds where one foe ends and the next begins, and which words are each one's name.

use std::collections::BTreeMap;

use super::facts::{Fact, Stat, Statement, Title};
use super::questions::Interview;

/// How surely a statement names a foe, if it could start one. After a gap, any name could.
fn rank(statement: &Statement) -> Option<(Title, bool)> {
    let title = statement.title()?;
    let is_after_gap = statement.is_after_gap;
    match title {
        Title::IfFirst => is_after_gap.then_some((Title::ShortLine, false)),
        _ => Some((title, is_after_gap)),
    }
}

/// The index of the likeliest name among these statements. Of equals, it is the last.
fn likeliest(statements: &[Statement]) -> Option<usize> {
    (0..statements.len())
        .filter_map(|at| Some((rank(&statements[at])?, at)))
        .max()
        .map(|(_, at)| at)
}

/// The first statement that a person wrote, and not their chat.
fn first_words(statements: &[Statement]) -> Option<&Statement> {
    statements.iter().find(|one| one.fact != Fact::Byline)
}

/// The statement that names a block, and whether it stands where a name does.
pub fn name_of(block: &[Statement]) -> Option<(&Statement, bool)> {
    if let Some(stated) = block.iter().find(|one| one.title() == Some(Title::Stated)) {
        return Some((stated, true));
    }
    let head = &block[..block.iter().position(Statement::is_rule).unwrap_or(block.len())];
    let heading = head.iter().rfind(|one| one.title() == Some(Title::Heading));
    let after_gap =
        head.iter().rfind(|one| one.is_after_gap && one.title() == Some(Title::ShortLine));
    let first = first_words(head).filter(|one| one.title().is_some());
    let is_sure = |one: &&Statement| one.title() >= Some(Title::ShortLine);
    // A line under a name describes the foe, whether or not a blank line comes between them.
    let at_head = heading.or(first.filter(is_sure)).or(after_gap).or(first);
    at_head.map(|name| (name, true)).or_else(|| Some((block.iter().find(is_sure)?, false)))
}

/// Where a second foe starts, given that the last of these statements repeats a figure of the first.
fn start_before_repeat(statements: &[Statement], may_start_at_gap: bool) -> Option<usize> {
    let after = statements.get(1..)?;
    let name = likeliest(after);
    let gap = after.iter().rposition(|one| one.is_after_gap).filter(|_| may_start_at_gap);
    name.filter(|&at| after[at].is_after_gap).or(gap).or(name).map(|at| at + 1)
}

/// The places where a figure that comes again, or a second stated name, shows that a foe starts.
fn sure_starts(all: &[Statement]) -> Vec<usize> {
    let mut starts = vec![0];
    let (mut start, mut at) = (0, 0);
    let (mut seen, mut is_stated) = (BTreeMap::<Stat, usize>::new(), false);
    while let Some(statement) = all.get(at) {
        let is_name = statement.title() == Some(Title::Stated);
        let earlier = statement.stat().and_then(|stat| seen.insert(stat, at));
        let next = match earlier {
            Some(earlier) => {
                // A name that is stated further down its paragraph is still the second foe's.
                let mut paragraph = all[at..]
                    .iter()
                    .enumerate()
                    .take_while(|(n, one)| *n == 0 || !one.is_after_gap);
                let is_named_below = paragraph.any(|(_, one)| one.title() == Some(Title::Stated));
                // Where the first foe's name does not lead it, the second's may not either.
                let is_led_by_name =
                    is_stated || first_words(&all[start..]).and_then(Statement::title).is_some();
                let may_start_at_gap = is_named_below || !is_led_by_name;
                start_before_repeat(&all[earlier..=at], may_start_at_gap)
                    .map(|offset| earlier + offset)
            }
            None => (is_name && is_stated).then_some(at),
        };
        is_stated |= is_name;
        at += 1;
        if let Some(next) = next {
            starts.push(next);
            (start, at, seen, is_stated) = (next, next, BTreeMap::new(), false);
        }
    }
    starts
}

/// The first place where a name stands apart with rules of its own, in a block that has both already.
fn doubtful_start(block: &[Statement], from: usize) -> Option<usize> {
    let first_rule = block.iter().position(Statement::is_rule)?;
    name_of(&block[..first_rule])?;
    (from.max(first_rule + 1)..block.len()).find(|&at| {
        let stands_apart = matches!(
            rank(&block[at]),
            Some((Title::ShortLine, true) | (Title::Heading | Title::Stated, _))
        );
        stands_apart && block.get(at + 1).is_some_and(Statement::is_rule)
    })
}

/// The statements of each foe. Where a foe may or may not start, it asks.
pub fn blocks<'a>(all: &'a [Statement], interview: &mut Interview) -> Vec<&'a [Statement]> {
    let starts = sure_starts(all);
    let ends = starts.iter().skip(1).copied().chain([all.len()]);
    let mut blocks = Vec::new();
    for (&start, end) in starts.iter().zip(ends) {
        let (mut block, mut from) = (&all[start..end], 0);
        while let Some(at) = doubtful_start(block, from) {
            let prompt = format!("Is “{}” another foe?", block[at].text);
            let options = ["Another foe", "Part of the one above"].map(String::from);
            from = at + 1;
            if interview.choice(prompt, &options, None) == Some(0) {
                blocks.push(&block[..at]);
                (block, from) = (&block[at..], 0);
            }
        }
        blocks.push(block);
    }
    blocks
}
