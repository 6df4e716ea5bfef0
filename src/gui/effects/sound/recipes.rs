//! What each cue sounds like.

use super::Cue;
use super::synth::{Take, hiss, rumble, tone};

/// How far the pitch varies between takes. Music stays in tune.
const FREE: f32 = 0.07;
const TUNED: f32 = 0.004;

const G3: f32 = 196.0;
const C4: f32 = 261.6;
const E4: f32 = 329.6;
const G4: f32 = 392.0;
const C5: f32 = 523.3;
const E5: f32 = 659.3;
const G5: f32 = 784.0;

/// Each `number` gives a different take.
pub fn compose(cue: Cue, number: u64) -> Take {
    let (recipe, peak, variety): (fn(&mut Take), f32, f32) = match cue {
        Cue::Deal => (deal, 0.15, FREE),
        Cue::Flip => (flip, 0.14, FREE),
        Cue::Lift => (lift, 0.035, FREE),
        Cue::Card => (card, 0.24, FREE),
        Cue::Coin => (coin, 0.11, FREE),
        Cue::Needle => (needle, 0.12, FREE),
        Cue::Bell => (bell, 0.32, TUNED),
        Cue::Penalty => (penalty, 0.2, FREE),
        Cue::Bonus => (bonus, 0.18, TUNED),
        Cue::Bust => (bust, 0.34, FREE),
        Cue::Shot => (shot, 0.18, FREE),
        Cue::Missile => (missile, 0.2, FREE),
        Cue::Sonar => (sonar, 0.11, TUNED),
        Cue::Drone => (drone, 0.1, FREE),
        Cue::Splash => (splash, 0.15, FREE),
        Cue::Hit => (hit, 0.25, FREE),
        Cue::Sinking => (sinking, 0.33, FREE),
        Cue::LastShip => (last_ship, 0.08, TUNED),
        Cue::Place => (place, 0.16, FREE),
        Cue::Honour => (honour, 0.15, TUNED),
        Cue::Win => (win, 0.3, TUNED),
        Cue::Loss => (loss, 0.13, TUNED),
        Cue::YourTurn => (your_turn, 0.16, TUNED),
        Cue::Signal => (signal, 0.14, FREE),
    };
    let mut take = Take::new(number, peak, variety);
    recipe(&mut take);
    take
}

/// Ten cards leave the pack, not quite evenly, and slide over the felt.
fn deal(take: &mut Take) {
    for card in 0..10 {
        let at = 0.055 * card as f32 + take.any(0.0..0.012);
        let slide = hiss(take.any(3200.0..4400.0), 0.06).gliding_to(1700.0);
        let level = 1.0 - 0.09 * card as f32;
        take.add(slide.swelling(0.008).at(at).level(level));
    }
    take.add(rumble(500.0, 0.45).swelling(0.4).level(0.1));
}

/// The card sweeps the air, and its edge snaps down.
fn flip(take: &mut Take) {
    let sweep = hiss(1300.0, 0.03).gliding_to(3600.0);
    take.add(sweep.swelling(0.04).level(0.35));
    take.add(hiss(3000.0, 0.03).at(0.045));
    take.add(rumble(500.0, 0.1).at(0.045).level(0.3));
}

fn lift(take: &mut Take) {
    take.add(hiss(2200.0, 0.08).gliding_to(4800.0).swelling(0.025));
}

/// The slap of the card, and the table under the felt.
fn card(take: &mut Take) {
    take.add(hiss(2400.0, 0.035).gliding_to(1200.0).level(0.9));
    take.add(rumble(700.0, 0.09).level(0.9));
    take.add(tone(170.0, 0.13).gliding_to(110.0));
}

/// It lands on others, and bounces once.
fn coin(take: &mut Take) {
    let bounce = take.any(0.045..0.07);
    take.coin(0.0, 1.0);
    take.coin(bounce, 0.4);
}

/// A ratchet that slows as the needle settles.
fn needle(take: &mut Take) {
    for tooth in (0..7).map(|tooth| tooth as f32) {
        let at = 0.018 * tooth + 0.0045 * tooth * tooth;
        let level = 0.72_f32.powf(tooth);
        take.add(hiss(3800.0, 0.008).at(at).level(level));
        take.add(tone(1500.0 + 45.0 * tooth, 0.02).at(at).level(level));
    }
}

/// A ship's bell is struck in pairs.
fn bell(take: &mut Take) {
    let second = take.any(0.26..0.3);
    take.bell(0.0, 0.85);
    take.bell(second, 1.0);
}

/// Coins are dragged away, over two falling knocks.
fn penalty(take: &mut Take) {
    take.coin(0.0, 0.2);
    let drag = hiss(2600.0, 0.25).gliding_to(700.0);
    take.add(drag.swelling(0.04).level(0.3));
    take.knock(0.0, 330.0, 0.8);
    take.knock(0.13, 233.0, 1.0);
    take.add(tone(233.0, 0.4).gliding_to(196.0).at(0.13).level(0.6));
}

/// Five coins, under a rising fourth.
fn bonus(take: &mut Take) {
    for coin in 0..5 {
        let at = 0.05 * coin as f32 + take.any(0.0..0.02);
        take.coin(at, 0.4);
    }
    take.chime(0.0, G5, 0.5);
    take.chime(0.12, 2.0 * C5, 0.8);
}

/// A fist on the table: the spring in the gauge gives, and the coins jump.
fn bust(take: &mut Take) {
    take.knock(0.0, 120.0, 1.3);
    take.add(rumble(600.0, 0.3).gliding_to(120.0).level(1.4));
    for note in [247.0, 262.0, 370.0] {
        take.add(tone(note, 0.7).gliding_to(0.6 * note).level(0.55));
    }
    for _ in 0..4 {
        let at = take.any(0.06..0.22);
        take.coin(at, 0.1);
    }
}

