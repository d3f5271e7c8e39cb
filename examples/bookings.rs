//! The bookings of one room: which overlap a period, and when it is first free for long enough.

use std::ops::Range;

use ranktreap::{Summary, SummaryMap};

/// When some consecutive bookings start and end, and the longest free time between two of them.
#[derive(Clone)]
struct Span {
    start: u32,
    end: u32,
    longest_gap: u32,
}

impl Summary<u32, u32> for Span {
    fn empty() -> Self {
        Self { start: u32::MAX, end: 0, longest_gap: 0 }
    }

    fn of(&start: &u32, &end: &u32) -> Self {
        Self { start, end, longest_gap: 0 }
    }

    fn combine(&self, later: &Self) -> Self {
        let is_either_empty = self.end == 0 || later.end == 0;
        let between = if is_either_empty { 0 } else { later.start - self.end };
        Self {
            start: self.start.min(later.start),
            end: self.end.max(later.end),
            longest_gap: between.max(self.longest_gap).max(later.longest_gap),
        }
    }
}

/// The end of each booking, by its start.
#[derive(Default)]
pub struct Room(SummaryMap<u32, u32, Span>);

impl Room {
    pub fn overlapping(&self, period: Range<u32>) -> impl Iterator<Item = Range<u32>> {
        // An empty period overlaps nothing.
        let end = if period.is_empty() { 0 } else { period.end };
        let found = self.0.filter(..end, move |span| span.end > period.start);
        found.map(|(_rank, &start, &end)| start..end)
    }

    pub fn book(&mut self, period: Range<u32>) -> bool {
        let is_free = !period.is_empty() && self.overlapping(period.clone()).next().is_none();
        is_free && self.0.insert(period.start, period.end).is_none()
    }

    pub fn cancel(&mut self, start: u32) -> bool {
        self.0.remove(&start).is_some()
    }

    /// The first time, from `earliest` on, at which the room is free for `length`, if that fits
    /// before the end of time.
    pub fn first_free(&self, earliest: u32, length: u32) -> Option<u32> {
        let from = earliest.max(self.0.summary(..earliest).end);
        let has_room = |span: &Span| span.start - from >= length || span.longest_gap >= length;
        let in_the_way = match self.0.seek_in(from.., has_room) {
            Some((_rank, before, _start, _end)) => before,
            None => self.0.summary(from..),
        };
        Some(from.max(in_the_way.end)).filter(|start| start.checked_add(length).is_some())
    }
}

fn main() {
    let mut room = Room::default();
    for period in [9..10, 10..12, 13..14, 17..18] {
        assert!(room.book(period));
    }
    assert!(!room.book(11..13));
    assert!(room.overlapping(11..14).eq([10..12, 13..14]));

    assert_eq!(room.first_free(9, 1), Some(12));
    assert_eq!(room.first_free(9, 2), Some(14));
    assert_eq!(room.first_free(11, 4), Some(18));
    assert_eq!(room.first_free(15, 2), Some(15));

    assert!(room.cancel(10));
    println!("Two hours are now free from {} o'clock", room.first_free(9, 2).unwrap());
}
