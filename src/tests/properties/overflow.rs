//! The rules on overflow, with narrow items, against a `Vec` in wide arithmetic.
//!
//! `.ci/run` runs these with overflow checks off too, as they are in a release build.

use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::{catch_unwind, AssertUnwindSafe};

use super::*;
use crate::summary::{Max, Min, NoSummary, Sum};
use crate::tests::validate::Validate;
use crate::update::{Add, AddOrAssign, Assign, Exact, Follows, Update};
use crate::{HandleList, Rope, Summary, SummaryList, SummaryMap};

operations!(
    Insert * 4,
    Remove * 3,
    Change * 2,
    Extend * 3,
    Cut * 2,
    Reverse * 3,
    Apply * 8,
    Snapshot,
    Clear,
    Ask * 8,
);

trait Narrow:
    Copy + Debug + Default + Ord + std::ops::Add<Output = Self> + Into<i64> + TryFrom<i64> + 'static
{
    const LIMITS: (i64, i64);

    fn of(wide: i64) -> Option<Self> {
        Self::try_from(wide).ok()
    }

    /// Any value of the type, and often a limit or one that is small.
    fn any(rng: &mut fastrand::Rng) -> Self {
        let (least, most) = Self::LIMITS;
        let wide = match rng.u8(..16) {
            0 => least,
            1 => most,
            _ => rng.i64(least..=most) / (1 << rng.u32(..=most.ilog2())),
        };
        Self::of(wide).unwrap()
    }

    /// Up to 40 values. Most batches are small enough for some of their spans to fit.
    fn batch(rng: &mut fastrand::Rng) -> Vec<Self> {
        let divisor = 1 << rng.u32(..=Self::LIMITS.1.ilog2() + 1);
        Vec::from_iter(
            (0..rng.u8(..40)).map(|_| Self::of(Self::any(rng).into() / divisor).unwrap()),
        )
    }
}

macro_rules! narrow {
    ($($Integer:ty),*) => {$(
        impl Narrow for $Integer {
            const LIMITS: (i64, i64) = (<$Integer>::MIN as i64, <$Integer>::MAX as i64);
        }
    )*};
}

narrow!(u8, i8, i16);

/// How many items there are. Unlike a signed total it only grows, so a seek can go by it.
#[derive(Clone, Debug, PartialEq)]
struct Count(usize);

impl<K, V> Summary<K, V> for Count {
    fn empty() -> Self {
        Self(0)
    }

    fn of(_: &K, _: &V) -> Self {
        Self(1)
    }

    fn combine(&self, right: &Self) -> Self {
        Self(self.0 + right.0)
    }

    fn commutes() -> bool {
        true
    }
}

/// It has nothing but this, so the ready-made updates must bring their own margins.
impl<U> Follows<U> for Count {
    fn after(&self, _: &U, len: usize) -> Option<Self> {
        assert_eq!(len, self.0);
        Some(self.clone())
    }
}

/// It commutes if `X` does.
type Totals<V, X> = (Sum<V>, Count, X);

/// The result, or `None` after a panic for overflow.
fn unless_overflow<R>(work: impl FnOnce() -> R) -> Option<R> {
    let is_overflow = |text: &&str| text.starts_with("integer overflow");
    catch_unwind(AssertUnwindSafe(work))
        .inspect_err(|panic| assert!(panic.downcast_ref().is_some_and(is_overflow)))
        .ok()
}

/// Checks one answer to a query that adds up these items, in this order.
#[track_caller]
fn check_answer<V: Narrow, R: Debug + PartialEq>(
    added: &[V],
    expected: impl FnOnce() -> R,
    query: impl FnOnce() -> R,
) {
    let loop_total = added.iter().try_fold(0, |sum, &item| V::of(sum + item.into()).map(V::into));
    match unless_overflow(query) {
        Some(answer) => assert_eq!(answer, expected()),
        None => assert_eq!(loop_total, None, "a loop would have answered"),
    }
}

fn wide_total<V: Narrow>(items: &[V]) -> i64 {
    items.iter().map(|&item| item.into()).sum()
}

/// What a seek gives: the index of the item, and the total without it.
type Found = Option<(usize, i64)>;

