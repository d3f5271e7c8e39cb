mod prelude {
    pub use ranktreap::summary;
}

macro_rules! of_three {
    ($t:ident) => {
        ranktreap::$t::from([3, 1, 2])
    };
}

fn main() {
    assert_eq!(of_three!(RankSet).kth(0), Some(&1));
    assert_eq!(prelude::summary::Sum(2).0, 2);
}
