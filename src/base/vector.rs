//! Picks the vector instructions at run time.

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
