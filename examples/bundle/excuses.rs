//! Which of the compiler's errors follow from a crate that only the judge has.

use std::collections::HashSet;

use crate::program::{Program, Uses};

/// How rustc has worded its complaint about a crate that it lacks.
const NO_SUCH_CRATE: [&str; 4] =
    ["unlinked crate", "undeclared crate", "missing crate", "can't find crate"];

/// A program, and the names in it that are known to be no other crate's.
pub struct Excuses<'a> {
    pub program: &'a Program,
    pub uses: &'a Uses,
    pub our_modules: Vec<&'a str>,
}

fn headline(error: &str) -> &str {
    error.lines().next().unwrap_or_default()
}

/// The first word that an error quotes.
fn subject(error: &str) -> &str {
    headline(error).split('`').nth(1).and_then(|path| path.split(':').next()).unwrap_or_default()
}

impl Excuses<'_> {
    /// Whether this is about a crate that is not at hand. A forgotten `use` reads much the same, but
    /// then the compiler knows what to import, or else we do.
    fn is_missing_crate(&self, error: &str) -> bool {
        NO_SUCH_CRATE.iter().any(|words| error.contains(words))
            && !error.contains("consider importing")
            && !self.our_modules.contains(&subject(error))
    }

    /// The errors that the missing crates cannot account for.
    pub fn unexcused<'e>(&self, errors: &'e [String]) -> Vec<&'e String> {
        let (missing, others): (Vec<_>, Vec<_>) =
            errors.iter().partition(|error| self.is_missing_crate(error));
        let crates = HashSet::from_iter(missing.iter().map(|error| subject(error)));
        let (mut names, has_glob) = self.program.names_from(&crates);
        let has_any_name = has_glob || missing.iter().any(|error| error.contains("extern crate"));
        let has_traits = has_any_name || names.iter().any(|it| it.starts_with(char::is_uppercase));

        let is_their_macro = |error: &str| has_any_name && error.starts_with("error: cannot find");
        names.extend(others.iter().filter(|it| is_their_macro(it)).map(|it| subject(it).into()));
        let is_on_our_type = |error: &str| {
            self.uses.items.iter().any(|(_, name)| headline(error).contains(&format!("{name}<")))
        };
        let follows = |error: &str| match error.get(6..11) {
            _ if crates.is_empty() => false,
            // A macro of theirs may declare any name that it is given, and a trait adds methods.
            Some("E0425") => self.program.outline.passes_to_macro(subject(error), &names),
            Some("E0599") => has_traits && !is_on_our_type(error),
            _ => is_their_macro(error),
        };
        others.into_iter().filter(|error| !follows(error)).collect()
    }
}
