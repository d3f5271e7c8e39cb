//! Real keystrokes. We use `rustcode`, `seph-blog1` and `sveltecomponent`, which Joseph Gentle recorded and
//! published under CC BY 4.0 at <https://github.com/josephg/editing-traces>, in `sequential_traces/ascii_only`.
//! That credit and licence cover these three, and not the other traces there.
//!
//! `EDITING_TRACES` names a folder that holds them.

use std::error::Error;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;
use std::sync::LazyLock;

use flate2::read::GzDecoder;
use serde::Deserialize;

/// A position, how many characters to delete there, and the text to insert.
#[derive(Deserialize)]
pub struct Patch(pub usize, pub usize, pub String);

pub struct Trace {
    pub name: String,
    /// These turn an empty text into `end`.
    pub patches: Vec<Patch>,
    pub end: String,
}

impl Trace {
    /// How many characters are deleted or inserted.
    pub fn edits(&self) -> usize {
        self.patches.iter().map(|Patch(_, deleted, text)| deleted + text.len()).sum()
    }

    /// # Panics
    ///
    /// Unless a replay has ended in the published text.
    pub fn check(&self, text: impl Iterator<Item = u8>) {
        assert!(text.eq(self.end.bytes()), "{} does not end in its published text", self.name);
    }
}

/// The traces in the folder that the user names, in order of name. With no folder there are none.
///
/// # Panics
///
/// If the folder or a trace in it cannot be read.
pub fn all() -> &'static [Trace] {
    static ALL: LazyLock<Vec<Trace>> = LazyLock::new(|| {
        let folder = std::env::var_os("EDITING_TRACES");
        let traces = folder.map_or(Vec::new(), |folder| read_folder(folder.as_ref()));
        if traces.is_empty() {
            eprintln!("Skipping the editing traces: set EDITING_TRACES to a folder of *.json.gz.");
        }
        traces
    });
    &ALL
}

fn read_folder(folder: &Path) -> Vec<Trace> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
    let entries = entries.unwrap_or_else(|error| panic!("cannot read {folder:?}: {error}"));
    let mut traces = Vec::from_iter(entries.iter().filter_map(|entry| {
        let (path, name) = (entry.path(), entry.file_name());
        let name = name.to_str()?.strip_suffix(".json.gz")?;
        Some(read(&path, name).unwrap_or_else(|error| panic!("cannot read {path:?}: {error}")))
    }));
    traces.sort_by(|a, b| a.name.cmp(&b.name));
    traces
}

fn read(path: &Path, name: &str) -> Result<Trace, Box<dyn Error>> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Published {
        txns: Vec<Transaction>,
        end_content: String,
    }

    #[derive(Deserialize)]
    struct Transaction {
        patches: Vec<Patch>,
    }

    let file: Published =
        serde_json::from_reader(BufReader::new(GzDecoder::new(File::open(path)?)))?;
    let patches = Vec::from_iter(file.txns.into_iter().flat_map(|txn| txn.patches));
    if !patches.iter().all(|Patch(_, _, text)| text.is_ascii()) {
        return Err("its positions are not bytes; take the copy in `ascii_only`".into());
    }
    Ok(Trace { name: name.into(), patches, end: file.end_content })
}
