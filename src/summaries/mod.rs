//! The traits that users implement, and the ready-made summaries and updates.

pub mod summary;
pub mod update;
