//! Each instruction set that this CPU has, against plain arithmetic on one lane.

use super::{Bytes, Lanes, Words};

fn bytes_of<S: Lanes>(simd: S, byte: impl Fn(usize) -> u8) -> Bytes<S> {
    let mut bytes = simd.bytes(0);
    (0..S::COUNT).for_each(|lane| bytes[lane] = byte(lane));
    bytes
}

fn check_bytes<S: Lanes>(simd: S) {
    let table: [u8; 16] = std::array::from_fn(|entry| 100 + entry as u8);
    for first in 0..=u8::MAX {
        let a = bytes_of(simd, |lane| first.wrapping_add(lane as u8));
        let b = bytes_of(simd, |lane| (lane * 37) as u8);
        for lane in 0..S::COUNT {
            let (x, y) = (a[lane], b[lane]);
            assert_eq!(simd.look_up(table, a)[lane], if x < 128 { 100 + x % 16 } else { 0 });
            assert_eq!((a >> 3)[lane], x >> 3);
            assert_eq!(simd.choose(a, b, !b)[lane], !(x ^ y));
            assert_eq!(simd.lanes(a.exceeds_signed(b)).contains(lane), x as i8 > y as i8);
        }
    }
}

fn check_words<S: Lanes>(simd: S) {
    let record = |lane: usize| (lane as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let words =
        Words::gather(simd, |lane| [record(lane) as u32, (record(lane) >> 32) as u32, 7, 7]);
    let (low, high) = (bytes_of(simd, |lane| lane as u8), bytes_of(simd, |lane| !lane as u8));
    for lane in 0..S::COUNT {
        let expected = [0, 16, 32, 48].map(|bits| (record(lane) >> bits) as i16);
        assert_eq!(words.map(|words| words.get(lane)), expected);
        assert_eq!(
            simd.lanes(words[0].exceeds(words[1])).contains(lane),
            expected[0] > expected[1]
        );
        assert_eq!(words[2].narrow()[lane] as i8, expected[2].clamp(-128, 127) as i8);
        let (x, y) = (i16::from(low[lane]), i16::from(high[lane]));
        let dot = Words::from_bytes(low, high).dot(Words::from_bytes(simd.bytes(3), low));
        assert_eq!(dot.get(lane), 3 * x + x * y);
        assert_eq!(Words::from_bytes(low, high).get(lane).to_le_bytes(), [low[lane], high[lane]]);
    }
}

fn check<S: Lanes>(simd: Option<S>) {
    simd.into_iter().for_each(check_bytes);
    simd.into_iter().for_each(check_words);
}

/// It takes the default shuffles, as NEON does.
#[cfg(target_arch = "x86_64")]
impl super::levels::Level for fearless_simd::Sse2 {}

#[test]
#[cfg(target_arch = "x86_64")]
fn every_lane_gets_its_own_result() {
    let level = fearless_simd::Level::new();
    check(level.as_sse2());
    check(level.as_sse4_2());
    check(level.as_avx2());
    check(super::Avx512::detect());
}

#[test]
#[cfg(target_arch = "aarch64")]
fn every_lane_gets_its_own_result() {
    check(fearless_simd::Level::new().as_neon());
}
