//! The maps of a square whose side is a power of two, by arithmetic on whole words.
//!
//! They have no branches, so that a loop over them becomes vector code. Each two bits of a step
//! choose a quarter, and bit k of every word here speaks of the quarters of side 2ᵏ.
//!
//! ```text
//!   Morton  0 1     Hilbert  0 3     Hilbert's quarter 0 is turned, and
//!           2 3              1 2     its quarter 3 is turned and backward.
//! ```

/// To interleave the halves of a word, its middle two quarters trade places, then those of each
/// half, and so on. A trade is the lower bits that move, and how far.
const TRADES: [(u64, u32); 5] = [
    (0x0000_0000_ffff_0000, 16),
    (0x0000_ff00_0000_ff00, 8),
    (0x00f0_00f0_00f0_00f0, 4),
    (0x0c0c_0c0c_0c0c_0c0c, 2),
    (0x2222_2222_2222_2222, 1),
];

/// A type for rows and columns. The narrower it is, the more of them fit a vector.
pub(super) trait Bits {
    fn morton_cell(step: u64) -> (u64, u64);
    fn morton_step(row: u64, col: u64) -> u64;
    /// On a square of an even number of levels. With an odd number, rows and columns are swapped.
    fn hilbert_cell(step: u64) -> (u64, u64);
    fn hilbert_step(row: u64, col: u64) -> u64;
}

macro_rules! bits {
    ($half:ty, $word:ty) => {
        const _: () = {
            const LEVELS: u32 = <$half>::BITS;
            const ROUNDS: usize = LEVELS.ilog2() as usize;

            #[inline(always)]
            fn trade(word: $word, round: usize) -> $word {
                let (mask, distance) = TRADES[TRADES.len() - ROUNDS + round];
                let differing = (word ^ (word >> distance)) & mask as $word;
                word ^ differing ^ (differing << distance)
            }

            #[inline(always)]
            fn interleave(high: $half, low: $half) -> u64 {
                let mut word = (high as $word) << LEVELS | low as $word;
                for round in 0..ROUNDS {
                    word = trade(word, round);
                }
                word as u64
            }

            #[inline(always)]
            fn deinterleave(step: u64) -> ($half, $half) {
                let mut word = step as $word;
                for round in 0..ROUNDS {
                    word = trade(word, ROUNDS - 1 - round);
                }
                ((word >> LEVELS) as $half, word as $half)
            }

            /// In each place, whether an odd number of the higher bits are set.
            #[inline(always)]
            fn parity_above(mut word: $half) -> $half {
                for round in 0..ROUNDS {
                    word ^= word >> (1 << round);
                }
                word >> 1
            }

            impl Bits for $half {
                #[inline(always)]
                fn morton_cell(step: u64) -> (u64, u64) {
                    let (row, col) = deinterleave(step);
                    (row.into(), col.into())
                }

                #[inline(always)]
                fn morton_step(row: u64, col: u64) -> u64 {
                    interleave(row as $half, col as $half)
                }

                #[inline(always)]
                fn hilbert_cell(step: u64) -> (u64, u64) {
                    let (high, low) = deinterleave(step);
                    let (turned, backward) =
                        (parity_above(!(high ^ low)), parity_above(high & low));
                    // A turn moves only quarters 1 and 3, which lie off the diagonal.
                    let col = high ^ backward ^ (turned & low);
                    ((col ^ low).into(), col.into())
                }

                #[inline(always)]
                fn hilbert_step(row: u64, col: u64) -> u64 {
                    let (col, low) = (col as $half, (row ^ col) as $half);
                    // A frame depends on the quarter above it, and that on its own frame, so each
                    // round settles one more level. `mirrored` is turned or backward, but not both.
                    let (mut mirrored, mut backward): ($half, $half) = (0, 0);
                    for _ in 1..LEVELS {
                        let (first, last) = (!low & !(col ^ backward), low & (col ^ mirrored));
                        (mirrored, backward) = ((mirrored ^ first) >> 1, (backward ^ last) >> 1);
                    }
                    interleave(col ^ (mirrored & low | backward & !low), low)
                }
            }
        };
    };
}

bits!(u16, u32);
bits!(u32, u64);
