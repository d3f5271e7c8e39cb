//! What lets a search of either tree go on from where it stopped.

/// A stack that remembers only its last `N` steps. A search that runs out of them starts from the
/// root again.
///
/// Unlike a `SmallVec`, it has no destructor and is covariant. So an iterator that holds one borrows
/// its collection only until its last use.
#[derive(Clone)]
pub(crate) struct Trail<Step, const N: usize> {
    steps: [Option<Step>; N],
    last: usize,
}

impl<Step, const N: usize> Trail<Step, N> {
    pub fn new() -> Self {
        Self { steps: [const { None }; N], last: 0 }
    }

    pub fn push(&mut self, step: Step) {
        self.last = self.last.wrapping_add(1);
        self.steps[self.last % N] = Some(step);
    }

    pub fn pop(&mut self) -> Option<Step> {
        const { assert!(N.is_power_of_two(), "the index wraps round") };
        let step = self.steps[self.last % N].take();
        self.last = self.last.wrapping_sub(1);
        step
    }
}