/// The gun, and then the shell's falling whistle.
fn shot(take: &mut Take) {
    take.blast(0.0, 0.22);
    let whistle = tone(2300.0, 0.16).gliding_to(1100.0).swelling(0.1);
    take.add(whistle.held(0.12).at(0.04).level(0.45));
}

/// Ignition, and a rush that climbs away.
fn missile(take: &mut Take) {
    take.add(tone(110.0, 0.2).gliding_to(60.0));
    take.add(rumble(350.0, 0.6).swelling(0.04).held(0.1).level(0.8));
    take.add(hiss(600.0, 0.55).gliding_to(4200.0).swelling(0.2).held(0.1));
}

/// A ping, and its echoes.
fn sonar(take: &mut Take) {
    for (at, level) in [(0.0, 1.0), (0.3, 0.28), (0.55, 0.08)] {
        let ping = tone(1245.0, 0.6).gliding_to(1230.0).swelling(0.005);
        take.add(ping.at(at).level(level));
    }
}

/// Two propellers pass overhead, and drop in pitch as they go.
fn drone(take: &mut Take) {
    for rotor in [170.0, 181.0] {
        for harmonic in (1..=7).map(|harmonic| harmonic as f32) {
            let buzz = tone(rotor * harmonic, 0.6).gliding_to(0.84 * rotor * harmonic);
            take.add(buzz.swelling(0.2).held(0.2).level(harmonic.powf(-0.7)));
        }
    }
    take.add(hiss(2200.0, 0.5).swelling(0.25).level(0.5));
}

/// The plunge, the spray, and drops falling back.
fn splash(take: &mut Take) {
    take.bubble(0.0, 210.0, 1.0);
    take.add(hiss(900.0, 0.14).swelling(0.006).level(0.8));
    take.add(
        hiss(2000.0, 0.5)
            .gliding_to(4600.0)
            .swelling(0.06)
            .level(0.6),
    );
    for _ in 0..6 {
        let (at, note) = (take.any(0.12..0.38), take.any(700.0..1700.0));
        take.bubble(at, note, 0.2);
    }
}

/// A blast on steel plate, and the crackle of fire.
fn hit(take: &mut Take) {
    take.blast(0.0, 0.7);
    for note in [311.0, 523.0, 797.0, 1210.0] {
        take.add(tone(note, 0.25).level(0.25));
    }
    for _ in 0..7 {
        let at = take.any(0.12..0.5);
        take.add(hiss(3000.0, 0.012).at(at).level(0.25));
    }
}

/// Two blasts, the hull's groan, and the air that leaves it.
fn sinking(take: &mut Take) {
    take.blast(0.0, 0.6);
    take.blast(0.17, 1.2);
    for note in [185.0, 196.0, 283.0, 431.0] {
        let groan = tone(note, 0.9).gliding_to(0.62 * note).swelling(0.25);
        take.add(groan.held(0.15).at(0.3).level(0.3));
    }
    for _ in 0..12 {
        let (at, note) = (take.any(0.6..1.4), take.any(220.0..620.0));
        take.bubble(at, note, 0.22);
    }
}

/// A bosun's call: low, high, and low again.
fn last_ship(take: &mut Take) {
    let (low, high) = (1760.0, 2350.0);
    let pipe = |note| tone(note, 0.04).swelling(0.02);
    take.add(pipe(0.96 * low).gliding_to(low).held(0.12).level(0.7));
    take.add(pipe(0.98 * high).gliding_to(high).held(0.3).at(0.14));
    let falling = tone(1.1 * low, 0.5).gliding_to(0.9 * low).swelling(0.02);
    take.add(falling.at(0.46).level(0.6));
    take.add(hiss(high, 0.3).swelling(0.03).held(0.4).level(0.08));
}

/// A wooden hull is set down, and the water laps it.
fn place(take: &mut Take) {
    take.knock(0.0, 290.0, 1.0);
    take.bubble(0.03, 420.0, 0.25);
    take.add(hiss(1100.0, 0.2).swelling(0.05).level(0.15));
}

/// A ribbon unfurls, to a bright arpeggio.
fn honour(take: &mut Take) {
    take.add(
        hiss(1500.0, 0.1)
            .gliding_to(5000.0)
            .swelling(0.06)
            .level(0.3),
    );
    for (step, note) in [C5, E5, G5].into_iter().enumerate() {
        take.chime(0.065 * step as f32, 2.0 * note, 0.7);
    }
}

/// A bugle call that opens into a chord, and a shower of coins.
fn win(take: &mut Take) {
    for (step, note) in [G4, C5, E5].into_iter().enumerate() {
        take.horn(0.12 * step as f32, note, 0.04, 1.3);
    }
    for (note, force) in [(C4, 0.5), (G4, 0.45), (E5, 0.5), (G5, 0.9)] {
        take.horn(0.38, note, 0.45, force);
    }
    take.add(tone(98.0, 0.5).gliding_to(82.0).at(0.38).level(1.5));
    for _ in 0..10 {
        let at = take.any(0.45..1.3);
        take.coin(at, 0.3);
    }
}

/// Two soft notes of a distant horn.
fn loss(take: &mut Take) {
    take.horn(0.0, E4, 0.16, 1.0);
    take.horn(0.3, C4, 0.35, 0.7);
    take.horn(0.3, G3, 0.35, 0.35);
}

/// Two rising chimes.
fn your_turn(take: &mut Take) {
    take.chime(0.0, E5, 0.5);
    take.chime(0.14, 2.0 * C5, 0.9);
}

/// Two raps on the cabin door.
fn signal(take: &mut Take) {
    take.knock(0.0, 420.0, 1.0);
    take.knock(0.11, 470.0, 0.8);
}
