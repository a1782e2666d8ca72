//! What a chat puts above a message, or in front of it: who sent it, and when.

const MOST_WORDS: usize = 10;

/// `9:15`, `21:15:07`, `9:15pm`, `14/03/2026`.
fn is_time_or_date(word: &str) -> bool {
    let digits = word.trim_matches(['[', ']', '(', ')', ',']).trim_end_matches(['a', 'p', 'm']);
    let lengths = |marks: &[char]| -> Option<Vec<usize>> {
        let length =
            |part: &str| part.bytes().all(|one| one.is_ascii_digit()).then_some(part.len());
        digits.split(marks).map(length).collect()
    };
    matches!(lengths(&[':']).as_deref(), Some([1 | 2, 2] | [1 | 2, 2, 2]))
        || matches!(lengths(&['/', '.', '-']).as_deref(), Some([1 | 2, 1 | 2, 4] | [4, 2, 2]))
}

/// Whether a line is like `Dave — Today at 9:15 PM`: a time at its end, and no figure or label.
pub fn is_byline(text: &str) -> bool {
    let text = text.to_lowercase();
    let is_half_of_day = |word: &&str| matches!(word.trim_end_matches([']', ')']), "am" | "pm");
    let words: Vec<_> = text.split_whitespace().filter(|word| !is_half_of_day(word)).collect();
    let is_plain = |word: &str| !word.starts_with(char::is_numeric) && !word.ends_with(':');
    words.len() <= MOST_WORDS
        && words.last().is_some_and(|last| is_time_or_date(last))
        && words.iter().all(|word| is_plain(word) || is_time_or_date(word))
}

/// The `[9:15 PM] Dave:` that a line starts with, and the message after it.
pub fn split_byline(text: &str) -> Option<(&str, &str)> {
    let (time, rest) = text.strip_prefix('[')?.split_once(']')?;
    let (sender, message) = rest.split_once(':')?;
    let is_sent = time.to_lowercase().split_whitespace().any(is_time_or_date)
        && sender.split_whitespace().count() <= MOST_WORDS;
    is_sent.then(|| (&text[..text.len() - message.len()], message.trim_start()))
}
