//! The methods that the everyday rows leave out. A collection of n holds the even numbers below 2n.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::hint::black_box;
use std::mem::take;

use peers::{ours_and_std, Row};

use super::{grown, multiples, once, repeat};

const LARGE: u64 = 50_000;
const POINT_CALLS: usize = 20_000;

/// How many calls make a lap, where each visits every item.
fn whole_calls(n: u64) -> usize {
    (2000 / (n + 1)).max(1) as usize
}

pub fn map_rows() -> Vec<Row> {
    let small = [("empty", 0), ("10", 10), ("50k", LARGE)].map(map::<1>);
    let middling = [("10, 64 B", 10), ("50k, 64 B", LARGE)].map(map::<8>);
    let large = [("empty, 256 B", 0), ("10, 256 B", 10), ("50k, 256 B", LARGE)].map(map::<32>);
    small.into_iter().chain(middling).chain(large).flatten().collect()
}

pub fn set_rows() -> Vec<Row> {
    let small = [("empty", 0), ("10", 10), ("50k", LARGE)].map(set::<1>);
    let large = [("10, 256 B", 10), ("50k, 256 B", LARGE)].map(set::<32>);
    small.into_iter().chain(large).flatten().collect()
}

/// Lists rows on a pair of collections `$a` and `$b`. In a `point` row, `$k` is a random number
/// up to 2n. A `scan` leaves its collections as they were, and a `spoil` gets fresh ones each call.
/// What it puts in `$c` is dropped after the clock stops.
macro_rules! rows {
    ($group:ident, $n:ident, $make:expr, |$a:ident, $b:ident, $c:ident, $k:ident| $($kind:ident $name:literal: $body:expr;)*) => {
        vec![$({
            let calls = if stringify!($kind) == "point" { POINT_CALLS } else { whole_calls($n) };
            #[allow(unused_variables, reason = "most rows need only some")]
            Row::new($group, $name, calls, move || {
                ours_and_std!(rows!(@$kind calls, $n, $make, |$a, $b, $c, $k| $body))
            })
        }),*]
    };
    (@spoil $calls:ident, $n:ident, $make:expr, |$a:ident, $b:ident, $c:ident, $k:ident| $body:expr) => {
        once($calls, move || ($make, None), move |(($a, $b), $c): &mut ((_, _), _)| {
            same_type($a, $c);
            ($body) as u64
        })
    };
    (@$kind:ident $calls:ident, $n:ident, $make:expr, |$a:ident, $b:ident, $c:ident, $k:ident| $body:expr) => {
        repeat($calls, $make, #[inline(always)] move |($a, $b), bits| {
            let $k = ((bits >> 32) * (2 * $n + 1)) >> 32;
            ($body) as u64
        })
    };
}

/// Tells the compiler the type of a place that a row does not use.
fn same_type<C>(_: &C, _: &Option<C>) {}

fn value<const W: usize>(entry: Option<(&u64, &[u64; W])>) -> u64 {
    entry.map_or(0, |(_, value)| value[0])
}

fn map<const W: usize>((group, n): (&'static str, u64)) -> Vec<Row> {
    let entries = move || multiples(2, n).into_iter().map(|key| (key, [key; W]));
    rows! { group, n, (grown::<Map<_, _>, _>(entries()), grown::<Map<_, _>, _>(entries())), |a, b, kept, k|
        point "contains_key": a.contains_key(&k);
        point "first_key_value": value(a.first_key_value());
        point "last_key_value": value(a.last_key_value());
        point "first_entry().get_mut()": a.first_entry().map_or(0, |mut entry| entry.get_mut()[0]);
        point "last_entry().get_mut()": a.last_entry().map_or(0, |mut entry| entry.get_mut()[0]);
        point "insert over a key": a.insert(k & !1, [k; W]).is_some();
        point "remove an absent key": a.remove(&(k | 1)).is_some();
        point "insert and remove a new key": a.insert(k | 1, [k; W]).or(a.remove(&(k | 1))).is_some();
        point "iter().next()": value(a.iter().next());
        point "iter().next_back()": value(a.iter().next_back());
        point "values_mut().next()": a.values_mut().next().map_or(0, |value| value[0]);
        point "range(k..k + 20), summed": a.range(k..k + 20).map(|(_, value)| value[0]).sum::<u64>();
        point "range_mut(k..k + 20), summed": a.range_mut(k..k + 20).map(|(_, value)| value[0]).sum::<u64>();
        point "range_mut(..=k).next_back()": a.range_mut(..=k).next_back().map_or(0, |(_, value)| value[0]);
        scan "a loop over iter": { let mut sum = 0; for (key, value) in &*a { sum += key ^ value[0]; } sum };
        scan "a loop over iter, reversed": { let mut sum = 0; for value in a.values().rev() { sum += value[0]; } sum };
        scan "a loop over values_mut": { for value in a.values_mut() { value[0] += 1; } 0 };
        scan "==": a == b;
        scan "cmp": (*a).cmp(b).is_eq();
        scan "hash": BuildHasherDefault::<DefaultHasher>::new().hash_one(a);
        scan "retain all": { a.retain(|_, value| black_box(value[0]) < u64::MAX); a.len() };
        spoil "retain half": { a.retain(|key, _| key % 4 == 0); a.len() };
        spoil "extract_if half": a.extract_if(.., |key, _| key % 4 == 0).count();
        spoil "extract_if all": a.extract_if(.., |_, _| true).count();
        spoil "pop_first until empty": std::iter::from_fn(|| a.pop_first()).count();
        spoil "pop_last until empty": std::iter::from_fn(|| a.pop_last()).count();
        spoil "into_iter, summed": take(a).into_values().map(|value| value[0]).sum::<u64>();
        spoil "clear": { a.clear(); 0 };
        spoil "clone": kept.insert(a.clone()).len();
        spoil "split_off": kept.insert(a.split_off(&n)).len();
        spoil "append, same keys": { a.append(b); a.len() };
        spoil "extend, sorted": { a.extend((0..n).map(|key| (2 * key + 1, [key; W]))); a.len() };
        spoil "collect, sorted": kept.insert(Map::from_iter((0..n).map(|key| (key, [key; W])))).len();
        spoil "collect, random": kept.insert(Map::from_iter((0..n).map(|key| (key.wrapping_mul(SCATTER), [key; W])))).len();
    }
}

/// An odd number with mixed bits, whose multiples come in no order.
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

/// The second set holds as many multiples of three.
fn set<const W: usize>((group, n): (&'static str, u64)) -> Vec<Row> {
    let items = move |step| multiples(step, n).into_iter().map(|key| [key; W]);
    rows! { group, n, (grown::<Set<_>, _>(items(2)), grown::<Set<_>, _>(items(3))), |a, b, kept, k|
        point "get": a.get(&[k; W]).is_some();
        point "replace": a.replace([k & !1; W]).is_some();
        point "insert and take a new item": a.insert([k | 1; W]) && a.take(&[k | 1; W]).is_some();
        point "is_disjoint": a.is_disjoint(b);
        point "is_subset, false": a.is_subset(b);
        scan "is_subset, true": a.is_subset(black_box(a));
        scan "union": a.union(b).count();
        scan "intersection": a.intersection(b).count();
        scan "difference": a.difference(b).count();
        scan "symmetric_difference": a.symmetric_difference(b).count();
        scan "the operator for union": black_box(&*a | b).len();
        spoil "append, interleaved": { a.append(b); a.len() };
        spoil "retain half": { a.retain(|item| item[0] % 4 == 0); a.len() };
    }
}
