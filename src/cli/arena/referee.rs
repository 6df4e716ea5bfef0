//! Plays one game at sea with a shooter, in the words of the engine protocol.

use std::time::Instant;

use super::error::Foul;
use super::shooter::Shooter;
use super::terms::Terms;
use crate::rules::sea::{Ship, Square, Squares, Turn, View, Waters};

/// One game.
#[derive(Default)]
pub struct Played {
    /// Of each move, in milliseconds. A salvo is one move.
    pub times: Vec<f32>,
    /// The shots, misses or salvos that it took: see [`Terms::measure`].
    pub score: usize,
}

/// A move's time runs from the end of the one before, so that no thinking goes uncounted. After a
/// foul, `played` holds the moves before it.
pub fn play_game(
    terms: &Terms,
    shooter: &mut Shooter,
    ships: Vec<Ship>,
    played: &mut Played,
) -> Result<(), Foul> {
    let mut waters = terms.waters(ships);
    let mut began = Instant::now();
    shooter.tell(&terms.opening())?;
    while !waters.view.afloat.is_empty() {
        let aimed = match terms.turn {
            Turn::One | Turn::Again => vec![read_shot(&shooter.ask("shoot")?, &waters.view)?],
            Turn::Salvo => ask_for_salvo(shooter, terms.salvo_size(), &waters.view)?,
        };
        for square in aimed {
            shooter.tell(&fire(&mut waters, square))?;
        }
        let ended = Instant::now();
        played.times.push((ended - began).as_secs_f32() * 1000.0);
        began = ended;
    }
    played.score = match terms.turn {
        Turn::One | Turn::Salvo => played.times.len(),
        Turn::Again => waters.view.misses.len(),
    };
    Ok(())
}

fn ask_for_salvo(shooter: &mut Shooter, size: usize, view: &View) -> Result<Vec<Square>, Foul> {
    let due = size.min(view.untried().len());
    let reply = shooter.ask(&format!("shoot {due}"))?;
    let mut aimed = Vec::new();
    for word in reply.split_whitespace() {
        let square = read_shot(word, view)?;
        if aimed.contains(&square) {
            return Err(Foul::SameSquare(square));
        }
        aimed.push(square);
    }
    if aimed.len() != due {
        return Err(Foul::SalvoSize { reply, due });
    }
    Ok(aimed)
}

fn read_shot(reply: &str, view: &View) -> Result<Square, Foul> {
    let is_on_board = |&square: &Square| Squares::board(view.side).contains(square);
    match reply.parse().ok().filter(is_on_board) {
        None => Err(Foul::NoSquare {
            reply: reply.into(),
        }),
        Some(square) if view.untried().contains(square) => Ok(square),
        Some(square) if view.clear.contains(square) => Err(Foul::ClearSquare(square)),
        Some(square) => Err(Foul::SameSquare(square)),
    }
}

/// Gives the result as the protocol words it.
fn fire(waters: &mut Waters, square: Square) -> String {
    let outcome = waters.strike(square.into());
    match waters.view.sinkings.last() {
        _ if outcome.hits() == 0 => "miss".into(),
        Some(sinking) if sinking.at == square => match sinking.wreck {
            Some(wreck) => format!("sunk {} {wreck}", sinking.length),
            None => format!("sunk {}", sinking.length),
        },
        _ => "hit".into(),
    }
}
