//! Picks the vector unit, once, and runs code that is compiled for it.

use core::ffi::CStr;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// A vector unit that this processor has. Its token is the proof.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Unit {
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon(fearless_simd::Neon),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128(fearless_simd::WasmSimd128),
    /// Plain loops. With SSE2 alone they beat the vector kernels.
    Portable,
}

/// The byte of the chosen [`Unit`]. One load and one branch are all that a call pays for it.
static CHOSEN: AtomicU8 = AtomicU8::new(NOT_CHOSEN);
const NOT_CHOSEN: u8 = u8::MAX;

impl Unit {
    /// The unit that the kernels run on. It never changes.
    #[inline(always)]
    pub(crate) fn current() -> Self {
        #[cfg(test)]
        if let Some(unit) = UNDER_TEST.get() {
            return unit;
        }
        match CHOSEN.load(Relaxed) {
            NOT_CHOSEN => Self::choose(),
            // SAFETY: `choose` made the byte from a unit.
            byte => unsafe { core::ptr::from_ref(&byte).cast::<Self>().read() },
        }
    }

    /// As `current`, but AVX2 stands in for AVX-512. It is for code that a third copy wouldn't
    /// speed up, and the compiler then makes none.
    #[inline(always)]
    pub(crate) fn narrow() -> Self {
        match Self::current() {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: AVX-512 includes AVX2.
            Self::Avx512(_) => Self::Avx2(unsafe { fearless_simd::Avx2::assume_supported() }),
            unit => unit,
        }
    }

    pub(crate) fn name(self) -> &'static CStr {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => c"avx512",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => c"avx2",
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Self::Neon(_) => c"neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128(_) => c"simd128",
            Self::Portable => c"portable",
        }
    }

    /// Every unit that the processor has, the widest first.
    fn available() -> impl Iterator<Item = Self> {
        let units = [
            #[cfg(target_arch = "x86_64")]
            super::x86::avx512().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            super::x86::avx2().map(Self::Avx2),
            #[cfg(all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            ))]
            fearless_simd::Level::new().as_neon().map(Self::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            fearless_simd::Level::new().as_wasm_simd128().map(Self::Simd128),
            Some(Self::Portable),
        ];
        units.into_iter().flatten()
    }

    #[cold]
    fn choose() -> Self {
        let asked_for = Self::available().find(|unit| is_asked_for(unit.name()));
        let unit = asked_for.or(Self::available().next()).unwrap_or(Self::Portable);
        // Where plain loops are the only choice, a unit has no size.
        let mut byte = 0;
        const { assert!(size_of::<Self>() <= 1) };
        // SAFETY: a unit is its tag, which is at most one byte.
        unsafe { core::ptr::from_mut(&mut byte).cast::<Self>().write(unit) };
        CHOSEN.store(byte, Relaxed);
        unit
    }
}

/// Whether `MAGICSQ_KERNEL` holds this name. `std::env` would allocate, and a fill must not.
#[cfg(any(unix, windows))]
fn is_asked_for(name: &CStr) -> bool {
    use core::ffi::c_char;
    unsafe extern "C" {
        fn getenv(name: *const c_char) -> *const c_char;
    }
    // SAFETY: `getenv` takes a C string, and gives one or NULL.
    unsafe {
        let value = getenv(c"MAGICSQ_KERNEL".as_ptr());
        !value.is_null() && CStr::from_ptr(value) == name
    }
}

#[cfg(not(any(unix, windows)))]
fn is_asked_for(_: &CStr) -> bool {
    false
}

/// Evaluates `$vectors`, compiled for the current unit and with `$simd` as its token, or `$plain`
/// if there is none. Only inlined code gains, so mark what `$vectors` calls `#[inline(always)]`.
macro_rules! with_simd {
    (|$simd:ident| $vectors:expr, $plain:expr $(,)?) => {
        $crate::kernel::simd::with_simd!(on $crate::kernel::simd::Unit::current(), |$simd| $vectors, $plain)
    };
    (on $unit:expr, |$simd:ident| $vectors:expr, $plain:expr $(,)?) => {{
        #[allow(unused_macros)]
        macro_rules! run {
            ($token:ident) => {{
                let $simd = $token;
                fearless_simd::Simd::vectorize(
                    $simd,
                    #[inline(always)]
                    || $vectors,
                )
            }};
        }
        match $unit {
            #[cfg(target_arch = "x86_64")]
            $crate::kernel::simd::Unit::Avx512(token) => run!(token),
            #[cfg(target_arch = "x86_64")]
            $crate::kernel::simd::Unit::Avx2(token) => run!(token),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            $crate::kernel::simd::Unit::Neon(token) => run!(token),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            $crate::kernel::simd::Unit::Simd128(token) => run!(token),
            $crate::kernel::simd::Unit::Portable => $plain,
        }
    }};
}
pub(crate) use with_simd;

/// Runs plain code, compiled for AVX2, BMI and POPCNT if the processor has them. It is for loops
/// over bits, which a third copy for AVX-512 wouldn't speed up.
///
/// Only inlined code gains, so mark the closure and what it calls `#[inline(always)]`.
#[inline(always)]
pub(crate) fn dispatch<R>(body: impl FnOnce() -> R) -> R {
    /// Out of line, so that its stack frame costs the vector path nothing.
    #[inline(never)]
    fn plainly<R>(body: impl FnOnce() -> R) -> R {
        body()
    }
    #[cfg(target_arch = "x86_64")]
    if let Unit::Avx2(avx2) = Unit::narrow() {
        return fearless_simd::Simd::vectorize(avx2, body);
    }
    plainly(body)
}

#[cfg(test)]
thread_local! {
    static UNDER_TEST: std::cell::Cell<Option<Unit>> = const { std::cell::Cell::new(None) };
}

/// Runs `test` on every unit that the processor has, and gives it the unit's name.
#[cfg(test)]
pub(crate) fn for_each_unit(mut test: impl FnMut(&str)) {
    for unit in Unit::available() {
        UNDER_TEST.set(Some(unit));
        test(unit.name().to_str().expect("names are ASCII"));
    }
    UNDER_TEST.set(None);
}
