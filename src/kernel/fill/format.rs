//! An element type as data, so that a description is compiled once for all types.

use crate::Element;

/// Signs don't matter to a fill.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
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
}

/// Evaluates `$body` with `$T` as the type of a format.
macro_rules! with_format {
    ($format:expr, |$T:ident| $body:expr) => {
        match $format {
            Format::Int8 => {
                type $T = u8;
                $body
            }
            Format::Int16 => {
                type $T = u16;
                $body
            }
            Format::Int32 => {
                type $T = u32;
                $body
            }
            Format::Int64 => {
                type $T = u64;
                $body
            }
            Format::Float32 => {
                type $T = f32;
                $body
            }
            Format::Float64 => {
                type $T = f64;
                $body
            }
        }
    };
}
pub(super) use with_format;
