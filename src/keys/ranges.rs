//! A box as ranges of keys.
//!
//! The best cover by n ranges leaves out the n − 1 widest gaps between the box's keys. There may be
//! too many gaps to look at, so the tree is cut off at a depth where few nodes lie on the box's
//! edge. The gaps inside those nodes go unseen, but each is narrower than its node:
//!
//! ```text
//!   the box's keys   ·██·█···········████████··█·██··█····█·██·█·····
//!   nodes            └──edge─┴outside┴─inside┴──edge─┴──edge─┴──edge─┘
//!   gaps seen             ←─────────→        ←→    ←→ ←──→   ↔
//! ```

use super::tree::Cursor;
use crate::Result;
use crate::view::{Filling, Slot};

/// The nodes on the edge that are looked at for each range. Each holds an end of one of the exact
/// ranges, so 2 are enough to find those if they fit. With 4, covers average 1% over the best.
const NODES_PER_RANGE: usize = 4;

/// The last key before a gap, and the first after it.
type Gap = [u64; 2];

/// Writes the ranges, for which there is some room, and returns their number.
pub(super) fn cover(cursor: &mut Cursor<'_>, out: &mut [Slot<[u64; 2]>]) -> Result<usize> {
    let depth = deepest_cut(cursor, out.len().saturating_mul(NODES_PER_RANGE));
    // The gaps wait where their ranges will be.
    let (most_gaps, mut gaps) = (out.len() - 1, Filling::new(out));
    let [start, end] = cursor.ends();
    let (mut covered, mut kept) = (start, Ok(()));
    cursor.walk(|node| {
        let is_leaf = node.is_inside() || node.depth() == depth;
        if is_leaf {
            let [first, last] = node.ends();
            if first - covered > 1 {
                kept = kept.and(keep_if_wide(&mut gaps, most_gaps, [covered, first]));
            }
            covered = last;
        }
        !is_leaf
    });
    kept?;

    sort(gaps.filled(), position);
    gaps.push([end, end])?;
    let mut first = start;
    for range in gaps.filled() {
        let [before, after] = *range;
        (*range, first) = ([first, before], after);
    }
    Ok(gaps.filled().len())
}

/// The greatest depth down to which no more than `most` nodes lie on the edge at any one.
fn deepest_cut(cursor: &mut Cursor<'_>, most: usize) -> usize {
    let (mut on_edge, mut deepest) = ([0; 64], 64);
    cursor.walk(|node| {
        let depth = node.depth();
        if depth <= deepest && !node.is_inside() {
            on_edge[depth] += 1;
            if on_edge[depth] > most {
                deepest = depth - 1;
            }
        }
        depth < deepest
    });
    deepest
}

/// Keeps the `most` widest gaps. Once there are so many, they are a heap with the narrowest on top.
fn keep_if_wide(gaps: &mut Filling<'_, Gap>, most: usize, gap: Gap) -> Result<()> {
    if gaps.filled().len() < most {
        gaps.push(gap)?;
        if gaps.filled().len() == most {
            make_heap(gaps.filled(), narrowness);
        }
    } else if let Some(narrowest) = gaps.filled().first_mut()
        && narrowness(gap) < narrowness(*narrowest)
    {
        *narrowest = gap;
        sift_down(gaps.filled(), 0, narrowness);
    }
    Ok(())
}

/// A heap has the gap with the highest of these on top.
type Rank = fn(Gap) -> u64;

fn narrowness([before, after]: Gap) -> u64 {
    !(after - before)
}

fn position([before, _]: Gap) -> u64 {
    before
}

/// The standard sort takes more stack than a microcontroller can spare.
fn sort(gaps: &mut [Gap], rank: Rank) {
    make_heap(gaps, rank);
    for last in (1..gaps.len()).rev() {
        gaps.swap(0, last);
        sift_down(&mut gaps[..last], 0, rank);
    }
}

fn make_heap(gaps: &mut [Gap], rank: Rank) {
    for parent in (0..gaps.len() / 2).rev() {
        sift_down(gaps, parent, rank);
    }
}

#[inline(always)]
fn sift_down(heap: &mut [Gap], mut parent: usize, rank: Rank) {
    while 2 * parent + 1 < heap.len() {
        let (left, right) = (2 * parent + 1, (2 * parent + 2).min(heap.len() - 1));
        let child = if rank(heap[right]) > rank(heap[left]) { right } else { left };
        if rank(heap[child]) <= rank(heap[parent]) {
            return;
        }
        heap.swap(parent, child);
        parent = child;
    }
}
