//! A double-ended queue that allocates only for a third item, so that a short range does not.
//!
//! A `SmallVec` will not do: its destructor would keep a collection borrowed to the end of an
//! iterator's scope, where std's iterators let go at their last use.

use alloc::collections::VecDeque;

/// The items are those of the three fields in turn, any of which may be empty.
pub(crate) struct Deque<P> {
    front: Option<P>,
    middle: VecDeque<P>,
    back: Option<P>,
}

impl<P> Deque<P> {
    pub fn of(front: P, back: Option<P>) -> Self {
        Self { front: Some(front), middle: VecDeque::new(), back }
    }

    /// The place at the end that `IS_BACK` names, the middle, and the place at the other end.
    fn facing<const IS_BACK: bool>(
        &mut self,
    ) -> (&mut Option<P>, &mut VecDeque<P>, &mut Option<P>) {
        let Self { front, middle, back } = self;
        if IS_BACK {
            (back, middle, front)
        } else {
            (front, middle, back)
        }
    }

    pub fn push<const IS_BACK: bool>(&mut self, item: P) {
        let (near, middle, far) = self.facing::<IS_BACK>();
        let Some(displaced) = near.replace(item) else { return };
        if far.is_none() && middle.is_empty() {
            *far = Some(displaced);
        } else if IS_BACK {
            middle.push_back(displaced);
        } else {
            middle.push_front(displaced);
        }
    }

    pub fn pop<const IS_BACK: bool>(&mut self) -> Option<P> {
        let (near, middle, far) = self.facing::<IS_BACK>();
        let from_middle = || if IS_BACK { middle.pop_back() } else { middle.pop_front() };
        near.take().or_else(from_middle).or_else(|| far.take())
    }

    pub fn iter(&self) -> impl Iterator<Item = &P> {
        self.front.iter().chain(&self.middle).chain(&self.back)
    }
}

impl<P> Default for Deque<P> {
    fn default() -> Self {
        Self { front: None, middle: VecDeque::new(), back: None }
    }
}
