//! What is reached by an operator or a raw name, with lints that the library would fail.
#![deny(unused, nonstandard_style)]

use ranktreap::RankSet;

fn main() {
    let (a, b) = (RankSet::from([1, 2]), RankSet::from([2, 3]));
    assert_eq!((&a | &b).r#kth(2), Some(&3));
}

#[cfg(test)]
mod tests;

#[test]
fn uses_what_is_not_bundled() {
    ranktreap::parallel::absent();
}
