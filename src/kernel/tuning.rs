//! The thresholds at which one way of working gives way to another, and the lengths of batches.
//! None changes a result.
//!
//! Each names the cases of `benches/` that measure it, as a pattern for `cargo bench`, or else the
//! fact of the hardware that it follows from.

use super::simd::CACHE_LINE;

/// Whether the tuned paths are built. A microcontroller has no vector unit or large cache for them
/// to use, and little flash or stack, so it runs only the general ones.
pub(crate) const IS_TUNED: bool = cfg!(not(target_os = "none"));

/// A length on the stack: the first for speed, the second for a microcontroller.
const fn on_stack(tuned: usize, small: usize) -> usize {
    if IS_TUNED { tuned } else { small }
}

// Fills.

/// An output this large would push itself out of a common L3 cache, so it is stored past the
/// caches. `square 1001` loses by that, and `square 4001` gains.
pub(crate) const SMALLEST_STREAMED_BYTES: usize = 32 << 20;
/// Up to this order, copying a ready square beats describing its rows: `legacy square`.
pub(crate) const MAX_TINY_SQUARE: usize = 14;
/// Past this odd order, a row's four pieces are long enough to beat sliding. It lies between
/// `square 255` and `square 1001`.
pub(crate) const MAX_SLIDING_ODD_ORDER: u64 = 700;
/// The longest row that can slide. It takes a quarter of the 32 KiB of stack that a fill may use.
pub(crate) const MAX_KEPT_ROW: usize = 2048;

// Scans of laps.

/// Below this side, choosing a vector unit costs more than it gains: `one call`.
pub(crate) const SHORTEST_VECTOR_SIDE: usize = 16;
/// A scan that is all rows gains from one vector's worth of them: `snake.*8x8`.
pub(crate) const SHORTEST_VECTOR_ROW_BYTES: usize = 32;
/// From one cache line, a row is worth a call to `memcpy`: `snake.*100x100 3 B`.
pub(crate) const SHORTEST_COPIED_ROW_BYTES: usize = CACHE_LINE;
/// The columns of a band. So many fill a cache line, even with cells of one byte.
pub(crate) const BAND_WIDTH: usize = CACHE_LINE;
/// The columns of a tile fill a cache line, unless that would leave much of a band ragged.
#[inline(always)]
pub(crate) const fn tile_width(size: usize) -> usize {
    if size <= 4 { 16 } else { LEAST_TILE_WIDTH }
}
pub(crate) const LEAST_TILE_WIDTH: usize = 8;
/// The rows of a tile that moves plainly, which share each column's setup: `1080x1920 6 B`.
pub(crate) const PLAIN_TILE_HEIGHT: usize = 32;
/// A tile that moves by vectors has few rows, because a set of the L1 cache has only 8 lines.
pub(crate) const LEAST_TILE_HEIGHT: usize = 8;
/// Whether to prefetch for a band. A small matrix stays in a common L2 cache with its sequence: that
/// ends between `500x500 1 B` and `500x500 2 B`. Rows that alias would push out those in use, which
/// costs more than waiting for L3: `1024x1024 4 B`.
#[inline(always)]
pub(crate) const fn does_lookahead_pay(bytes: usize, stride_bytes: usize) -> bool {
    let is_aliased = stride_bytes.is_multiple_of(ALIASED_STRIDE_BYTES);
    bytes > if is_aliased { MAX_CACHED_BYTES } else { 256 << 10 }
}
/// How far a band prefetches down the matrix, and along each of its columns: `4096x4096`.
pub(crate) const ROWS_AHEAD: isize = 16;
pub(crate) const BYTES_AHEAD: usize = 3 * CACHE_LINE;
/// Rows a multiple of this apart all fall in one set of a common L1 cache.
pub(crate) const ALIASED_STRIDE_BYTES: usize = 64 * CACHE_LINE;

/// Whether bands beat a walk along steep segments, on a matrix with this shorter side. The cases
/// are `100x100`, `500x500`, `1000x1000` and `1024x1024`, at each size of cell.
#[inline(always)]
pub(crate) fn do_bands_pay(
    side: usize,
    stride_bytes: usize,
    size: usize,
    has_vectors: impl Fn() -> bool,
) -> bool {
    // A band is ragged at both ends, and larger cells fill cache lines by themselves.
    if !IS_TUNED || side < BAND_WIDTH || size > CACHE_LINE / 2 {
        return false;
    }
    // A walk is quick while one segment's cache lines stay for the next. L1 has 64 sets, and
    // rows that are a power of two apart fall in few of them.
    let sets = 64 >> stride_bytes.trailing_zeros().min(12).saturating_sub(6);
    if has_vectors() {
        side > 16 * sets || side >= 160 * size.clamp(2, 3)
    } else {
        side > 32 * sets
    }
}

