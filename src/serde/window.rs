//! A rolling window is stored as its size and its samples, oldest first.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::{Error, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{RankList, RollingWindow};

#[derive(Serialize, Deserialize)]
#[serde(rename = "RollingWindow", expecting = "a rolling window: its size and its samples")]
struct WindowForm<Samples> {
    size: usize,
    samples: Samples,
}

impl Serialize for RollingWindow {
    fn serialize<W: Serializer>(&self, writer: W) -> Result<W::Ok, W::Error> {
        let samples = Vec::from_iter(self.iter().map(Sample));
        WindowForm { size: self.size(), samples }.serialize(writer)
    }
}

impl<'de> Deserialize<'de> for RollingWindow {
    fn deserialize<R: Deserializer<'de>>(reader: R) -> Result<Self, R::Error> {
        let WindowForm::<RankList<Sample>> { size, samples } = WindowForm::deserialize(reader)?;
        if size == 0 {
            return Err(Error::custom("a rolling window's size must be at least 1, but it is 0"));
        }
        let mut window = Self::new(size);
        window.extend(samples.into_iter().map(|Sample(sample)| sample));
        Ok(window)
    }
}

/// JSON has no NaN or infinity, so text formats get them as the strings "NaN", "inf" and "-inf".
struct Sample(f64);

impl Serialize for Sample {
    fn serialize<W: Serializer>(&self, writer: W) -> Result<W::Ok, W::Error> {
        if writer.is_human_readable() && !self.0.is_finite() {
            writer.collect_str(&self.0)
        } else {
            writer.serialize_f64(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Sample {
    fn deserialize<R: Deserializer<'de>>(reader: R) -> Result<Self, R::Error> {
        if reader.is_human_readable() {
            reader.deserialize_any(SampleVisitor).map(Self)
        } else {
            f64::deserialize(reader).map(Self)
        }
    }
}

struct SampleVisitor;

impl<'de> Visitor<'de> for SampleVisitor {
    type Value = f64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"a number, "NaN", "inf" or "-inf""#)
    }

    fn visit_f64<E: Error>(self, sample: f64) -> Result<f64, E> {
        Ok(sample)
    }

    fn visit_u64<E: Error>(self, sample: u64) -> Result<f64, E> {
        Ok(sample as f64)
    }

    fn visit_i64<E: Error>(self, sample: i64) -> Result<f64, E> {
        Ok(sample as f64)
    }

    fn visit_str<E: Error>(self, sample: &str) -> Result<f64, E> {
        sample.parse().map_err(|_| E::invalid_value(Unexpected::Str(sample), &self))
    }

    /// If any crate turns on serde_json's `arbitrary_precision`, a fraction comes as a map from this
    /// one key to its digits.
    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<f64, A::Error> {
        match map.next_key::<String>()?.as_deref() {
            Some("$serde_json::private::Number") => self.visit_str(&map.next_value::<String>()?),
            _ => Err(Error::invalid_type(Unexpected::Map, &self)),
        }
    }
}
