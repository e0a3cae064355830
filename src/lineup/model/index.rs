//! The numbers of batters, slots and positions, and sets of them.
//!
//! Each fits a byte, since a game is refused unless it has at most [`MOST_BATTERS`]. So the searches' inner loops are
//! spared a check of the range, and a damaged plan with hundreds of batters gets that refusal and not a panic.

use index_vec::{Idx, define_index_type};
use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

/// With fewer, a batter could be due up while still on base.
pub(crate) const FEWEST_BATTERS: usize = 4;
pub(crate) const MOST_BATTERS: usize = 20;

define_index_type! {
    /// A batter, by place in the listed order.
    pub(crate) struct BatterId = u8;
    DISABLE_MAX_INDEX_CHECK = true;
}

define_index_type! {
    /// A place in the batting order. The lead-off bats in slot 0, which users call slot 1.
    pub(crate) struct Slot = u8;
    DISABLE_MAX_INDEX_CHECK = true;
}

define_index_type! {
    /// A place in a cycle of batters, any of whom may lead off.
    pub(crate) struct Position = u8;
    DISABLE_MAX_INDEX_CHECK = true;
}

/// A set of indices below 32, one bit each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Set<I>(u32, PhantomData<I>);

pub(crate) type Batters = Set<BatterId>;
pub(crate) type Slots = Set<Slot>;

impl<I: Idx> Set<I> {
    pub(crate) const EMPTY: Self = Self::from_bits(0);

    #[inline(always)]
    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits, PhantomData)
    }

    #[inline(always)]
    pub(crate) fn bits(self) -> u32 {
        self.0
    }

    /// The indices from 0 up to `end`, which is not among them.
    #[inline(always)]
    pub(crate) fn below(end: usize) -> Self {
        Self::from_bits((1 << end) - 1)
    }

    #[inline(always)]
    pub(crate) fn only(member: I) -> Self {
        Self::from_bits(1 << member.index())
    }

    #[inline(always)]
    pub(crate) fn with(self, member: I) -> Self {
        self | Self::only(member)
    }

    #[inline(always)]
    pub(crate) fn without(self, member: I) -> Self {
        self - Self::only(member)
    }

    #[inline(always)]
    pub(crate) fn contains(self, member: I) -> bool {
        self.0 >> member.index() & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(crate) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The lowest member.
    #[inline(always)]
    pub(crate) fn first(self) -> Option<I> {
        if self.is_empty() { None } else { Some(I::from_usize(self.0.trailing_zeros() as usize)) }
    }

    /// The members, from the lowest.
    #[inline(always)]
    pub(crate) fn iter(self) -> Members<I> {
        Members(self)
    }
}

/// The members of a [`Set`] that are still to come.
pub(crate) struct Members<I>(Set<I>);

impl<I: Idx> Iterator for Members<I> {
    type Item = I;

    #[inline(always)]
    fn next(&mut self) -> Option<I> {
        let first = self.0.first()?;
        let bits = self.0.bits();
        self.0 = Set::from_bits(bits & (bits - 1));
        Some(first)
    }
}

impl<I: Idx> FromIterator<I> for Set<I> {
    fn from_iter<T: IntoIterator<Item = I>>(members: T) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<I: Idx> BitAnd for Set<I> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::from_bits(self.0 & other.0)
    }
}

impl<I: Idx> BitOr for Set<I> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::from_bits(self.0 | other.0)
    }
}

impl<I: Idx> Sub for Set<I> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::from_bits(self.0 & !other.0)
    }
}

impl<I: Idx> BitAndAssign for Set<I> {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        self.0 &= other.0;
    }
}

impl<I: Idx> BitOrAssign for Set<I> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
