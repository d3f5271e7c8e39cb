//! Addition that notices integer overflow in every build.

use core::any::{Any, TypeId};
use core::ops::Add;

/// Gives a macro the built-in integers. The usual ones come first, for a debug build asks about each in turn.
macro_rules! with_every_integer {
    ($callback:ident) => {
        $callback!(u64, i64, usize, u32, i32, u8, i8, u16, i16, u128, i128, isize)
    };
}

/// The sum, or `None` if `V` is a built-in integer that cannot hold it. Any other type adds with its own `+`.
///
/// No trait tells the built-in integers from a user's types, so this asks by downcasting. An
/// optimised build settles that while compiling.
#[inline]
pub(crate) fn add_if_it_fits<V: Clone + Add<Output = V> + 'static>(a: &V, b: &V) -> Option<V> {
    macro_rules! if_it_is_one_of {
        ($($Integer:ty),*) => {$(
            if let Some(a) = downcast::<$Integer>(a) {
                let sum = a.checked_add(*downcast(b)?)?;
                return downcast(&sum).cloned();
            }
        )*};
    }
    with_every_integer!(if_it_is_one_of);
    Some(a.clone() + b.clone())
}

#[inline]
pub(crate) fn is_built_in_integer<V: 'static>() -> bool {
    macro_rules! is_one_of {
        ($($Integer:ty),*) => { $(TypeId::of::<V>() == TypeId::of::<$Integer>())||* };
    }
    with_every_integer!(is_one_of)
}

#[inline]
fn downcast<V: Any>(value: &dyn Any) -> Option<&V> {
    value.downcast_ref()
}

/// As [`add_if_it_fits`], but panics if the sum does not fit.
#[inline]
pub(crate) fn add_or_panic<V: Clone + Add<Output = V> + 'static>(a: &V, b: &V) -> V {
    add_if_it_fits(a, b).unwrap_or_else(|| overflowed())
}

/// As `try_fold`. The compiler does not unroll a loop that can stop early, so this takes four items a turn.
#[inline]
pub(crate) fn try_add_up<T, S>(
    items: &[T],
    mut sum: S,
    add: impl Fn(S, &T) -> Option<S>,
) -> Option<S> {
    let mut fours = items.chunks_exact(4);
    for four in &mut fours {
        sum = four.iter().try_fold(sum, &add)?;
    }
    fours.remainder().iter().try_fold(sum, &add)
}

#[cold]
pub(crate) fn overflowed() -> ! {
    panic!(
        "integer overflow in a Sum, Add or Assign: use a wider type or summary, or Wrapping items"
    )
}
