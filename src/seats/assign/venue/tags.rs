//! Sets of tags, such as `left` and `aisle`, as one bit each.

use super::ids::{Numbering, TagId};
use crate::base::{Error, Result};
use crate::seats::model::Problem;
use index_vec::IndexVec;

const MOST_TAGS: usize = u64::BITS as usize;

/// What a seat has, or what a student needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tags(u64);

impl Tags {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn only(tag: TagId) -> Self {
        Self(1 << tag.index())
    }

    pub(crate) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) fn has(self, tag: TagId) -> bool {
        self.has_all(Self::only(tag))
    }

    pub(crate) fn has_all(self, other: Self) -> bool {
        other.without(self).is_empty()
    }

    pub(crate) fn has_any(self, other: Self) -> bool {
        !self.shared_with(other).is_empty()
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}

/// The tags that matter to a problem: those that are needed, and then those that are only reserved.
pub(crate) struct TagNames<'a>(IndexVec<TagId, &'a str>);

impl<'a> TagNames<'a> {
    pub(super) fn new(problem: &'a Problem) -> Result<Self> {
        let needed = problem.students().iter().flat_map(|student| &student.needs);
        let mut tags = Numbering::new();
        for name in needed.chain(&problem.settings.reserved_tags) {
            let tag: TagId = tags.of(name.as_str());
            if tag.index() >= MOST_TAGS {
                let message = format!("the students have more than {MOST_TAGS} different needs, the limit");
                let hint = "the needs column holds tags such as left or aisle, not free text";
                return Err(Error::too_large(message).with_hint(hint));
            }
        }
        Ok(Self(tags.items))
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = TagId> + use<> {
        super::ids::first(self.0.len())
    }

    pub(crate) fn name(&self, tag: TagId) -> &'a str {
        self.0[tag]
    }

    /// The tags whose names pass `test`.
    pub(super) fn select(&self, test: impl Fn(&str) -> bool) -> Tags {
        self.ids().filter(|&tag| test(self.name(tag))).map(Tags::only).fold(Tags::NONE, Tags::with)
    }

    /// The tags that have these names.
    pub(super) fn named(&self, names: &[String]) -> Tags {
        self.select(|tag| names.iter().any(|name| name == tag))
    }
}
