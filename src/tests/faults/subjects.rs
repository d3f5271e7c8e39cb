//! The operations that are tried on each type.

use super::*;

/// Lists operations, each an expression in a collection and a number.
macro_rules! operations {
    (|$it:ident, $n:ident| $($kind:ident: $body:expr;)*) => {
        vec![$((stringify!($body), Kind::$kind, (|$it, $n| {
            let _ = $n;
            let _ = $body;
        }) as fn(&mut Self, u32))),*]
    };
}

/// `$make` turns a number into an item of the collection's, and `$key` reads it back.
macro_rules! subject {
    ($Subject:ty, $make:expr, $key:expr, |$it:ident, $n:ident| $($own:tt)*) => {
        impl Subject for $Subject {
            fn sample() -> Self {
                (0..40).map(|n| 2 * n).map($make).collect()
            }

            fn operations() -> Vec<Operation<Self>> {
                operations! { |$it, $n|
                    Bulk: $it.extend(feed($n..$n + 30).chain(feed(0..3)).map($make));
                    Bulk: *$it = feed((0..30).rev().chain(0..5)).map($make).collect();
                    Bulk: *$it = $it.clone();
                    Bulk: $it.clear();
                    $($own)*
                }
            }

            fn contents(&self) -> Vec<u32> {
                self.iter().map($key).collect()
            }
        }
    };
}

macro_rules! sorted_subject {
    ($Subject:ty, $make:expr, $key:expr, |$it:ident, $n:ident| $($own:tt)*) => {
        subject! { $Subject, $make, $key, |$it, $n|
            Atomic: $it.remove(&Item::new($n));
            Atomic: $it.split_off(&Item::new($n));
            Atomic: $it.remove_range(Item::new($n)..Item::new($n + 20));
            Atomic: $it.remove_range_by_rank(3..$n as usize);
            Atomic: $it.remove_range(Item::new($n)..Item::new($n + 3));
            Atomic: $it.binary_search_by(|key| key.cmp(&Item::new($n)));
            Atomic: $it.range_by(|key| key.cmp(&Item::new($n))).count();
            Atomic: ($it.remove_kth($n as usize), $it.pop_first(), $it.pop_last());
            Bulk: $it.append(&mut ($n..$n + 30).map($make).collect());
            Bulk: $it.append(&mut (0..$n).chain([1000, 1001]).map($make).collect());
            Bulk: mem::take($it).into_iter().nth($n as usize);
            $($own)*
        }
    };
}

macro_rules! list_subject {
    ($Subject:ty, |$it:ident, $n:ident| $($own:tt)*) => {
        subject! { $Subject, Item::new, |item| item.0, |$it, $n|
            Atomic: $it.insert_sorted_by(Item::new($n), Item::cmp);
            Atomic: ($it.binary_search(&Item::new($n)), $it.contains(&Item::new($n)));
            Atomic: $it.insert($it.len().min($n as usize), Item::new($n));
            Atomic: ($it.remove($n as usize), $it.pop_front(), $it.pop_back());
            Atomic: $it.rotate_left($it.len().min($n as usize));
            Atomic: $it.replace_range($it.len() / 4..$it.len() / 2, (0..$n).map(Item::new).collect());
            Atomic: $it.replace_range($it.len() / 2..$it.len() / 2, (0..$n % 3).map(Item::new).collect());
            Atomic: $it.replace_range($it.len() / 7..($it.len() / 7 + 1).min($it.len()), (0..$n % 3).map(Item::new).collect());
            Atomic: $it.split_off($it.len().min($n as usize));
            Bulk: $it.append(&mut (0..$n).map(Item::new).collect());
            Bulk: $it.sort_by(|a, b| b.cmp(a));
            Bulk: $it.sort_by_key(is_picked);
            Bulk: $it.truncate($n as usize);
            Bulk: $it.retain(is_picked);
            Bulk: mem::take($it).into_iter().nth_back($n as usize);
            $($own)*
        }
    };
}

