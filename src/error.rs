//! The one error type, shared by the Rust and C interfaces.

use core::ffi::CStr;
use core::fmt;

/// The result of a call that can fail. A call that fails has written nothing.
pub type Result<T> = core::result::Result<T, Error>;

macro_rules! errors {
    ($($(#[$doc:meta])* $name:ident => $message:literal,)*) => {
        /// Why a call was refused. Each cause has its own status code in C.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Error {
            $($(#[$doc])* $name,)*
        }

        impl Error {
            pub(crate) const ALL: &[Error] = &[$(Error::$name),*];

            pub(crate) const fn message(self) -> &'static CStr {
                match self {
                    $(Error::$name => $message,)*
                }
            }
        }
    };
}

errors! {
    /// A C caller passed NULL for something that is needed.
    Null => c"a required pointer is NULL",
    /// A C caller's pointer or stride doesn't suit the element type.
    Misaligned => c"a pointer or stride is not aligned for its element type",
    /// A buffer can't hold the data.
    ShortBuffer => c"a buffer is too short",
    /// A stride is shorter than a row.
    ShortStride => c"the stride is shorter than a row",
    /// A C caller's input and output share memory.
    Overlap => c"the input and the output overlap",
    /// A size or a result doesn't fit its integer type.
    Overflow => c"a size or result is too large to represent",
    /// A C caller's method, scan, type, ordering, edge or level isn't one of the constants.
    UnknownKind => c"unknown method, scan, element type, ordering, edge or level",
    /// A flag or property isn't one that the call takes.
    UnknownFlag => c"unknown or unsupported flag or property",
    /// The method makes no square of this order. None does for order 2.
    Order => c"the method makes no magic square of this order (none exists of order 2)",
    /// The element type can't hold the largest value exactly.
    TypeTooSmall => c"the element type cannot hold the largest value exactly",
    /// A value is 0, or larger than any in the square or spiral.
    ValueRange => c"the value is out of range (values start at 1)",
    /// A rank is past the last permutation.
    RankRange => c"the rank is past the last permutation",
    /// A tile reaches outside the square.
    TileRange => c"the tile reaches outside the square",
    /// A row or column is outside the grid.
    CellRange => c"the cell is outside the grid",
    /// A step is past the end of the scan.
    StepRange => c"the step is past the end of the scan",
    /// A float cell isn't a whole number that fits 64 bits.
    NotInteger => c"a cell is not a whole number that fits 64 bits",
    /// The element size is 0, or isn't the one that a plan was made for.
    ElementSize => c"the element size is 0, or is not the one that the plan was made for",
    /// The blocks are empty or don't divide the matrix.
    BlockShape => c"the blocks are empty or do not divide the matrix",
    /// A table doesn't hold each position exactly once, or a partial one at most once.
    NotPermutation => c"the table does not hold each position from 0 exactly once (if partial, at most once)",
    /// A grid hasn't the shape that the call needs.
    Shape => c"the grid does not have the shape that the call needs",
    /// A C caller didn't set a struct's `size` field.
    StructSize => c"the struct's size field is not set to its size",
    /// An allocation failed.
    NoMemory => c"out of memory",
    /// A bug in this library was stopped. The output may be partly written.
    Internal => c"internal error in magicsq: please report it",
    /// The order is past the limit of a search.
    SearchOrder => c"the order is past the search's limit of 2000",
    /// A number is past the limit of a search.
    NumberRange => c"a number is past the search's limit of 10^15 in magnitude",
    /// A search has fewer numbers than cells.
    TooFewNumbers => c"there are fewer numbers than cells",
    /// A search has more numbers than its limit.
    TooManyNumbers => c"there are more numbers than the search's limit of 4194304",
    /// A puzzle is to be made from more numbers than cells, with no line sum.
    NoSum => c"there are more numbers than cells, so a line sum must be given",
    /// A shard isn't less than the number of shards.
    ShardRange => c"the shard is out of range (shards count from 0)",
    /// A puzzle has no level, and its order isn't 3 to 6.
    PuzzleOrder => c"puzzles are made for orders 3 to 6, or up to 8 at the levels easy and medium",
    /// No puzzle was found with the chosen number of givens.
    PuzzleGivens => c"found no puzzle with that number of givens and exactly one solution",
    /// A search handle has begun another job.
    OtherJob => c"the search has begun another job (any setter clears it)",
    /// The order is past the limit for numbers that aren't listed.
    UnlistedOrder => c"the order is past the limit of 100 for numbers that are not listed",
    /// A list or count with any numbers would never end.
    Endless => c"the givens do not fix every blank, so with any numbers the solutions are endless",
    /// Positive numbers have no sum that is stated or follows from the givens. So they can't be
    /// listed or counted, or a bounded effort to choose a sum has failed.
    OpenSum => c"the givens do not fix the sum, so the sums to try are endless: state one",
    /// A puzzle was asked for with numbers that aren't listed.
    UnlistedPuzzle => c"puzzles are made from listed numbers, not from any or positive ones",
    /// A most-perfect, bordered or Franklin square has too many blanks for exact search.
    TooManyBlanks => c"exact search for most-perfect, bordered and Franklin squares takes at most 1024 blanks",
    /// A puzzle or a working was asked for with a most-perfect, bordered or Franklin square.
    PuzzleProperty => c"puzzles and their working are not made for most-perfect, bordered or Franklin squares",
    /// Draws or an estimate were asked for with a pool, or with numbers that aren't listed.
    SampleNumbers => c"draws and estimates need exactly one listed number for each cell: no pool, and not any or positive numbers",
    /// Draws or an estimate were asked for with another property, too large an order, or a shard.
    SampleKind => c"draws and estimates are for whole problems of magic, semimagic and associative squares, up to order 64",
    /// An estimate was asked for with an error that isn't above 0.
    TargetError => c"the error to reach must be above 0",
    /// A puzzle's order doesn't have the chosen level.
    DifficultyOrder => c"the order lacks that level: easy and medium are for 3 to 8, hard for 4 to 6",
    /// No puzzle of the chosen level was found.
    PuzzleDifficulty => c"found no puzzle of that level with these numbers and givens",
    /// A puzzle has too many blanks for its working to be shown.
    WorkingSize => c"the working is shown for at most 1000 blanks",
    /// A panel reaches outside the matrix.
    PanelRange => c"a panel reaches outside the matrix",
    /// Two panels share a cell.
    PanelOverlap => c"two panels share a cell",
    /// A mask hasn't one entry for each cell of the matrix.
    MaskSize => c"the mask does not have one entry for each cell of the matrix",
    /// Keys don't have 2 to 16 dimensions, of 1 to 32 bits each and at most 64 in all.
    KeySize => c"keys need 2 to 16 dimensions, of 1 to 32 bits each and at most 64 in all",
    /// A point's coordinate has too many bits.
    PointRange => c"a coordinate is out of range for that number of bits",
    /// A key has too many bits.
    KeyRange => c"a key is out of range for those dimensions and bits",
    /// A box's low corner is above its high one, on some axis.
    BoxOrder => c"the box's low corner is above its high corner on some axis",
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().to_str().map_err(|_| fmt::Error)?)
    }
}

impl core::error::Error for Error {}
