//! Searching, mostly in a rope that the caller keeps sorted.

use core::cmp::Ordering;

use super::Rope;
use crate::summary::Summary;
use crate::update::Update;

impl<T: Clone, S: Summary<(), T>, U: Update<T, S>> Rope<T, S, U> {
    /// Whether some item equals `value`. O(n).
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert!(rope.contains(&30) && !rope.contains(&35));
    /// ```
    #[must_use]
    pub fn contains(&self, value: &T) -> bool
    where
        T: PartialEq,
    {
        self.iter().any(|item| *item == *value)
    }

    /// How many leading items pass the test. It makes O(log n) tests, and each reads an item by a
    /// descent of its own, so the time is O(log² n).
    ///
    /// Every item that passes must come before every item that fails. If not, the answer is some
    /// number from 0 to the length.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!(rope.partition_point(|&item| item <= 20), 2);
    /// ```
    #[must_use]
    pub fn partition_point<P>(&self, passes: P) -> usize
    where
        P: FnMut(&T) -> bool,
    {
        self.items.partition_point(passes)
    }

    /// In a sorted rope, the index of the first item that equals `value`, or else `Err` of the index
    /// at which it would belong. It costs a [`partition_point`](Self::partition_point).
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!((rope.binary_search(&30), rope.binary_search(&35)), (Ok(2), Err(3)));
    /// ```
    pub fn binary_search(&self, value: &T) -> Result<usize, usize>
    where
        T: Ord,
    {
        self.binary_search_by(|item| item.cmp(value))
    }

    /// As [`binary_search`](Self::binary_search), at the same cost, where `order` says how an item
    /// compares with the one sought.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let rope = Rope::<u32>::from([40, 30, 20, 10]);
    /// assert_eq!(rope.binary_search_by(|item| 20.cmp(item)), Ok(2)); // it descends
    /// ```
    pub fn binary_search_by<F>(&self, mut order: F) -> Result<usize, usize>
    where
        F: FnMut(&T) -> Ordering,
    {
        let index = self.partition_point(|item| order(item).is_lt());
        self.get(index).filter(|item| order(item).is_eq()).map(|_| index).ok_or(index)
    }

    /// As [`binary_search`](Self::binary_search), at the same cost, in a rope that is sorted by `key_of`.
    ///
    /// The key cannot borrow from the item, which an update may have to compute. For such a key, use
    /// [`binary_search_by`](Self::binary_search_by).
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!(rope.binary_search_by_key(&3, |item| item / 10), Ok(2));
    /// ```
    pub fn binary_search_by_key<B, F>(&self, key: &B, mut key_of: F) -> Result<usize, usize>
    where
        F: FnMut(&T) -> B,
        B: Ord,
    {
        self.binary_search_by(|item| key_of(item).cmp(key))
    }

    /// Adds an item to a rope that is sorted by `order`, after any that it calls equal, and returns
    /// its index. It costs a [`partition_point`](Self::partition_point) and an insert.
    ///
    /// # Panics
    ///
    /// If the length would pass `usize::MAX`.
    ///
    /// ```
    /// # use ranktreap::Rope;
    /// let mut rope = Rope::<u32>::from([10, 20, 30, 40]);
    /// assert_eq!(rope.insert_sorted_by(25, u32::cmp), 2);
    /// assert_eq!(rope, Rope::from([10, 20, 25, 30, 40]));
    /// ```
    #[doc(alias = "insert_ord", alias = "insert_ord_by")]
    #[track_caller]
    pub fn insert_sorted_by(
        &mut self,
        value: T,
        mut order: impl FnMut(&T, &T) -> Ordering,
    ) -> usize {
        let index = self.partition_point(|item| order(item, &value).is_le());
        self.insert(index, value);
        index
    }
}
