//! Numbers of layouts, which can pass 2^65000.

use std::ops::{Add, AddAssign, Mul};

/// A count of layouts. Counts are only added and multiplied and never underflow, so one is zero
/// exactly when there is no such layout. That is what makes a certainty a proof.
pub(crate) trait Weight:
    Copy + Default + From<f64> + Into<Wide> + AddAssign + Mul<Output = Self>
{
    /// The time of a multiplication, where that of two `f64` is 1.
    const COST: u64;

    /// Whether there is no such layout.
    fn is_zero(self) -> bool;

    /// `self ÷ whole`, rounded.
    fn share_of(self, whole: Self) -> f64;

    /// The number of ways to choose `some` of `all`.
    fn choose(all: usize, some: usize) -> Self {
        (0..some.min(all - some)).fold(1.0.into(), |ways: Self, taken| {
            ways * ((all - taken) as f64 / (taken + 1) as f64).into()
        })
    }
}

/// An `f64` holds any count of layouts on this many cells.
pub(super) const PLAIN_CELLS: usize = 1000;

impl Weight for f64 {
    const COST: u64 = 1;

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn share_of(self, whole: Self) -> f64 {
        self / whole
    }
}

/// `digits × BASE^scale`: an `f64` whose exponent cannot run out. Unless it is zero, `digits` is
/// between `1 ÷ BASE` and `BASE`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wide {
    digits: f64,
    scale: i32,
}

const BASE_BITS: i32 = 256;
const BASE: f64 = f64::from_bits((1023 + BASE_BITS as u64) << 52);

impl Wide {
    #[inline]
    fn new(mut digits: f64, mut scale: i32) -> Self {
        while digits > BASE {
            (digits, scale) = (digits / BASE, scale + 1);
        }
        while digits < 1.0 / BASE && digits > 0.0 {
            (digits, scale) = (digits * BASE, scale - 1);
        }
        Self { digits, scale }
    }

    /// The logarithm to base 2, to within 0.09 and the same on every platform.
    pub(crate) fn bits(self) -> f64 {
        self.digits.to_bits() as f64 / (1u64 << 52) as f64 - 1023.0
            + f64::from(self.scale * BASE_BITS)
    }

    /// The nearest `f64`, which may be zero or infinite.
    #[inline]
    pub(crate) fn plain(self) -> f64 {
        let step = if self.scale < 0 { 1.0 / BASE } else { BASE };
        (0..self.scale.abs().min(6)).fold(self.digits, |digits, _| digits * step)
    }
}

impl From<f64> for Wide {
    #[inline]
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        if self.scale == other.scale {
            return Self::new(self.digits + other.digits, self.scale);
        }
        let leads = other.is_zero() || (!self.is_zero() && self.scale > other.scale);
        let (large, mut small) = if leads { (self, other) } else { (other, self) };
        small.scale -= large.scale;
        Self::new(large.digits + small.plain(), large.scale)
    }
}

impl AddAssign for Wide {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Weight for Wide {
    const COST: u64 = 2;

    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn share_of(self, whole: Self) -> f64 {
        Self::new(self.digits / whole.digits, self.scale - whole.scale).plain()
    }
}
