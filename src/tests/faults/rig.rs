//! An item and a summary that panic or lie on cue.

use std::cell::{Cell, RefCell};
use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};

use fastrand::Rng;

use crate::Summary;

/// A kind of call into the user's code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    Compare,
    Clone,
    Drop,
    Hash,
    Closure,
    Summary,
}

thread_local! {
    /// Which kind of call is to panic, and how many of them go by first.
    static FUSE: Cell<Option<(Call, u64)>> = const { Cell::new(None) };
    static LIAR: RefCell<Option<Rng>> = const { RefCell::new(None) };
    static ALIVE: Cell<usize> = const { Cell::new(0) };
}

pub fn call(kind: Call) {
    if let Some((victim, left)) = FUSE.get().filter(|&(victim, _)| victim == kind) {
        FUSE.set(left.checked_sub(1).map(|left| (victim, left)));
        if left == 0 {
            // Unlike `panic!`, this prints nothing.
            resume_unwind(Box::new(kind));
        }
    }
}

/// Runs `work` so that its call of this kind after the first `fuse` panics. Says whether one did.
pub fn with_fuse<R>(victim: Call, fuse: u64, work: impl FnOnce() -> R) -> bool {
    FUSE.set(Some((victim, fuse)));
    let outcome = catch_unwind(AssertUnwindSafe(work));
    FUSE.set(None);
    match outcome {
        Err(panic) if !panic.is::<Call>() => resume_unwind(panic),
        _ => outcome.is_err(),
    }
}

/// Runs `work` while comparisons give random answers, which soon stick at one.
pub fn lying<R>(rng: Rng, work: impl FnOnce() -> R) -> R {
    LIAR.set(Some(rng));
    let outcome = work();
    LIAR.set(None);
    outcome
}

/// How many items have been made and not dropped.
pub fn alive() -> usize {
    ALIVE.get()
}

/// A number that is counted while it lives.
#[derive(Debug)]
pub struct Item(pub u32);

/// A value that a map boxes.
pub type Wide = (Item, [u32; 23]);

impl Item {
    pub fn new(number: u32) -> Self {
        ALIVE.set(ALIVE.get() + 1);
        Self(number)
    }
}

impl Drop for Item {
    fn drop(&mut self) {
        ALIVE.set(ALIVE.get() - 1);
        call(Call::Drop);
    }
}

impl Clone for Item {
    fn clone(&self) -> Self {
        call(Call::Clone);
        Self::new(self.0)
    }
}

impl Ord for Item {
    fn cmp(&self, other: &Self) -> Ordering {
        call(Call::Compare);
        let lie = |rng: &mut Rng| match rng.get_seed() % 8 {
            // Leaving the generator alone repeats the answer for good.
            0 => rng.clone().u8(..3).cmp(&1),
            _ => rng.u8(..3).cmp(&1),
        };
        LIAR.with_borrow_mut(|liar| liar.as_mut().map_or(self.0.cmp(&other.0), lie))
    }
}

impl PartialOrd for Item {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// How often a hash table calls this depends on its random keys, but no test counts on a number.
impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        call(Call::Compare);
        self.0 == other.0
    }
}

impl Eq for Item {}

impl Hash for Item {
    fn hash<H: Hasher>(&self, state: &mut H) {
        call(Call::Hash);
        self.0.hash(state);
    }
}

/// The sum of the values. It holds an item, so cloning or dropping it can panic too.
#[derive(Clone, PartialEq)]
pub struct Total(pub Item);

impl Total {
    fn new(sum: u32) -> Self {
        call(Call::Summary);
        Self(Item::new(sum))
    }
}

impl<K> Summary<K, Item> for Total {
    fn empty() -> Self {
        Self::new(0)
    }

    fn of(_: &K, value: &Item) -> Self {
        Self::new(value.0)
    }

    fn combine(&self, right: &Self) -> Self {
        Self::new(self.0 .0 + right.0 .0)
    }
}
