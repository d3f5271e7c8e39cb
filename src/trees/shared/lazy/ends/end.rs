//! The buffer at one end of a plain rope.

use alloc::collections::VecDeque;
use alloc::sync::Arc;
use alloc::vec::Vec;

use crate::trees::shared::limits::roomy;

#[derive(Clone)]
pub(crate) struct End<T> {
    /// A ring, so that the front's items lie in order too, and can be lent out as slices.
    items: Option<Arc<VecDeque<T>>>,
    /// A copy of their count, which takes no load from the heap.
    len: usize,
}

impl<T> End<T> {
    pub const EMPTY: Self = Self { items: None, len: 0 };

    pub const fn len(&self) -> usize {
        self.len
    }

    pub fn items(&self) -> Option<&VecDeque<T>> {
        self.items.as_deref()
    }

    pub fn ptr_eq(&self, other: &Self) -> bool {
        self.items.as_ref().map(Arc::as_ptr) == other.items.as_ref().map(Arc::as_ptr)
    }
}

impl<T: Clone> End<T> {
    /// The items, in a buffer of this end's own. The caller leaves their count alone.
    #[inline]
    pub fn unshare(&mut self) -> &mut VecDeque<T> {
        if self.items.as_ref().is_none_or(|items| Arc::strong_count(items) > 1) {
            self.copy();
        }
        self.items.as_mut().and_then(Arc::get_mut).expect("the buffer is not shared")
    }

    /// The copy has room for one more, since it is most often made for a push.
    #[inline(never)]
    fn copy(&mut self) {
        let (first, second) = self.items().map(VecDeque::as_slices).unwrap_or_default();
        let mut copy = Vec::with_capacity(self.len + 1);
        copy.extend_from_slice(first);
        copy.extend_from_slice(second);
        self.items = Some(Arc::new(copy.into()));
    }

    /// Adds or removes items. `change` must run none of the user's code.
    #[inline]
    pub fn edit<R>(&mut self, change: impl FnOnce(&mut VecDeque<T>) -> R) -> R {
        let items = self.unshare();
        let outcome = change(items);
        self.len = items.len();
        outcome
    }

    #[inline]
    pub fn push<const IS_BACK: bool>(&mut self, item: T) {
        self.edit(|items| {
            if items.len() == items.capacity() {
                items.reserve_exact(roomy::<T>(items.len()) - items.len());
            }
            if IS_BACK {
                items.push_back(item)
            } else {
                items.push_front(item)
            }
        });
    }

    #[inline]
    pub fn pop<const IS_BACK: bool>(&mut self) -> Option<T> {
        if self.len == 0 {
            return None;
        }
        self.edit(|items| if IS_BACK { items.pop_back() } else { items.pop_front() })
    }
}
