//! What sets, multisets and maps disagree on.

/// Which part of an item is its key, and what becomes of items whose keys are equal.
pub(crate) trait Policy<T> {
    type Key;

    /// Whether a key may occur only once. Otherwise equal keys stand in order of arrival.
    const IS_DISTINCT: bool;

    fn key(item: &T) -> &Self::Key;

    /// Takes what should survive from an item that arrives with a key already stored.
    fn overwrite(_stored: &mut T, _new: T) {}
}

/// Items that are their own keys, and `IS_DISTINCT` or not.
pub(crate) struct Whole<const IS_DISTINCT: bool>;

pub(crate) type Distinct = Whole<true>;
pub(crate) type Repeating = Whole<false>;

impl<T, const IS_DISTINCT: bool> Policy<T> for Whole<IS_DISTINCT> {
    type Key = T;

    const IS_DISTINCT: bool = IS_DISTINCT;

    fn key(item: &T) -> &T {
        item
    }
}

/// Keys with values. The old key survives with the new value.
pub(crate) struct Pairs;

impl<K, V> Policy<(K, V)> for Pairs {
    type Key = K;

    const IS_DISTINCT: bool = true;

    fn key((key, _): &(K, V)) -> &K {
        key
    }

    fn overwrite(stored: &mut (K, V), (_, value): (K, V)) {
        stored.1 = value;
    }
}
