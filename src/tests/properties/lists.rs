//! Both lists against `VecDeque`, the one with a summary that does not commute.

use std::collections::VecDeque;
use std::mem;

use super::sets::like;
use super::*;
use crate::summary::Sum;
use crate::tests::validate::Validate;
use crate::{RankList, SummaryList};

operations!(
    Insert * 6,
    Remove * 6,
    RemoveMany,
    PushEnds * 2,
    PopEnds,
    Swap,
    Extend * 2,
    Append * 2,
    Collect,
    Rotate * 2,
    SplitOff,
    Truncate,
    ReplaceRange * 2,
    Patch * 6,
    RemoveRange,
    Retain,
    Clear,
    SortAndSearch,
    Look * 2,
    Iterate,
    Compare,
    Change * 3,
);

#[derive(Default)]
struct Lists<L> {
    ours: L,
    std: VecDeque<u64>,
}

type Summarised = SummaryList<u64, (Digest, Sum<u64>)>;

/// What only one of the two types can do.
trait Change {
    fn change(&mut self, a: u16, b: u16);
}

impl Change for Lists<RankList<u64>> {
    fn change(&mut self, a: u16, b: u16) {
        let (index, (_, span)) = (pick(a, self.std.len()), rank_range(a, b, self.std.len()));
        on_both!(self, |list| list.get_mut(index).map(mem::take).map(|_| list[index] = b.into()));
        on_both!(self, |list| (list.front_mut().map(mem::take), list.back_mut().map(mem::take)));
        on_both!(self, |list| (tour(list.range_mut(span.clone()), a), tour(list.iter_mut(), b)));
        on_both!(self, |list| list.range_mut(span.clone()).rev().for_each(|item| *item += 1));

        let mut iter = self.ours.range_mut(span.clone());
        let mut model = self.std.range(span);
        let skipped = usize::from(b % 9);
        assert_alike!(
            (iter.nth(skipped), iter.nth_back(skipped)),
            (model.nth(skipped), model.nth_back(skipped))
        );
        assert_alike!(iter, Vec::from_iter(model));
        on_both!(self, |list| list.retain_mut(|item| {
            *item += 1;
            *item % 9 > 0
        }));

        let is_due = |item: &mut u64| {
            *item += 1;
            item.is_multiple_of(2)
        };
        let (len, span) = (pick(b, self.std.len() + 30), rank_range(a, b, self.std.len()).1);
        match a % 6 {
            0 => on_both!(self, |list| list.resize(len, a.into())),
            1 => on_both!(self, |list| {
                let mut made = 0..;
                list.resize_with(len, || made.next().unwrap());
                made
            }),
            2 => on_both!(self, |list| {
                let mut drain = list.drain(span.clone());
                (drain.next(), drain.len(), drain.next_back())
            }),
            3 => on_both!(self, |list| {
                let mut iter = list.clone().into_iter();
                (
                    iter.next(),
                    iter.next_back(),
                    Vec::from_iter(iter.clone()),
                    Vec::from(list.clone()),
                )
            }),
            _ => {
                // `VecDeque` has these only in compilers that are newer than the oldest supported.
                let std = &mut self.std;
                let front = std.front_mut().is_some_and(is_due).then(|| std.remove(0));
                let back = std.back_mut().is_some_and(is_due).then(|| std.remove(std.len() - 1));
                assert_eq!(self.ours.pop_front_if(is_due), front.flatten());
                assert_eq!(self.ours.pop_back_if(is_due), back.flatten());
            }
        }
    }
}

impl Change for Lists<Summarised> {
    fn change(&mut self, a: u16, b: u16) {
        let Self { ours, std } = self;
        let (index, (_, span)) = (pick(a, std.len()), rank_range(a, b, std.len()));
        assert_eq!(
            ours.update(index, |item| *item += 1),
            std.get_mut(index).map(|item| *item += 1).is_some()
        );
        assert_eq!(ours.items.read().check_caches(), Ok(usize::from(ours.is_empty())));

        let summary = |span: std::ops::Range<_>| {
            (Digest::of_all(std.range(span.clone())), Sum(std.range(span).sum()))
        };
        assert_eq!(ours.summary(span.clone()), summary(span.clone()));
        let (wanted, mut total) = (u64::from(a) * 20, 0);
        let found = std.iter().position(|item| {
            total += item;
            total >= wanted
        });
        assert_eq!(ours.seek(|(_, total)| total.0 >= wanted), found.map(|index| &std[index]));
        assert_eq!(
            ours.seek_full(|(_, total)| total.0 >= wanted),
            found.map(|index| (index, summary(0..index), &std[index]))
        );

        let scans = Scans { items: &Vec::from(std.clone()), span: span.clone() };
        let reaches = |(_, total): &(Digest, Sum<u64>)| total.0 >= wanted;
        let read = |(index, (digest, _), item): (usize, (Digest, _), &u64)| {
            assert_eq!(*item, std[index]);
            (index, digest)
        };
        assert_eq!(ours.seek_in(span.clone(), reaches).map(read), scans.seek_in(wanted));
        assert_eq!(ours.seek_back_in(span.clone(), reaches).map(read), scans.seek_back_in(wanted));
        // A stretch may pass this test when none of its items does.
        assert!(ours.filter(span, |(_, total)| total.0 >= a.into()).eq(scans.at_least(a.into())));
    }
}

