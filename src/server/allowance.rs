//! A rate limit that can be asked without being spent, as a limit on wrong guesses must be.

use std::time::{Duration, Instant};

/// So many at once, after which they come back one at a time.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// How long one takes to come back.
    step: Duration,
    /// How long all but one take.
    slack: Duration,
    whole_at: Instant,
}

impl Allowance {
    /// `count` at once, and as many again in each `period`.
    pub fn new(count: u32, period: Duration, now: Instant) -> Self {
        let step = period / count.max(1);
        Self {
            step,
            slack: period - step,
            whole_at: now,
        }
    }

    /// How long it is until there is one to spend.
    pub fn wait(self, now: Instant) -> Duration {
        let owed = self.whole_at.saturating_duration_since(now);
        owed.saturating_sub(self.slack)
    }

    pub fn is_spent(self, now: Instant) -> bool {
        !self.wait(now).is_zero()
    }

    pub fn is_whole(self, now: Instant) -> bool {
        self.whole_at <= now
    }

    /// Spends one, on credit if none is left.
    pub fn spend(&mut self, now: Instant) {
        self.whole_at = self.whole_at.max(now) + self.step;
    }

    /// Spends one if one is left.
    pub fn take(&mut self, now: Instant) -> bool {
        let is_left = !self.is_spent(now);
        if is_left {
            self.spend(now);
        }
        is_left
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_comes_back_one_at_a_time_and_never_past_whole() {
        let start = Instant::now();
        let mut allowance = Allowance::new(3, Duration::from_secs(30), start);
        let mut taken_at = |seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..9).filter(|_| allowance.take(now)).count()
        };
        assert_eq!([0, 9, 10, 30, 500].map(&mut taken_at), [3, 0, 1, 2, 3]);
    }
}
