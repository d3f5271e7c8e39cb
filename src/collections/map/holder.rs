//! A value as it is stored, and an entry as users see it.

use alloc::boxed::Box;
use core::mem;

/// What stands beside a key.
pub(crate) trait Holder {
    type Value;

    fn new(value: Self::Value) -> Self;
    fn get(&self) -> &Self::Value;
    fn get_mut(&mut self) -> &mut Self::Value;
    fn into_value(self) -> Self::Value;

    fn replace(&mut self, value: Self::Value) -> Self::Value {
        mem::replace(self.get_mut(), value)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Inline<V>(V);

impl<V> Holder for Inline<V> {
    type Value = V;

    fn new(value: V) -> Self {
        Self(value)
    }

    fn get(&self) -> &V {
        &self.0
    }

    fn get_mut(&mut self) -> &mut V {
        &mut self.0
    }

    fn into_value(self) -> V {
        self.0
    }
}

impl<V> Holder for Box<V> {
    type Value = V;

    fn new(value: V) -> Self {
        Box::new(value)
    }

    fn get(&self) -> &V {
        self
    }

    fn get_mut(&mut self) -> &mut V {
        self
    }

    fn into_value(self) -> V {
        *self
    }
}

/// A stored entry, or a reference to one, and the pair that users see of it.
pub(crate) trait IntoPair {
    type Value;
    type Pair;

    fn into_pair(self) -> Self::Pair;
}

impl<K, H: Holder> IntoPair for (K, H) {
    type Value = H::Value;
    type Pair = (K, H::Value);

    fn into_pair(self) -> Self::Pair {
        (self.0, self.1.into_value())
    }
}

impl<'a, K, H: Holder> IntoPair for &'a (K, H) {
    type Value = H::Value;
    type Pair = (&'a K, &'a H::Value);

    fn into_pair(self) -> Self::Pair {
        (&self.0, self.1.get())
    }
}

impl<'a, K, H: Holder> IntoPair for &'a mut (K, H) {
    type Value = H::Value;
    type Pair = (&'a K, &'a mut H::Value);

    fn into_pair(self) -> Self::Pair {
        (&self.0, self.1.get_mut())
    }
}
