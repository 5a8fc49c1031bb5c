//! Sets with a bit for each member.

/// The members of `set`, lowest first.
#[inline]
pub(crate) fn members(mut set: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
