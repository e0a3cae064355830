//! Picks the vector instructions at run time, and evens out how they differ.

use fearless_simd::prelude::*;

/// Runs `$body` with `$simd` for `$level`. On x86-64 that is AVX2 or else the SSE2 that every such processor has:
/// each further set is another copy of every kernel to build and test, and AVX-512 gains the searches under a tenth.
macro_rules! vectorized {
    ($level:expr, $simd:ident => $body:expr) => {{
        #[cfg(target_arch = "x86_64")]
        let result = match ($level.as_avx2(), $level.as_sse2()) {
            (Some($simd), _) => fearless_simd::Simd::vectorize($simd, #[inline(always)] || $body),
            (None, Some($simd)) => fearless_simd::Simd::vectorize($simd, #[inline(always)] || $body),
            (None, None) => unreachable!("every x86-64 processor has SSE2"),
        };
        #[cfg(not(target_arch = "x86_64"))]
        let result = fearless_simd::dispatch!($level, $simd => $body);
        result
    }};
}

pub(crate) use vectorized;

/// Whether a vector of eight takes two of only sixteen registers, as in WebAssembly on most computers. A kernel then
/// keeps fewer sums going at once, or they would not stay in registers.
pub(crate) const fn is_cramped<S: Simd>() -> bool {
    <S::f32s as SimdBase<S>>::LEN < 8 && !cfg!(target_arch = "aarch64")
}

/// `max` and `min` for numbers that are never NaN. In WebAssembly, the care that those take over NaN makes them many
/// times slower than a comparison.
pub(crate) trait Extremes<S: Simd>: SimdFloat<S> {
    #[inline(always)]
    fn larger(self, other: Self) -> Self {
        if cfg!(target_family = "wasm") { self.simd_lt(other).select(other, self) } else { self.max(other) }
    }

    #[inline(always)]
    fn smaller(self, other: Self) -> Self {
        if cfg!(target_family = "wasm") { other.simd_lt(self).select(other, self) } else { self.min(other) }
    }
}

impl<S: Simd, V: SimdFloat<S>> Extremes<S> for V {}

/// [`Extremes::larger`] for single numbers, in a form that the compiler can turn into vectors.
#[inline(always)]
pub(crate) fn larger(one: f64, other: f64) -> f64 {
    if one < other { other } else { one }
}

#[inline(always)]
pub(crate) fn smaller(one: f64, other: f64) -> f64 {
    if other < one { other } else { one }
}
