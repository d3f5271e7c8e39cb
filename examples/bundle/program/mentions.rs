//! The paths in a stream of tokens.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use syn::ext::IdentExt;

/// A path. Each leaf of a `use` list is one, and so is every word on its own.
pub struct Mention {
    pub path: Vec<Ident>,
    pub is_glob: bool,
    /// The name that it is imported as, if it is in a `use`.
    pub binds: Option<String>,
}

/// `prefix` is the path before the `use` list that these tokens are in, if they are in one.
pub fn mentions(tokens: TokenStream, prefix: &[Ident], mut is_import: bool) -> Vec<Mention> {
    use TokenTree::{Group, Ident as Word, Punct};

    let (tokens, mut all) = (Vec::from_iter(tokens), Vec::new());
    let (mut rest, mut path) = (&tokens[..], prefix.to_vec());
    while let [token, after @ ..] = rest {
        rest = after;
        let mut mention = |path: &[Ident], is_glob, binds: Option<&Ident>| {
            let binds = binds.filter(|_| is_import).map(|name| name.unraw().to_string());
            all.push(Mention { path: path.to_vec(), is_glob, binds });
        };
        match token {
            Word(word) if word == "use" => is_import = true,
            Word(word) => {
                path.extend((word != "self").then(|| word.unraw()));
                match after {
                    [Punct(one), Punct(two), more @ ..]
                        if [one, two].map(|it| it.as_char()) == [':'; 2] =>
                    {
                        rest = more;
                        // A path may end here, as it does before a turbofish.
                        mention(&path, false, None);
                        continue;
                    }
                    [Word(word), Word(name), ..] if word == "as" && is_import => {
                        rest = &after[2..];
                        mention(&path, false, Some(name));
                    }
                    _ => mention(&path, false, path.last()),
                }
            }
            Punct(mark) if mark.as_char() == '*' && is_import => mention(&path, true, None),
            // A macro may go on with any word of the program's, so that is as good as a glob.
            Punct(mark) if mark.as_char() == '$' && !path.is_empty() => mention(&path, true, None),
            Punct(mark) if mark.as_char() == ';' => is_import = false,
            Group(list) if is_import && list.delimiter() == Delimiter::Brace => {
                all.extend(mentions(list.stream(), &path, true))
            }
            Group(group) => all.extend(mentions(group.stream(), &[], false)),
            _ => {}
        }
        path = prefix.to_vec();
    }
    all
}
