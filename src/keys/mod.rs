//! Keys: the places of points along Hilbert's or Morton's curve, in 2 to 16 dimensions.
//!
//! | file | job |
//! |---|---|
//! | `plane` | Two dimensions, for one point or a vector of them. The scans of squares use it too. |
//! | `cube` | Morton's curve in three dimensions |
//! | `sliced` | Any number, for hundreds of points at once |
//! | `frame` | Any number, for one point, a level at a time |
//! | `batch` | Shares a batch out among those |
//! | `tree`, `ranges` | A box as ranges |

mod batch;
mod cube;
mod frame;
mod plane;
mod ranges;
mod sliced;
mod tree;
mod word;

use crate::batch::room;
use crate::view::{Slot, as_output};
use crate::{Error, Result, ScanKind};
use batch::all_fit;
pub(crate) use plane::Plane;
pub(crate) use word::{halves, wholes};

const MAX_DIMS: usize = 16;

/// A curve through all points of `dims` coordinates with `bits` bits each. A point's *key* is its
/// place along the curve, so sorting by key keeps near points together. No key changes between
/// versions, and no call allocates.
///
/// A point is `dims` numbers in a row: x, y, z and so on. Morton's keys have x in bit 0, y in bit 1
/// and so on, and Hilbert's follow Skilling. In two dimensions a key is the step of the
/// [`Scan`](crate::Scan) at row y and column x.
///
/// ```
/// use magicsq::{KeySpace, ScanKind};
///
/// let space = KeySpace::new(ScanKind::Hilbert, 2, 2)?;
/// let mut keys = [0; 3];
/// space.keys_of(&[0, 0, 1, 3, 3, 0], &mut keys)?;
/// assert_eq!(keys, [0, 6, 15]);
///
/// let mut ranges = [[0; 2]; 8];
/// let found = space.ranges(&[0, 0], &[3, 1], &mut ranges)?;
/// assert_eq!(ranges[..found], [[0, 3], [12, 15]]);
/// # Ok::<(), magicsq::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeySpace {
    is_hilbert: bool,
    dims: usize,
    bits: u32,
}

impl KeySpace {
    /// Fails with [`Error::UnknownKind`] unless the curve is Hilbert's or Morton's, and with
    /// [`Error::KeySize`] unless `dims` is 2 to 16, `bits` is 1 to 32 and a key fits 64 bits.
    pub fn new(curve: ScanKind, dims: u32, bits: u32) -> Result<Self> {
        if !matches!(curve, ScanKind::Hilbert | ScanKind::Morton) {
            return Err(Error::UnknownKind);
        }
        if !((2..=MAX_DIMS as u32).contains(&dims) && (1..=64 / dims).contains(&bits)) {
            return Err(Error::KeySize);
        }
        Ok(Self { is_hilbert: curve == ScanKind::Hilbert, dims: dims as usize, bits })
    }

    /// Writes the key of each point, at the start of `keys`.
    ///
    /// Fails with [`Error::PointRange`] if any coordinate has too many bits, with [`Error::Shape`]
    /// if the last point isn't whole, or with [`Error::ShortBuffer`].
    pub fn keys_of(&self, points: &[u32], keys: &mut [u64]) -> Result<()> {
        self.write_keys(points, as_output(keys))
    }

    pub(crate) fn write_keys(&self, points: &[u32], keys: &mut [Slot<u64>]) -> Result<()> {
        if !points.len().is_multiple_of(self.dims) {
            return Err(Error::Shape);
        }
        let keys = room(keys, points.len() / self.dims)?;
        if !all_fit(points, self.bits) {
            return Err(Error::PointRange);
        }
        self.encode(points, keys);
        Ok(())
    }

    /// Writes the point of each key, at the start of `points`.
    ///
    /// Fails with [`Error::KeyRange`] if any key has too many bits, or with [`Error::ShortBuffer`].
    pub fn points_of(&self, keys: &[u64], points: &mut [u32]) -> Result<()> {
        self.write_points(keys, as_output(points))
    }

    pub(crate) fn write_points(&self, keys: &[u64], points: &mut [Slot<u32>]) -> Result<()> {
        let points = room(points, keys.len().saturating_mul(self.dims))?;
        if !all_fit(keys, self.key_bits()) {
            return Err(Error::KeyRange);
        }
        self.decode(keys, points);
        Ok(())
    }

    /// Writes ranges of keys that cover the box from the corner `low` to the corner `high`, at the
    /// start of `ranges`, and returns their number. The box and each range include both ends.
    ///
    /// The ranges are sorted and apart. They hold the box alone if there is room for that, and
    /// otherwise narrow gaps are closed. The time follows the room and the bits of a key,
    /// never the size of the box.
    ///
    /// Fails with [`Error::Shape`] unless each corner is one point, with [`Error::PointRange`] or
    /// [`Error::BoxOrder`], or with [`Error::ShortBuffer`] if there is no room at all.
    pub fn ranges(&self, low: &[u32], high: &[u32], ranges: &mut [[u64; 2]]) -> Result<usize> {
        self.write_ranges([low, high], as_output(ranges))
    }

    pub(crate) fn write_ranges(
        &self,
        [low, high]: [&[u32]; 2],
        ranges: &mut [Slot<[u64; 2]>],
    ) -> Result<usize> {
        if low.len() != self.dims || high.len() != self.dims {
            return Err(Error::Shape);
        }
        if !(all_fit(low, self.bits) && all_fit(high, self.bits)) {
            return Err(Error::PointRange);
        }
        if low.iter().zip(high).any(|(low, high)| low > high) {
            return Err(Error::BoxOrder);
        }
        if ranges.is_empty() {
            return Err(Error::ShortBuffer);
        }
        ranges::cover(&mut tree::Cursor::new(*self, low, high), ranges)
    }

    fn key_bits(&self) -> u32 {
        self.dims as u32 * self.bits
    }
}

/// The lowest `bits` bits, which are 1 to 32.
#[inline(always)]
const fn low_bits(bits: u32) -> u32 {
    u32::MAX >> (32 - bits)
}
