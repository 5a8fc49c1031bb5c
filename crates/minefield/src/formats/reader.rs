//! Reads the big-endian fields of the community's binary formats.

use crate::{Error, refusal};

/// The bytes that are still to be read.
pub(super) struct Reader<'a>(pub(super) &'a [u8]);

impl<'a> Reader<'a> {
    pub(super) fn take(&mut self, count: usize) -> Result<&'a [u8], Error> {
        (self.0.split_off(..count)).ok_or_else(|| refusal!(Damaged, "error-truncated"))
    }

    /// An unsigned number of `bytes` bytes.
    pub(super) fn number(&mut self, bytes: usize) -> Result<u64, Error> {
        let digits = self.take(bytes)?.iter();
        Ok(digits.fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }

    pub(super) fn u8(&mut self) -> Result<u8, Error> {
        Ok(self.number(1)? as u8)
    }

    pub(super) fn u16(&mut self) -> Result<u16, Error> {
        Ok(self.number(2)? as u16)
    }

    /// Bytes that follow their count.
    pub(super) fn counted(&mut self) -> Result<&'a [u8], Error> {
        let count = self.u16()?;
        self.take(count.into())
    }

    /// Bytes that end in NUL, without it.
    pub(super) fn text(&mut self) -> Result<&'a [u8], Error> {
        self.until(0)
    }

    /// The bytes before the next `end`, which is passed too.
    pub(super) fn until(&mut self, end: u8) -> Result<&'a [u8], Error> {
        let length = self.0.iter().take_while(|&&byte| byte != end).count();
        Ok(&self.take(length + 1)?[..length])
    }

    /// Bytes that follow their count in one byte.
    pub(super) fn short(&mut self) -> Result<&'a [u8], Error> {
        let count = self.u8()?;
        self.take(count.into())
    }

    /// Goes on to the first place from which the bytes are as wanted.
    pub(super) fn skip_to(&mut self, is_there: impl Fn(&[u8]) -> bool) -> Result<(), Error> {
        let place = (0..self.0.len()).find(|&it| is_there(&self.0[it..]));
        self.take(place.unwrap_or(usize::MAX)).map(drop)
    }

    pub(super) fn skip_texts(&mut self, count: u16) -> Result<(), Error> {
        (0..count).try_for_each(|_| self.text().map(drop))
    }
}
