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
    ($format:expr, |$T:ident| $body:expr) => {{
        macro_rules! serve {
            ($chosen:ty) => {{
                type $T = $chosen;
                $body
            }};
        }
        use $crate::kernel::fill::format::Format;
        match $format {
            Format::Int8 => serve!(u8),
            Format::Int16 => serve!(u16),
            Format::Int32 => serve!(u32),
            Format::Int64 => serve!(u64),
            Format::Float32 => serve!(f32),
            Format::Float64 => serve!(f64),
        }
    }};
}
pub(super) use with_format;
