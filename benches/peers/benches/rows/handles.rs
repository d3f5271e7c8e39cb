//! `HandleList` beside a treap with parent links.

use fastrand::Rng;
use peers::traces::{self, Patch, Trace};
use ranktreap::handle_list::{Handle, HandleList};

use super::linked::Linked;
use super::{data, Contender, Lap, Row};

const CALLS: usize = 50_000;

trait List: Default + 'static {
    const NAME: &'static str;
    type Handle: Copy;

    fn add(&mut self, index: usize, item: u32) -> Self::Handle;
    fn take(&mut self, index: usize) -> u32;
    fn place(&self, handle: Self::Handle) -> usize;
    fn move_to_front(&mut self, handle: Self::Handle) -> usize;
}

impl List for HandleList<u32> {
    const NAME: &'static str = "ranktreap";
    type Handle = Handle;

    fn add(&mut self, index: usize, item: u32) -> Handle {
        self.insert(index, item)
    }
    fn take(&mut self, index: usize) -> u32 {
        self.remove(self.handle_at(index).unwrap()).unwrap()
    }
    fn place(&self, handle: Handle) -> usize {
        self.index_of(handle).unwrap()
    }
    fn move_to_front(&mut self, handle: Handle) -> usize {
        self.move_to(handle, 0).unwrap()
    }
}

impl List for Linked {
    const NAME: &'static str = "parent links";
    type Handle = u32;

    fn add(&mut self, index: usize, item: u32) -> u32 {
        self.insert(index, item)
    }
    fn take(&mut self, index: usize) -> u32 {
        self.remove(self.node_at(index)).1
    }
    fn place(&self, node: u32) -> usize {
        self.index_of(node)
    }
    /// The insert takes the node that has just been freed, so the handle stays good.
    fn move_to_front(&mut self, node: u32) -> usize {
        let (index, item) = self.remove(node);
        self.insert(0, item);
        index
    }
}

pub fn rows() -> Vec<Row> {
    macro_rules! row {
        ($name:expr, $count:expr, $make:ident($input:expr)) => {
            Row::new("handles", $name, $count, move || {
                vec![$make::<HandleList<u32>>($input), $make::<Linked>($input)]
            })
        };
    }
    let typing = |trace: &'static Trace| row!(&trace.name, trace.edits(), typing(trace));
    let mut rows = Vec::from_iter(traces::all().iter().map(typing));
    for n in [10_000, 1_000_000] {
        let name = |task| format!("{task}, {}", data::label(n));
        rows.extend([
            row!(name("random insert"), n, random_insert(n)),
            row!(name("index_of"), CALLS, index_of(n)),
            row!(name("move to the front"), CALLS, move_to_front(n)),
        ]);
    }
    rows.push(row!("insert in the middle, 100k", 100_000, middle_insert(100_000)));
    rows
}

/// Asks where each new character is.
fn typing<L: List>(trace: &'static Trace) -> Contender {
    Contender::new(L::NAME, move || {
        let mut list = L::default();
        let lap = Lap::over(&trace.patches, |Patch(at, deleted, text)| {
            (0..*deleted).for_each(|_| _ = list.take(*at));
            let places = text.bytes().zip(*at..).map(|(byte, at)| {
                let handle = list.add(at, byte.into());
                list.place(handle) as u64
            });
            places.sum()
        });
        trace.check((0..trace.end.len()).map(|_| list.take(0) as u8));
        lap
    })
}

fn grown<L: List>(n: usize) -> (L, Vec<L::Handle>) {
    let (mut list, mut rng) = (L::default(), Rng::with_seed(0));
    let handles = Vec::from_iter((0..n).map(|len| list.add(rng.usize(..=len), 0)));
    (list, handles)
}

fn random_insert<L: List>(n: usize) -> Contender {
    Contender::new(L::NAME, move || {
        let mut kept = None;
        Lap::of(|| {
            let (list, handles) = kept.insert(grown::<L>(n));
            list.place(handles[0]) as u64
        })
    })
}

fn middle_insert<L: List>(n: usize) -> Contender {
    Contender::new(L::NAME, move || {
        let mut list = L::default();
        Lap::of(|| {
            let first = list.add(0, 0);
            (1..n).for_each(|len| _ = list.add(len / 2, 0));
            list.place(first) as u64
        })
    })
}

fn on_random_handles<L: List>(
    n: usize,
    call: impl Fn(&mut L, L::Handle) -> usize + 'static,
) -> Contender {
    let ((mut list, handles), mut rng) = (grown::<L>(n), Rng::with_seed(1));
    Contender::new(L::NAME, move || {
        let picked = Vec::from_iter((0..CALLS).map(|_| handles[rng.usize(..n)]));
        Lap::over(picked, |handle| call(&mut list, handle) as u64)
    })
}

fn index_of<L: List>(n: usize) -> Contender {
    on_random_handles(n, |list: &mut L, handle| list.place(handle))
}

fn move_to_front<L: List>(n: usize) -> Contender {
    on_random_handles(n, L::move_to_front)
}
