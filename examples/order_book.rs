//! One side of an order book: the volume up to a price, and the price that fills an order.

use ranktreap::summary::Sum;
use ranktreap::SummaryMap;

fn main() {
    // The quantity on offer at each price.
    let mut asks: SummaryMap<u32, u64, Sum<u64>> =
        [(100, 30), (101, 50), (103, 20), (107, 200)].into();
    asks.update(&101, |quantity| *quantity -= 15);
    asks.insert(102, 40);

    let Sum(volume) = asks.summary(..=102);
    println!("{volume} are on offer at 102 or less");

    for wanted in [120, 1000] {
        match asks.seek(|&Sum(volume)| volume >= wanted) {
            Some((price, _)) => println!("An order for {wanted} fills at {price}"),
            None => println!("An order for {wanted} cannot be filled"),
        }
    }
}
