//! Makes a sound from decaying tones and filtered noise. No two takes are quite alike.

use std::f32::consts::PI;
use std::ops::Range;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

pub const RATE: u32 = 22_050;
/// A part fades by e to this power over its length.
const DECAY: f32 = 5.0;
/// The attack of something struck, in seconds.
const STRIKE: f32 = 0.001;

/// One playing of a cue. It is quick to compose, and its samples are left for the speaker's own
/// thread.
pub struct Take {
    /// The loudest sample, where 1 is full scale.
    pub peak: f32,
    parts: Vec<Part>,
    /// What every frequency is multiplied by.
    pitch: f32,
    rng: ChaCha8Rng,
}

/// One tone or noise. Times are in seconds, and frequencies in hertz.
#[derive(Clone, Copy)]
pub struct Part {
    source: Source,
    from: f32,
    to: f32,
    start: f32,
    attack: f32,
    /// How long it stays at its level before it fades.
    hold: f32,
    fade: f32,
    level: f32,
}

#[derive(Clone, Copy)]
enum Source {
    Tone,
    /// Noise around the frequency.
    Hiss,
    /// Noise below the frequency.
    Rumble,
}

pub fn tone(frequency: f32, fade: f32) -> Part {
    Part {
        source: Source::Tone,
        from: frequency,
        to: frequency,
        start: 0.0,
        attack: STRIKE,
        hold: 0.0,
        fade,
        level: 1.0,
    }
}

pub fn hiss(frequency: f32, fade: f32) -> Part {
    Part {
        source: Source::Hiss,
        ..tone(frequency, fade)
    }
}

pub fn rumble(frequency: f32, fade: f32) -> Part {
    Part {
        source: Source::Rumble,
        ..tone(frequency, fade)
    }
}

/// The share of its peak that a take stays under, once it is `through` this much of its length.
pub fn ceiling(through: f32) -> f32 {
    (1.6 * (1.0 - through)).powi(2).clamp(0.1, 1.0)
}

impl Part {
    pub fn gliding_to(self, to: f32) -> Self {
        Self { to, ..self }
    }

    pub fn at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    pub fn swelling(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub fn held(self, hold: f32) -> Self {
        Self { hold, ..self }
    }

    /// Beside the take's other parts.
    pub fn level(self, level: f32) -> Self {
        Self { level, ..self }
    }

    fn length(&self) -> f32 {
        self.attack + self.hold + self.fade
    }

    /// Its loudness at each sample. It starts and ends in silence.
    fn envelope(self) -> impl Iterator<Item = f32> {
        let [attack, hold, fade] = [self.attack, self.hold, self.fade].map(sample_count);
        let step = (-DECAY / fade as f32).exp();
        let floor = (-DECAY).exp();
        let rising = (0..attack).map(move |index| index as f32 / attack as f32);
        let fading = std::iter::successors(Some(step), move |level| Some(level * step));
        rising
            .chain(std::iter::repeat_n(1.0, hold))
            .chain(fading.take(fade).map(move |level| level - floor))
    }

    fn add_to(self, samples: &mut [f32], rng: &mut ChaCha8Rng) {
        let [mut tuning, last] = [self.from, self.to].map(|hertz| (PI * hertz / RATE as f32).tan());
        let glide = (last - tuning) / sample_count(self.length()) as f32;
        // Noise is as loud whatever its band.
        let spread = tuning.max(last).sqrt().recip();
        let (mut filter, damping) = match self.source {
            Source::Tone => (Resonator::struck(), 0.0),
            Source::Hiss => (Resonator::default(), 0.8),
            Source::Rumble => (Resonator::default(), 1.4),
        };
        let own = samples.iter_mut().skip(sample_count(self.start));
        for (sample, loudness) in own.zip(self.envelope()) {
            let input = match self.source {
                Source::Tone => 0.0,
                Source::Hiss | Source::Rumble => spread * (rng.random::<f32>() * 2.0 - 1.0),
            };
            let [band, low] = filter.pass(input, tuning, damping);
            let wave = match self.source {
                Source::Hiss => band,
                Source::Tone | Source::Rumble => low,
            };
            *sample += self.level * loudness * wave;
            tuning += glide;
        }
    }
}

/// A state-variable filter. Struck and undamped, it rings as a pure tone.
#[derive(Default)]
struct Resonator {
    band: f32,
    low: f32,
}

impl Resonator {
    fn struck() -> Self {
        Self {
            band: 1.0,
            low: 0.0,
        }
    }

    /// The next band-pass and low-pass samples.
    fn pass(&mut self, input: f32, tuning: f32, damping: f32) -> [f32; 2] {
        let band = (self.band + tuning * (input - self.low)) / (1.0 + tuning * (tuning + damping));
        let low = self.low + tuning * band;
        self.band = 2.0 * band - self.band;
        self.low = 2.0 * low - self.low;
        [band, low]
    }
}

impl Take {
    /// Takes of different `number`s differ in pitch by up to the fraction `variety`.
    pub fn new(number: u64, peak: f32, variety: f32) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(number);
        Self {
            peak,
            parts: Vec::new(),
            pitch: 1.0 + rng.random_range(-variety..variety),
            rng,
        }
    }

    /// Each part is a little louder or softer from take to take, as no two blows are the same.
    pub fn add(&mut self, part: Part) {
        let force = self.any(0.85..1.15);
        self.parts.push(Part {
            from: part.from * self.pitch,
            to: part.to * self.pitch,
            level: part.level * force,
            ..part
        });
    }

    pub fn any(&mut self, range: Range<f32>) -> f32 {
        self.rng.random_range(range)
    }

    pub fn seconds(&self) -> f32 {
        let endings = self.parts.iter().map(|part| part.start + part.length());
        endings.fold(0.0, f32::max)
    }

    /// Mono, at [`RATE`], and as loud as its peak and the [`ceiling`] allow.
    pub fn samples(mut self) -> Vec<f32> {
        let count = sample_count(self.seconds());
        let mut samples = vec![0.0; count];
        for part in self.parts {
            part.add_to(&mut samples, &mut self.rng);
        }
        let excess =
            |(index, sample): (usize, &f32)| sample.abs() / ceiling(index as f32 / count as f32);
        let loudest = samples.iter().enumerate().map(excess);
        let scale = self.peak / loudest.fold(f32::EPSILON, f32::max);
        for sample in &mut samples {
            *sample *= scale;
        }
        samples
    }
}

fn sample_count(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}
