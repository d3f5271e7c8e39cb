//! How far built-in numbers are from overflow, in 128ths of the way from zero to their type's limit.
//!
//! It goes by the distance from zero, so that one margin holds for amounts of either sign.

use core::ops::BitOr;
use core::slice;
use core::time::Duration;

use crate::helpers::overflow::{can_overflow, cast, for_each_integer, for_each_type, is_same_type};

/// How many whole 128ths can be added to each of these items, or `None` if their type cannot overflow.
#[inline]
pub(super) fn margin_of<V: 'static>(items: &[V]) -> Option<u8> {
    can_overflow::<V>().then(|| 127u8.saturating_sub(magnitude(items)))
}

/// How many 128ths adding this amount can use up.
#[inline]
pub(super) fn reach_of<V: 'static>(amount: &V) -> u8 {
    magnitude(slice::from_ref(amount)) + 1
}

/// How many whole 128ths the farthest of these values is from zero, or more if that is under half.
#[inline]
#[allow(clippy::unnecessary_cast, reason = "one of the integers is `u8` already")]
fn magnitude<V: 'static>(values: &[V]) -> u8 {
    for_each_integer!(Integer {
        if is_same_type::<V, Integer>() {
            let integers = values.iter().filter_map(|value| cast::<Integer>(value));
            let in_128ths = |distance| (distance >> (Integer::MAX.count_ones() - 7)) as u8;
            return farthest(integers.map(|value| value.abs_diff(0)), in_128ths);
        }
    });
    let durations = values.iter().filter_map(|value| cast::<Duration>(value));
    farthest(durations.map(|value| value.as_secs()), |seconds| (seconds >> (u64::BITS - 7)) as u8)
}

/// Finding the greatest distance would make an edit of a rope take a third longer. Merging their bits is quick, and
/// gives at most twice as much. So only where that reaches half of the type does this look for the greatest.
#[inline]
fn farthest<D: Ord + Default + BitOr<Output = D>>(
    distances: impl Iterator<Item = D> + Clone,
    in_128ths: impl Fn(D) -> u8,
) -> u8 {
    match in_128ths(distances.clone().fold(D::default(), D::bitor)) {
        merged @ ..64 => merged,
        _ => in_128ths(distances.fold(D::default(), D::max)),
    }
}
