//! Which of a problem's solutions are listed or counted.

use crate::{Error, Result};

/// All solutions or one of each symmetry class, and all of those or one shard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scope {
    pub(crate) up_to_symmetry: bool,
    pub(super) shard: u64,
    pub(super) shards: u64,
}

impl Scope {
    /// Every solution.
    pub const ALL: Self = Self { up_to_symmetry: false, shard: 0, shards: 1 };

    /// Each solution that is the least, cell by cell in row-major order, of those of its rotations
    /// and reflections that also fit the givens.
    pub const UP_TO_SYMMETRY: Self = Self { up_to_symmetry: true, ..Self::ALL };

    /// Only part `shard`, from 0, of `shards`. The parts are disjoint and add up to the whole.
    /// A listing and a count may cut the whole differently, and so may two versions of the library.
    ///
    /// # Errors
    /// [`Error::ShardRange`] unless `shard < shards`.
    pub fn with_shard(self, shard: u64, shards: u64) -> Result<Self> {
        if shard < shards { Ok(Self { shard, shards, ..self }) } else { Err(Error::ShardRange) }
    }
}

impl Default for Scope {
    fn default() -> Self {
        Self::ALL
    }
}
