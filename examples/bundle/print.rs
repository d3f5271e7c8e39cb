//! Tokens to text, with few more spaces than the compiler needs.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

use crate::paths::{is_mark, is_word};

/// A line ends at the first `;` or `}` after this many bytes.
const WIDTH: usize = 240;

/// Attributes that change nothing in a program that works.
const UNNEEDED: [&str; 4] = ["diagnostic", "doc", "must_use", "track_caller"];

/// The pairs of marks that mean something else together.
const OPERATORS: &str = " != %= && &= *= */ += -= -> .. .= /* // /= :: <- << <= == => >= ^= |= || ";

/// `root` is the path that `crate` is to stand for.
pub fn compact(tokens: TokenStream, root: &str) -> String {
    let mut text = String::new();
    write(tokens, root, &mut text);
    text.trim_end().to_owned()
}

fn is_unneeded(attribute: Option<&TokenTree>) -> bool {
    let Some(TokenTree::Group(group)) = attribute else { return false };
    let words = Vec::from_iter(group.stream().into_iter().map(|word| word.to_string()));
    // Within one crate a plain `inline` gains nothing, but `inline(always)` saves a third of the time.
    words == ["inline"] || words.first().is_some_and(|name| UNNEEDED.contains(&&**name))
}

/// Whether these start with `pub(...)`, where a plain `pub` does as well. An import is left alone,
/// because that of a macro cannot be public.
fn is_needless_restriction(
    token: &TokenTree,
    rest: &(impl Iterator<Item = TokenTree> + Clone),
) -> bool {
    is_word(token, "pub") && {
        let mut rest = rest.clone();
        matches!(rest.next(), Some(TokenTree::Group(_)))
            && rest.next().is_some_and(|next| !is_word(&next, "use"))
    }
}

/// Whether two tokens would read as one if they touched.
fn would_join(left: &TokenTree, right: &TokenTree) -> bool {
    match (left, right) {
        (TokenTree::Group(_), _) | (_, TokenTree::Group(_)) => false,
        (TokenTree::Punct(left), TokenTree::Punct(right)) => {
            left.spacing() == Spacing::Alone && OPERATORS.contains(&format!(" {left}{right} "))
        }
        (TokenTree::Punct(_), _) => false,
        (_, TokenTree::Punct(right)) => "#'".contains(right.as_char()),
        _ => true,
    }
}

fn write(tokens: TokenStream, root: &str, text: &mut String) {
    let (mut tokens, mut previous) = (tokens.into_iter().peekable(), None);
    while let Some(token) = tokens.next() {
        if is_mark(&token, '#') && is_unneeded(tokens.peek()) {
            tokens.next();
            continue;
        } else if is_needless_restriction(&token, &tokens) {
            tokens.next();
        }
        if previous.is_some_and(|previous| would_join(&previous, &token)) {
            text.push(' ');
        }
        match &token {
            TokenTree::Group(group) => {
                let [open, close] = match group.delimiter() {
                    Delimiter::Parenthesis => ['(', ')'],
                    Delimiter::Brace => ['{', '}'],
                    Delimiter::Bracket => ['[', ']'],
                    Delimiter::None => [' ', ' '],
                };
                // A comma is idle at the end of a `where` clause, and at the end of a block.
                let add = |mark, text: &mut String| {
                    if open == '{' && text.ends_with(',') {
                        text.pop();
                    }
                    text.push(mark);
                };
                add(open, text);
                write(group.stream(), root, text);
                add(close, text);
            }
            // With nothing after it, it is the one in `pub(crate)`.
            TokenTree::Ident(word) if word == "crate" && tokens.peek().is_some() => {
                text.push_str(root)
            }
            _ => text.push_str(&token.to_string()),
        }
        if text.ends_with([';', '}'])
            && text.rsplit('\n').next().is_some_and(|line| line.len() > WIDTH)
        {
            text.push('\n');
        }
        previous = Some(token);
    }
}
