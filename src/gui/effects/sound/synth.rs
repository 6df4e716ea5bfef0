//! Makes each sound from decaying tones and filtered noise. No two takes are quite alike.

use std::f32::consts::TAU;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::Cue;

pub const RATE: u32 = 22_050;
/// No sample is louder.
pub const PEAK: f32 = 0.24;

/// One playing of a cue. It is quick to compose, and its samples are left for the speaker's own
/// thread.
pub struct Take {
    parts: Vec<(Part, Wave)>,
    pitch: f32,
    loudness: f32,
    rng: ChaCha8Rng,
}

/// When a part begins, how long it lasts, in seconds, and how loud it is beside the others.
type Part = (f32, f32, f32);
/// The next sample, given how far through its part it is.
type Wave = Box<dyn FnMut(f32, &mut ChaCha8Rng) -> f32 + Send>;

impl Take {
    pub fn seconds(&self) -> f32 {
        self.parts
            .iter()
            .map(|((start, length, _), _)| start + length)
            .fold(0.0, f32::max)
    }

    /// Mono, at [`RATE`]. Every part starts and ends in silence.
    pub fn samples(mut self) -> Vec<f32> {
        let mut samples = Vec::new();
        for ((start, length, level), mut wave) in self.parts {
            let [first, count] = [start, length].map(|seconds| (seconds * RATE as f32) as usize);
            samples.resize(samples.len().max(first + count), 0.0f32);
            for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
                let through = index as f32 / count as f32;
                let envelope = (through * length / 0.004).min(1.0) * (1.0 - through).powi(3);
                *sample += level * envelope * wave(through, &mut self.rng);
            }
        }
        let loudest = samples
            .iter()
            .fold(f32::EPSILON, |loudest, sample| sample.abs().max(loudest));
        samples
            .into_iter()
            .map(|sample| sample / loudest * self.loudness * PEAK)
            .collect()
    }

    fn add(&mut self, part: Part, wave: impl FnMut(f32, &mut ChaCha8Rng) -> f32 + Send + 'static) {
        self.parts.push((part, Box::new(wave)));
    }

    /// A tone that glides between two frequencies.
    fn tone(&mut self, part: Part, from: f32, to: f32) {
        let pitch = self.pitch;
        let mut phase = 0.0f32;
        self.add(part, move |through, _| {
            phase += TAU * pitch * (from + (to - from) * through) / RATE as f32;
            phase.sin()
        });
    }

    /// Noise under a cut-off that glides between two frequencies.
    fn noise(&mut self, part: Part, from: f32, to: f32) {
        let pitch = self.pitch;
        let mut stages = [0.0f32; 2];
        self.add(part, move |through, rng| {
            let ease = (TAU * pitch * (from + (to - from) * through) / RATE as f32).min(0.9);
            stages[0] += ease * (rng.random::<f32>() * 2.0 - 1.0 - stages[0]);
            stages[1] += ease * (stages[0] - stages[1]);
            stages[1] / ease.sqrt()
        });
    }

    /// A note like a small bell's.
    fn chime(&mut self, start: f32, length: f32, frequency: f32) {
        self.tone((start, length, 1.0), frequency, frequency);
        self.tone(
            (start, length / 2.0, 0.25),
            2.0 * frequency,
            2.0 * frequency,
        );
    }
}

pub fn compose(cue: Cue, number: u64, gain: f32) -> Take {
    let mut rng = ChaCha8Rng::seed_from_u64(number);
    let mut take = Take {
        parts: Vec::new(),
        pitch: rng.random_range(0.96..1.04),
        loudness: gain,
        rng,
    };
    take.loudness *= match cue {
        Cue::Deal => {
            (0..10).for_each(|card| {
                take.noise(
                    (0.055 * card as f32, 0.06, 1.0 - 0.05 * card as f32),
                    3000.0,
                    1200.0,
                )
            });
            0.6
        }
        Cue::Card => {
            take.noise((0.0, 0.07, 1.0), 2200.0, 600.0);
            take.tone((0.0, 0.09, 0.9), 190.0, 120.0);
            0.85
        }
        Cue::Tally => {
            take.chime(0.0, 0.16, 880.0);
            0.45
        }
        Cue::Bust => {
            take.tone((0.0, 0.45, 1.0), 196.0, 98.0);
            take.tone((0.0, 0.45, 0.7), 208.0, 104.0);
            take.noise((0.0, 0.12, 0.8), 900.0, 200.0);
            1.0
        }
        Cue::Shot => {
            take.tone((0.0, 0.2, 1.0), 170.0, 60.0);
            take.noise((0.0, 0.18, 1.2), 1100.0, 200.0);
            0.7
        }
        Cue::Sonar => {
            take.tone((0.0, 0.4, 1.0), 1175.0, 1165.0);
            take.tone((0.28, 0.4, 0.3), 1175.0, 1165.0);
            0.45
        }
        Cue::Splash => {
            take.noise((0.0, 0.45, 1.0), 1200.0, 3000.0);
            take.tone((0.03, 0.1, 0.4), 350.0, 800.0);
            0.6
        }
        Cue::Hit => {
            take.noise((0.0, 0.5, 1.6), 1400.0, 120.0);
            take.tone((0.0, 0.35, 1.0), 120.0, 50.0);
            0.9
        }
        Cue::Sinking => {
            take.noise((0.0, 0.9, 1.6), 1200.0, 80.0);
            take.tone((0.0, 0.8, 1.0), 110.0, 40.0);
            (0..5).for_each(|bubble| {
                take.tone(
                    (0.35 + 0.11 * bubble as f32, 0.09, 0.25),
                    420.0 - 40.0 * bubble as f32,
                    700.0,
                )
            });
            1.0
        }
        Cue::Win => {
            [523.3, 659.3, 784.0, 1046.5]
                .into_iter()
                .zip([0.0, 0.12, 0.24, 0.4])
                .for_each(|(note, start)| take.chime(start, 0.9, note));
            0.9
        }
        Cue::Loss => {
            [392.0, 329.6, 293.7]
                .into_iter()
                .zip([0.0, 0.22, 0.44])
                .for_each(|(note, start)| take.chime(start, 0.8, note));
            0.6
        }
    };
    take
}

#[cfg(test)]
mod tests {
    use super::Cue::*;
    use super::*;

    #[test]
    fn every_sound_is_short_varied_free_of_clicks_and_too_soft_to_clip() {
        for cue in [
            Deal, Card, Tally, Bust, Shot, Sonar, Splash, Hit, Sinking, Win, Loss,
        ] {
            let take = compose(cue, 1, 1.0);
            let seconds = take.seconds();
            let samples = take.samples();
            assert!(
                (seconds - samples.len() as f32 / RATE as f32).abs() < 0.001,
                "{cue:?}"
            );
            let loudest = samples
                .iter()
                .fold(0.0, |loudest, sample| sample.abs().max(loudest));
            assert!(
                loudest > 0.1 && loudest * (super::super::VOICES as f32) < 1.0,
                "{cue:?}"
            );
            assert!(
                samples[0] == 0.0 && samples[samples.len() - 1].abs() < 1e-4,
                "{cue:?}"
            );
            assert!(
                seconds < 1.5 && samples != compose(cue, 2, 1.0).samples(),
                "{cue:?}"
            );
        }
    }
}
