//! Finds game IDs in text that people have pasted, wrapped or sent in a link.

use std::ops::Range;

use super::{Document, Entry, links};
use crate::{
    Error, GameId, Grid, Shape,
    board::{
        grid_name::Prefix,
        id::{check_squares, without_options},
    },
    refusal,
};

/// How far the wide forms that Chinese input methods type are from ASCII.
const FULL_WIDTH: u32 = 0xfee0;

/// Undoes what browsers, chat programs and input methods do to typed text, and puts it in lower case. Lines
/// keep their numbers.
#[doc(hidden)]
pub fn tidy(text: &str) -> String {
    unescaped(text).to_ascii_lowercase()
}

/// The same in its own letter case.
pub(super) fn unescaped(text: &str) -> String {
    if text.is_ascii() && !text.contains('%') && !text.contains('\r') {
        return text.into();
    }
    let mut tidy = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        match c {
            '\u{feff}' | '\u{200b}' | '\u{ad}' => {}
            '×' => tidy.push('x'),
            '\r' => tidy.push('\n'),
            '！'..='～' => tidy.push(char::from((c as u32 - FULL_WIDTH) as u8)),
            _ => tidy.push(c),
        }
        // Decoding as the text grows also handles a link inside a link, where `:` is `%253a`.
        if let [.., b'%', high, low] = *tidy.as_bytes()
            && let mut byte = [0]
            && hex::decode_to_slice([high, low], &mut byte).is_ok()
        {
            let is_visible = byte[0].is_ascii_graphic();
            tidy.truncate(tidy.len() - 3);
            tidy.push(if is_visible { byte[0].into() } else { ' ' });
        }
    }
    tidy
}

/// Tidy text with an ID in the place of each board link.
pub(super) fn with_links_read(text: &str) -> Result<String, Error> {
    let tidy = tidy(text);
    if !tidy.contains("b=") {
        return Ok(tidy);
    }
    let read = |word: &str| match links::as_id(word) {
        Some(id) => Ok(id? + &word[word.trim_end().len()..]),
        None => Ok(word.to_string()),
    };
    tidy.split_inclusive(char::is_whitespace)
        .map(read)
        .collect()
}

/// Tidy text with its comments blank.
pub(super) fn without_comments(text: &str) -> String {
    let lines = text.split('\n').map(|it| {
        if it.trim_start().starts_with('#') {
            ""
        } else {
            it
        }
    });
    Vec::from_iter(lines).join("\n")
}

/// Whether tidy text has one of Tatham's random seeds, such as `9x9n10#123`.
pub(super) fn has_seed(text: &str) -> bool {
    text.split_once('#')
        .is_some_and(|(size, _)| digit_count(size) > 0)
}

/// The first ID in tidy text and the bytes that it takes up, if anything there starts like one.
pub(super) fn find(text: &str) -> Option<(Range<usize>, Result<GameId, Error>)> {
    text.match_indices(':').find_map(|(colon, _)| {
        let size = text[..colon].trim_end_matches(|c: char| c.is_ascii_alphanumeric());
        if let Err(cause) = check_squares(&text[size.len()..colon]) {
            let length = text[colon..].find(char::is_whitespace);
            let end = length.map_or(text.len(), |it| colon + it);
            return Some((size.len()..end, Err(cause)));
        }
        let (rest, after_cell) = (&text[colon + 1..], after_first_cell(&text[colon + 1..]));
        let digits = after_cell.unwrap_or(rest).trim_start();
        let digits = text.len() - digits.strip_prefix(['u', 'm']).unwrap_or(digits).len();
        let before_x = without_options(&text[..colon]).trim_end_matches(is_in_number);
        let before_x = before_x.strip_suffix('x')?;
        // In "game 2 9x9:…" the width may be 9 or a wrapped 29. The count of digits tells which.
        let starts = (before_x.char_indices().rev())
            .take_while(|&(_, c)| is_in_number(c))
            .filter(|(_, c)| c.is_ascii_digit())
            .take(4)
            .map(|(start, _)| start)
            .filter(|&start| !text[..start].ends_with(|c: char| c.is_ascii_digit()));
        let mut readings = starts.map(|start| {
            let start = start_of_shape(text, start);
            let end = digits + length_of_digits(&text[digits..], digit_count(&text[start..colon]));
            (start..end, text[start..end].parse())
        });
        let shortest = readings.next()?;
        // The start of a wrapped ID can pass for a narrower board's, so the widest that fits wins.
        let widest = readings
            .filter(|(place, id)| id.is_ok() && !text[place.start..].starts_with('0'))
            .last();
        // With no first cell, only digits that fit tell an ID from a sentence.
        Some(widest.unwrap_or(shortest)).filter(|(_, id)| id.is_ok() || after_cell.is_some())
    })
}

