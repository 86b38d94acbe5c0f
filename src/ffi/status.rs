//! Status codes and their messages.

use core::ffi::c_char;

use crate::Error;

/// What a call returns: MAGICSQ_OK or one of MAGICSQ_ERR_*.
pub type magicsq_status = i32;

/// Success.
pub const MAGICSQ_OK: magicsq_status = 0;
/// A pointer that is needed is NULL.
pub const MAGICSQ_ERR_NULL: magicsq_status = 1;
/// A pointer or stride doesn't suit the element type.
pub const MAGICSQ_ERR_MISALIGNED: magicsq_status = 2;
/// A length is too small for the data.
pub const MAGICSQ_ERR_SHORT_BUFFER: magicsq_status = 3;
/// A stride is shorter than a row.
pub const MAGICSQ_ERR_SHORT_STRIDE: magicsq_status = 4;
/// An input and an output overlap. A matrix counts from its first cell to its last.
pub const MAGICSQ_ERR_OVERLAP: magicsq_status = 5;
/// A size or a result doesn't fit its integer type.
pub const MAGICSQ_ERR_OVERFLOW: magicsq_status = 6;
/// A method, scan, type, ordering, edge or level isn't one of the constants.
pub const MAGICSQ_ERR_UNKNOWN_KIND: magicsq_status = 7;
/// A flag or property isn't one that the call takes.
pub const MAGICSQ_ERR_UNKNOWN_FLAG: magicsq_status = 8;
/// The method makes no square of this order. None does for order 2.
pub const MAGICSQ_ERR_ORDER: magicsq_status = 9;
/// The element type can't hold the largest value exactly.
pub const MAGICSQ_ERR_TYPE_TOO_SMALL: magicsq_status = 10;
/// A value is 0, or larger than any in the square or spiral.
pub const MAGICSQ_ERR_VALUE_RANGE: magicsq_status = 11;
/// A rank is past the last permutation.
pub const MAGICSQ_ERR_RANK_RANGE: magicsq_status = 12;
/// A tile reaches outside the square.
pub const MAGICSQ_ERR_TILE_RANGE: magicsq_status = 13;
/// A row or column is outside the grid.
pub const MAGICSQ_ERR_CELL_RANGE: magicsq_status = 14;
/// A step is past the end of the scan.
pub const MAGICSQ_ERR_STEP_RANGE: magicsq_status = 15;
/// A float cell isn't a whole number from -2^63 to 2^64 - 1.
pub const MAGICSQ_ERR_NOT_INTEGER: magicsq_status = 16;
/// The element size is 0.
pub const MAGICSQ_ERR_ELEMENT_SIZE: magicsq_status = 17;
/// The blocks are empty or don't divide the matrix.
pub const MAGICSQ_ERR_BLOCK_SHAPE: magicsq_status = 18;
/// A table doesn't hold each position exactly once, or a partial one at most once.
pub const MAGICSQ_ERR_NOT_PERMUTATION: magicsq_status = 19;
/// A grid hasn't the shape that the call needs. Only the Rust interface can report this.
pub const MAGICSQ_ERR_SHAPE: magicsq_status = 20;
/// A struct's `size` field isn't set to its size.
pub const MAGICSQ_ERR_STRUCT_SIZE: magicsq_status = 21;
/// An allocation failed.
pub const MAGICSQ_ERR_NO_MEMORY: magicsq_status = 22;
/// A bug in this library was stopped at the boundary. The output may be partly written.
pub const MAGICSQ_ERR_INTERNAL: magicsq_status = 23;
/// A panel reaches outside the matrix.
pub const MAGICSQ_ERR_PANEL_RANGE: magicsq_status = 24;
/// Two panels share a cell.
pub const MAGICSQ_ERR_PANEL_OVERLAP: magicsq_status = 25;
/// A mask hasn't one entry for each cell of the matrix.
pub const MAGICSQ_ERR_MASK_SIZE: magicsq_status = 26;
/// Keys don't have 2 to 16 dimensions, of 1 to 32 bits each and at most 64 in all.
pub const MAGICSQ_ERR_KEY_SIZE: magicsq_status = 27;
/// A point's coordinate has too many bits.
pub const MAGICSQ_ERR_POINT_RANGE: magicsq_status = 28;
/// A key has too many bits.
pub const MAGICSQ_ERR_KEY_RANGE: magicsq_status = 29;
/// A box's low corner is above its high one, on some axis.
pub const MAGICSQ_ERR_BOX_ORDER: magicsq_status = 30;
/// The order is past the limit of a search.
pub const MAGICSQ_ERR_SEARCH_ORDER: magicsq_status = 40;
/// A number is past the limit of a search.
pub const MAGICSQ_ERR_NUMBER_RANGE: magicsq_status = 41;
/// A search has fewer numbers than cells.
pub const MAGICSQ_ERR_TOO_FEW_NUMBERS: magicsq_status = 42;
/// A search has more numbers than its limit.
pub const MAGICSQ_ERR_TOO_MANY_NUMBERS: magicsq_status = 43;
/// A puzzle is to be made from more numbers than cells, with no line sum.
pub const MAGICSQ_ERR_NO_SUM: magicsq_status = 44;
/// A shard isn't less than the number of shards.
pub const MAGICSQ_ERR_SHARD_RANGE: magicsq_status = 45;
/// A puzzle has no level, and its order isn't 3 to 6.
pub const MAGICSQ_ERR_PUZZLE_ORDER: magicsq_status = 46;
/// No puzzle was found with the chosen number of givens.
pub const MAGICSQ_ERR_PUZZLE_GIVENS: magicsq_status = 47;
/// A search handle has begun another job.
pub const MAGICSQ_ERR_OTHER_JOB: magicsq_status = 48;
/// The order is past the limit for numbers that aren't listed.
pub const MAGICSQ_ERR_UNLISTED_ORDER: magicsq_status = 49;
/// A list or count with any numbers would never end.
pub const MAGICSQ_ERR_ENDLESS: magicsq_status = 50;
/// Positive numbers need a sum, and the givens don't fix one.
pub const MAGICSQ_ERR_OPEN_SUM: magicsq_status = 51;
/// A puzzle was asked for with numbers that aren't listed.
pub const MAGICSQ_ERR_UNLISTED_PUZZLE: magicsq_status = 52;
/// A most-perfect, bordered or Franklin square has too many blanks for exact search.
pub const MAGICSQ_ERR_TOO_MANY_BLANKS: magicsq_status = 53;
/// A puzzle was asked for with a most-perfect, bordered or Franklin square.
pub const MAGICSQ_ERR_PUZZLE_PROPERTY: magicsq_status = 54;
/// Draws or an estimate were asked for with a pool, or with numbers that aren't listed.
pub const MAGICSQ_ERR_SAMPLE_NUMBERS: magicsq_status = 57;
/// Draws or an estimate were asked for with another property, too large an order, or a shard.
pub const MAGICSQ_ERR_SAMPLE_KIND: magicsq_status = 58;
/// An estimate was asked for with an error that isn't above 0.
pub const MAGICSQ_ERR_TARGET_ERROR: magicsq_status = 59;
/// A puzzle's order doesn't have the chosen level.
pub const MAGICSQ_ERR_DIFFICULTY_ORDER: magicsq_status = 60;
/// No puzzle of the chosen level was found.
pub const MAGICSQ_ERR_PUZZLE_DIFFICULTY: magicsq_status = 61;
/// A puzzle has too many blanks for its working to be shown. Only Rust and JavaScript report this.
pub const MAGICSQ_ERR_WORKING_SIZE: magicsq_status = 62;