/// Checks a seek over items that stand at these indexes, in the order of the search. It asks for more than
/// `count` items, or for unsigned ones a total over `most`.
#[track_caller]
fn check_seek<V: Narrow, X>(
    items: &[V],
    indexes: impl Iterator<Item = usize>,
    (count, most): (usize, V),
    seek: impl FnOnce(&dyn Fn(&Totals<V, X>) -> bool) -> Option<(usize, Totals<V, X>)>,
) {
    let passes = |len: usize, sum: i64| len > count || (V::LIMITS.0 == 0 && sum > most.into());
    let mut added = Vec::new();
    let mut expected: Found = None;
    for index in indexes {
        let before = wide_total(&added);
        added.push(items[index]);
        if passes(added.len(), wide_total(&added)) {
            expected = Some((index, before));
            break;
        }
    }
    let query = || seek(&|(sum, count, _)| passes(count.0, sum.0.into()));
    check_answer(&added, || expected, || query().map(|(at, totals)| (at, totals.0 .0.into())));
}

/// Asks a collection everything, about some of its items. `$bounds` names those as it likes.
macro_rules! ask {
    ($ours:expr, $items:expr, $span:expr, $bounds:expr, $rng:expr) => {{
        let (ours, items, span): (_, &[V], Range<usize>) = (&$ours, $items, $span.clone());
        let some = &items[span.clone()];
        check_answer(some, || wide_total(some), || ours.summary($bounds).0 .0.into());
        check_answer(items, || wide_total(items), || ours.total().0 .0.into());
        assert_eq!(ours.checked_total(), unless_overflow(|| ours.total()));

        let goal = ($rng.usize(..=span.len()), V::any($rng));
        check_seek(items, 0..items.len(), goal, |test| ours.seek_full(test).map(|it| (it.0, it.1)));
        check_seek(items, span.clone(), goal, |test| {
            ours.seek_in($bounds, test).map(|it| (it.0, it.1))
        });
        check_seek(items, span.clone().rev(), goal, |test| {
            ours.seek_back_in($bounds, test).map(|it| (it.0, it.1))
        });

        // Signed items can cancel, so a span of several of those has to pass.
        let least = goal.1;
        let found = ours
            .filter($bounds, |(sum, count, _)| sum.0 >= least || (V::LIMITS.0 < 0 && count.0 > 1));
        assert!(found.map(|it| it.0).eq(span.filter(|&index| items[index] >= least)));
    }};
}

fn rng_of(a: u16, b: u16) -> fastrand::Rng {
    fastrand::Rng::with_seed(u64::from(a) << 16 | u64::from(b))
}

/// The three types on the treap, with the same items in the same order.
#[derive(Default)]
struct Treaps<V: Narrow> {
    map: SummaryMap<u16, V, Totals<V, Max<V>>>,
    list: SummaryList<V, Totals<V, Max<V>>>,
    handles: HandleList<V, Totals<V, Max<V>>>,
    model: BTreeMap<u16, V>,
}

impl<V: Narrow> Treaps<V> {
    fn put(&mut self, key: u16, item: V) {
        let index = self.model.range(..key).count();
        let old = self.model.insert(key, item);
        assert_eq!(self.map.insert(key, item), old);
        if old.is_some() {
            assert!(self.list.update(index, |stored| *stored = item));
            assert!(self.handles.update(self.handles.handle_at(index).unwrap(), |it| *it = item));
        } else {
            self.list.insert(index, item);
            let handle = self.handles.insert(index, item);
            assert_eq!(self.handles.index_of(handle), Some(index));
        }
    }
}

impl<V: Narrow> Machine for Treaps<V> {
    type Op = Op;

