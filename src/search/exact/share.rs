//! Cuts a search tree into parts without looking at it first.
//!
//! The root holds a number of tickets, and each node deals its tickets out to its children in turn,
//! like cards. A part is a range of the root's tickets, and it is a range again at every node. So
//! each part reaches into all of the top branches, which makes the parts alike in size.

use crate::search::Scope;
use crate::search::random::Rng;

/// The tickets of one node that belong to a part.
#[derive(Clone, Copy)]
pub(crate) struct Share {
    start: u64,
    end: u64,
    tickets: u64,
    /// A hash of the path to the node. It picks the child that is dealt to first.
    salt: u64,
}

impl Share {
    pub(crate) const WHOLE: Self = Self { start: 0, end: 1, tickets: 1, salt: 0 };
    /// How many pieces a shard has.
    pub(crate) const PIECES: u64 = 1 << 13;
    /// Shards past this many are empty, so that the tickets fit 64 bits.
    const MAX_SHARDS: u64 = 1 << 48;

    pub(crate) fn of_shard(scope: Scope) -> Self {
        let shards = scope.shards.min(Self::MAX_SHARDS);
        let tickets_before = |shard: u64| shard.min(shards) * Self::PIECES;
        let (start, end) = (tickets_before(scope.shard), tickets_before(scope.shard + 1));
        Self { start, end, tickets: tickets_before(shards), salt: 0 }
    }

    /// One of a shard's pieces.
    pub(crate) fn piece(self, piece: u64) -> Self {
        let start = (self.start + piece).min(self.end);
        Self { start, end: (start + 1).min(self.end), ..self }
    }

    pub(super) fn is_empty(self) -> bool {
        self.start == self.end
    }

    fn is_whole(self) -> bool {
        self.end - self.start == self.tickets
    }

    /// The share of child number `child` of `children`.
    #[inline(always)]
    pub(super) fn of_child(self, child: u32, children: u32) -> Self {
        if self.is_whole() || children == 1 {
            return self;
        }
        // With fewer tickets than children, several children go to the holder of one ticket.
        let hands = self.tickets.min(children.into());
        let hand = (u64::from(child) + (self.salt >> 32)) % hands;
        let dealt = |tickets: u64| (tickets + hands - 1 - hand) / hands;
        let salt = Rng::with_seed(self.salt ^ u64::from(child)).bits();
        Self { start: dealt(self.start), end: dealt(self.end), tickets: dealt(self.tickets), salt }
    }

    /// Whether a solution at this node belongs to the part.
    #[inline(always)]
    pub(super) fn owns_leaf(self) -> bool {
        self.is_whole() || (self.start..self.end).contains(&(self.salt % self.tickets))
    }
}
