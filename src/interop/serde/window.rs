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
    #[serde(deserialize_with = "read_size")]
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

/// A size beyond `usize` means "keep them all", as `usize::MAX` did where it was written. It may come
/// from a wider machine, or by way of JavaScript, which rounds it up.
fn read_size<'de, R: Deserializer<'de>>(reader: R) -> Result<usize, R::Error> {
    if reader.is_human_readable() {
        reader.deserialize_any(SizeVisitor)
    } else {
        reader.deserialize_u64(SizeVisitor)
    }
}

struct SizeVisitor;

impl<'de> Visitor<'de> for SizeVisitor {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a window's size, which is a whole number")
    }

    fn visit_u128<E: Error>(self, size: u128) -> Result<usize, E> {
        Ok(size.try_into().unwrap_or(usize::MAX))
    }

    fn visit_u64<E: Error>(self, size: u64) -> Result<usize, E> {
        self.visit_u128(size.into())
    }

    fn visit_i64<E: Error>(self, size: i64) -> Result<usize, E> {
        let size =
            size.try_into().map_err(|_| E::invalid_value(Unexpected::Signed(size), &self))?;
        self.visit_u64(size)
    }

    fn visit_f64<E: Error>(self, size: f64) -> Result<usize, E> {
        let is_beyond = size >= usize::MAX as f64;
        is_beyond
            .then_some(usize::MAX)
            .ok_or_else(|| E::invalid_type(Unexpected::Float(size), &self))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<usize, A::Error> {
        visit_digits(self, map)
    }
}

/// If any crate turns on serde_json's `arbitrary_precision`, a number that is not a plain integer comes
/// as a map from this one key to its digits.
fn visit_digits<'de, V: Visitor<'de>, A: MapAccess<'de>>(
    visitor: V,
    mut map: A,
) -> Result<V::Value, A::Error> {
    match map.next_key::<String>()?.as_deref() {
        Some("$serde_json::private::Number") => {
            visitor.visit_f64(map.next_value::<String>()?.parse().map_err(Error::custom)?)
        }
        _ => Err(Error::invalid_type(Unexpected::Map, &visitor)),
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

    fn visit_u128<E: Error>(self, sample: u128) -> Result<f64, E> {
        Ok(sample as f64)
    }

    fn visit_i128<E: Error>(self, sample: i128) -> Result<f64, E> {
        Ok(sample as f64)
    }

    fn visit_str<E: Error>(self, sample: &str) -> Result<f64, E> {
        sample.parse().map_err(|_| E::invalid_value(Unexpected::Str(sample), &self))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<f64, A::Error> {
        visit_digits(self, map)
    }
}
