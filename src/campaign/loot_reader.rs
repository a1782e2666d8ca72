//! Reading loot as a GM writes it: `42 sp, 2 healing salves and an iron key`.

use super::treasure::add_goods;
use super::{Campaign, CampaignRefusal, Result};
use crate::encounter::EncounterState;
use crate::form::{FormError, MAX_NOTES};
use crate::games::{Character, Goods};
use crate::id::IdSource;
use crate::noun::same_noun;
use crate::text::{Text, capitalised, normalize_char};
use crate::util::require;

/// The names of each common coin. Of those in a row, the party's own is used.
const COINS: [&[&str]; 4] = [&["sp", "silver"], &["cp", "copper"], &["gp", "gold"], &["coins"]];

/// What may follow a coin's name: `silver pennies`.
const PIECES: [&str; 3] = ["piece", "penny", "coin"];

const NUMBERS: [(&str, i64); 14] = [
    ("a", 1),
    ("an", 1),
    ("one", 1),
    ("two", 2),
    ("three", 3),
    ("four", 4),
    ("five", 5),
    ("six", 6),
    ("seven", 7),
    ("eight", 8),
    ("nine", 9),
    ("ten", 10),
    ("eleven", 11),
    ("twelve", 12),
];

/// Reads what was typed, in the names that the party and the game's shop use.
pub fn read_loot(text: &str, campaign: &Campaign, state: &EncounterState) -> Result<Vec<Goods>> {
    require(text.chars().nth(MAX_NOTES).is_none(), FormError::TooLong { limit: MAX_NOTES })?;
    let blank = campaign.encounter.game.blank();
    let sheets = state.characters().map(|(_, sheet)| sheet).chain([&blank]);
    let purses = sheets.flat_map(|sheet| &sheet.profile().purse).map(|coin| &coin.name);
    let own = campaign.goods.iter().filter(|goods| goods.is_coin).map(|coins| &coins.name);
    let coins: Vec<&Text> = own.chain(purses).collect();
    let read = |phrase: &String| {
        let (amount, name) = counted_name(phrase)?;
        Ok(goods_named(amount, name, &coins, &blank))
    };
    let all: Vec<Goods> = phrases(text).iter().map(read).collect::<Result<_>>()?;
    let mut stacks = Vec::new();
    add_goods(&mut stacks, &all, &mut IdSource::default())?;
    Ok(stacks.iter().map(|stack| stack.part(stack.amount)).collect())
}

/// The text, cut at commas and line ends, and at an "and" that a count follows.
fn phrases(text: &str) -> Vec<String> {
    let separated =
        |c| if matches!(c, '\n' | '\r' | ';' | '·' | '•') { '\n' } else { normalize_char(c) };
    let letters: Vec<char> = text.chars().map(separated).collect();
    let is_digit = |index: usize| letters.get(index).is_some_and(char::is_ascii_digit);
    let mut lines = String::new();
    let mut depth = 0_usize;
    for (index, &letter) in letters.iter().enumerate() {
        let marks_thousands = || {
            is_digit(index.wrapping_sub(1))
                && (1..=3).all(|n| is_digit(index + n))
                && !is_digit(index + 4)
        };
        match letter {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            '\n' => depth = 0,
            _ => {}
        }
        match letter {
            ',' if marks_thousands() => {}
            ',' if depth == 0 => lines.push('\n'),
            _ => lines.push(letter),
        }
    }
    lines.lines().flat_map(split_at_and).filter(|phrase| !phrase.is_empty()).collect()
}

/// `Maille and Plate` stays whole.
fn split_at_and(line: &str) -> Vec<String> {
    let is_and = |word: &str| ["and", "&", "+", "plus"].contains(&&*word.to_lowercase());
    let words: Vec<&str> =
        line.split_whitespace().skip_while(|word| ["-", "*"].contains(word)).collect();
    let starts_count =
        |word: &str| word.starts_with(|c: char| c.is_ascii_digit()) || in_words(word).is_some();
    let runs = words.chunk_by(|one, next| !(is_and(one) && starts_count(next)));
    let phrase = |run: &[&str]| {
        let start = usize::from(is_and(run[0]));
        let end = run.len() - usize::from(run.len() > 1 && is_and(run[run.len() - 1]));
        run[start..end].join(" ").trim_end_matches('.').into()
    };
    runs.map(phrase).collect()
}

fn in_words(word: &str) -> Option<i64> {
    NUMBERS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, number)| number)
}

/// The count and the name in `2 salves`, `2x salve`, `42sp`, `salve ×2`, `salve (2)` or `a key`.
fn counted_name(phrase: &str) -> Result<(i64, &str)> {
    let not_a_count = || CampaignRefusal::NotACount(phrase.into());
    let count =
        |digits: &str| digits.parse().ok().filter(|&count| count > 0).ok_or_else(not_a_count);
    let after_digits = phrase.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &phrase[..phrase.len() - after_digits.len()];
    let has_digit_after = |marks: &[char]| {
        after_digits
            .strip_prefix(marks)
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    // Dice, a fraction or a negative amount.
    require(
        !has_digit_after(if digits.is_empty() { &['-'] } else { &['d', 'D', '.', '/', '-'] }),
        not_a_count(),
    )?;
    if !digits.is_empty() && !after_digits.starts_with(['-', '\'']) {
        let name = after_digits.trim_start();
        let name =
            ["x ", "X ", "×"].iter().find_map(|mark| name.strip_prefix(mark)).unwrap_or(name);
        require(!name.trim().is_empty(), CampaignRefusal::NumberAlone(phrase.into()))?;
        return Ok((count(digits)?, name.trim()));
    }
    let unclosed = phrase.trim_end_matches(')');
    let before_digits = unclosed.trim_end_matches(|c: char| c.is_ascii_digit());
    let marked =
        [" x", " X", "×", "("].iter().find_map(|mark| before_digits.trim_end().strip_suffix(mark));
    if let Some(name) = marked.filter(|_| before_digits.len() < unclosed.len()) {
        return Ok((count(&unclosed[before_digits.len()..])?, name.trim_end_matches([' ', '('])));
    }
    let spelt = phrase.split_once(' ').and_then(|(first, rest)| Some((in_words(first)?, rest)));
    Ok(spelt.unwrap_or((1, phrase)))
}

fn goods_named(amount: i64, name: &str, coins: &[&Text], blank: &Character) -> Goods {
    let is_piece = |(_, last): &(&str, &str)| PIECES.iter().any(|piece| same_noun(piece, last));
    let metal = name.rsplit_once(' ').filter(is_piece).map_or(name, |(metal, _)| metal);
    let known = |name: &str| coins.iter().find(|coin| same_noun(coin, name)).map(|coin| &***coin);
    let common = || {
        let names = COINS.iter().find(|names| names.iter().any(|one| same_noun(one, metal)))?;
        let typed = names.iter().copied().find(|one| same_noun(one, metal));
        names.iter().find_map(|one| known(one)).or(typed)
    };
    if let Some(coin) = known(name).or_else(|| known(metal)).or_else(common) {
        return Goods::coins(amount, coin);
    }
    let name = blank.preset_named(name).map_or_else(|| capitalised(name), |(.., title)| title);
    Goods::items(amount, &name)
}
