//! The element types, and the 128-bit sum.

/// The type of the elements behind a void pointer: one of MAGICSQ_TYPE_*.
pub type magicsq_type = u32;

/// Type: int8_t.
pub const MAGICSQ_TYPE_I8: magicsq_type = 33;
/// Type: uint8_t.
pub const MAGICSQ_TYPE_U8: magicsq_type = 34;
/// Type: int16_t.
pub const MAGICSQ_TYPE_I16: magicsq_type = 35;
/// Type: uint16_t.
pub const MAGICSQ_TYPE_U16: magicsq_type = 36;
/// Type: int32_t.
pub const MAGICSQ_TYPE_I32: magicsq_type = 37;
/// Type: uint32_t.
pub const MAGICSQ_TYPE_U32: magicsq_type = 38;
/// Type: int64_t.
pub const MAGICSQ_TYPE_I64: magicsq_type = 39;
/// Type: uint64_t.
pub const MAGICSQ_TYPE_U64: magicsq_type = 40;
/// Type: float, which is exact up to 2^24.
pub const MAGICSQ_TYPE_F32: magicsq_type = 41;
/// Type: double, which is exact up to 2^53.
pub const MAGICSQ_TYPE_F64: magicsq_type = 42;

/// Calls a generic function with the Rust type that a `magicsq_type` names.
macro_rules! with_type {
    ($type:expr, $function:ident $arguments:tt) => {
        match $type {
            super::types::MAGICSQ_TYPE_I8 => $function::<i8> $arguments,
            super::types::MAGICSQ_TYPE_U8 => $function::<u8> $arguments,
            super::types::MAGICSQ_TYPE_I16 => $function::<i16> $arguments,
            super::types::MAGICSQ_TYPE_U16 => $function::<u16> $arguments,
            super::types::MAGICSQ_TYPE_I32 => $function::<i32> $arguments,
            super::types::MAGICSQ_TYPE_U32 => $function::<u32> $arguments,
            super::types::MAGICSQ_TYPE_I64 => $function::<i64> $arguments,
            super::types::MAGICSQ_TYPE_U64 => $function::<u64> $arguments,
            super::types::MAGICSQ_TYPE_F32 => $function::<f32> $arguments,
            super::types::MAGICSQ_TYPE_F64 => $function::<f64> $arguments,
            _ => Err(crate::Error::UnknownKind),
        }
    };
}
pub(super) use with_type;

/// A signed 128-bit number, high * 2^64 + low. It fits int64_t, as (int64_t)low, when high is
/// 0 or -1 and has the sign of that.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct magicsq_sum {
    pub low: u64,
    pub high: i64,
}

impl From<i128> for magicsq_sum {
    fn from(sum: i128) -> Self {
        Self { low: sum as u64, high: (sum >> 64) as i64 }
    }
}
