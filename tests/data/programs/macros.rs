//! Macros that have the names of the library's and of std's, and that name the crate.
#![deny(unused)]

macro_rules! open {
    () => {
        ranktreap::RankMap::from([(1, 2)])
    };
}

macro_rules! iterator {
    ($map:expr) => {
        $map.into_iter()
    };
}

macro_rules! assert {
    ($a:expr => $b:expr) => {
        assert_eq!($a, $b)
    };
}

mod map {
    pub fn first() -> Option<(u8, u8)> {
        iterator!(open!()).next()
    }
}

fn main() {
    assert!(map::first() => Some((1, 2)));
}
