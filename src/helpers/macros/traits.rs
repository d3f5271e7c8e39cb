//! The standard traits of a collection.

/// Gives each `impl` its usual methods, from [`usual_methods`].
///
/// A line is an `impl`'s header, but with square brackets round the parameters, since a macro cannot match angle ones.
macro_rules! standard_traits {
    ($(
        $(#[$doc:meta])*
        impl[$($parameters:tt)*] $Trait:ident $(<$Of:ty>)? for $Type:ty $({ $($details:tt)* })?;
    )*) => {$(
        $(#[$doc])*
        impl<$($parameters)*> $Trait $(<$Of>)? for $Type {
            $crate::helpers::macros::usual_methods!($Trait $($Of)? $($($details)*)?);
        }
    )*};
}

/// The methods of a trait, which pass each call on to the field `items` or to a method of the type's own.
macro_rules! usual_methods {
    (Default) => {
        fn default() -> Self {
            Self::new()
        }
    };
    (Clone) => {
        fn clone(&self) -> Self {
            Self { items: self.items.clone() }
        }
    };
    (Debug $shape:ident of self.$iter:ident()) => {
        fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
            f.$shape().entries(self.$iter()).finish()
        }
    };
    (PartialEq) => {
        fn eq(&self, other: &Self) -> bool {
            self.items == other.items
        }
    };
    (Eq) => {};
    (PartialOrd by self.$iter:ident()) => {
        fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
            self.$iter().partial_cmp(other.$iter())
        }
    };
    (Ord by self.$iter:ident()) => {
        fn cmp(&self, other: &Self) -> core::cmp::Ordering {
            self.$iter().cmp(other.$iter())
        }
    };
    (Hash by self.$iter:ident()) => {
        fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
            state.write_usize(self.len());
            for item in self.$iter() {
                item.hash(state);
            }
        }
    };
    (FromIterator $Item:ty) => {
        fn from_iter<I: IntoIterator<Item = $Item>>(items: I) -> Self {
            Self { items: items.into_iter().collect() }
        }
    };
    (From $Items:ty) => {
        fn from(items: $Items) -> Self {
            Self::from_iter(items)
        }
    };
    (Extend $Item:ty) => {
        fn extend<I: IntoIterator<Item = $Item>>(&mut self, new: I) {
            self.items.extend(new);
        }
    };
    (IntoIterator $Iter:ty, of $Item:ty) => {
        type Item = $Item;
        type IntoIter = $Iter;

        fn into_iter(self) -> $Iter {
            IntoIter(self.items.into_iter())
        }
    };
    (IntoIterator $Iter:ty, of $Item:ty, by self.$iter:ident()) => {
        type Item = $Item;
        type IntoIter = $Iter;

        fn into_iter(self) -> $Iter {
            self.$iter()
        }
    };
}

pub(crate) use {standard_traits, usual_methods};
