//! Addition that notices overflow in every build.
//!
//! No trait tells the built-in numbers from a user's types, so the functions here ask by downcasting. An
//! optimised build settles that while compiling. Any other type adds with its own `+`.

use core::any::{Any, TypeId};
use core::num::{Saturating, Wrapping};
use core::ops::Add;
use core::time::Duration;

/// Repeats a block for each type, under one name.
macro_rules! for_each_type {
    ($Name:ident in [$($Type:ty),*] $body:expr) => {$({
        type $Name = $Type;
        $body
    })*};
}

/// The usual integers come first, for a debug build asks about each in turn.
macro_rules! for_each_integer {
    ($Name:ident $body:expr) => {
        for_each_type!($Name in [u64, i64, usize, u32, i32, u8, i8, u16, i16, u128, i128, isize] $body)
    };
}

pub(crate) use {for_each_integer, for_each_type};

/// The value as an `N`, if that is its type.
#[inline]
pub(crate) fn cast<N: Clone + 'static>(value: &dyn Any) -> Option<N> {
    value.downcast_ref().cloned()
}

#[inline]
pub(crate) fn is_same_type<A: 'static, B: 'static>() -> bool {
    TypeId::of::<A>() == TypeId::of::<B>()
}

/// Whether `V` is a built-in integer or a `Duration`, whose overflow is a panic.
#[inline]
pub(crate) fn can_overflow<V: 'static>() -> bool {
    for_each_integer!(Integer {
        if is_same_type::<V, Integer>() {
            return true;
        }
    });
    is_same_type::<V, Duration>()
}

/// The exact sum, or `None` if `V` cannot hold it.
///
/// A signed `Saturating` integer gives `None` too, because a sum that has been clamped depends on how its
/// terms were grouped. An unsigned one clamps at only one end, so it does not.
#[inline]
pub(crate) fn try_add<V: Clone + Add<Output = V> + 'static>(a: &V, b: &V) -> Option<V> {
    // A debug build would otherwise ask about every other type first, for each addition of floats.
    if is_same_type::<V, f64>() || is_same_type::<V, f32>() {
        return Some(a.clone() + b.clone());
    }
    for_each_integer!(Integer {
        if let Some(a) = cast::<Integer>(a) {
            return cast(&a.checked_add(cast(b)?)?);
        }
    });
    for_each_type!(Signed in [i8, i16, i32, i64, i128, isize] {
        if let Some(Saturating(a)) = cast::<Saturating<Signed>>(a) {
            return cast(&Saturating(a.checked_add(cast::<Saturating<Signed>>(b)?.0)?));
        }
    });
    match cast::<Duration>(a) {
        Some(a) => cast(&a.checked_add(cast(b)?)?),
        None => Some(a.clone() + b.clone()),
    }
}

/// As `+`, but overflow panics in every build.
#[inline]
pub(crate) fn add_or_panic<V: Clone + Add<Output = V> + 'static>(a: &V, b: &V) -> V {
    if can_overflow::<V>() {
        try_add(a, b).unwrap_or_else(|| overflowed())
    } else {
        a.clone() + b.clone()
    }
}

/// `total + step * count`, or `None` if `V` cannot hold that.
#[inline]
pub(crate) fn try_add_steps<V>(total: &V, step: &V, count: usize) -> Option<V>
where
    V: Clone + Add<Output = V> + 'static,
{
    match try_multiply(step, count) {
        Some(product) => try_add(total, &product),
        None => try_add_by_doubling(total.clone(), step.clone(), count),
    }
}

/// `value * count`, where `count` is not 0, or `None` if `V` cannot hold that.
#[inline]
pub(crate) fn try_repeat<V: Clone + Add<Output = V> + 'static>(
    value: &V,
    count: usize,
) -> Option<V> {
    try_multiply(value, count)
        .or_else(|| try_add_by_doubling(value.clone(), value.clone(), count - 1))
}

/// The product, if `V` is a built-in number that can hold both that and the count.
#[inline]
fn try_multiply<V: Clone + 'static>(value: &V, count: usize) -> Option<V> {
    for_each_integer!(Integer {
        if let Some(value) = cast::<Integer>(value) {
            return cast(&value.checked_mul(Integer::try_from(count).ok()?)?);
        } else if let Some(value) = cast::<Wrapping<Integer>>(value) {
            return cast(&(value * Wrapping(count as Integer)));
        }
    });
    for_each_type!(Unsigned in [u8, u16, u32, u64, u128, usize] {
        if let Some(value) = cast::<Saturating<Unsigned>>(value) {
            return cast(&(value * Saturating(Unsigned::try_from(count).ok()?)));
        }
    });
    for_each_type!(Float in [f32, f64] {
        if let Some(value) = cast::<Float>(value) {
            return cast(&(value * count as Float));
        }
    });
    None
}

/// `total + step * count`, by addition alone. No step exceeds half the product, so the result may fit
/// although the product does not.
fn try_add_by_doubling<V>(mut total: V, mut step: V, mut count: usize) -> Option<V>
where
    V: Clone + Add<Output = V> + 'static,
{
    while count > 3 {
        if count % 2 == 1 {
            total = try_add(&total, &step)?;
        }
        step = try_add(&step, &step)?;
        count /= 2;
    }
    (0..count).try_fold(total, |total, _| try_add(&total, &step))
}

#[cold]
pub(crate) fn overflowed() -> ! {
    panic!(
        "integer overflow in a Sum, Add or Assign: use a wider type or summary, or Wrapping items"
    )
}
