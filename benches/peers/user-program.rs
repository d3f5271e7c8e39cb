// The program that `benches/compile.rs` builds, after a line that says what `Map` is: ten kinds of
// map, with a dozen common calls on each.

use std::hint::black_box;

macro_rules! exercise {
    ($($name:ident: $K:ty => $V:ty,)*) => {
        $(fn $name(keys: Vec<$K>, value: $V) -> usize {
            let mut map: Map<$K, $V> = keys.iter().map(|key| (key.clone(), value.clone())).collect();
            let mut count = 0;
            for key in &keys {
                count += usize::from(map.insert(key.clone(), value.clone()).is_some());
                black_box(map.get(key));
                black_box(map.get_mut(key));
                count += usize::from(map.contains_key(key));
                black_box(map.entry(key.clone()).or_insert_with(|| value.clone()));
                black_box(map.range(key.clone()..).next());
                black_box(map.remove(key));
            }
            for entry in &map {
                black_box(entry);
            }
            for stored in map.values_mut() {
                black_box(stored);
            }
            black_box(map.pop_first());
            count + black_box(map.clone()).len()
        })*

        fn main() {
            println!("{}", 0 $(+ $name(black_box(Vec::new()), Default::default()))*);
        }
    };
}

exercise! {
    counts: u64 => u64,
    names: u32 => String,
    words: String => usize,
    settings: String => String,
    groups: String => Vec<u32>,
    cells: (i32, i32) => char,
    blobs: Vec<u8> => bool,
    samples: i64 => f64,
    records: u64 => [u64; 8],
    people: usize => (String, String, u32),
}
