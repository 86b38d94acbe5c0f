//! An element type as data, so that a description is compiled once for all types.

use crate::Element;

/// Signs don't matter to a fill.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Int8,
    Int16,
    Int32,
    Int64,
    Float32,
    Float64,
}

impl Format {
    pub(super) fn of<T: Element>() -> Self {
        match (size_of::<T>(), T::IS_FLOAT) {
            (1, _) => Self::Int8,
            (2, _) => Self::Int16,
            (4, false) => Self::Int32,
            (4, true) => Self::Float32,
            (_, false) => Self::Int64,
            (_, true) => Self::Float64,
        }
    }

    #[inline(always)]
    pub(super) fn size(self) -> usize {
        match self {
            Self::Int8 => 1,
            Self::Int16 => 2,
            Self::Int32 | Self::Float32 => 4,
            Self::Int64 | Self::Float64 => 8,
        }
    }
}

/// The type of an output's cells: any [`Format`], or one that is known when compiling.
pub(crate) trait CellType: Copy {
    fn format(self) -> Format;
}

impl CellType for Format {
    #[inline(always)]
    fn format(self) -> Format {
        self
    }
}

/// The type of the one-call C functions. They carry no code for the others.
#[derive(Clone, Copy)]
pub(crate) struct Int32;

impl CellType for Int32 {
    #[inline(always)]
    fn format(self) -> Format {
        Format::Int32
    }
}

/// Evaluates `$body` with `$T` as the type of a format.
macro_rules! with_format {
    ($format:expr, |$T:ident| $body:expr) => {
        match $format {
            $crate::kernel::fill::format::Format::Int8 => {
                type $T = u8;
                $body
            }
            $crate::kernel::fill::format::Format::Int16 => {
                type $T = u16;
                $body
            }
            $crate::kernel::fill::format::Format::Int32 => {
                type $T = u32;
                $body
            }
            $crate::kernel::fill::format::Format::Int64 => {
                type $T = u64;
                $body
            }
            $crate::kernel::fill::format::Format::Float32 => {
                type $T = f32;
                $body
            }
            $crate::kernel::fill::format::Format::Float64 => {
                type $T = f64;
                $body
            }
        }
    };
}
pub(super) use with_format;
