//! Finds game IDs in text that people have pasted, wrapped or sent in a link.

use std::ops::Range;

use super::at_line;
use crate::{Error, GameId, Grid, phrase};

/// How far the wide forms that Chinese input methods type are from ASCII.
const FULL_WIDTH: u32 = 0xfee0;

/// Undoes what browsers, chat programs and input methods do to an ID. Lines keep their numbers.
pub(super) fn tidy(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\u{feff}' | '\u{200b}' | '\u{ad}' => {}
            '×' => tidy.push('x'),
            '！'..='～' => {
                tidy.push(char::from((c as u32 - FULL_WIDTH) as u8).to_ascii_lowercase())
            }
            _ => tidy.push(c.to_ascii_lowercase()),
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

/// The first ID in tidy text and the bytes that it takes up, if anything there starts like one.
pub(super) fn find(text: &str) -> Option<(Range<usize>, Result<GameId, Error>)> {
    text.match_indices(':').find_map(|(colon, _)| {
        let digits = text.len() - after_first_cell(&text[colon + 1..])?.len();
        let before_x = text[..colon].trim_end_matches(is_in_number);
        let before_x = before_x.strip_suffix('x')?;
        // In "game 2 9x9:…" the width may be 9 or a wrapped 29. The count of digits tells which.
        let starts = (before_x.char_indices().rev())
            .take_while(|&(_, c)| is_in_number(c))
            .filter(|(_, c)| c.is_ascii_digit())
            .take(4)
            .map(|(start, _)| start)
            .filter(|&start| !text[..start].ends_with(|c: char| c.is_ascii_digit()));
        let mut readings = starts.map(|start| {
            let end = digits + length_of_digits(&text[digits..], digit_count(&text[start..colon]));
            (start..end, text[start..end].parse())
        });
        let shortest = readings.next()?;
        // The start of a wrapped ID can pass for a narrower board's, so the widest that fits wins.
        let widest = readings.filter(|(_, id)| id.is_ok()).last();
        Some(widest.unwrap_or(shortest))
    })
}

/// Every ID in tidy text. After the title, each line must hold one or be a comment.
pub(super) fn read_all(text: &str) -> Result<Vec<GameId>, Error> {
    let line_of = |offset: usize| text[..offset].matches('\n').count() + 1;
    let mut ids = Vec::new();
    let mut done = text.len() - text.trim_start().len();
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
            line if index == 0 || ids.is_empty() => is_like_id(line),
            line => !line.starts_with('#') && line.contains(char::is_alphanumeric),
        };
        if let Some((index, line)) = gap.split('\n').enumerate().find(is_stray) {
            let cause = phrase!("error-id-syntax", text = Error::excerpt(line));
            return Err(at_line(line_of(done) + index, cause.into()));
        }
        let Some((place, id)) = found else {
            return Ok(ids);
        };
        ids.push(id.map_err(|cause| at_line(line_of(done + place.start), cause))?);
        done += place.end;
    }
}

/// Whether `text` starts with `WxH:`, as a damaged ID does.
pub(super) fn starts_with_grid(text: &str) -> bool {
    (text.split_once(':')).is_some_and(|(grid, _)| digit_count(grid) > 0)
}

fn is_like_id(line: &str) -> bool {
    line.contains(",u") || line.contains(",m") || starts_with_grid(line)
}

fn is_in_number(c: char) -> bool {
    c.is_ascii_digit() || c.is_whitespace()
}

/// What follows `x,y,u` at the start of `text`.
fn after_first_cell(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(is_in_number).strip_prefix(',')?;
    let text = text.trim_start_matches(is_in_number).strip_prefix(',')?;
    text.trim_start().strip_prefix(['u', 'm'])
}

/// How many digits an ID for the grid `WxH` ends in, or 0 if that is no grid.
fn digit_count(grid: &str) -> usize {
    let tidy: String = grid.split_whitespace().collect();
    let grid = (tidy.split_once('x'))
        .and_then(|(width, height)| Grid::new(width.parse().ok()?, height.parse().ok()?).ok());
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
        if word == 0 || (found > 0 && !is_hex) {
            break;
        }
        found += word;
        length = text.len() - rest.len() + word;
    }
    length
}