/// An iterator that can be made to panic.
pub fn feed(numbers: impl Iterator<Item = u32>) -> impl Iterator<Item = u32> {
    numbers.inspect(|_| call(Call::Closure))
}

/// A predicate that can be made to panic.
pub fn is_picked(item: &Item) -> bool {
    call(Call::Closure);
    item.0.is_multiple_of(3)
}

/// A way to combine two values that can be made to panic.
fn combine(ours: &Item) -> Item {
    call(Call::Closure);
    Item::new(ours.0 + 1)
}

pub fn pair(n: u32) -> (Item, Item) {
    (Item::new(n), Item::new(n))
}

fn wide_pair(n: u32) -> (Item, Wide) {
    (Item::new(n), (Item::new(n), [n; 23]))
}

sorted_subject! { RankSet<Item>, Item::new, |item| item.0, |set, n|
    Atomic: set.insert(Item::new(n));
    Atomic: set.replace(Item::new(n));
    Bulk: set.retain(|item| !is_picked(item));
    Bulk: set.extract_if(Item::new(n / 2).., is_picked).count();
    Bulk: *set = &(&(&*set | &Self::sample()) - &[Item::new(n)].into()) ^ &(&*set & &[Item::new(78)].into());
}

sorted_subject! { RankMultiset<Item>, Item::new, |item| item.0, |set, n|
    Atomic: set.insert(Item::new(n));
    Atomic: set.remove_all(&Item::new(n));
    Bulk: set.retain(is_picked);
    Bulk: set.extract_if(.., is_picked).count();
}

sorted_subject! { RankMap<Item, Item>, pair, |(key, _)| key.0, |map, n|
    Atomic: map.insert(Item::new(n), Item::new(0));
    Atomic: map.get_full(&Item::new(n));
    Atomic: map.entry(Item::new(n)).and_modify(|_| call(Call::Closure)).or_insert_with_key(Item::clone);
    Bulk: map.retain(|key, _| is_picked(key));
    Bulk: map.extract_if(..Item::new(n), |key, _| is_picked(key)).count();
    Bulk: map.range_mut(Item::new(n)..).for_each(|(key, value)| *value = key.clone());
}

sorted_subject! { RankMap<Item, Wide>, wide_pair, |(key, _)| key.0, |map, n|
    Atomic: map.entry(Item::new(n)).or_insert_with(|| wide_pair(n).1);
    Bulk: map.retain(|key, _| is_picked(key));
}

sorted_subject! { SummaryMap<Item, Item, Total>, pair, |(key, _)| key.0, |map, n|
    Atomic: map.insert(Item::new(n), Item::new(7));
    Atomic: map.get_full(&Item::new(n));
    Atomic: map.update(&Item::new(n), |value| {
        value.0 += 1;
        call(Call::Closure);
    });
    Atomic: map.update_or_insert(Item::new(n), Item::new(7), |_| call(Call::Closure));
    Bulk: map.retain(|key, _| is_picked(key));
    Atomic: (map.summary(Item::new(n)..), map.seek(|total| is_picked(&total.0)));
    Atomic: map.seek_in(Item::new(n).., |total| is_picked(&total.0));
    Atomic: map.seek_back_in(..Item::new(n), |total| is_picked(&total.0));
    Atomic: map.filter(Item::new(n).., |total| is_picked(&total.0)).count();
}

sorted_subject! { SharedMap<Item, Item>, pair, |(key, _)| key.0, |map, n|
    Atomic: map.insert(Item::new(n), Item::new(0));
    Atomic: map.insert_full(Item::new(n), Item::new(0));
    Atomic: map.get_mut(&Item::new(n)).map(|value| value.0 += 1);
    Atomic: map.entry(Item::new(n)).and_modify(|_| call(Call::Closure)).or_insert_with_key(Item::clone);
    Atomic: map.diff(&Self::sample()).count();
    Atomic: map.union_with(&(n..n + 30).map(pair).collect(), |_, ours, _| combine(ours));
    Atomic: map.intersect(&(n / 2..n + 30).map(pair).collect());
    Atomic: map.subtract(&(n..n + 30).map(pair).collect());
    Atomic: map.remove_if(|key, _| is_picked(key));
    Bulk: map.append(&mut [n, n + 31].map(pair).into());
    Bulk: map.extract_if(..Item::new(n), |key, _| is_picked(key)).count();
    Bulk: map.retain(|key, _| is_picked(key));
}

