//! Each side's last turn, as it is marked on a board and written under it.

use super::salvos;
use crate::present::Audience;
use crate::rules::Seat;
use crate::rules::sea::{Action, Outcome, SeaGame, Square, Squares, Turn};
use crate::words::say;

/// Where `shooter`'s latest shot or missile fell, and what came of it.
pub fn last_strike(sea_game: &SeaGame, shooter: Seat) -> Option<(Square, &Outcome)> {
    let mut moves = sea_game.moves.iter().rev();
    moves.find_map(|(seat, action, outcome)| match action {
        Action::Fire(square) | Action::Missile(square) if *seat == shooter => {
            Some((*square, outcome))
        }
        _ => None,
    })
}

/// The squares of `shooter`'s latest turn: a shot, a run of them or a salvo.
pub fn last_turn(sea_game: &SeaGame, shooter: Seat) -> Squares {
    if sea_game.rules.turn == Turn::One {
        let strike = last_strike(sea_game, shooter);
        return strike.map(|(square, _)| square).into_iter().collect();
    }
    let moves = sea_game.moves.iter().rev();
    moves
        .skip_while(|(seat, ..)| *seat != shooter)
        .take_while(|(seat, ..)| *seat == shooter)
        .flat_map(|(_, action, _)| action.squares())
        .copied()
        .collect()
}

/// The caption of `shooter`'s latest shot or salvo. It tells an `audience` whose that was.
pub fn last_shot(sea_game: &SeaGame, shooter: Seat, audience: Option<&Audience>) -> Option<String> {
    let whose = |it: &Audience| (it.who(shooter), it.name(shooter).to_owned());
    let (who, name) = audience.map_or(("nobody", String::new()), whose);
    if sea_game.rules.turn == Turn::Salvo {
        let (.., outcome) = sea_game.moves.iter().rfind(|(seat, ..)| *seat == shooter)?;
        let tally = salvos::tally(outcome);
        return Some(say!("chart-last-salvo", who, name, tally));
    }
    let (square, outcome) = last_strike(sea_game, shooter)?;
    let square = sea_game.rules.name(square);
    let result = match (outcome.sunk().len(), outcome.hits()) {
        (0, 0) => say!("chart-result-miss"),
        (0, _) => say!("chart-result-hit"),
        _ if sea_game.rules.has_classes => say!("chart-result-ship-sunk"),
        (count, _) => say!("chart-result-boats-sunk", count),
    };
    Some(say!("chart-last-shot", who, name, square, result))
}
