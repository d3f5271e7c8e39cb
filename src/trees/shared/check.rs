//! The invariant checker.

use super::{Body, Part, Tags, Tree};

impl<T, X: Tags<T>> Tree<T, X> {
    /// Checks what holds even after a panic, and says whether the tree is tidy. `is_right` checks
    /// the tags of a part that is not stale.
    pub(super) fn check_with(&self, is_right: impl Fn(&Part<T, X>) -> bool) -> bool {
        let Some(root) = self.root() else { return self.0.is_none() };
        root.check(root.height(), if root.height() == 0 { 1 } else { 2 }, &is_right);
        !root.tags.is_stale()
    }

    /// How many nodes lie on the way to any item.
    pub fn depth(&self) -> usize {
        self.root().map_or(0, |root| root.height() + 1)
    }

    /// The mean width of a leaf, as a share of the limit.
    pub fn occupancy(&self) -> f64 {
        fn places<T, X: Tags<T>>(part: &Part<T, X>) -> usize {
            match &*part.body {
                Body::Leaf(_) => part.body.limit(),
                Body::Inner(parts) => parts.iter().map(places).sum(),
            }
        }
        self.len() as f64 / self.root().map_or(0, places) as f64
    }
}

impl<T, X: Tags<T>> Part<T, X> {
    fn check(&self, height: usize, least_width: usize, is_right: &impl Fn(&Self) -> bool) {
        let body = &*self.body;
        let is_stale = self.tags.is_stale();
        assert!(self.len > 0 && self.len == body.count(), "a length is wrong");
        assert_eq!(height == 0, matches!(body, Body::Leaf(_)), "the leaves are at several depths");
        if let Body::Inner(parts) = body {
            for part in parts {
                part.check(height - 1, part.body.floor(), is_right);
                assert!(is_stale || !part.tags.is_stale(), "a stale part would never be tidied");
            }
        }
        let width = body.width();
        assert!(is_stale || (least_width..body.limit()).contains(&width), "a node is {width} wide");
        assert!(is_stale || is_right(self), "a tag is wrong");
    }
}
