//! Marks tiles against the solved game.

use super::{Grade, Note};
use crate::ai::primes::{candidates, margin};
use crate::rules::primes::{Log, Position, Tile};
use crate::rules::{Level, Side};

/// The merit of a tile that keeps a win but gives away points, and of one that loses by one more than it must.
const FINE: f64 = 0.75;
const FINE_WHEN_LOST: f64 = 0.5;

#[derive(Clone, Copy, Debug)]
pub struct Facts {
    /// Counted from 0, as is the tile's place in it.
    pub round: usize,
    pub place: usize,
    /// The player's final lead in the round with perfect play from here.
    pub lead: i32,
    pub better: Option<Tile>,
}

/// A note for each tile of each finished round, with the number of moves up to it.
pub fn notes(log: &Log, player: &str) -> Vec<(usize, Note)> {
    let (mut notes, mut moves) = (Vec::new(), 0);
    for (number, round) in log.rounds.iter().enumerate() {
        moves += 1;
        for (place, pair) in round
            .positions(log.setup.target)
            .unwrap_or_default()
            .windows(2)
            .enumerate()
        {
            moves += 1;
            let tile = pair[0].moves().find(|&tile| pair[0].after(tile) == pair[1]);
            notes.extend(tile.map(|tile| {
                (
                    moves,
                    note(pair[0], tile, round.mover(place), [number, place], player),
                )
            }));
        }
    }
    notes
}

/// "wins by 3", for whoever has this margin.
fn upshot(margin: i32) -> String {
    match margin {
        0 => "ties".into(),
        1.. => format!("wins by {margin}"),
        _ => format!("loses by {}", -margin),
    }
}

/// Why `tile` is not good enough for the player: what it comes to, and the reply that sees to that.
pub fn refutation(position: Position, tile: Tile) -> String {
    let theirs = position.after(tile);
    let upshot = upshot(-margin(theirs));
    match theirs
        .moves()
        .min_by_key(|&reply| margin(theirs.after(reply)))
    {
        Some(reply) => format!("The {tile} {upshot} if I answer with my {reply}."),
        None => format!("The {tile} ends the round, and {upshot}."),
    }
}

fn note(
    position: Position,
    tile: Tile,
    side: Side,
    [round, place]: [usize; 2],
    player: &str,
) -> Note {
    let worth = |tile| -margin(position.after(tile));
    let (got, most) = (worth(tile), margin(position));
    // A hint's tile is never marked down, though it may give up points to set a trap.
    let hinted = got < most
        && side == Side::Player
        && candidates(position, Level::Impossible)
            .iter()
            .any(|choice| choice.tile() == tile);
    let better = position
        .moves()
        .find(|&other| worth(other) == most)
        .filter(|_| got < most && !hinted);
    let forced = position.moves().count() == 1;
    let (grade, merit) = match better {
        None => (Grade::Best, 1.0),
        // Where the round is lost anyway, the margin is all that there is left to play for.
        Some(_) if most < 0 && most - got == 1 => (Grade::Fine, FINE_WHEN_LOST),
        Some(_) if most < 0 => (Grade::Mistake, 0.0),
        Some(_) if got.signum() == most.signum() => (Grade::Fine, FINE),
        Some(_) => (Grade::Mistake, 0.0),
    };
    let ours = side == Side::Player;
    let words = match (better, grade) {
        _ if forced => "It was the last tile in the hand.".into(),
        (Some(better), Grade::Mistake) if !ours => {
            format!(
                "That was a slip: my {better} {}, but the {tile} {}.",
                upshot(most),
                upshot(got)
            )
        }
        _ if !ours => format!("With perfect play from here, it {}.", upshot(got)),
        (Some(better), Grade::Mistake) => {
            format!(
                "{} Better was the {better}, which {}.",
                refutation(position, tile),
                upshot(most)
            )
        }
        (Some(better), _) => {
            format!(
                "With perfect play it {}. The {better} is a little better: it {}.",
                upshot(got),
                upshot(most)
            )
        }
        (None, _) if hinted => {
            format!(
                "With perfect play it {}, and it gives me the most chances to go wrong.",
                upshot(got)
            )
        }
        (None, _) => format!(
            "With perfect play it {}, and no other tile does better.",
            upshot(got)
        ),
    };
    Note {
        side,
        title: format!("{} played {tile}", if ours { player } else { "I" }),
        words,
        grade: ours.then_some(grade),
        merit: (ours && !forced).then_some(merit),
        facts: super::Facts::Primes(Facts {
            round,
            place,
            lead: if ours { got } else { -got },
            better: better.filter(|_| ours),
        }),
    }
}
