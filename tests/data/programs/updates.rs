// It names the updates and no rope.
use ranktreap::summary::{Max, Sum};
use ranktreap::update::{Add, Assign, Update};

fn main() {
    assert_eq!(Add(2).apply_to_summary(&(Sum(10), Max(Some(7))), 3), (Sum(16), Max(Some(9))));
    assert_eq!(Assign(2).apply_to_summary(&Sum(10), 3), Sum(6));
}
