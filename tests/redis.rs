//! Each row of the table in `Leaderboard`'s docs, against a plain model of Redis's rules.
#![cfg(feature = "std")]

#[allow(dead_code, reason = "its `main` runs as a doctest")]
#[path = "../examples/redis.rs"]
mod recipes;

use std::collections::BTreeSet;

use ranktreap::Leaderboard;
use recipes::{add_floats, increment, pop_lowest, ranks, SortedSet};

type Entry = (char, i64);

/// Members with their scores, in Redis's order.
#[derive(Clone, Default)]
struct Redis(Vec<Entry>);

impl Redis {
    fn rank(&self, member: char) -> Option<usize> {
        self.0.iter().position(|entry| entry.0 == member)
    }

    fn score(&self, member: char) -> Option<i64> {
        self.rank(member).map(|rank| self.0[rank].1)
    }

    fn add_if(&mut self, is_wanted: bool, member: char, score: i64) {
        if is_wanted {
            self.0.retain(|entry| entry.0 != member);
            self.0.push((member, score));
            self.0.sort_by_key(|&(member, score)| (score, member));
        }
    }

    fn by_score(&self, min: i64, max: i64) -> Vec<Entry> {
        self.0.iter().copied().filter(|entry| min <= entry.1 && entry.1 <= max).collect()
    }

    fn remove(&mut self, entries: Vec<Entry>) -> usize {
        self.0.retain(|entry| !entries.contains(entry));
        entries.len()
    }
}

/// Each entry has two indexes, one of them negative. A bound is compared with the one of its own sign.
fn by_index(entries: &[Entry], start: i64, stop: i64) -> Vec<Entry> {
    let index = |at: i64, bound: i64| if bound < 0 { at - entries.len() as i64 } else { at };
    let within =
        (0..).zip(entries).filter(|&(at, _)| start <= index(at, start) && index(at, stop) <= stop);
    within.map(|(_, &entry)| entry).collect()
}

fn reversed(entries: &[Entry]) -> Vec<Entry> {
    entries.iter().rev().copied().collect()
}

fn listed<'a>(entries: impl Iterator<Item = (&'a char, &'a i64)>) -> Vec<Entry> {
    entries.map(|(&member, &score)| (member, score)).collect()
}

fn pairs() -> impl Iterator<Item = (i64, i64)> {
    let bounds = || (-7..=9).chain([i64::MIN, i64::MAX]);
    bounds().flat_map(move |first| bounds().map(move |second| (first, second)))
}

fn squeezed(text: &str) -> String {
    text.replace([' ', '\n', '\\'], "")
}

/// Runs every row on these members, and returns the rows as the docs should have them.
fn run_rows(members: &[Entry], (i, j): (i64, i64)) -> BTreeSet<String> {
    let (a, b) = (i, j);
    let (m, s) = (char::from(b'a' + i.rem_euclid(6) as u8), j % 100);
    let mut rows = BTreeSet::new();
    // The recipe's result, read through `$read`, must be the model's. So must the members afterwards.
    macro_rules! rows {
        (|$board:ident, $redis:ident| $($command:literal, $recipe:expr, $read:expr, $model:expr;)*) => {$({
            #[allow(unused_mut, reason = "some rows only read")]
            let (mut $board, mut $redis) = (Leaderboard::from_iter(members.to_vec()), Redis(members.to_vec()));
            let results = ($read($recipe), $model);
            assert_eq!(results.0, results.1, "{} with {i}, {j} on {members:?}", $command);
            assert_eq!(BTreeSet::from_iter($board), BTreeSet::from_iter($redis.0), "{}", $command);
            rows.insert(squeezed(concat!("|`", $command, "`|`", stringify!($recipe), "`|")));
        })*};
    }
    use std::convert::identity as same;
    fn ignored<T>(_: T) {}
    let old = Redis(members.to_vec()).score(m);
    rows! { |board, redis|
        "ZADD key s m", board.set_score(m, s), ignored, redis.add_if(true, m, s);
        "ZADD key NX s m", if !board.contains(&m) { board.set_score(m, s); },
            ignored, redis.add_if(old.is_none(), m, s);
        "ZADD key XX s m", board.update_score(&m, |old| *old = s),
            ignored, redis.add_if(old.is_some(), m, s);
        "ZADD key GT s m", if board.score(&m).is_none_or(|old| s > *old) { board.set_score(m, s); },
            ignored, redis.add_if(s > old.unwrap_or(i64::MIN), m, s);
        "ZADD key LT s m", if board.score(&m).is_none_or(|old| s < *old) { board.set_score(m, s); },
            ignored, redis.add_if(s < old.unwrap_or(i64::MAX), m, s);
        "ZINCRBY key s m", increment(&mut board, m, s, i64::checked_add),
            ignored, redis.add_if(true, m, old.unwrap_or(0) + s);
        "ZSCORE key m", board.score(&m), Option::<&i64>::copied, old;
        "ZCARD key", board.len(), same, redis.0.len();
        "ZREVRANK key m", board.rank(&m), same, Redis(reversed(members)).rank(m);
        "ZRANK key m", board.rank(&m).map(|rank| board.len() - 1 - rank), same, redis.rank(m);
        "ZCOUNT key a b", board.range_by_score(a..=b).len(), same, redis.by_score(a, b).len();
        "ZRANGE key i j REV", board.range_by_rank(ranks(i, j, board.len())),
            listed, by_index(&reversed(members), i, j);
        "ZRANGE key i j", board.range_by_rank(ranks(-1 - j, -1 - i, board.len())).rev(),
            listed, by_index(members, i, j);
        "ZRANGE key b a BYSCORE REV", board.range_by_score(a..=b), listed, reversed(&redis.by_score(a, b));
        "ZRANGE key a b BYSCORE", board.range_by_score(a..=b).rev(), listed, redis.by_score(a, b);
        "ZPOPMAX key", board.pop_first(), same, redis.0.pop();
        "ZPOPMIN key", pop_lowest(&mut board), same, (!members.is_empty()).then(|| redis.0.remove(0));
        "ZREM key m", board.remove(&m), same, redis.rank(m).map(|rank| redis.0.remove(rank).1);
        "ZREMRANGEBYRANK key i j", board.remove_range_by_rank(ranks(-1 - j, -1 - i, board.len())),
            same, redis.remove(by_index(members, i, j));
        "ZREMRANGEBYSCORE key a b", board.remove_range_by_score(a..=b),
            same, redis.remove(redis.by_score(a, b));
    }
    rows
}

