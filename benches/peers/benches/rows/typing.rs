//! The editing traces: `Rope<u8>` beside the text ropes, and each list's splices beside its own single edits.

use peers::traces::{self, Patch, Trace};
use ranktreap::summary::Max;
use ranktreap::{RankList, Rope, SummaryList};

use super::{Contender, Lap, Row};

pub fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    for trace in traces::all() {
        let patches = trace.patches.len();
        rows.push(Row::new("typing", &trace.name, patches, move || {
            vec![
                replay::<Rope<u8>>("Rope", trace),
                replay::<ropey::Rope>("ropey", trace),
                replay::<crop::Rope>("crop", trace),
            ]
        }));
        let mut row = |list, contenders: fn(&'static Trace) -> Vec<Contender>| {
            let name = format!("{list}, {}", trace.name);
            rows.push(Row::new("patch or edit", name, patches, move || contenders(trace)));
        };
        row("Rope", patch_or_edit::<Rope<u8>>);
        row("RankList", patch_or_edit::<RankList<u8>>);
        row("SummaryList", patch_or_edit::<SummaryList<u8, Max<u8>>>);
    }
    rows
}

trait Text: Default {
    fn patch(&mut self, patch: &Patch);
    fn all(&self) -> impl Iterator<Item = u8>;
}

trait List: Text {
    fn patch_by_bytes(&mut self, patch: &Patch);
}

macro_rules! lists {
    ($($List:ty),*) => {$(
        impl Text for $List {
            fn patch(&mut self, Patch(at, deleted, text): &Patch) {
                self.replace_range(*at..at + deleted, text.bytes().collect());
            }
            fn all(&self) -> impl Iterator<Item = u8> {
                self.iter().map(|byte| *byte)
            }
        }

        impl List for $List {
            fn patch_by_bytes(&mut self, Patch(at, deleted, text): &Patch) {
                (0..*deleted).for_each(|_| _ = self.remove(*at));
                text.bytes().zip(*at..).for_each(|(byte, at)| self.insert(at, byte));
            }
        }
    )*};
}

lists!(Rope<u8>, RankList<u8>, SummaryList<u8, Max<u8>>);

impl Text for ropey::Rope {
    fn patch(&mut self, Patch(at, deleted, text): &Patch) {
        if *deleted > 0 {
            self.remove(*at..at + deleted);
        }
        if !text.is_empty() {
            self.insert(*at, text);
        }
    }
    fn all(&self) -> impl Iterator<Item = u8> {
        self.bytes()
    }
}

impl Text for crop::Rope {
    fn patch(&mut self, Patch(at, deleted, text): &Patch) {
        self.replace(*at..at + deleted, text);
    }
    fn all(&self) -> impl Iterator<Item = u8> {
        self.bytes()
    }
}

fn lap<T: Text>(trace: &Trace, patch: impl Fn(&mut T, &Patch)) -> Lap {
    let mut text = T::default();
    let lap = Lap::over(&trace.patches, |each| {
        patch(&mut text, each);
        0
    });
    trace.check(text.all());
    lap
}

fn replay<T: Text>(name: &'static str, trace: &'static Trace) -> Contender {
    Contender::new(name, || lap(trace, T::patch))
}

/// The mean patch, with making its new items and dropping the old, beside the mean insert or removal of
/// one byte. A patch has several bytes, so the second lap is scaled to as many edits as there are patches.
fn patch_or_edit<L: List>(trace: &'static Trace) -> Vec<Contender> {
    let share = trace.patches.len() as f64 / trace.edits() as f64;
    let edits = move || {
        let lap = lap(trace, L::patch_by_bytes);
        Lap { time: lap.time.mul_f64(share), ..lap }
    };
    vec![replay::<L>("one patch", trace), Contender::new("one edit", edits)]
}
