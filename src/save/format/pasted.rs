//! Finding a file or a link in what was pasted, among whatever mail and chat have put around it.

use percent_encoding::percent_decode_str;

/// Takes no room on screen, and is put in to let a long word break.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// What indents, wraps or quotes a line.
fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || letter == '>' || is_invisible(letter)
}

/// A link as it was before it was escaped, wrapped or quoted.
pub(crate) fn unwrapped(link: &str) -> String {
    let whole = link.replace(is_padding, "");
    percent_decode_str(&whole).decode_utf8_lossy().replace(is_padding, "")
}

/// What follows `route`, if the text has such a link.
pub(crate) fn code_after(route: &str, text: &str) -> Option<String> {
    unwrapped(text).split_once(route).map(|(_, code)| code.into())
}

/// The text before the first thing that opens as a JSON object does, and the text from there on.
pub(super) fn split_at_json(text: &str) -> Option<(&str, &str)> {
    let opens_object = |&(at, _): &(usize, &str)| {
        let inside = text[at + 1..].trim_start_matches(is_padding);
        inside.is_empty() || inside.starts_with(['"', '“', '}'])
    };
    text.match_indices('{').find(opens_object).map(|(at, _)| text.split_at(at))
}

/// JSON without its indentation, or the marks that quote or fence it. No text in it spans two lines.
pub(super) fn unquoted(json: &str) -> String {
    let lines = json.lines().map(|line| line.trim_start_matches(is_padding));
    let fenced: Vec<_> = lines.take_while(|line| !line.starts_with("```")).collect();
    fenced.join("\n")
}

/// The text without the breaks that some programs put into long words, if it has any.
pub(super) fn unbroken(text: &str) -> Option<String> {
    const BREAKS: [char; 2] = ['\u{ad}', '\u{200b}'];
    text.contains(BREAKS).then(|| text.replace(BREAKS, ""))
}
