//! The number types that cells can have.

use crate::{Error, Result};

/// A type that cells can have: an integer of 8 to 64 bits, `f32` or `f64`.
///
/// It is sealed. The items of its hidden supertrait are private, and may change in any release.
pub trait Element: bytemuck::Pod + PartialOrd + Send + Sync + sealed::Number {}

/// Refuses a type that can't hold every whole number up to `largest`.
pub(crate) fn require_room<T: Element>(largest: u64) -> Result<()> {
    if largest <= T::LARGEST_EXACT { Ok(()) } else { Err(Error::TypeTooSmall) }
}

mod sealed {
    #[doc(hidden)]
    pub trait Number: Copy {
        /// Every whole number from 0 to this one is exact.
        const LARGEST_EXACT: u64;
        /// Whether a value needs both of its [`Number::limbs`].
        const IS_WIDE: bool;
        const IS_FLOAT: bool = false;
        /// Whether it is one that languages use by default, and so is worth more copies of a loop.
        const IS_COMMON: bool;

        /// Converts a value that fits this type. Unlike the next, it vectorises for floats.
        fn from_narrow_word(value: i32) -> Self;
        /// Converts a value that fits this type.
        fn from_wide_word(value: u64) -> Self;

        /// Whether the value is a whole number from −2⁶³ to 2⁶⁴ − 1. The methods below need that.
        #[inline(always)]
        fn is_whole(self) -> bool {
            true
        }

        /// `[low, high]`, where the value is `low + high * 2³²` and neither passes 2³² in size.
        /// A line's limbs add up in `i64` without wrapping, and so in vector registers.
        fn limbs(self) -> [i64; 2];

        #[inline(always)]
        fn exact(self) -> i128 {
            let [low, high] = self.limbs();
            i128::from(low) + (i128::from(high) << 32)
        }

        /// Equal for equal values only.
        #[inline(always)]
        fn key(self) -> u64 {
            self.exact() as u64
        }

        /// The value less 1, or at least 2⁶² for a value that is below 1 or above that.
        #[inline(always)]
        fn less_one(self) -> u64 {
            self.key().wrapping_sub(1)
        }
    }
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl Element for $integer {}

        impl sealed::Number for $integer {
            const LARGEST_EXACT: u64 = Self::MAX as u64;
            const IS_WIDE: bool = Self::BITS > 32;
            const IS_COMMON: bool = Self::BITS >= 32 && Self::MIN != 0;

            #[inline(always)]
            fn from_narrow_word(value: i32) -> Self {
                value as Self
            }

            #[inline(always)]
            fn from_wide_word(value: u64) -> Self {
                value as Self
            }

            #[inline(always)]
            fn limbs(self) -> [i64; 2] {
                if Self::IS_WIDE {
                    [i64::from(self as u32), (i128::from(self) >> 32) as i64]
                } else {
                    [self as i64, 0]
                }
            }

            #[inline(always)]
            fn exact(self) -> i128 {
                i128::from(self)
            }
        }
    )*};
}

integers!(i8, u8, i16, u16, i32, u32, i64, u64);

const TWO_TO_32: f64 = (1u64 << 32) as f64;

/// The integer nearest to `value`, which is below 2⁵¹ in size, as both types. Adding 1.5 · 2⁵²
/// leaves it in the low bits. Unlike a cast, that vectorises without AVX-512.
#[inline(always)]
fn nearest(value: f64) -> (f64, i64) {
    const SHIFTER: f64 = (3u64 << 51) as f64;
    let shifted = value + SHIFTER;
    (shifted - SHIFTER, shifted.to_bits().wrapping_sub(SHIFTER.to_bits()) as i64)
}

/// Splits a float exactly into `low + high * 2³²`.
#[inline(always)]
fn split(value: f64) -> (f64, i64) {
    let (high, high_integer) = nearest(value / TWO_TO_32);
    (value - high * TWO_TO_32, high_integer)
}

macro_rules! floats {
    ($($float:ty),*) => {$(
        impl Element for $float {}

        impl sealed::Number for $float {
            const LARGEST_EXACT: u64 = 1 << Self::MANTISSA_DIGITS;
            const IS_WIDE: bool = true;
            const IS_FLOAT: bool = true;
            const IS_COMMON: bool = size_of::<Self>() == 8;

            #[inline(always)]
            fn from_narrow_word(value: i32) -> Self {
                value as Self
            }

            #[inline(always)]
            fn from_wide_word(value: u64) -> Self {
                value as i64 as Self
            }

            #[inline(always)]
            fn is_whole(self) -> bool {
                let value = f64::from(self);
                let (low, _) = split(value);
                let in_range = (value >= i64::MIN as f64) & (value < TWO_TO_32 * TWO_TO_32);
                in_range & (nearest(low).0 == low)
            }

            #[inline(always)]
            fn limbs(self) -> [i64; 2] {
                let (low, high) = split(f64::from(self));
                [nearest(low).1, high]
            }

            #[inline(always)]
            fn key(self) -> u64 {
                // Adding 0 turns −0 into 0.
                (f64::from(self) + 0.0).to_bits()
            }

            #[inline(always)]
            fn less_one(self) -> u64 {
                (self as i64 as u64).wrapping_sub(1)
            }
        }
    )*};
}

floats!(f32, f64);
