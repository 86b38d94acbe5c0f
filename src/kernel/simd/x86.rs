//! Which of its vector units an x86-64 processor has.
//!
//! `fearless_simd::Level::new` would say, but its lock can panic, and the code for that would be
//! half of a small static link.

use fearless_simd::{Avx2, Avx512};

/// A token, if the processor has these features. It doesn't compile unless they are all that the
/// token promises.
macro_rules! detect {
    ($token:ty: $($feature:tt)*) => {{
        $(#[target_feature(enable = $feature)])*
        fn prove() -> $token {
            <$token>::assume_supported()
        }
        // SAFETY: the processor has every feature that `prove` enables.
        ($(is_x86_feature_detected!($feature))&&*).then(|| unsafe { prove() })
    }};
}

pub(super) fn avx2() -> Option<Avx2> {
    detect!(Avx2: "avx2" "bmi1" "bmi2" "cmpxchg16b" "f16c" "fma" "fxsr" "lzcnt" "movbe" "popcnt" "xsave")
}

pub(super) fn avx512() -> Option<Avx512> {
    detect!(Avx512:
        "adx" "aes" "avx512bitalg" "avx512bw" "avx512cd" "avx512dq" "avx512f" "avx512ifma"
        "avx512vbmi" "avx512vbmi2" "avx512vl" "avx512vnni" "avx512vpopcntdq" "bmi1" "bmi2"
        "cmpxchg16b" "fma" "fxsr" "gfni" "lzcnt" "movbe" "pclmulqdq" "popcnt" "rdrand" "rdseed"
        "sha" "vaes" "vpclmulqdq" "xsave" "xsavec" "xsaveopt" "xsaves"
    )
}
