//! One side of an order book: the volume up to a price, and the price that fills an order.

use ranktreap::summary::Sum;
use ranktreap::SummaryMap;

fn main() {
    // The quantity on offer at each price.
    let mut asks = SummaryMap::<u32, u64, Sum<u64>>::new();
    for (price, more) in [(101, 20), (100, 30), (107, 200), (101, 15), (103, 20), (102, 40)] {
        asks.update_or_insert(price, more, |quantity| {
            *quantity = quantity.checked_add(more).expect("a quantity fits a u64");
        });
    }

    let Sum(volume) = asks.summary(..=102);
    println!("{volume} are on offer at 102 or less");

    for wanted in [120, 1000] {
        match asks.seek_full(|&Sum(volume)| volume >= wanted) {
            Some((levels, Sum(cheaper), price, _)) => {
                let rest = wanted - cheaper;
                println!(
                    "An order for {wanted} clears {levels} prices and takes {rest} at {price}"
                );
            }
            None => println!("An order for {wanted} cannot be filled"),
        }
    }
}
