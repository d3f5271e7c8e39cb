use ranktreap::shared_map::{Change, SharedMap};
use std::collections::BTreeMap;

fn main() {
    let (mut map, mut model) = (SharedMap::new(), BTreeMap::new());
    for step in 0..40_000u64 {
        let (saved, key) = (map.clone(), step * step % 3001);
        let expected = if step % 3 == 0 {
            assert_eq!(map.remove(&key), model.remove(&key));
            saved.get(&key).map(|old| Change::Removed(&key, old))
        } else {
            assert_eq!(map.insert(key, step), model.insert(key, step));
            Some(saved.get(&key).map_or(Change::Added(&key, &step), |old| Change::Changed(&key, old, &step)))
        };
        assert!(saved.diff(&map).eq(expected));
        assert_eq!(map.kth(map.rank(&key)), model.range(key..).next());
    }
    assert!(map.into_iter().eq(model));
}
