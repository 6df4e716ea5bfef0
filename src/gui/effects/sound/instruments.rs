//! The things in the room that make a sound. Each adds its parts to a take, `at` some seconds in.

use super::synth::{Take, hiss, rumble, tone};

/// One way in which a struck thing rings: its frequency as a multiple of the note, its level, and
/// its share of the time that the thing rings for.
type Mode = (f32, f32, f32);

/// The hum, prime, minor third, fifth, nominal and upper partials of a cast bell. The close pairs
/// beat, as a bell is never quite round.
const BELL: [Mode; 11] = [
    (0.5, 0.25, 1.0),
    (1.0, 0.5, 0.9),
    (1.004, 0.2, 0.9),
    (1.19, 0.55, 0.7),
    (1.51, 0.2, 0.4),
    (2.0, 1.0, 0.7),
    (2.006, 0.35, 0.7),
    (2.66, 0.3, 0.3),
    (3.01, 0.55, 0.35),
    (4.17, 0.4, 0.2),
    (5.43, 0.25, 0.12),
];
/// A thin disc.
const COIN: [Mode; 4] = [
    (1.0, 1.0, 1.0),
    (1.008, 0.5, 0.9),
    (1.73, 0.6, 0.7),
    (2.33, 0.45, 0.5),
];
/// A free bar.
const CHIME: [Mode; 3] = [(1.0, 1.0, 1.0), (2.76, 0.25, 0.45), (5.4, 0.08, 0.2)];
const WOOD: [Mode; 4] = [
    (1.0, 1.0, 1.0),
    (1.58, 0.7, 0.7),
    (2.71, 0.5, 0.45),
    (4.3, 0.3, 0.3),
];
/// The levels of a horn's harmonics.
const HORN: [f32; 6] = [1.0, 0.8, 0.55, 0.35, 0.2, 0.1];

impl Take {
    fn strike(&mut self, modes: &[Mode], at: f32, note: f32, ring: f32, force: f32) {
        for &(multiple, level, share) in modes {
            let mode = tone(note * multiple, ring * share);
            self.add(mode.at(at).level(level * force));
        }
    }

    pub(super) fn bell(&mut self, at: f32, force: f32) {
        self.strike(&BELL, at, 784.0, 2.4, force);
        self.add(hiss(4200.0, 0.02).at(at).level(force));
    }

    pub(super) fn coin(&mut self, at: f32, force: f32) {
        let note = self.any(2700.0..3300.0);
        self.strike(&COIN, at, note, 0.22, force);
        self.add(hiss(6000.0, 0.008).at(at).level(force));
    }

    pub(super) fn chime(&mut self, at: f32, note: f32, ring: f32) {
        self.strike(&CHIME, at, note, ring, 1.0);
    }

    /// Knuckles on walnut.
    pub(super) fn knock(&mut self, at: f32, note: f32, force: f32) {
        self.strike(&WOOD, at, note, 0.14, force);
        self.add(hiss(1800.0, 0.015).at(at).level(0.7 * force));
    }

    /// The higher harmonics speak later, as they do in brass.
    pub(super) fn horn(&mut self, at: f32, note: f32, hold: f32, force: f32) {
        for (index, level) in HORN.into_iter().enumerate() {
            let harmonic = (index + 1) as f32;
            let partial = tone(note * harmonic, 0.1 + 2.0 * hold).swelling(0.012 * harmonic);
            self.add(partial.at(at).held(hold).level(level * force));
        }
    }

    /// A bubble's note rises as it nears the surface.
    pub(super) fn bubble(&mut self, at: f32, note: f32, force: f32) {
        let rising = tone(note, 0.07).gliding_to(1.9 * note).swelling(0.004);
        self.add(rising.at(at).level(force));
    }

    /// A crack, a thump, and a roar that dies away over `seconds`.
    pub(super) fn blast(&mut self, at: f32, seconds: f32) {
        self.add(hiss(2400.0, 0.04).at(at).level(0.9));
        self.add(tone(130.0, 0.6 * seconds).gliding_to(45.0).at(at));
        self.add(rumble(1300.0, seconds).gliding_to(110.0).at(at).level(1.5));
    }
}
