// `Add` on another crate's decimal, here that of rust_decimal.

use ranktreap::summary::{Min, Sum};
use ranktreap::update::{Add, Exact};
use ranktreap::Rope;
use rust_decimal::Decimal;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Money(pub Decimal);

impl std::ops::Add for Money {
    type Output = Self;

    /// A `Decimal` that runs out of digits drops some places. That would not be exact, so it is refused.
    fn add(self, other: Self) -> Self {
        let [a, b] = [self.0, other.0].map(|term| term.normalize());
        let sum = a.checked_add(b).filter(|sum| sum.scale() >= a.scale().max(b.scale()));
        Self(sum.expect("a sum of money has at most 28 digits"))
    }
}

impl Exact for Money {}

pub type Balances = Rope<Money, (Sum<Money>, Min<Money>), Add<Money>>;

fn main() {
    let cents = |cents| Money(Decimal::new(cents, 2));
    let mut balances = Balances::from([cents(10); 1000]);
    balances.apply(..500, Add(cents(20)));
    balances.apply(.., Add(cents(-5)));
    assert_eq!(balances.total(), (Sum(cents(15_000)), Min(Some(cents(5)))));
}
