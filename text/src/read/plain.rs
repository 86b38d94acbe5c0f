//! A short cut for large squares, which programs write: 32-bit integers, one kind of
//! separator, and nothing else. It reports no faults. Whatever it declines goes the long way.

use std::io::{BufRead, Read};

use super::document::{Limit, MAX_BYTES};
use crate::Square;

const MAX_LINE: u64 = 1 << 20;
const EACH_BYTE: u64 = u64::MAX / 255;

/// It takes a line at a time, since fresh memory for the whole text costs as much as parsing it.
pub fn plain_square(source: impl BufRead) -> Option<Square> {
    let mut source = source.take(MAX_BYTES);
    let (mut line, mut cells) = (Vec::new(), Vec::new());
    let (mut order, mut separator) = (0, None);
    while source.by_ref().take(MAX_LINE).read_until(b'\n', &mut line).ok()? > 0 {
        (line.len() < MAX_LINE as usize && source.limit() > 0).then_some(())?;
        line.truncate(line.trim_ascii_end().len());
        let (start, is_first) = (cells.len(), cells.is_empty());
        let found = || line.iter().copied().find(|it| b",;\t".contains(it)).unwrap_or(b' ');
        let separator = *separator.get_or_insert_with(found);
        row(&mut line, separator, &mut cells)?;
        if is_first {
            order = cells.len();
            let area = order.checked_mul(order).filter(|&area| area <= Limit::GRID.cells)?;
            cells.try_reserve_exact(area - order).ok()?;
        }
        (cells.len() == start + order && cells.len() <= order * order).then_some(())?;
        line.clear();
    }
    let square = (order > 0 && cells.len() == order * order).then(|| Square::from(cells));
    square.filter(|square| !square.ends_in_totals())
}

/// The legacy format gives a cell five or six columns, so from order 100 its numbers may touch.
pub fn legacy_square(text: &[u8]) -> Option<Square> {
    let lines = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    let order = Some(lines.clone().count()).filter(|order| (100..1000).contains(order))?;
    let width = 5 + order % 2;
    lines.clone().all(|line| line.len() == order * width).then_some(())?;
    let cell = |cell: &[u8]| any_number(cell).filter(|_| !cell.ends_with(b" "));
    let cells: Option<Vec<_>> = lines.flat_map(|line| line.chunks(width)).map(cell).collect();
    cells.map(Square::from)
}

fn row(line: &mut Vec<u8>, separator: u8, cells: &mut Vec<i32>) -> Option<()> {
    // Every cell ends in the separator, and a block of bytes can be read anywhere.
    line.push(separator);
    line.resize(line.len().next_multiple_of(64) + 8, b'0');
    let mut start = 0;
    for (index, block) in line.as_chunks::<64>().0.iter().enumerate() {
        // Finding all the ends first lets the processor work on several cells at once.
        let mut ends = places_of(separator, block);
        while ends != 0 {
            let end = 64 * index + ends.trailing_zeros() as usize;
            ends &= ends - 1;
            match short_number(*line[start..].first_chunk()?, end - start) {
                Some(number) => cells.push(number),
                None if start == end && separator == b' ' => {}
                None => cells.push(any_number(&line[start..end])?),
            }
            start = end + 1;
        }
    }
    Some(())
}

/// A bit for each byte of the block that is `wanted`.
#[inline(always)]
fn places_of(wanted: u8, block: &[u8; 64]) -> u64 {
    let flags: [u8; 64] = std::array::from_fn(|index| u8::from(block[index] == wanted));
    let gather =
        |flags: &[u8; 8]| u64::from_le_bytes(*flags).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |places, flags| places << 8 | gather(flags))
}

/// The first `len` bytes, if they are 1 to 8 digits. Neighbours merge into pairs, fours and eights.
#[inline(always)]
fn short_number(bytes: [u8; 8], len: usize) -> Option<i32> {
    (1..=8).contains(&len).then_some(())?;
    let digits = (u64::from_le_bytes(bytes) ^ (0x30 * EACH_BYTE)) << (64 - 8 * len);
    let above_nine = (digits.wrapping_add(0x76 * EACH_BYTE) | digits) & (0x80 * EACH_BYTE);
    let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    (above_nine == 0).then_some((fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as i32)
}

fn any_number(cell: &[u8]) -> Option<i32> {
    str::from_utf8(cell).ok()?.trim_matches(' ').parse().ok()
}
