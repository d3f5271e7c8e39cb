//! The stored forms. Users' files look like these fixtures, so the fixtures must never change.
#![cfg(all(feature = "serde", feature = "std"))]

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;

use ranktreap::summary::Sum;
use ranktreap::update::Add;
use ranktreap::{
    Bebilith, HandleList, Leaderboard, RankList, RankMap, RankMultiset, RankSet, RollingWindow,
    Rope, SharedMap, SharedSet, SummaryList, SummaryMap, Swarm,
};
use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Checks a value against its JSON fixture, which pins names, and its postcard bytes, which pin
/// the order and the types of fields. Returns what the fixture loads as.
#[track_caller]
fn pin<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    value: T,
    name: &str,
    bytes: &[u8],
) -> T {
    let json = std::fs::read_to_string(format!("tests/data/forms/{name}.json")).unwrap();
    assert_eq!(serde_json::to_string(&value).unwrap(), json.trim_end());
    assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
    assert_eq!(postcard::from_bytes::<T>(bytes).unwrap(), value);
    let loaded = serde_json::from_str(&json).unwrap();
    assert_eq!(loaded, value);
    loaded
}

#[test]
fn sets_and_maps_have_the_forms_of_stds() {
    let (items, bytes) = ([20, -3, 1], [3, 5, 2, 40]);
    pin(RankSet::from(items), "set", &bytes);
    pin(SharedSet::from(items), "shared_set", &bytes);
    pin(BTreeSet::from(items), "shared_set", &bytes);
    pin(BTreeSet::from(items), "set", &bytes);

    let (entries, bytes) =
        ([("bee".to_owned(), 4u8), ("ant".to_owned(), 6)], b"\x02\x03ant\x06\x03bee\x04");
    pin(RankMap::from(entries.clone()), "map", bytes);
    pin(SharedMap::from(entries.clone()), "shared_map", bytes);
    pin(BTreeMap::from(entries), "map", bytes);
}

#[test]
fn a_multiset_is_a_sequence_with_repeats() {
    pin(RankMultiset::from(['b', 'a', 'b']), "multiset", b"\x03\x01a\x01b\x01b");
}

#[test]
fn a_list_has_the_form_of_a_vec() {
    let (items, bytes) = ([20u8, 3, 20, 1], [4, 20, 3, 20, 1]);
    pin(Vec::from(items), "list", &bytes);
    pin(RankList::from(items), "list", &bytes);
    pin(HandleList::<_>::from(items), "list", &bytes);
    assert_eq!(pin(SummaryList::<_, Sum<u8>>::from(items), "list", &bytes).summary(..), Sum(44));
}

#[test]
fn a_rope_is_a_sequence_of_its_items_as_they_read() {
    let mut rope = Rope::<u8, Sum<u8>, Add<u8>>::from([20, 1, 3, 20]);
    rope.reverse(..);
    rope.apply(.., Add(1));
    assert_eq!(pin(rope, "rope", &[4, 21, 4, 2, 21]).summary(..), Sum(48));
}

#[test]
fn a_summary_map_is_a_plain_map() {
    let map = SummaryMap::<u8, u8, Sum<u8>>::from([(1, 10), (2, 5)]);
    assert_eq!(pin(map, "summary_map", &[2, 1, 10, 2, 5]).summary_by_rank(..), Sum(15));
}

#[test]
fn a_leaderboard_keeps_the_order_of_ties() {
    let board = Leaderboard::from_iter(
        [("yak", 7u8), ("elk", 7), ("owl", 9)].map(|(id, score)| (id.to_owned(), score)),
    );
    let mut loaded = pin(board, "leaderboard", b"\x03\x03owl\x09\x03yak\x07\x03elk\x07");
    loaded.set_score("ant".to_owned(), 7);
    assert_eq!(["yak", "elk", "ant"].map(|id| loaded.rank(id)), [1, 2, 3].map(Some));
}

