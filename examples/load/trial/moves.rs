//! Legal moves that take no thought.

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::Deserialize;
use serde_json::{Value, json};

use super::seat::Frame;

pub const SHIPS: [&str; 5] = ["A1-F1", "A3-E3", "A5-D5", "A7-C7", "A9-B9"];
const CLASSIC_HAND: [u8; 5] = [1, 2, 3, 5, 7];
const SIDE: usize = 10;
/// It shares no factor with the number of squares, so steps of this length visit each once.
const STRIDE: usize = 37;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Game {
    /// It has the longest views
    SeaBattle,
    /// Classic 21 With Primes
    Primes,
    /// 21 With Primes with hands that the server must deal for each round
    Dealt,
}

#[derive(Deserialize)]
pub struct Round {
    tiles: Vec<u8>,
    hands: Option<[Vec<Tile>; 2]>,
}

#[derive(Deserialize)]
struct Tile {
    value: u8,
}

impl Game {
    pub fn setup(self) -> Value {
        match self {
            Self::SeaBattle => json!({"game": "sea-battle", "fleet": [6, 5, 4, 3, 2]}),
            Self::Primes => json!({"game": "primes", "length": 3}),
            Self::Dealt => json!({"game": "primes", "length": 3, "dealt": true}),
        }
    }

    pub fn next_move(self, view: &Frame, seat: usize, rng: &mut impl Rng) -> Option<String> {
        match self {
            Self::SeaBattle => Some(next_square(&view.moves, rng)),
            Self::Primes | Self::Dealt => {
                let tiles = view.rounds.last()?.tiles_left(seat);
                tiles.choose(rng).map(u8::to_string)
            }
        }
    }
}

/// Each seat starts anywhere, and steps on from its last shot.
fn next_square(moves: &[String], rng: &mut impl Rng) -> String {
    let last = moves.iter().nth_back(1).and_then(|square| index_of(square));
    let index = last.map_or_else(|| rng.next_u32() as usize, |last| last + STRIDE) % (SIDE * SIDE);
    format!(
        "{}{}",
        char::from(b'A' + (index % SIDE) as u8),
        index / SIDE + 1
    )
}

fn index_of(square: &str) -> Option<usize> {
    let column = square.bytes().next()?.checked_sub(b'A')?;
    let row = square.get(1..)?.parse::<usize>().ok()?.checked_sub(1)?;
    Some(row * SIDE + usize::from(column))
}

impl Round {
    /// Of the seat whose turn it is.
    fn tiles_left(&self, seat: usize) -> Vec<u8> {
        let mut hand = match &self.hands {
            Some(hands) => hands[seat].iter().map(|tile| tile.value).collect(),
            None => CLASSIC_HAND.to_vec(),
        };
        let played = self.tiles.iter().rev().skip(1).step_by(2);
        hand.retain(|tile| !played.clone().any(|own| own == tile));
        hand
    }
}
