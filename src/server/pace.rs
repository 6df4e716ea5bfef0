//! The limit on one connection's messages. Play that is too fast is slowed, and noise is refused.

use std::time::{Duration, Instant};

use super::allowance::Allowance;

/// How many seconds' worth of messages may come at once.
const BURST_SECONDS: u32 = 4;
/// How many messages in a row may change nothing, before a connection is taken for noise.
const IDLE_RUN: u32 = 10;
/// How many messages are refused before the connection is closed.
const MOST_REFUSED: u32 = 100;
const SIGNALS: u32 = 12;
const SIGNALS_PERIOD: Duration = Duration::from_secs(12);

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    ServeAfter(Duration),
    Refuse,
    Close,
}

pub struct Pace {
    messages: Allowance,
    signals: Allowance,
    /// These two count from the last message that changed the room.
    idle_run: u32,
    refused: u32,
}

impl Pace {
    pub fn new(per_second: u32, now: Instant) -> Self {
        let burst = per_second.saturating_mul(BURST_SECONDS);
        Self {
            messages: Allowance::new(burst, Duration::from_secs(BURST_SECONDS.into()), now),
            signals: Allowance::new(SIGNALS, SIGNALS_PERIOD, now),
            idle_run: 0,
            refused: 0,
        }
    }

    /// Counts a message that has come.
    pub fn judge(&mut self, now: Instant) -> Verdict {
        let wait = self.messages.wait(now);
        if wait.is_zero() || self.idle_run < IDLE_RUN {
            self.messages.spend(now);
            self.idle_run = self.idle_run.saturating_add(1);
            return Verdict::ServeAfter(wait);
        }
        self.refused += 1;
        match self.refused > MOST_REFUSED {
            true => Verdict::Close,
            false => Verdict::Refuse,
        }
    }

    /// The last message changed the room.
    pub fn note_change(&mut self) {
        (self.idle_run, self.refused) = (0, 0);
    }

    pub fn take_signal(&mut self, now: Instant) -> bool {
        self.signals.take(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn play_is_slowed_to_the_limit_and_never_refused() {
        let start = Instant::now();
        let (mut pace, mut now) = (Pace::new(50, start), start);
        for _ in 0..700 {
            let Verdict::ServeAfter(wait) = pace.judge(now) else {
                panic!("a move was refused");
            };
            now += wait;
            pace.note_change();
        }
        assert_eq!(now - start, Duration::from_secs(10));
    }

    #[test]
    fn noise_is_refused_until_it_eases_and_is_cut_off_if_it_does_not() {
        let now = Instant::now();
        let mut pace = Pace::new(50, now);
        let at_once = Verdict::ServeAfter(Duration::ZERO);
        assert!((0..200).all(|_| pace.judge(now) == at_once));
        assert!((0..100).all(|_| pace.judge(now) == Verdict::Refuse));
        let later = now + Duration::from_millis(20);
        assert_eq!(pace.judge(later), at_once);
        assert_eq!(pace.judge(later), Verdict::Close);
    }
}
