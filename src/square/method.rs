//! The ways to build a magic square.

use crate::names::named_enum;

named_enum! {
    /// A way to build a normal magic square. Each one's squares never change between versions.
    ///
    /// All of them serve order 0, the empty square. None serves order 2, where no square exists.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Method {
        /// The squares of the legacy C programs, for every order.
        #[default]
        Classic = ("classic", "The textbook constructions"),
        /// MATLAB's `magic(n)`, for every order. It differs from classic at orders 4k + 2 from 10.
        Matlab = ("matlab", "MATLAB's magic(n)"),
        /// Conway's LUX, for orders 4k + 2 from 6.
        Lux = ("lux", "Conway's LUX"),
        /// Pandiagonal, for odd orders from 5 and for orders 4k, where it is most-perfect.
        Pandiagonal = ("pandiagonal", "Magic on the wrapping diagonals too"),
        /// Bordered, for every order from 3.
        Bordered = ("bordered", "Magic inside each border"),
    }
}

impl Method {
    /// The orders that it serves, in English.
    pub const fn orders(self) -> &'static str {
        match self {
            Self::Classic | Self::Matlab => "all orders but 2",
            Self::Lux => "orders 6, 10, 14 and so on",
            Self::Pandiagonal => "odd orders from 5, and multiples of 4",
            Self::Bordered => "all orders from 3",
        }
    }
}