/// Where the ID whose size is at `start` begins, which is earlier if it names a shape.
fn start_of_shape(text: &str, mut start: usize) -> usize {
    while let Some(before) = text[..start].trim_end().strip_suffix('-') {
        let word = &before[before
            .trim_end_matches(|it: char| it.is_ascii_alphanumeric())
            .len()..];
        // A word that is joined to the size is meant as a shape, even if none has that name. A line may break after one.
        let is_joined = before.len() + 1 == start && word.starts_with(char::is_alphabetic);
        let is_later = Prefix::is_later_word(word);
        if is_later || is_joined || word.parse::<Shape>().is_ok() {
            start = before.len() - word.len();
        }
        if !is_later {
            break;
        }
    }
    start
}

/// Every ID in tidy text, with the number of its line. After the title, a line that neither holds one nor is a
/// comment is an error.
pub(super) fn read_all(text: &str, may_have_title: bool) -> Vec<(usize, Result<Entry, Error>)> {
    let breaks = |place: Range<usize>| text[place].matches('\n').count();
    let (mut entries, mut done, mut line) = (Vec::new(), 0, 1);
    loop {
        let found = find(&text[done..]);
        let gap = match &found {
            Some((place, _)) => {
                &text[done..][..text[done..][..place.start].rfind('\n').unwrap_or(0)]
            }
            None => &text[done..],
        };
        // Before the first ID the gap is a title. Later it starts with a remark on the previous ID.
        let is_stray = |&(index, line): &(usize, &str)| match line.trim() {
            line if done == 0 && may_have_title || done > 0 && index == 0 => is_like_id(line),
            line => !line.starts_with('#') && line.contains(char::is_alphanumeric),
        };
        for (index, stray) in gap.split('\n').enumerate().filter(is_stray) {
            let cause = refusal!(Syntax, "error-id-syntax", text = Error::excerpt(stray));
            entries.push((line + index, Err(cause)));
        }
        let Some((place, id)) = found else {
            return entries;
        };
        let entry = id.map(|id| Entry {
            document: Document::Board(id),
            has_first_cell: text[done..][place.clone()].contains(','),
        });
        entries.push((line + breaks(done..done + place.start), entry));
        line += breaks(done..done + place.end);
        done += place.end;
    }
}

/// Whether `text` starts with `WxH:`, as a damaged ID does.
pub(super) fn starts_with_grid(text: &str) -> bool {
    (text.split_once(':')).is_some_and(|(grid, _)| digit_count(grid) > 0)
}

fn is_like_id(line: &str) -> bool {
    let last_word = line
        .split(':')
        .next()
        .and_then(|it| it.split_whitespace().last());
    let has_size = line.contains(':') && last_word.is_some_and(|it| digit_count(it) > 0);
    let has_digits = line
        .rsplit_once(':')
        .is_some_and(|it| it.1.contains(|c: char| c.is_ascii_digit()));
    line.contains(",u") || line.contains(",m") || starts_with_grid(line) || (has_size && has_digits)
}

fn is_in_number(c: char) -> bool {
    c.is_ascii_digit() || c.is_whitespace()
}

/// What follows `x,y,` at the start of `text`.
fn after_first_cell(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(is_in_number).strip_prefix(',')?;
    text.trim_start_matches(is_in_number).strip_prefix(',')
}

/// How many digits an ID for the grid `WxH` ends in, or 0 if that is no grid.
fn digit_count(grid: &str) -> usize {
    let tidy: String = grid.split_whitespace().collect();
    let grid = without_options(&tidy).parse::<Grid>();
    grid.map_or(0, |grid| grid.area().div_ceil(4))
}

/// The bytes at the start of `text` that hold `needed` digits. Only whole words are taken, so that
/// an ID that is too long or too short is refused and not cut or filled to fit.
fn length_of_digits(text: &str, needed: usize) -> usize {
    let (mut length, mut found) = (0, 0);
    while found < needed {
        let rest = text[length..].trim_start();
        let word = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
        let is_hex = rest[..word].bytes().all(|byte| byte.is_ascii_hexdigit());
        // Neither the number of the next item in a list nor a remark such as "bad" goes on with an ID.
        let goes_on = || match text[length..text.len() - rest.len()].contains('\n') {
            true => !rest.split('\n').next().unwrap_or(rest).contains(':'),
            false => rest[..word].contains(|c: char| c.is_ascii_digit()),
        };
        if word == 0 || (found > 0 && !(is_hex && goes_on())) {
            break;
        }
        found += word;
        length = text.len() - rest.len() + word;
    }
    length
}
