//! A short cut for large squares, which programs write: integers, one kind of separator, and
//! nothing else. It reports no faults. Whatever it declines goes the long way.

use super::MAX_CELLS;

pub fn square(text: &str) -> Option<Vec<i64>> {
    let text = text.trim_ascii_end();
    let first_line = text.lines().next()?;
    let separator = [b',', b';', b'\t'].into_iter().find(|&it| first_line.as_bytes().contains(&it));
    let (separator, mut rest) = (separator.unwrap_or(b' '), text.as_bytes());

    let mut cells = Vec::new();
    row(&mut rest, separator, &mut cells)?;
    let order = cells.len();
    let area = order.checked_mul(order).filter(|&area| area <= MAX_CELLS.min(text.len()))?;
    cells.try_reserve_exact(area - order).ok()?;
    for rows in 2..=order {
        row(&mut rest, separator, &mut cells)?;
        (cells.len() == rows * order).then_some(())?;
    }
    rest.is_empty().then_some(cells)
}

/// Moves one line from `rest` to `cells`.
fn row(rest: &mut &[u8], separator: u8, cells: &mut Vec<i64>) -> Option<()> {
    let mut bytes = *rest;
    while cells.len() < MAX_CELLS {
        while let [b' ', tail @ ..] = bytes {
            bytes = tail;
        }
        let (sign, digits) = bytes.strip_prefix(b"-").map_or((1, bytes), |digits| (-1, digits));
        let (number, len) = leading_number(digits)?;
        cells.push(sign * number);
        match &digits[len..] {
            [next, tail @ ..] if *next == separator => bytes = tail,
            [b'\n', tail @ ..] | [b'\r', b'\n', tail @ ..] | tail @ [] => {
                *rest = tail;
                return Some(());
            }
            _ => break,
        }
    }
    None
}

/// The value and the length of 1 to 18 leading digits.
#[inline]
fn leading_number(bytes: &[u8]) -> Option<(i64, usize)> {
    if let Some(&word) = bytes.first_chunk::<8>() {
        // Eight bytes at once. A digit becomes its value, and any other byte is above 9.
        const EACH: u64 = u64::MAX / 255;
        let values = u64::from_le_bytes(word) ^ (0x30 * EACH);
        let non_digits = (values.wrapping_add(0x76 * EACH) | values) & (0x80 * EACH);
        let len = non_digits.trailing_zeros() as usize / 8;
        if (1..8).contains(&len) {
            let digits = values << (64 - 8 * len);
            let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
            let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
            return Some(((fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as i64, len));
        }
    }
    let len = bytes.iter().take(18).take_while(|byte| byte.is_ascii_digit()).count();
    let number = bytes[..len].iter().fold(0, |number, digit| 10 * number + i64::from(digit - b'0'));
    (len > 0).then_some((number, len))
}