// Where it takes a clone first, the edit has to copy what it changes.
sorted_subject! { SharedSet<Item>, Item::new, |item| item.0, |set, n|
    Atomic: set.insert(Item::new(n));
    Atomic: (set.clone(), set.insert(Item::new(n)));
    Atomic: (set.clone(), set.replace(Item::new(n)));
    Atomic: set.insert_full(Item::new(n));
    Atomic: (set.clone(), set.retain(|item| !is_picked(item)));
    Atomic: set.symmetric_difference(&(n..n + 30).map(Item::new).collect()).count();
    Bulk: (set.clone(), set.extract_if(Item::new(n / 2).., is_picked).count());
    Atomic: *set = &*set | &(n..n + 30).map(Item::new).collect();
    Atomic: *set = &*set ^ &set.clone().split_off(&Item::new(n));
    Atomic: *set = &(&*set - &[Item::new(n)].into()) & &Self::sample();
}

/// A shared map, and a snapshot of its sample that must never change.
pub struct Forked(SharedMap<Item, Item>, SharedMap<Item, Item>);

impl Validate for Forked {
    fn validate_if(&self, is_ordered: bool) {
        self.0.validate_if(is_ordered);
        self.1.validate();
        assert!(self.1.iter().map(|(key, value)| [key.0, value.0]).eq((0..40).map(|n| [2 * n; 2])));
    }

    fn is_tidy(&self) -> bool {
        self.0.is_tidy()
    }
}

impl Subject for Forked {
    fn sample() -> Self {
        let map = SharedMap::sample();
        let snapshot = map.clone();
        Self(map, snapshot)
    }

    fn operations() -> Vec<Operation<Self>> {
        operations! { |maps, n|
            Atomic: maps.0.insert(Item::new(n), Item::new(1));
            Atomic: maps.0.get_mut(&Item::new(n)).map(|value| value.0 += 1);
            Atomic: maps.0.entry(Item::new(n)).or_insert(Item::new(1)).0 += 1;
            Atomic: maps.0.remove(&Item::new(n));
            Atomic: maps.0.remove_range(Item::new(n)..Item::new(n + 20));
            Atomic: maps.0.split_off(&Item::new(n));
            Atomic: maps.1.diff(&maps.0).count();
            Atomic: maps.1.diff_range(&maps.0, Item::new(n)..).count();
            Atomic: maps.0.union_with(&maps.1, |_, ours, _| combine(ours));
            Atomic: maps.0.union_with(&(n..n + 30).map(pair).collect(), |_, ours, _| combine(ours));
            Atomic: maps.0.intersect(&maps.1.clone().split_off(&Item::new(n)));
            Atomic: maps.0.subtract(&maps.1.clone().split_off(&Item::new(n)));
            Atomic: maps.0.remove_if(|key, _| key.0 < n && is_picked(key));
            Bulk: maps.0.range_mut(Item::new(n)..).rev().for_each(|(_, value)| value.0 += 1);
            Bulk: maps.0.extract_if(..Item::new(n), |key, _| is_picked(key)).count();
            Bulk: maps.0.append(&mut (n..n + 30).map(pair).collect());
            Bulk: maps.0.append(&mut maps.1.clone().split_off(&Item::new(n)));
            Bulk: maps.0.append(&mut (100..100 + n).map(pair).collect());
            Bulk: maps.0.retain(|key, value| {
                value.0 += 1;
                is_picked(key)
            });
            Bulk: mem::take(&mut maps.0).into_iter().nth(n as usize);
        }
    }

    fn contents(&self) -> Vec<u32> {
        self.0.contents()
    }
}

