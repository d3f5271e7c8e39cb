//! A swarm is stored as its pace and a map by id.

use core::fmt;

use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Bebilith, RankMap, Swarm};

/// The keys are derived, so they are not stored.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Swarm", expecting = "a swarm: its pace and its bebiliths")]
struct SwarmForm<Bebiliths> {
    pace: u32,
    bebiliths: Bebiliths,
}

impl Serialize for Swarm {
    fn serialize<W: Serializer>(&self, writer: W) -> Result<W::Ok, W::Error> {
        SwarmForm { pace: self.pace(), bebiliths: &self.bebiliths }.serialize(writer)
    }
}

impl<'de> Deserialize<'de> for Swarm {
    fn deserialize<R: Deserializer<'de>>(reader: R) -> Result<Self, R::Error> {
        let form = SwarmForm::<RankMap<IdKey, Bebilith>>::deserialize(reader)?;
        let bebiliths = form.bebiliths.into_iter().map(|(IdKey(id), bebilith)| (id, bebilith));
        Ok(Self::of(form.pace, bebiliths.collect()))
    }
}

/// An id as a map's key. Text formats write it as a string, and turn it back into a number only if
/// they are asked directly. Inside a flattened struct or a tagged enum they are not.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct IdKey(u32);

impl<'de> Deserialize<'de> for IdKey {
    fn deserialize<R: Deserializer<'de>>(reader: R) -> Result<Self, R::Error> {
        if reader.is_human_readable() {
            reader.deserialize_any(IdVisitor).map(Self)
        } else {
            u32::deserialize(reader).map(Self)
        }
    }
}

struct IdVisitor;

impl Visitor<'_> for IdVisitor {
    type Value = u32;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "an id from 0 to {}", u32::MAX)
    }

    fn visit_u64<E: Error>(self, id: u64) -> Result<u32, E> {
        id.try_into().map_err(|_| E::invalid_value(Unexpected::Unsigned(id), &self))
    }

    fn visit_i64<E: Error>(self, id: i64) -> Result<u32, E> {
        id.try_into().map_err(|_| E::invalid_value(Unexpected::Signed(id), &self))
    }

    fn visit_str<E: Error>(self, id: &str) -> Result<u32, E> {
        id.parse().map_err(|_| E::invalid_value(Unexpected::Str(id), &self))
    }
}
