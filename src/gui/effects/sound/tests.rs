use std::f32::consts::TAU;

use super::Cue::{self, *};
use super::RATE;
use super::mixer::Mixer;
use super::recipes::compose;

const CUES: [Cue; 24] = [
    Deal, Flip, Lift, Card, Coin, Needle, Bell, Penalty, Bonus, Bust, Shot, Missile, Sonar, Drone,
    Splash, Hit, Sinking, LastShip, Place, Honour, Win, Loss, YourTurn, Signal,
];

fn loudest(samples: &[f32]) -> f32 {
    let sizes = samples.iter().map(|sample| sample.abs());
    sizes.fold(0.0, f32::max)
}

/// How much of `frequency` there is in a tenth of a second, from `start` seconds in.
fn strength(samples: &[f32], start: f32, frequency: f32) -> f32 {
    let first = (start * RATE as f32) as usize;
    let window = &samples[first..first + RATE as usize / 10];
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, sample) in window.iter().enumerate() {
        let (sine, cosine) = (TAU * frequency * index as f32 / RATE as f32).sin_cos();
        real += sample * cosine;
        imaginary += sample * sine;
    }
    f32::hypot(real, imaginary)
}

#[test]
fn every_sound_is_short_varied_free_of_clicks_and_near_its_peak() {
    for cue in CUES {
        let take = compose(cue, 1);
        let (seconds, peak) = (take.seconds(), take.peak);
        let samples = take.samples();
        assert!(seconds < 3.0, "{cue:?}");
        let share = loudest(&samples) / peak;
        assert!((0.6..1.001).contains(&share), "{cue:?} reaches {share}");
        let ends = [samples[0], samples[samples.len() - 1]];
        assert!(loudest(&ends) < 1e-4, "{cue:?}");
        assert!(samples != compose(cue, 2).samples(), "{cue:?}");
    }
}

#[test]
fn the_bell_has_a_minor_third_and_its_high_partials_die_first() {
    let samples = compose(Bell, 1).samples();
    let partial = |start, multiple: f32| strength(&samples, start, 784.0 * multiple);
    assert!(partial(0.05, 1.19) > 10.0 * partial(0.05, 1.26));
    let left = |multiple| partial(1.0, multiple) / partial(0.32, multiple);
    assert!(left(0.5) > 4.0 * left(3.01));
}

#[test]
fn a_din_never_clips_and_never_drowns_an_important_sound() {
    const FRAME: usize = RATE as usize / 20;
    let small = CUES.into_iter().filter(|cue| !cue.is_important());
    let events = [(10, Bell), (16, Sinking), (22, Win), (34, Honour)];
    let mut mixer = Mixer::default();
    let mut mix = vec![0.0; 6 * RATE as usize];
    for frame in 0..40 {
        let event = events.iter().find(|(due, _)| *due == frame);
        for cue in event.map(|(_, cue)| *cue).into_iter().chain(small.clone()) {
            let take = mixer.admit(cue, (frame * FRAME) as f64 / f64::from(RATE));
            let samples = take.map(|take| take.samples()).unwrap_or_default();
            assert!(!cue.is_important() || loudest(&samples) > 0.1, "{cue:?}");
            for (sum, sample) in mix[frame * FRAME..].iter_mut().zip(samples) {
                *sum += sample;
            }
        }
    }
    assert!(loudest(&mix) < 1.0);
}