#[test]
fn a_struct_derives_default_and_deserialize_for_a_board_with_any_hasher() {
    #[derive(Default, Deserialize)]
    struct Game {
        board: Leaderboard<u8, u8, std::hash::BuildHasherDefault<std::hash::DefaultHasher>>,
    }
    assert!(Game::default().board.is_empty());
    let game: Game = serde_json::from_str(r#"{"board": [[1, 7], [2, 9], [3, 7]]}"#).unwrap();
    assert_eq!([1, 2, 3].map(|id| game.board.rank(&id)), [1, 0, 2].map(Some));
}

#[test]
fn a_window_is_its_size_and_its_samples_even_those_that_json_lacks() {
    /// A window has no `==`, because of NaN.
    #[derive(Serialize, Deserialize, Debug)]
    #[serde(transparent)]
    struct ByText(RollingWindow);

    impl PartialEq for ByText {
        fn eq(&self, other: &Self) -> bool {
            format!("{self:?}") == format!("{other:?}")
        }
    }

    let samples = [1.5, f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -0.0];
    let mut window = RollingWindow::new(6);
    window.extend(samples);
    let bytes = [&[6, 5], samples.map(f64::to_le_bytes).as_flattened()].concat();
    assert_eq!(pin(ByText(window), "rolling", &bytes).0.median(), Some(0.75));
}

#[test]
fn a_window_loads_as_pushing_would_or_says_what_is_wrong() {
    let load = serde_json::from_str::<RollingWindow>;
    assert!(load(r#"{"samples": [9, 8, -7, 6.5], "size": 2}"#).unwrap().iter().eq([-7.0, 6.5]));
    for (json, expected) in [
        (r#"{"size": 0, "samples": []}"#, "size must be at least 1"),
        (r#"{"size": 1, "samples": ["high"]}"#, r#"expected a number, "NaN", "inf" or "-inf""#),
        (r#"{"size": 1, "samples": [{"low": "1"}]}"#, "invalid type: map, expected a number"),
        (r#"{"size": -1, "samples": []}"#, "expected a window's size"),
        (r#"{"size": 2.5, "samples": []}"#, "expected a window's size"),
        (r#"{"size": 1}"#, "missing field `samples`"),
        ("7", "expected a rolling window"),
    ] {
        let message = load(json).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_window_loads_numbers_of_any_size_from_text_and_from_a_value() {
    let all = ["18446744073709551615", "18446744073709552000", "1.8446744073709552e19", "1e40"];
    for (text, size) in all.map(|text| (text, usize::MAX)).into_iter().chain([("3", 3)]) {
        let samples = "[100000000000000000000, -100000000000000000000, 0.5]";
        let json = format!(r#"{{"size": {text}, "samples": {samples}}}"#);
        let by_value = serde_json::from_value(serde_json::from_str(&json).unwrap());
        for window in [serde_json::from_str::<RollingWindow>(&json), by_value].map(Result::unwrap) {
            assert_eq!((window.size(), Vec::from_iter(&window)), (size, vec![1e20, -1e20, 0.5]));
        }
    }
    let widest = postcard::to_allocvec(&(u64::MAX, &[0.5f64][..])).unwrap();
    assert_eq!(postcard::from_bytes::<RollingWindow>(&widest).unwrap().size(), usize::MAX);
}

#[test]
fn a_swarm_is_its_pace_and_a_map() {
    let bebiliths = [(90, 1), (1, 90)].map(|(venom, claw)| Bebilith { speed: 7, venom, claw });
    let loaded = pin(Swarm::numbered(5, bebiliths), "swarm", &[5, 2, 1, 7, 90, 1, 2, 7, 1, 90]);
    assert_eq!((loaded.kth(0), loaded.kth_at_pace(8, 0)), (Some(2), Some(1)));
}

#[test]
fn a_swarm_loads_inside_a_flattened_struct_or_any_enum() {
    #[derive(Serialize, Deserialize, PartialEq, Debug)]
    struct Flat {
        level: u8,
        #[serde(flatten)]
        swarm: Swarm,
    }
    #[derive(Serialize, Deserialize, PartialEq, Debug)]
    #[serde(tag = "kind")]
    enum Tagged {
        Fight { swarm: Swarm },
    }
    #[derive(Serialize, Deserialize, PartialEq, Debug)]
    #[serde(untagged)]
    enum Untagged {
        Count(u8),
        Fight(Swarm),
    }
    fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
        let json = serde_json::to_string(&value).unwrap();
        assert_eq!(serde_json::from_str::<T>(&json).unwrap(), value);
        assert_eq!(serde_json::from_value::<T>(json.parse().unwrap()).unwrap(), value);
    }
    let mut swarm = Swarm::new(5);
    swarm.extend([0, 1, u32::MAX].map(|id| (id, Bebilith { speed: id, venom: 2, claw: 3 })));
    round_trip(Flat { level: 1, swarm: swarm.clone() });
    round_trip(Tagged::Fight { swarm: swarm.clone() });
    round_trip(Untagged::Fight(swarm));
}

#[test]
fn a_bad_swarm_is_an_error_that_names_no_private_type() {
    for (json, expected) in [
        ("7", "expected a swarm"),
        ("[5]", "expected a swarm"),
        (r#"{"pace": 5, "bebiliths": {"-1": 0}}"#, "expected an id from 0 to 4294967295"),
        (r#"{"pace": 5, "bebiliths": {"4294967296": 0}}"#, "expected an id from 0 to 4294967295"),
    ] {
        let message = serde_json::from_str::<Swarm>(json).unwrap_err().to_string();
        assert!(message.contains(expected) && !message.contains("Form"), "{message}");
    }
}

#[test]
fn unsorted_and_repeated_input_loads_as_it_does_for_std() {
    let mut rng = fastrand::Rng::with_seed(0);
    let keys = Vec::from_iter((0..3000).chain((0..5000).map(|_| rng.u32(..4000))));
    let json = serde_json::to_string(&keys).unwrap();
    let (ours, std): (RankSet<u32>, BTreeSet<u32>) =
        (serde_json::from_str(&json).unwrap(), serde_json::from_str(&json).unwrap());
    assert!(ours.iter().eq(&std));
    assert!(serde_json::from_str::<SharedSet<u32>>(&json).unwrap().iter().eq(&std));
    assert_eq!(
        serde_json::from_str::<RankMultiset<u32>>(&json).unwrap(),
        keys.into_iter().collect()
    );

    let json = r#"{"b": 1, "a": 2, "b": 3}"#;
    let ours: RankMap<String, u8> = serde_json::from_str(json).unwrap();
    assert!(serde_json::from_str::<SharedMap<String, u8>>(json).unwrap().iter().eq(&ours));
    assert!(ours.into_iter().eq(serde_json::from_str::<BTreeMap<String, u8>>(json).unwrap()));
}

#[test]
fn a_bad_item_is_an_error_that_says_what_was_expected() {
    let error = |json| serde_json::from_str::<RankSet<u8>>(json).unwrap_err().to_string();
    assert!(error("[1, 300, 2]").contains("expected u8"));
    assert!(error("7").contains("expected a sequence"));
    assert!(serde_json::from_str::<RankMap<u8, u8>>("[]")
        .unwrap_err()
        .to_string()
        .contains("expected a map"));
}

/// Yields one item, but claims to hold half of all memory.
struct Boastful<T>(Option<T>);

impl<T> Iterator for Boastful<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.0.take()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = if self.0.is_some() { usize::MAX / 16 } else { 0 };
        (len, Some(len))
    }
}

#[test]
fn a_false_length_costs_no_memory() {
    let usage = allocation_counter::measure(|| {
        let set =
            RankSet::<u64>::deserialize(SeqDeserializer::<_, Error>::new(Boastful(Some(1u64))));
        assert_eq!(set.unwrap().len(), 1);
        let map = RankMap::<u8, u8>::deserialize(MapDeserializer::<_, Error>::new(Boastful(Some(
            (1u8, 2u8),
        ))));
        assert_eq!(map.unwrap().len(), 1);

        let claims_billions = [0xff, 0xff, 0xff, 0xff, 0x0f, 1, 2];
        assert!(postcard::from_bytes::<RankMultiset<u64>>(&claims_billions).is_err());
        assert!(postcard::from_bytes::<SharedMap<u64, u64>>(&claims_billions).is_err());
        assert!(postcard::from_bytes::<SharedSet<u64>>(&claims_billions).is_err());
        assert!(postcard::from_bytes::<HandleList<u64>>(&claims_billions).is_err());
        assert!(postcard::from_bytes::<RankList<u64>>(&claims_billions).is_err());
        assert!(postcard::from_bytes::<Leaderboard<u8, u8>>(&claims_billions).is_err());
        assert!(postcard::from_bytes::<Swarm>(&[&[0], &claims_billions[..]].concat()).is_err());
    });
    assert!(usage.bytes_max < 1000, "{usage:?}");
}
