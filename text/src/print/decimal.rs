//! Right-aligned decimal numbers, eight digits at a time.
//!
//! With `itoa`, each cell is a copy of a varying number of bytes, and a large square takes twice as
//! long. Here a cell is one store of fixed size.

const EIGHT_DIGITS: u64 = 100_000_000;
const ZEROS: u64 = u64::from_le_bytes(*b"00000000");
/// Turns digits into characters, and the first so many of them into spaces.
const PADDED: [u64; 8] = {
    let (mut words, mut bytes, mut spaces) = ([0; 8], [b'0'; 8], 0);
    while spaces < 8 {
        words[spaces] = u64::from_le_bytes(bytes);
        bytes[spaces] = b' ';
        spaces += 1;
    }
    words
};

/// Appends the numbers, each in at least `width` columns, with up to eight bytes between them.
pub fn push_all(text: &mut Vec<u8>, numbers: &[u64], width: usize, between: &str) {
    let mut separator = [0; 8];
    separator[..between.len()].copy_from_slice(between.as_bytes());
    let (start, bound) = (text.len(), numbers.iter().fold(0, |bits, number| bits | number));
    // Each store may spill eight bytes past what it keeps.
    text.resize(start + numbers.len() * (width.max(digits(bound)) + between.len()) + 8, 0);
    let (room, mut at) = (&mut text[start..], 0);
    for &number in numbers {
        at = if number < EIGHT_DIGITS && width <= 8 {
            put_short(room, at, number, width)
        } else {
            put_long(room, at, number, width)
        };
        room[at..at + 8].copy_from_slice(&separator);
        at += between.len();
    }
    text.truncate(start + at.saturating_sub(between.len()));
}

/// How many digits a number has.
pub fn digits(number: u64) -> usize {
    number.checked_ilog10().map_or(1, |log| log as usize + 1)
}

/// Writes at `at`, and returns where the number ends.
fn put_long(room: &mut [u8], at: usize, number: u64, width: usize) -> usize {
    let (high, high_width) = (number / EIGHT_DIGITS, width.saturating_sub(8));
    if high == 0 {
        room[at..at + high_width].fill(b' ');
        return put_short(room, at + high_width, number, width.min(8));
    }
    let at = put_long(room, at, high, high_width);
    room[at..at + 8].copy_from_slice(&(eight_digits(number % EIGHT_DIGITS) | ZEROS).to_le_bytes());
    at + 8
}

#[inline(always)]
fn put_short(room: &mut [u8], at: usize, number: u64, width: usize) -> usize {
    let digits = eight_digits(number);
    let leading_zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
    let padded = digits | PADDED[leading_zeros];
    let unused = leading_zeros.min(8 - width);
    room[at..at + 8].copy_from_slice(&(padded >> (8 * unused)).to_le_bytes());
    at + 8 - unused
}

/// One digit in each byte, the first in the lowest.
#[inline(always)]
fn eight_digits(number: u64) -> u64 {
    static FOUR_DIGITS: [u32; 10_000] = {
        let (mut words, mut n) = ([0; 10_000], 0);
        while n < 10_000 {
            words[n as usize] =
                (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
            n += 1;
        }
        words
    };
    let [high, low] = [number / 10_000, number % 10_000].map(|half| FOUR_DIGITS[half as usize]);
    u64::from(high) | u64::from(low) << 32
}
