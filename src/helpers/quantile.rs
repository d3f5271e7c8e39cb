//! From a quantile to the ranks that hold it, and the value between them.
//!
//! Every quantile of the crate finds its rank through [`Position::of`].

/// What a quantile is when it falls between two items. Each is numpy's method of the same name.
///
/// The quantile `q` of n items lies at rank `q * (n - 1)`. If that is whole, the first five agree.
/// It counts as whole, or as halfway, if it is so [but for rounding](crate#quantiles).
///
/// ```
/// use ranktreap::Interpolation::{Higher, Linear, Lower, Midpoint, Nearest};
///
/// let set = ranktreap::RankSet::from([10, 20]);
/// let quartile = |method| set.quantile_by(0.25, method, |&item| f64::from(item)).unwrap();
/// assert_eq!([Linear, Lower, Higher, Nearest, Midpoint].map(quartile), [12.5, 10.0, 20.0, 10.0, 15.0]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Interpolation {
    /// The point on the line between the two. It never overflows, and is NaN only between negative
    /// and positive infinity.
    #[default]
    Linear,
    /// The earlier item.
    Lower,
    /// The later item.
    Higher,
    /// The nearer item or, exactly halfway, the one whose rank is even.
    Nearest,
    /// The mean of the two.
    Midpoint,
    /// The item that a set's [`quantile`](crate::RankSet::quantile) picks: the first that, with those before
    /// it, makes up at least the fraction `q` of them all. It alone does not go by the rank `q * (n - 1)`.
    ///
    /// ```
    /// let mut window = ranktreap::RollingWindow::new(4);
    /// window.extend([10.0, 20.0, 30.0, 40.0]);
    /// assert_eq!(window.quantile_with(0.3, ranktreap::Interpolation::InvertedCdf), Some(20.0));
    /// ```
    InvertedCdf,
}

impl Interpolation {
    /// The quantile of `len` items, given the value at each rank.
    #[track_caller]
    #[inline]
    pub(crate) fn quantile(
        self,
        q: f64,
        len: usize,
        mut value_at: impl FnMut(usize) -> Option<f64>,
    ) -> Option<f64> {
        check_fraction(q);
        let last = len.checked_sub(1)?;
        let Position { whole: lower, share } = Position::of(q, last);
        match self {
            Self::InvertedCdf => value_at(quantile_rank(q, len)),
            _ if share == 0.0 => value_at(lower),
            Self::Linear => Some(between(value_at(lower)?, value_at(lower + 1)?, share)),
            Self::Midpoint => Some(between(value_at(lower)?, value_at(lower + 1)?, 0.5)),
            Self::Lower => value_at(lower),
            Self::Higher => value_at(lower + 1),
            Self::Nearest if is_near(share, 0.5, last) => value_at(lower + lower % 2),
            Self::Nearest => value_at(lower + usize::from(share > 0.5)),
        }
    }
}

/// The product of a quantile and a count, in two parts.
struct Position {
    /// At most the count.
    whole: usize,
    /// What is left over: less than 1, and 0 if `whole` is the count.
    share: f64,
}

impl Position {
    /// A product that is a whole number but for rounding is that number. In floating point
    /// 0.07 × 100 is a little over 7, and would otherwise lead to the next item.
    #[inline]
    fn of(q: f64, count: usize) -> Self {
        let product = q * to_float(count);
        // `core` has no `floor`, so this rounds down by casting. It goes by way of `i64` as `to_float` does.
        let whole = (product as i64 as usize).min(count);
        let share = product - to_float(whole);
        if whole == count || is_near(share, 0.0, count) {
            Self { whole, share: 0.0 }
        } else if is_near(share, 1.0, count) {
            Self { whole: whole + 1, share: 0.0 }
        } else {
            Self { whole, share }
        }
    }
}

/// No count is beyond an `i64`, and common processors convert that in one instruction but a `usize` in several.
/// That saves a window's quantile about a fifth of its time.
#[inline]
fn to_float(count: usize) -> f64 {
    count as i64 as f64
}

/// Whether two shares differ by no more than the rounding error of a quantile times `count`.
#[inline]
fn is_near(share: f64, other: f64, count: usize) -> bool {
    let error = 2.0 * f64::EPSILON * to_float(count);
    (-error..=error).contains(&(share - other))
}

/// Measures from the nearer end, so that rounding cannot carry the result past the farther.
#[inline]
fn between(low: f64, high: f64, share: f64) -> f64 {
    let gap = high - low;
    if !gap.is_finite() {
        low * (1.0 - share) + high * share
    } else if share < 0.5 {
        low + gap * share
    } else {
        high - gap * (1.0 - share)
    }
}

/// The rank `ceil(q * len) - 1`, or 0 if that is negative.
#[track_caller]
#[inline]
pub(crate) fn quantile_rank(q: f64, len: usize) -> usize {
    check_fraction(q);
    let Position { whole, share } = Position::of(q, len);
    if share == 0.0 {
        whole.saturating_sub(1)
    } else {
        whole
    }
}

#[track_caller]
#[inline]
fn check_fraction(q: f64) {
    assert!((0.0..=1.0).contains(&q), "a quantile must be from 0 to 1, but it is {q}");
}