#[test]
fn every_row_of_the_table_does_what_redis_does() {
    let table = include_str!("../src/collections/leaderboard/redis.md").lines();
    let table = BTreeSet::from_iter(table.filter(|line| line.starts_with("| `Z")).map(squeezed));
    let members = [('c', -3), ('a', 0), ('e', 1), ('b', 4), ('d', 6)];
    for len in 0..=members.len() {
        pairs().for_each(|pair| assert_eq!(run_rows(&members[..len], pair), table));
    }
}

#[test]
fn ranks_past_the_end_are_cut_short() {
    let counts = [(0, 4), (2, 9), (4, 7), (3, 1)].map(|(i, j)| ranks(-1 - j, -1 - i, 4).len());
    assert_eq!(counts, [4, 2, 0, 0]);
}

#[test]
fn the_recipe_for_ties_has_the_order_of_redis() {
    let (mut set, mut redis) = (SortedSet::default(), Redis::default());
    let read = |entries: ranktreap::set::Range<'_, (i64, String)>| {
        Vec::from_iter(entries.map(|(score, member)| (member.parse().unwrap(), *score)))
    };
    for (member, score) in "dbeacbfd".chars().zip([1, 1, -2, 1, 4, 4, -2, 1]) {
        set.add(score, &member.to_string());
        redis.add_if(true, member, score);
        for (i, j) in pairs() {
            assert_eq!(read(set.by_score(i, j)), redis.by_score(i, j));
            assert_eq!(
                read(set.order.range_by_rank(ranks(i, j, set.order.len()))),
                by_index(&redis.0, i, j)
            );
        }
    }
}

#[test]
fn an_increment_that_does_not_fit_changes_nothing() {
    let scores = [('a', i64::MAX), ('b', i64::MIN)];
    let mut board = Leaderboard::from(scores);
    assert_eq!(increment(&mut board, 'a', 1, i64::checked_add), None);
    assert_eq!(increment(&mut board, 'b', -1, i64::checked_add), None);
    assert_eq!(board, Leaderboard::from(scores));

    let [infinity, one] = [f64::INFINITY, 1.0].map(|it| ordered_float::NotNan::new(it).unwrap());
    let mut board = Leaderboard::from([('a', infinity)]);
    assert_eq!(increment(&mut board, 'a', -infinity, add_floats), None);
    assert_eq!(increment(&mut board, 'a', one, add_floats), Some(infinity));
}

#[test]
fn both_pops_take_the_earliest_of_those_that_tie() {
    let mut jobs = Leaderboard::from([('c', 1), ('x', 2), ('a', 1), ('y', 2), ('b', 1)]);
    assert_eq!(jobs.pop_first(), Some(('x', 2)));
    let order = std::iter::from_fn(|| pop_lowest(&mut jobs)).map(|(job, _)| job);
    assert_eq!(String::from_iter(order), "caby");
}