    fn step(&mut self, op: Op, a: u16, b: u16) {
        let rng = &mut rng_of(a, b);
        let (_, span) = rank_range(a, b, self.model.len());
        let key_at = |index| self.model.keys().nth(index).copied().unwrap_or(u16::MAX);
        let keys = key_at(span.start)..key_at(span.end);
        match op {
            Op::Insert | Op::Change => self.put(a % 300, V::any(rng)),
            Op::Extend => {
                (a % 300..).zip(V::batch(rng)).for_each(|(key, item)| self.put(key, item))
            }
            Op::Remove => {
                for index in span.take(usize::from(b % 30)).rev() {
                    let (key, item) = self.map.remove_kth(index).unwrap();
                    let handle = self.handles.handle_at(index).unwrap();
                    let others = [
                        self.model.remove(&key),
                        self.list.remove(index),
                        self.handles.remove(handle),
                    ];
                    assert_eq!(others, [Some(item); 3]);
                }
            }
            Op::Cut => {
                let mut entries = self.map.remove_range(keys);
                let items = self.list.remove_range(span.clone());
                entries.validate();
                items.validate();
                assert!(entries.values().eq(&items) && items.len() == span.len());
                self.map.append(&mut entries);
                self.list.replace_range(span.start..span.start, items);
            }
            Op::Snapshot => {
                self.map = self.map.clone();
                self.list = self.list.iter().copied().collect();
                self.handles = self.handles.clone();
            }
            Op::Clear => *self = Self::default(),
            Op::Ask => {
                let items = &Vec::from_iter(self.model.values().copied());
                ask!(self.map, items, span, keys.clone(), rng);
                ask!(self.list, items, span, span.clone(), rng);
                ask!(self.handles, items, span, span.clone(), rng);
            }
            Op::Reverse => {
                let (keys, items): (Vec<u16>, Vec<V>) = self.model.range(keys).take(30).unzip();
                keys.into_iter().rev().zip(items).for_each(|(key, item)| self.put(key, item));
            }
            Op::Apply => {
                let amount = V::any(rng).into();
                let entries: BTreeMap<u16, V> =
                    self.model.range(keys).take(30).map(|(&key, &item)| (key, item)).collect();
                for (key, item) in entries {
                    self.put(key, V::of(item.into() + amount).unwrap_or_default());
                }
            }
        }
    }

    fn verify(&self) {
        self.map.validate();
        self.handles.validate();
        self.list.validate();
        assert!(self.map.iter().eq(&self.model) && self.list.iter().eq(self.model.values()));
        assert!(self.handles.items().eq(self.model.values()));
    }
}

/// An update, and what it makes of an item in wide arithmetic.
trait Change<V: Narrow>: Update<V, (Min<V>, Max<V>)> + Update<V, Count> + Copy {
    fn by(value: V, rng: &mut fastrand::Rng) -> Self;
    fn wide(self, item: V) -> i64;
}

impl<V: Narrow + Exact> Change<V> for Add<V> {
    fn by(amount: V, _: &mut fastrand::Rng) -> Self {
        Self(amount)
    }

    fn wide(self, item: V) -> i64 {
        item.into() + self.0.into()
    }
}

impl<V: Narrow> Change<V> for Assign<V> {
    fn by(value: V, _: &mut fastrand::Rng) -> Self {
        Self(value)
    }

    fn wide(self, _: V) -> i64 {
        self.0.into()
    }
}

impl<V: Narrow + Exact> Change<V> for AddOrAssign<V> {
    fn by(value: V, rng: &mut fastrand::Rng) -> Self {
        [Self::Assign, Self::Add, Self::Add][rng.usize(..3)](value)
    }

    fn wide(self, item: V) -> i64 {
        match self {
            Self::Add(amount) => item.into() + amount.into(),
            Self::Assign(value) => value.into(),
        }
    }
}

/// Three ropes of the same items. Only the first has totals that can be too large, so only margins guard the
/// updates of the others. The summary of the third cannot even see an item.
type Version<V, X, U> =
    (Rope<V, Totals<V, X>, U>, Rope<V, (Min<V>, Max<V>), U>, Rope<V, Count, U>, Vec<V>);

/// The version that is edited, and a snapshot.
struct Ropes<V, X, U>([Version<V, X, U>; 2]);

impl<V: Narrow, X: Summary<(), V>, U: Change<V> + Update<V, Totals<V, X>>> Default
    for Ropes<V, X, U>
{
    fn default() -> Self {
        Self(Default::default())
    }
}

