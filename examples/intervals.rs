//! An interval tree: ranges that may overlap or repeat, each with a payload.

use std::ops::Range;

use ranktreap::{Summary, SummaryMap};

/// The latest end of some intervals.
#[derive(Clone)]
struct LatestEnd(u32);

/// An interval's start, its end, and a number that tells it from others with the same range.
pub type Id = (u32, u32, u64);

impl<Payload> Summary<Id, Payload> for LatestEnd {
    fn empty() -> Self {
        Self(0)
    }

    fn of(&(_start, end, _number): &Id, _: &Payload) -> Self {
        Self(end)
    }

    fn combine(&self, right: &Self) -> Self {
        Self(self.0.max(right.0))
    }
}

pub struct Intervals<Payload> {
    payloads: SummaryMap<Id, Payload, LatestEnd>,
    added: u64,
}

impl<Payload> Default for Intervals<Payload> {
    fn default() -> Self {
        Self { payloads: SummaryMap::new(), added: 0 }
    }
}

impl<Payload> Intervals<Payload> {
    pub fn insert(&mut self, range: Range<u32>, payload: Payload) -> Id {
        self.added += 1;
        let id = (range.start, range.end, self.added);
        self.payloads.insert(id, payload);
        id
    }

    pub fn remove(&mut self, id: Id) -> Option<Payload> {
        self.payloads.remove(&id)
    }

    /// The intervals that have a point in common with `query`, in order. An empty range has no point.
    pub fn overlapping(&self, query: Range<u32>) -> impl Iterator<Item = (Id, &Payload)> {
        let end = if query.is_empty() { 0 } else { query.end };
        // With `move`, the test owns its bound, so the iterator can be returned.
        let hits = self.payloads.filter(..(end, 0, 0), move |latest| latest.0 > query.start);
        hits.map(|(_rank, &id, payload)| (id, payload)).filter(|&((start, end, _), _)| start < end)
    }

    /// A summary may depend on the values, so the map lends none out. Gather the hits, and then update each.
    pub fn change_overlapping(&mut self, query: Range<u32>, mut change: impl FnMut(&mut Payload)) {
        let hits = Vec::from_iter(self.overlapping(query).map(|(id, _)| id));
        for id in hits {
            self.payloads.update(&id, &mut change);
        }
    }
}

fn main() {
    let mut meetings = Intervals::default();
    meetings.insert(9..17, String::from("on call"));
    meetings.insert(10..12, String::from("review"));
    let lunch = meetings.insert(12..13, String::from("lunch"));

    meetings.change_overlapping(11..12, |title| title.push_str(" (fire drill)"));
    assert_eq!(meetings.remove(lunch).as_deref(), Some("lunch"));

    for ((start, end, _), title) in meetings.overlapping(0..24) {
        println!("{start} to {end}: {title}");
    }
}
