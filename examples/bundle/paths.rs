//! The names that an item defines and mentions.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::{Attribute, Item};

pub fn attributes(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(it) => &it.attrs,
        Item::Enum(it) => &it.attrs,
        Item::ExternCrate(it) => &it.attrs,
        Item::Fn(it) => &it.attrs,
        Item::Impl(it) => &it.attrs,
        Item::Macro(it) => &it.attrs,
        Item::Mod(it) => &it.attrs,
        Item::Static(it) => &it.attrs,
        Item::Struct(it) => &it.attrs,
        Item::Trait(it) => &it.attrs,
        Item::Type(it) => &it.attrs,
        Item::Use(it) => &it.attrs,
        _ => &[],
    }
}

pub fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(it) if it.as_char() == mark)
}

pub fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(it) if it == word)
}

/// A macro that declares a type is taken to define the first name that it is given. One that is given `impl`s is taken
/// to define their type.
pub fn defined_name(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(it) => &it.ident,
        Item::Enum(it) => &it.ident,
        Item::Fn(it) => &it.sig.ident,
        Item::Static(it) => &it.ident,
        Item::Struct(it) => &it.ident,
        Item::Trait(it) => &it.ident,
        Item::Type(it) => &it.ident,
        Item::Macro(it) if it.ident.is_some() => it.ident.as_ref()?,
        Item::Macro(it) => {
            let words =
                it.mac.tokens.clone().into_iter().filter(|it| matches!(it, TokenTree::Ident(_)));
            let has_impls = words.clone().next().is_some_and(|first| is_word(&first, "impl"));
            return words
                .map(|word| word.to_string())
                .skip_while(|word| has_impls && word != "for")
                .find(|word| word.starts_with(char::is_uppercase));
        }
        _ => return None,
    };
    Some(name.to_string())
}

/// Every series of words with `::` between them, and every word on its own.
pub fn paths(tokens: TokenStream) -> Vec<Vec<String>> {
    let (mut all, mut path, mut colons) = (Vec::new(), Vec::new(), 0);
    for token in tokens {
        match token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => {
                colons += 1;
                continue;
            }
            TokenTree::Ident(word) if word == "self" => {}
            TokenTree::Ident(word) if colons == 2 => path.push(word.to_string()),
            TokenTree::Ident(word) => {
                all.push(std::mem::replace(&mut path, vec![word.to_string()]))
            }
            TokenTree::Group(group) => all.extend(paths(group.stream())),
            _ => all.push(std::mem::take(&mut path)),
        }
        colons = 0;
    }
    all.into_iter().chain([path]).filter(|path| !path.is_empty()).collect()
}

/// The words that may name a method or an associated constant: `.word(`, `Type::word`, and any that
/// is given to a macro that declares items, which may call it.
pub fn members(tokens: TokenStream) -> Vec<String> {
    let tokens = Vec::from_iter(tokens);
    let text = |index: usize| match tokens.get(index) {
        Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Parenthesis => {
            "(".to_owned()
        }
        Some(TokenTree::Group(_)) | None => String::new(),
        Some(token) => token.to_string(),
    };
    let at = |(index, token): (usize, &TokenTree)| {
        let before = |back: usize| text(index.wrapping_sub(back));
        let is_called = before(1) == "." && ["(", ":"].contains(&&*text(index + 1));
        let is_of_a_type = before(1) + &before(2) == "::"
            && before(3).starts_with(|c: char| c.is_uppercase() || c == '>');
        match token {
            TokenTree::Group(group)
                if before(1) == "!" && group.delimiter() == Delimiter::Brace =>
            {
                let words =
                    group.stream().into_iter().filter(|it| matches!(it, TokenTree::Ident(_)));
                words.map(|word| word.to_string()).chain(members(group.stream())).collect()
            }
            TokenTree::Group(group) => members(group.stream()),
            TokenTree::Ident(word) if is_called || is_of_a_type => vec![word.to_string()],
            _ => vec![],
        }
    };
    tokens.iter().enumerate().flat_map(at).collect()
}

/// The first word after each `for`. In an `impl`, that is the type.
pub fn subjects(tokens: TokenStream) -> Vec<String> {
    let words = Vec::from_iter(paths(tokens).into_iter().flatten());
    words.windows(2).filter(|pair| pair[0] == "for").map(|pair| pair[1].clone()).collect()
}
