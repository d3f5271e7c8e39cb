//! The random numbers that keep the trees balanced.
//!
//! All trees draw on one unpredictable stream. If each had a stream of its own with a fixed seed,
//! separately built trees would hold equal priorities, and joining them would make a list.

/// Draws the next number, by the SplitMix64 generator.
#[inline]
pub(crate) fn draw() -> u64 {
    let bits = stream::advance().wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// A counter for each thread, which starts where the operating system's randomness says.
#[cfg(feature = "std")]
pub(crate) mod stream {
    use std::cell::Cell;
    use std::hash::{BuildHasher, RandomState};

    std::thread_local! {
        pub static COUNTER: Cell<u64> = Cell::new(RandomState::new().hash_one(()));
    }

    #[inline]
    pub(super) fn advance() -> u64 {
        COUNTER.replace(COUNTER.get().wrapping_add(1))
    }
}

/// One counter for the process, offset by its own address: the only randomness that `core` has.
#[cfg(not(feature = "std"))]
mod stream {
    use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    static COUNTER: AtomicUsize = AtomicUsize::new(0);

    #[inline]
    pub(super) fn advance() -> u64 {
        #[cfg(target_has_atomic = "ptr")]
        let count = COUNTER.fetch_add(1, Relaxed);
        // Small processors can only load and store. A race there repeats a number, harmlessly.
        #[cfg(not(target_has_atomic = "ptr"))]
        let count = {
            let count = COUNTER.load(Relaxed);
            COUNTER.store(count.wrapping_add(1), Relaxed);
            count
        };
        let address = (&raw const COUNTER).addr() as u64;
        address.rotate_left(32).wrapping_add(count as u64)
    }
}

#[cfg(all(test, feature = "std"))]
mod tests {
    use super::*;

    #[test]
    fn the_numbers_are_those_of_splitmix64() {
        stream::COUNTER.set(1);
        assert_eq!([draw(), draw()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
    }

    #[test]
    fn each_thread_has_numbers_of_its_own() {
        let [first, second] = [(); 2].map(|()| std::thread::spawn(draw).join().unwrap());
        assert_ne!(first, second);
    }
}
