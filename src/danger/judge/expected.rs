//! The parts of a task's input, and what they are called.

use std::fmt;

/// A part of the input, with the number of the bebilith or query that it belongs to.
#[derive(Clone, Copy, Debug)]
pub(super) enum Expected {
    Pace,
    Bebiliths,
    Speed(u32),
    Venom(u32),
    Claw(u32),
    Queries,
    Rank(u32),
    End,
}

impl Expected {
    /// The number of the bebilith that this is a figure of.
    pub fn bebilith(self) -> Option<u32> {
        match self {
            Self::Speed(id) | Self::Venom(id) | Self::Claw(id) => Some(id),
            _ => None,
        }
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pace => write!(f, "the group's speed S"),
            Self::Bebiliths => write!(f, "the number of bebiliths N"),
            Self::Speed(id) => write!(f, "the speed of bebilith {id}"),
            Self::Venom(id) => write!(f, "the venom range of bebilith {id}"),
            Self::Claw(id) => write!(f, "the claw sharpness of bebilith {id}"),
            Self::Queries => write!(f, "the number of queries Q"),
            Self::Rank(query) => write!(f, "the rank for query {query}"),
            Self::End => write!(f, "the end of the input"),
        }
    }
}
