//! Chance without state, so that leaving out one detail never changes another.

#[derive(Clone, Copy)]
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u32, purpose: &str) -> Self {
        purpose.bytes().fold(Self(u64::from(seed)), |dice, byte| dice.with(usize::from(byte)))
    }

    /// Other dice, for the thing with this number.
    pub fn with(self, number: usize) -> Self {
        let mut bits = (self.0 ^ number as u64).wrapping_add(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(bits ^ bits >> 31)
    }

    /// Throw number `throw`, from 0 up to 1.
    pub fn unit(self, throw: usize) -> f64 {
        (self.with(throw).0 >> 40) as f64 / f64::from(1 << 24)
    }

    pub fn between(self, throw: usize, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit(throw)
    }

    pub fn chance(self, throw: usize, probability: f64) -> bool {
        self.unit(throw) < probability
    }

    pub fn below(self, throw: usize, count: u8) -> u8 {
        (self.unit(throw) * f64::from(count)) as u8
    }
}