// Blocks, with the cases of `benches/blocks.rs`.

/// A larger block, or sequence of one, isn't even tried as vectors. It bounds a plan's setup.
pub(crate) const MAX_VECTOR_STEPS: usize = 1 << 14;
/// The masks of a larger block would crowd its data out of the L1 cache: `blocks 32x32`.
pub(crate) const MAX_SHUFFLED_BYTES: usize = 4096;
/// Blocks that are shuffled together, to share the loads of the masks: `blocks 8x8` with AVX2.
pub(crate) const SHUFFLED_AT_ONCE: usize = 8;
/// Room to pad overhanging blocks in, so that the largest that can be shuffled fits.
pub(crate) const STAGE_BYTES: usize = MAX_SHUFFLED_BYTES;

// Curves, with the cases of `benches/curves.rs`.

/// Whether each kind of tile comes often enough to repay its plan: `64x64` and `100x70`. Sides that
/// are multiples of a tile's make for few kinds.
#[inline(always)]
pub(crate) const fn do_plans_pay(rows: usize, cols: usize) -> bool {
    rows * cols >= if (rows | cols).is_multiple_of(16) { 1 << 11 } else { 1 << 15 }
}
/// A smaller matrix wouldn't repay the making of permutes. It lies between `64x64` and `1024x1024`.
pub(crate) const MIN_CELLS_FOR_PERMUTES: usize = 6144;
/// Hilbert's curve has about 30 kinds of tile on any one matrix, and 85% of their cells are in quads.
/// The room for their plans takes 15 KiB of stack.
pub(crate) const MAX_PLANS: usize = 63;
pub(crate) const MAX_PLANNED_QUADS: usize = 1536;
pub(crate) const MAX_PLANNED_CELLS: usize = 1024;
/// Tiles are handed to the kernel so many at a time, to share the call: `1001x777`.
pub(crate) const TILES_AT_ONCE: usize = 32;
/// No processor foresees a curve. In a matrix larger than this, which is unlikely to be cached, a
/// tile's memory is asked for one tile ahead. It lies between `1024x1024` and `1080x1920`.
pub(crate) const MAX_CACHED_BYTES: usize = 4 << 20;

// Layouts, with the cases of `benches/layouts.rs`.

/// The most steps of a window. A panel of 256×256 fits, so the next that is wired alike is a copy.
pub(crate) const MAX_WINDOW: usize = 1 << 16;
/// The window of a panel that doesn't fit: 16 KiB, which stay in the L1 cache.
pub(crate) const WINDOW_OF_LARGE_PANEL: usize = 1 << 12;
/// The window of a table's last steps. A microcontroller's stack has room for it.
pub(crate) const WINDOW_ON_STACK: usize = 32;
/// Masks are shapes, so most runs of this many cells in a row are all kept or all dropped.
pub(crate) const MASK_RUN: usize = 32;

// Keys, with the cases of `benches/keys.py`.

/// Past two dimensions, whether a whole square of bits is quicker than so many points one by one.
#[inline(always)]
pub(crate) const fn do_slices_pay(points: usize) -> bool {
    IS_TUNED && points >= 4
}

/// The same for Hilbert's keys in two dimensions, against whole words, which take one more round
/// whenever the bits double. The way back needs no rounds, so there they always win.
#[inline(always)]
pub(crate) const fn do_slices_pay_in_the_plane(bits: u32, points: usize) -> bool {
    IS_TUNED && bits > 9 && points >= 256
}

// Sums, with the cases of `benches/fills.rs`.

/// Up to this order, adding line by line beats setting up totals: `is magic`.
pub(crate) const MAX_ORDER_LINE_BY_LINE: usize = 7;
/// Rows added at once, so that column totals are loaded and stored once for them all: `is magic`.
pub(crate) const ROWS_AT_ONCE: usize = 4;
/// The totals of a square up to this order take 8 KiB of stack. A larger one's are allocated.
pub(crate) const MAX_ORDER_ON_STACK: usize = on_stack(256, 0);

// Batches on the stack. Each is long enough to hide the call that fills it, and takes under 9 KiB.

/// Points of a batch map whose first stages overlap.
pub(crate) const POINTS_AT_ONCE: usize = on_stack(64, 4);
/// Steps or offsets that one call asks of another.
pub(crate) const STEPS_AT_ONCE: usize = on_stack(256, 8);
/// Candidates of the legacy 3×3 search. It divides 9!.
pub(crate) const PERMUTATIONS_AT_ONCE: usize = on_stack(240, 6);
