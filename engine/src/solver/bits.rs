//! Numbers packed into as few bits as they need.

/// The bits that it takes to tell `values` values apart.
pub(super) fn width_for(values: u64) -> u32 {
    u64::BITS - values.saturating_sub(1).leading_zeros()
}

/// Appends to a byte buffer. [`BitWriter::finish`] must be called.
pub(super) struct BitWriter<'a> {
    bytes: &'a mut Vec<u8>,
    pending: u64,
    filled: u32,
}

impl<'a> BitWriter<'a> {
    #[inline]
    pub fn new(bytes: &'a mut Vec<u8>) -> Self {
        BitWriter { bytes, pending: 0, filled: 0 }
    }

    /// `value` must fit in `width` bits, and `width` be at most 32.
    #[inline(always)]
    pub fn put(&mut self, value: u32, width: u32) {
        self.pending |= u64::from(value) << self.filled;
        self.filled += width;
        if self.filled >= 32 {
            self.bytes.extend_from_slice(&(self.pending as u32).to_le_bytes());
            self.pending >>= 32;
            self.filled -= 32;
        }
    }

    /// A number below 2³¹ that is usually small, in Elias's gamma code.
    #[inline(always)]
    pub fn put_small(&mut self, value: u32) {
        let digits = (value + 1).ilog2();
        let rest = (value + 1) ^ (1 << digits);
        if digits < 16 {
            self.put((rest << 1 | 1) << digits, 2 * digits + 1);
        } else {
            self.put(1 << digits, digits + 1);
            self.put(rest, digits);
        }
    }

    #[inline]
    pub fn finish(self) {
        let length = self.bytes.len() + self.filled.div_ceil(8) as usize;
        self.bytes.extend_from_slice(&(self.pending as u32).to_le_bytes());
        self.bytes.truncate(length);
    }
}

pub(super) struct BitReader<'a> {
    bytes: &'a [u8],
    pending: u64,
    filled: u32,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        BitReader { bytes, pending: 0, filled: 0 }
    }

    #[inline(always)]
    fn refill(&mut self) {
        if self.filled < 32 {
            let (word, rest) = match self.bytes.split_first_chunk::<4>() {
                Some((word, rest)) => (u32::from_le_bytes(*word), rest),
                None => (self.bytes.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte)), &[][..]),
            };
            self.pending |= u64::from(word) << self.filled;
            (self.bytes, self.filled) = (rest, self.filled + 32);
        }
    }

    #[inline(always)]
    pub fn take(&mut self, width: u32) -> u32 {
        self.refill();
        let value = self.pending & ((1 << width) - 1);
        self.pending >>= width;
        self.filled -= width;
        value as u32
    }

    #[inline(always)]
    pub fn take_small(&mut self) -> u32 {
        self.refill();
        let digits = self.pending.trailing_zeros();
        self.take(digits + 1);
        (1 << digits | self.take(digits)) - 1
    }
}
