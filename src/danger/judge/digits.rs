//! Decimal digits, eight at a time in one register. Digit by digit, reading and writing numbers
//! would be half of the solver's time.

/// A one in every byte.
const EACH: u64 = u64::from_le_bytes([1; 8]);
const ZEROS: u64 = EACH * b'0' as u64;

/// How many digits `text` starts with, and their value, if there are any and it fits.
#[inline(always)]
pub(super) fn leading_number(text: &[u8; 10]) -> Option<(usize, u32)> {
    let [first @ .., ninth, tenth] = text;
    let values = u64::from_le_bytes(*first) ^ ZEROS;
    let above_nine = (values.wrapping_add(EACH * 0x76) | values) & (EACH * 0x80);
    if above_nine != 0 {
        let count = above_nine.trailing_zeros() / 8;
        return Some((count as usize, fold(values.checked_shl(64 - 8 * count)?)));
    }
    Some(match (u32::from(ninth ^ b'0'), u32::from(tenth ^ b'0')) {
        (10.., _) => (8, fold(values)),
        (ninth, 10..) => (9, fold(values) * 10 + ninth),
        (ninth, tenth) => (10, fold(values).checked_mul(100)?.checked_add(ninth * 10 + tenth)?),
    })
}

/// Joins eight digits, the first in the lowest byte, into pairs, then fours, then one number.
#[inline(always)]
fn fold(digits: u64) -> u32 {
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32
}

const _: () = assert!(super::MAX_COUNT <= 99_999_999, "`push_line` writes at most eight digits");

/// Writes a number from 1 to 99,999,999, and a line feed.
#[inline]
pub(super) fn push_line(text: &mut Vec<u8>, number: u32) {
    // The reverse of `fold`. Each multiplication and shift divides every part at once.
    let fours = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
    let hundreds = ((fours * 5243) >> 19) & 0x0000_007f_0000_007f;
    let pairs = hundreds | (fours - hundreds * 100) << 16;
    let tens = ((pairs * 103) >> 10) & 0x000f_000f_000f_000f;
    let digits = tens | (pairs - tens * 10) << 8;

    let padding = digits.trailing_zeros() as usize / 8;
    text.extend_from_slice(&((digits | ZEROS) >> (8 * padding)).to_le_bytes());
    text.truncate(text.len() - padding);
    text.push(b'\n');
}
