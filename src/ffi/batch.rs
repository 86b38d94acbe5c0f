//! The three arrays of a batch map.

use super::boundary::Buffer;
use crate::Result;
use crate::view::Slot;

type Inputs<'a, T> = [&'a [T]; 2];
type Outputs<'a, T> = [&'a mut [Slot<T>]; 2];

/// # Safety
/// During `'a`, `input` is readable and `outputs` are writable, for `count` elements each.
pub(super) unsafe fn one_to_two<'a, T: Copy, U: Copy>(
    input: *const T,
    count: usize,
    outputs: [*mut U; 2],
) -> Result<(&'a [T], Outputs<'a, U>)> {
    let input = Buffer::new(input, count, count)?;
    let first = Buffer::new(outputs[0], count, count)?.apart_from(input)?;
    let second = Buffer::new(outputs[1], count, count)?.apart_from(input)?.apart_from(first)?;
    // SAFETY: the caller's promise, and the three are apart.
    Ok(unsafe { (input.input(), [first.output(), second.output()]) })
}

/// # Safety
/// During `'a`, `inputs` are readable and `output` is writable, for `count` elements each.
pub(super) unsafe fn two_to_one<'a, T: Copy, U: Copy>(
    inputs: [*const T; 2],
    count: usize,
    output: *mut U,
) -> Result<(Inputs<'a, T>, &'a mut [Slot<U>])> {
    let (first, second) =
        (Buffer::new(inputs[0], count, count)?, Buffer::new(inputs[1], count, count)?);
    let output = Buffer::new(output, count, count)?.apart_from(first)?.apart_from(second)?;
    // SAFETY: the caller's promise, and the output is apart from the inputs.
    Ok(unsafe { ([first.input(), second.input()], output.output()) })
}
