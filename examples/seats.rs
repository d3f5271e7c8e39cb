//! Seats on a train, booked from one stop to another.

use std::ops::Range;

use ranktreap::summary::Max;
use ranktreap::update::Add;
use ranktreap::Rope;

const SEATS: u32 = 50;

/// How many seats are taken between each stop and the next.
pub struct Train(Rope<u32, Max<u32>, Add<u32>>);

impl Train {
    pub fn new(stretches: usize) -> Self {
        Self(Rope::from(vec![0; stretches]))
    }

    pub fn free_seats(&self, stops: Range<usize>) -> u32 {
        SEATS - self.0.summary(stops).0.unwrap_or(0)
    }

    pub fn book(&mut self, stops: Range<usize>, seats: u32) -> bool {
        let fits = seats <= self.free_seats(stops.clone());
        if fits {
            self.0.apply(stops, Add(seats));
        }
        fits
    }
}

fn main() {
    let mut train = Train::new(8);
    assert!(train.book(0..5, 30));
    assert!(train.book(3..8, 15));
    assert!(!train.book(4..6, 10)); // only 5 are free from stop 4 to stop 5

    println!("{} seats are free from stop 5 to the end", train.free_seats(5..8));
}
