//! The order of a curve's cells in every tile of up to 16×16.

/// The most cells along either side of a tile, so that a cell's two coordinates fit a byte.
pub(crate) const TILE_SIDE: usize = 16;
pub(super) const FULL_TILE: usize = TILE_SIDE * TILE_SIDE;

/// A table for each extent, sorted by length and then by breadth. It lists the cells (i, j) in
/// visiting order, each as 16j + i. All lie within the extent, which the kernel's copies rely on.
pub(crate) struct TileOrders([u8; Self::CELLS]);

impl TileOrders {
    pub(crate) const CELLS: usize = triangle(TILE_SIDE) * triangle(TILE_SIDE);

    /// Refuses tables with a cell outside its extent.
    pub(crate) const fn new(cells: [u8; Self::CELLS]) -> Option<Self> {
        let (mut extent, mut at) = (0, 0);
        while extent < TILE_SIDE * TILE_SIDE {
            let (length, breadth) = (extent / TILE_SIDE + 1, extent % TILE_SIDE + 1);
            let end = at + length * breadth;
            while at < end {
                if cells[at] as usize % 16 >= length || cells[at] as usize / 16 >= breadth {
                    return None;
                }
                at += 1;
            }
            extent += 1;
        }
        Some(Self(cells))
    }

    /// Where the table of an extent starts.
    #[inline(always)]
    pub(crate) const fn start(length: usize, breadth: usize) -> usize {
        triangle(length - 1) * triangle(TILE_SIDE) + length * triangle(breadth - 1)
    }

    /// The table of an extent, if a tile can have it.
    #[inline(always)]
    pub(super) fn get(&self, (length, breadth): (u8, u8)) -> Option<&[u8]> {
        let (length, breadth) = (usize::from(length), usize::from(breadth));
        if (length.wrapping_sub(1) | breadth.wrapping_sub(1)) >= TILE_SIDE {
            return None;
        }
        let start = Self::start(length, breadth);
        self.0.get(start..start + length * breadth)
    }
}

const fn triangle(n: usize) -> usize {
    n * (n + 1) / 2
}
