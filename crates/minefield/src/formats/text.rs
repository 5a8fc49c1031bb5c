//! Bytes as text, and text as lines.

use std::{
    borrow::Cow,
    io::{self, BufRead, BufReader, Read},
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytes;

use super::{MAX_BYTES, check_length};
use crate::{Error, refusal};

/// A name or a line. Old programs wrote them in their system's encoding, and did not say which.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    /// The detector is slow, and no name is longer.
    const SAMPLE: usize = 1024;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(SAMPLE)], bytes.len() <= SAMPLE);
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0
}

/// The text in a file of any encoding, with `\n` after each line. It is `None` if the file is not text.
#[doc(hidden)]
pub fn text_of(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let lines = Lines::new(bytes).map(|line| Some(line.ok()? + "\n"));
    lines.collect::<Option<String>>().map(Cow::Owned)
}

/// The lines that are not blank, with their numbers.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(trim)).filter(|it| !it.1.is_empty())
}

/// Files that were joined have a byte order mark in the middle.
pub(super) fn trim(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim()
}

/// The lines of a stream, whatever ends them. Each comes as soon as it has ended.
pub(super) struct Lines<R> {
    source: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    is_after_return: bool,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            source: BufReader::new(DecodeReaderBytes::new(source)),
            is_after_return: false,
        }
    }

    /// It stops early on a line that is past the limit.
    fn bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        if self.is_after_return && self.source.fill_buf()?.starts_with(b"\n") {
            self.source.consume(1);
        }
        let mut line = Vec::new();
        loop {
            let ahead = self.source.fill_buf()?;
            if ahead.is_empty() || line.len() > MAX_BYTES {
                self.is_after_return = false;
                return Ok(Some(line).filter(|it| !it.is_empty()));
            }
            let end = ahead.iter().position(|it| b"\r\n".contains(it));
            line.extend(&ahead[..end.unwrap_or(ahead.len())]);
            self.is_after_return = end.is_some_and(|it| ahead[it] == b'\r');
            let length = end.map_or(ahead.len(), |it| it + 1);
            self.source.consume(length);
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<String, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.bytes().map_err(Error::from).transpose()?;
        Some(line.and_then(|line| {
            check_length(line.len())?;
            match line.contains(&0) {
                true => Err(refusal!(Unsupported, "error-bytes-unknown")),
                false => Ok(decode(&line).into()),
            }
        }))
    }
}