macro_rules! machine {
    ($test:ident, $List:ty) => {
        impl Machine for Lists<$List> {
            type Op = Op;

            fn step(&mut self, op: Op, a: u16, b: u16) {
                let (len, item) = (self.std.len(), u64::from(b));
                let (index, (_, span)) = (pick(a, len), rank_range(a, b, len));
                // Now and then, enough to fill blocks of the real size.
                let batch = item..item + u64::from(if a % 61 == 1 { b % 3000 } else { b % 60 });
                match op {
                    Op::Insert => on_both!(self, |list| list.insert(index, item)),
                    Op::Remove => on_both!(self, |list| list.remove(index)),
                    Op::RemoveMany => on_both!(self, |list| Vec::from_iter(
                        (0..b % 40).map(|_| list.remove(index))
                    )),
                    Op::PushEnds => {
                        on_both!(self, |list| (list.push_front(item), list.push_back(item)))
                    }
                    Op::PopEnds => on_both!(self, |list| (list.pop_front(), list.pop_back())),
                    Op::Swap if len > 0 => {
                        on_both!(self, |list| list.swap(pick(a, len - 1), pick(b, len - 1)))
                    }
                    Op::Extend => {
                        on_both!(self, |list| (list.extend(batch.clone()), list.extend([&item])))
                    }
                    Op::Append => on_both!(self, |list| list
                        .append(&mut Vec::from_iter(batch.clone()).into())),
                    Op::Collect => {
                        on_both!(self, |list| *list = like(list, list.clone().into_iter().rev()))
                    }
                    Op::Rotate => on_both!(self, |list| (
                        list.rotate_left(index),
                        list.rotate_right(pick(b, len))
                    )),
                    Op::SplitOff => on_both!(self, |list| *list = list.split_off(index)),
                    Op::Truncate => on_both!(self, |list| list.truncate(pick(a, 2 * len))),
                    Op::ReplaceRange | Op::Patch => {
                        // A patch is small enough to stay within a block, as often as not.
                        let most = |n| if matches!(op, Op::Patch) { pick(n, 3) } else { 99_999 };
                        let span = span.start..span.end.min(span.start + most(a / 7));
                        let batch = batch.take(most(b / 7));
                        let mut model = Vec::from(mem::take(&mut self.std));
                        let old = self.ours.replace_range(span.clone(), batch.clone().collect());
                        old.validate();
                        assert!(old.into_iter().eq(model.splice(span, batch)));
                        self.std = model.into();
                    }
                    Op::RemoveRange => assert!(self
                        .ours
                        .remove_range(span.clone())
                        .into_iter()
                        .eq(self.std.drain(span))),
                    Op::Retain => {
                        on_both!(self, |list| list.retain(|other| (other ^ item) % 3 > 0))
                    }
                    Op::Clear if a % 4 == 0 => on_both!(self, |list| list.clear()),
                    Op::Swap | Op::Clear => {}
                    Op::SortAndSearch => self.sort_and_search(item),
                    Op::Look => {
                        on_both!(self, |list| (
                            list.get(index),
                            list.front(),
                            list.back(),
                            list.contains(&item)
                        ));
                        on_both!(self, |list| (
                            list.len(),
                            list.is_empty(),
                            (index < len).then(|| list[index])
                        ));
                    }
                    Op::Iterate => {
                        on_both!(self, |list| (
                            tour(list.iter(), a),
                            tour(list.range(span.clone()), b)
                        ));
                        on_both!(self, |list| tour(list.clone().into_iter(), a));
                    }
                    Op::Compare => on_both!(self, |list| {
                        let (other, list) =
                            (like(list, list.range(..index).copied().chain([item])), &*list);
                        (*list == other, list.cmp(&other), list)
                    }),
                    Op::Change => self.change(a, b),
                }
            }

            fn verify(&self) {
                self.ours.validate();
                assert!(self.ours.iter().eq(&self.std));
            }
        }

        impl Lists<$List> {
            /// Sorts by hundreds, so that items tie and can still be told apart.
            fn sort_and_search(&mut self, item: u64) {
                let Self { ours, std } = self;
                let hundreds = |item: &u64| item / 100;
                std.make_contiguous().sort_by_key(|other| other % 7);
                ours.sort_by_key(|other| other % 7);
                assert!(ours.iter().eq(&*std));
                std.make_contiguous().sort_unstable();
                ours.sort();

                let read = |found: Result<usize, usize>| found.map(|index| hundreds(&std[index]));
                assert_eq!(read(ours.binary_search(&item)), read(std.binary_search(&item)));
                assert_eq!(
                    read(ours.binary_search_by_key(&(item / 100), hundreds)),
                    read(std.binary_search_by_key(&(item / 100), hundreds))
                );
                let past = std.partition_point(|other| other / 100 <= item / 100);
                assert_eq!(ours.partition_point(|other| other / 100 <= item / 100), past);
                assert_eq!(ours.insert_sorted_by(item, |a, b| hundreds(a).cmp(&hundreds(b))), past);
                std.insert(past, item);
            }
        }

        #[test]
        fn $test() {
            run::<Lists<$List>>();
        }
    };
}

machine!(a_list_matches_a_vec_deque, RankList<u64>);
machine!(a_summary_list_matches_a_vec_deque, Summarised);