impl<V, X, U> Machine for Ropes<V, X, U>
where
    V: Narrow,
    X: Summary<(), V> + Debug + PartialEq,
    U: Change<V> + Update<V, Totals<V, X>>,
{
    type Op = Op;

    fn step(&mut self, op: Op, a: u16, b: u16) {
        let rng = &mut rng_of(a, b);
        let [(summed, bounded, counted, model), snapshot] = &mut self.0;
        let (_, span) = rank_range(a, b, model.len());
        let item = V::any(rng);
        macro_rules! on_each_rope {
            (|$rope:ident| $work:expr) => {{
                let $rope = &mut *summed;
                $work;
                let $rope = &mut *bounded;
                $work;
                let $rope = &mut *counted;
                $work;
            }};
        }
        match op {
            Op::Insert => {
                on_each_rope!(|rope| rope.insert(span.start, item));
                model.insert(span.start, item);
            }
            Op::Remove => {
                for index in span.take(usize::from(b % 30)).rev() {
                    let removed = model.remove(index);
                    on_each_rope!(|rope| assert_eq!(rope.remove(index), Some(removed)));
                }
            }
            Op::Change => {
                on_each_rope!(|rope| rope.update(span.start, |stored| *stored = item));
                model.iter_mut().skip(span.start).take(1).for_each(|stored| *stored = item);
            }
            Op::Extend => {
                let batch = V::batch(rng).repeat(1 + usize::from(b % 4));
                on_each_rope!(|rope| rope.extend(&batch));
                model.extend(batch);
            }
            Op::Cut => {
                on_each_rope!(|rope| {
                    let mut middle = rope.remove_range(span.clone());
                    rope.append(&mut middle);
                });
                model[span.start..].rotate_left(span.len());
            }
            Op::Reverse => {
                on_each_rope!(|rope| rope.reverse(span.clone()));
                model[span].reverse();
            }
            Op::Apply => {
                let update = U::by(item, rng);
                let updated: Option<Vec<V>> =
                    model[span.clone()].iter().map(|&old| V::of(update.wide(old))).collect();
                on_each_rope!(|rope| {
                    let outcome = unless_overflow(|| rope.apply(span.clone(), update));
                    assert_eq!(outcome.is_some(), updated.is_some());
                });
                if let Some(updated) = updated {
                    model[span].copy_from_slice(&updated);
                }
            }
            Op::Snapshot if b.is_multiple_of(4) => self.0.swap(0, 1),
            Op::Snapshot => {
                *snapshot = (summed.clone(), bounded.clone(), counted.clone(), model.clone())
            }
            Op::Clear => self.0[0] = Default::default(),
            Op::Ask => {
                ask!(summed, model, span, span.clone(), rng);
                let some = || model[span.clone()].iter().copied();
                assert_eq!(bounded.summary(span.clone()), (Min(some().min()), Max(some().max())));
            }
        }
    }

    fn verify(&self) {
        for (summed, bounded, counted, model) in &self.0 {
            assert!(summed.items.check() && bounded.items.check() && counted.items.check());
            assert_eq!(Vec::from(counted.clone()), *model);
            assert!(summed.iter().map(|item| *item).eq(model.iter().copied()));
            assert_eq!(Vec::from(bounded.clone()), *model);
        }
    }
}

macro_rules! properties {
    ($($name:ident: $Machine:ty,)*) => {$(
        #[test]
        fn $name() {
            run::<$Machine>();
        }
    )*};
}

properties! {
    treaps_of_u8: Treaps<u8>,
    treaps_of_i8: Treaps<i8>,
    treaps_of_i16: Treaps<i16>,
    adding_to_u8: Ropes<u8, NoSummary, Add<u8>>,
    adding_to_i8: Ropes<i8, Max<i8>, Add<i8>>,
    adding_to_i16: Ropes<i16, NoSummary, Add<i16>>,
    assigning_to_u8: Ropes<u8, Max<u8>, Assign<u8>>,
    assigning_to_i8: Ropes<i8, NoSummary, Assign<i8>>,
    adding_or_assigning_to_u8: Ropes<u8, NoSummary, AddOrAssign<u8>>,
    adding_or_assigning_to_i8: Ropes<i8, Min<i8>, AddOrAssign<i8>>,
}
