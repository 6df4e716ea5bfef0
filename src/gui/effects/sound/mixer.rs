//! Shares full scale among the sounds that overlap, so that their sum never clips.

use super::synth::{Take, ceiling};
use super::{Cue, recipes};

/// A small sound is left out if it would take the sum past this. The rest is for important ones.
const SMALL_SHARE: f32 = 0.55;
/// The most that an important sound takes of the room that is left, so that there is always some.
const IMPORTANT_SHARE: f32 = 0.7;
/// Two of one cue within this many seconds are heard as one.
const ECHO: f64 = 0.03;

#[derive(Default)]
pub struct Mixer {
    voices: Vec<Voice>,
    takes: u64,
}

/// A sound that is playing.
struct Voice {
    cue: Cue,
    began: f64,
    seconds: f32,
    peak: f32,
}

impl Voice {
    fn through(&self, now: f64) -> f32 {
        (now - self.began) as f32 / self.seconds
    }

    /// The loudest that it can be from `now` on.
    fn claim(&self, now: f64) -> f32 {
        self.peak * ceiling(self.through(now))
    }
}

impl Mixer {
    /// A fresh take of `cue`, unless it is better left out.
    pub fn admit(&mut self, cue: Cue, now: f64) -> Option<Take> {
        self.voices.retain(|voice| voice.through(now) < 1.0);
        let is_echo = |voice: &Voice| voice.cue == cue && now - voice.began < ECHO;
        if self.voices.iter().any(is_echo) {
            return None;
        }
        self.takes += 1;
        let mut take = recipes::compose(cue, self.takes);
        let claimed: f32 = self.voices.iter().map(|voice| voice.claim(now)).sum();
        if cue.is_important() {
            take.peak = take.peak.min((1.0 - claimed) * IMPORTANT_SHARE);
        } else if claimed + take.peak > SMALL_SHARE {
            return None;
        }
        self.voices.push(Voice {
            cue,
            began: now,
            seconds: take.seconds(),
            peak: take.peak,
        });
        Some(take)
    }
}