pub(super) fn status_of(error: Error) -> magicsq_status {
    match error {
        Error::Null => MAGICSQ_ERR_NULL,
        Error::Misaligned => MAGICSQ_ERR_MISALIGNED,
        Error::ShortBuffer => MAGICSQ_ERR_SHORT_BUFFER,
        Error::ShortStride => MAGICSQ_ERR_SHORT_STRIDE,
        Error::Overlap => MAGICSQ_ERR_OVERLAP,
        Error::Overflow => MAGICSQ_ERR_OVERFLOW,
        Error::UnknownKind => MAGICSQ_ERR_UNKNOWN_KIND,
        Error::UnknownFlag => MAGICSQ_ERR_UNKNOWN_FLAG,
        Error::Order => MAGICSQ_ERR_ORDER,
        Error::TypeTooSmall => MAGICSQ_ERR_TYPE_TOO_SMALL,
        Error::ValueRange => MAGICSQ_ERR_VALUE_RANGE,
        Error::RankRange => MAGICSQ_ERR_RANK_RANGE,
        Error::TileRange => MAGICSQ_ERR_TILE_RANGE,
        Error::CellRange => MAGICSQ_ERR_CELL_RANGE,
        Error::StepRange => MAGICSQ_ERR_STEP_RANGE,
        Error::NotInteger => MAGICSQ_ERR_NOT_INTEGER,
        Error::ElementSize => MAGICSQ_ERR_ELEMENT_SIZE,
        Error::BlockShape => MAGICSQ_ERR_BLOCK_SHAPE,
        Error::NotPermutation => MAGICSQ_ERR_NOT_PERMUTATION,
        Error::Shape => MAGICSQ_ERR_SHAPE,
        Error::StructSize => MAGICSQ_ERR_STRUCT_SIZE,
        Error::NoMemory => MAGICSQ_ERR_NO_MEMORY,
        Error::Internal => MAGICSQ_ERR_INTERNAL,
        Error::PanelRange => MAGICSQ_ERR_PANEL_RANGE,
        Error::PanelOverlap => MAGICSQ_ERR_PANEL_OVERLAP,
        Error::MaskSize => MAGICSQ_ERR_MASK_SIZE,
        Error::KeySize => MAGICSQ_ERR_KEY_SIZE,
        Error::PointRange => MAGICSQ_ERR_POINT_RANGE,
        Error::KeyRange => MAGICSQ_ERR_KEY_RANGE,
        Error::BoxOrder => MAGICSQ_ERR_BOX_ORDER,
        Error::SearchOrder => MAGICSQ_ERR_SEARCH_ORDER,
        Error::NumberRange => MAGICSQ_ERR_NUMBER_RANGE,
        Error::TooFewNumbers => MAGICSQ_ERR_TOO_FEW_NUMBERS,
        Error::TooManyNumbers => MAGICSQ_ERR_TOO_MANY_NUMBERS,
        Error::NoSum => MAGICSQ_ERR_NO_SUM,
        Error::ShardRange => MAGICSQ_ERR_SHARD_RANGE,
        Error::PuzzleOrder => MAGICSQ_ERR_PUZZLE_ORDER,
        Error::PuzzleGivens => MAGICSQ_ERR_PUZZLE_GIVENS,
        Error::OtherJob => MAGICSQ_ERR_OTHER_JOB,
        Error::UnlistedOrder => MAGICSQ_ERR_UNLISTED_ORDER,
        Error::Endless => MAGICSQ_ERR_ENDLESS,
        Error::OpenSum => MAGICSQ_ERR_OPEN_SUM,
        Error::UnlistedPuzzle => MAGICSQ_ERR_UNLISTED_PUZZLE,
        Error::TooManyBlanks => MAGICSQ_ERR_TOO_MANY_BLANKS,
        Error::PuzzleProperty => MAGICSQ_ERR_PUZZLE_PROPERTY,
        Error::SampleNumbers => MAGICSQ_ERR_SAMPLE_NUMBERS,
        Error::SampleKind => MAGICSQ_ERR_SAMPLE_KIND,
        Error::TargetError => MAGICSQ_ERR_TARGET_ERROR,
        Error::DifficultyOrder => MAGICSQ_ERR_DIFFICULTY_ORDER,
        Error::PuzzleDifficulty => MAGICSQ_ERR_PUZZLE_DIFFICULTY,
        Error::WorkingSize => MAGICSQ_ERR_WORKING_SIZE,
    }
}

/// Describes a status in English. The text is static: never free it. Never returns NULL.
#[unsafe(no_mangle)]
pub extern "C" fn magicsq_strerror(status: magicsq_status) -> *const c_char {
    let message = match Error::ALL.iter().find(|&&error| status_of(error) == status) {
        Some(error) => error.message(),
        None if status == MAGICSQ_OK => c"success",
        None => c"unknown status",
    };
    message.as_ptr()
}
