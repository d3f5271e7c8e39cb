//! The parser's shortcuts. One that stopped working would change no answer, only the speed.

use super::digits::leading_number;
use super::scan::{Scanner, Word};

#[test]
fn digits_end_at_every_other_byte_in_every_place() {
    for digits in [b"4294967295", b"0123456789", b"3999999999", b"1000000000"] {
        for (len, stop) in (0..10).flat_map(|len| (0..=u8::MAX).map(move |stop| (len, stop))) {
            let mut text = *digits;
            text[len] = stop;
            let len = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
            let number = std::str::from_utf8(&text[..len]).unwrap().parse().ok();
            assert_eq!(leading_number(&text), number.map(|number| (len, number)), "{text:?}");
        }
    }
}

#[test]
fn tidy_lines_are_read_in_one_go() {
    let text = format!("7\n1 22 333\r\n4294967295\t0 12345678\n4\n5\r\n6 7{}", " ".repeat(50));
    let (mut scanner, mut numbers) = (Scanner::new(text.as_bytes()), Vec::new());
    let mut accept = |line: &[u32]| {
        numbers.extend_from_slice(line);
        true
    };
    assert!(matches!(scanner.next_word(), Ok(Word::Number(7))));
    assert_eq!(scanner.plain_lines::<3>(|line| accept(&line)), 2);
    assert_eq!(scanner.plain_lines::<1>(|line| accept(&line)), 2);
    assert_eq!((scanner.line(), numbers), (5, vec![1, 22, 333, u32::MAX, 0, 12_345_678, 4, 5]));
}