list_subject! { RankList<Item>, |list, n|
    Bulk: list.retain_mut(|item| !is_picked(item));
    Bulk: list.drain(list.len() / 4..list.len() / 2).next();
    Bulk: list.resize(n as usize, Item::new(n));
    Bulk: list.resize_with(n as usize, || Item::new(n).clone());
    Bulk: (list.pop_front_if(|item| is_picked(item)), list.pop_back_if(|item| is_picked(item)));
    Atomic: list.clone().into_iter().clone();
    Bulk: list.iter_mut().for_each(|item| *item = item.clone());
}

list_subject! { SummaryList<Item, Total>, |list, n|
    Atomic: list.update(n as usize, |item| {
        item.0 += 1;
        call(Call::Closure);
    });
    Atomic: (list.summary(..), list.seek(|total| is_picked(&total.0)));
    Atomic: list.seek_in(list.len() / 3.., |total| is_picked(&total.0));
    Atomic: list.seek_back_in(..list.len() / 2, |total| is_picked(&total.0));
    Atomic: list.filter(.., |total| is_picked(&total.0)).count();
}

subject! { HandleList<Item, Total>, Item::new, |(_, item)| item.0, |list, n|
    Atomic: list.insert(list.len().min(n as usize), Item::new(n));
    Bulk: (0..if n == 0 { 34 } else { 0 }).for_each(|_| _ = list.insert(list.len().min(5), Item::new(n)));
    Atomic: (list.pop_front(), list.pop_back());
    Atomic: list.handle_at(n as usize / 2).map(|handle| list.remove(handle));
    Atomic: list.handle_at(n as usize / 2).map(|handle| list.move_to(handle, list.len() / 3));
    Atomic: list.handle_at(n as usize / 2).map(|handle| list.update(handle, |item| {
        item.0 += 1;
        call(Call::Closure);
    }));
    Atomic: (list.summary(..), list.seek_full(|total| is_picked(&total.0)));
    Atomic: (list.len() > 1).then(|| list.swap(0, list.len() / 2));
    Atomic: list.insert_sorted_by(Item::new(n), Item::cmp);
    Bulk: list.truncate(n as usize + 1);
    Bulk: list.retain(|_, item| item.0 < n || is_picked(item));
    Bulk: mem::take(list).into_iter().nth(n as usize);
}

fn player(n: u32) -> (Item, Item) {
    (Item::new(n), Item::new(n % 7))
}

/// A board that keeps the index of its ties, or does not.
pub struct Board<const IS_DENSE: bool>(Leaderboard<Item, Item>);

impl<const IS_DENSE: bool> Validate for Board<IS_DENSE> {
    fn validate_if(&self, is_ordered: bool) {
        self.0.validate_if(is_ordered);
    }
}

impl<const IS_DENSE: bool> Subject for Board<IS_DENSE> {
    fn sample() -> Self {
        let board = Leaderboard::from_iter((0..40).map(|n| player(2 * n)));
        Self(if IS_DENSE { board.with_dense_ranks() } else { board })
    }

    fn operations() -> Vec<Operation<Self>> {
        operations! { |board, n|
            Atomic: board.0.set_score(Item::new(n), Item::new(3));
            Atomic: board.0.update_score(&Item::new(n), |score| {
                score.0 = 9;
                call(Call::Closure);
            });
            Atomic: board.0.remove(&Item::new(n));
            Atomic: board.0.dense_rank(&Item::new(n));
            Atomic: board.0.reserve(n as usize);
            Bulk: (board.0.pop_first(), board.0.pop_last());
            Bulk: board.0.truncate(n as usize);
            Bulk: board.0.remove_range_by_score(Item::new(2)..Item::new(n));
            Bulk: board.0.retain(|id, _| is_picked(id));
            Bulk: board.0.extend(feed(n..n + 30).chain(feed(0..3)).map(player));
            Bulk: board.0 = feed((0..30).rev().chain(0..5)).map(player).collect();
            Bulk: board.0 = board.0.clone();
            Bulk: board.0.clear();
        }
    }

    fn contents(&self) -> Vec<u32> {
        self.0.iter().map(|(id, score)| id.0 * 10 + score.0).collect()
    }
}
