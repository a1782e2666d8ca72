//! Reading loot as a GM writes it: `42 sp, 2 healing salves and an iron key`.

use super::treasure::add_goods;
use super::{Campaign, CampaignRefusal, Result};
use crate::encounter::EncounterState;
use crate::form::{FormError, MAX_NOTES};
use crate::games::Goods;
use crate::id::IdSource;
use crate::noun::same_noun;
use crate::text::{Text, capitalised, join, normalize_char};
use crate::util::require;

/// The names of each common coin. Of those in a row, the party's own is used.
const COINS: [&[&str]; 4] = [&["sp", "silver"], &["cp", "copper"], &["gp", "gold"], &["coins"]];

/// What may follow a coin's name: `silver pennies`.
const PIECES: [&str; 3] = ["piece", "penny", "coin"];

/// After one of these, a number is a size and not a count: `50 ft rope`.
const UNITS: [&str; 9] = ["ft", "foot", "feet", "yd", "m", "lb", "lbs", "kg", "oz"];

const NUMBERS: [(&str, i64); 19] = [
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
    ("fifteen", 15),
    ("twenty", 20),
    ("thirty", 30),
    ("forty", 40),
    ("fifty", 50),
];

/// Reads what was typed, in the names that the party and the game's shop use.
pub fn read_loot(text: &str, campaign: &Campaign, state: &EncounterState) -> Result<Vec<Goods>> {
    require(text.chars().nth(MAX_NOTES).is_none(), FormError::TooLong { limit: MAX_NOTES })?;
    let blank = campaign.encounter.game.blank();
    let sheets = state.characters().map(|(_, sheet)| sheet).chain([&blank]);
    let purses = sheets.flat_map(|sheet| &sheet.profile().purse).map(|coin| &coin.name);
    let own = campaign.goods.iter().filter(|goods| goods.is_coin).map(|coins| &coins.name);
    let coins: Vec<&Text> = own.chain(purses).collect();
    let is_coin = |name: &str| coin_named(name, &coins).is_some();
    let read = |phrase: &String| {
        let is_amount_last = |(name, amount): &(&str, &str)| {
            is_coin(name.trim_end_matches(':')) && is_number(amount)
        };
        let turned = phrase
            .rsplit_once(' ')
            .filter(is_amount_last)
            .map(|(name, amount)| format!("{amount} {}", name.trim_end_matches(':')));
        let (amount, name) = counted_name(turned.as_ref().unwrap_or(phrase))?;
        let item = || {
            Goods::items(
                amount,
                &blank.preset_named(name).map_or_else(|| capitalised(name), |(.., title)| title),
            )
        };
        Ok(coin_named(name, &coins).map_or_else(item, |coin| Goods::coins(amount, coin)))
    };
    let phrases: Vec<String> =
        lines(text).lines().flat_map(|line| phrases(line, is_coin)).collect();
    let all: Vec<Goods> = phrases.iter().map(read).collect::<Result<_>>()?;
    let mut stacks = Vec::new();
    add_goods(&mut stacks, &all, &mut IdSource::default())?;
    Ok(stacks.iter().map(|stack| stack.part(stack.amount)).collect())
}

/// The text with a line break for each comma, or other mark, that divides two things.
fn lines(text: &str) -> String {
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
    lines
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|digit| digit.is_ascii_digit())
}

fn is_unit(word: &str) -> bool {
    UNITS.iter().any(|unit| unit.eq_ignore_ascii_case(word.trim_end_matches('.')))
}

/// A line, cut after an amount of coin, and before a count that follows "and" or a full stop.
///
/// So `Maille and Plate` and `St. Anne's bell` stay whole.
fn phrases(line: &str, is_coin: impl Fn(&str) -> bool) -> Vec<String> {
    let is_and = |word: &str| ["and", "&", "+", "plus"].contains(&&*word.to_lowercase());
    let is_count =
        |word: &str| word.starts_with(|c: char| c.is_ascii_digit()) || in_words(word).is_some();
    let is_money = |phrase: &str| {
        phrase.starts_with(|c: char| c.is_ascii_digit())
            && is_coin(
                phrase
                    .trim_start_matches(|c: char| c.is_ascii_digit())
                    .trim()
                    .trim_end_matches('.'),
            )
    };
    let words: Vec<&str> =
        line.split_whitespace().skip_while(|word| ["-", "*"].contains(word)).collect();
    let mut phrases = vec![String::new()];
    for (index, &word) in words.iter().enumerate() {
        let Some(phrase) = phrases.last_mut() else { break };
        let is_before_count = words.get(index + 1).is_none_or(|next| is_count(next));
        let is_complete = || phrase.ends_with('.') || is_money(phrase);
        if is_and(word) && (is_before_count || phrase.is_empty() || is_complete()) {
            phrases.push(String::new());
        } else if (is_count(word) && is_complete()) || (phrase.ends_with('.') && is_money(phrase)) {
            phrases.push(word.into());
        } else {
            *phrase = join([phrase.as_str(), word], " ");
        }
    }
    let trimmed = phrases.iter().map(|phrase| phrase.trim_end_matches('.'));
    trimmed.filter(|phrase| !phrase.is_empty()).map(String::from).collect()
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
    let is_size = after_digits.starts_with(['-', '\''])
        || after_digits.split_whitespace().next().is_some_and(is_unit);
    if !digits.is_empty() && !is_size {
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

/// What the party calls the coin that is meant by this name, if one is.
fn coin_named<'a>(name: &str, coins: &[&'a Text]) -> Option<&'a str> {
    let is_piece = |(_, last): &(&str, &str)| PIECES.iter().any(|piece| same_noun(piece, last));
    let metal = name.rsplit_once(' ').filter(is_piece).map_or(name, |(metal, _)| metal);
    let known =
        |name: &str| coins.iter().copied().find(|coin| same_noun(coin, name)).map(|coin| &**coin);
    let common = || {
        let names = COINS.iter().find(|names| names.iter().any(|one| same_noun(one, metal)))?;
        let typed = names.iter().copied().find(|one| same_noun(one, metal));
        names.iter().find_map(|one| known(one)).or(typed)
    };
    known(name).or_else(|| known(metal)).or_else(common)
}
