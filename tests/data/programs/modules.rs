//! The crate, named from inner modules, under other names, and in macros.
#![forbid(unsafe_code)]

macro_rules! window {
    ($size:expr) => {
        ranktreap::RollingWindow::new($size)
    };
}

mod solution {
    #[allow(unused_imports)]
    use rt::update;
    use ranktreap as rt;

    pub fn median() -> Option<f64> {
        let mut window = window!(2);
        window.extend([1.0, 2.0, 4.0]);
        window.quantile_with(0.5, rt::Interpolation::Lower)
    }
}

fn main() {
    assert_eq!(solution::median(), Some(2.0));
    assert_eq!(vec![1, 3].into_iter().map(|size| ::ranktreap::RollingWindow::new(size).size()).sum::<usize>(), 4);
} // and no newline