//! The computer's decision, and its advice to a person.

use bevy::prelude::*;

use super::{Event, Phase, Table, play};
use crate::ai::tiles::{Choice, choose_in_round};
use crate::play::game::{Advance, Advise, Announcer, Match, Refusal, Request};
use crate::rules::tiles::{Illegal, Position};
use crate::rules::{Level, Seat};

pub fn plugin(app: &mut App) {
    app.add_systems(Advance, decide_computer_tile.run_if(in_state(Phase::Turns)))
        .add_systems(Advise, give_hint.run_if(super::at_table));
}

/// The computer has no power to move a tile: it sends the same request as a person.
fn decide_computer_tile(
    table: Table,
    game: Res<Match>,
    mut requests: MessageWriter<Request>,
    mut announcer: Announcer,
) {
    if let Some(mover) = table.turn()
        && let Some(level) = table.seats.computer_level(mover)
        && let Some(choice) = choose(&table, &game, mover, level)
    {
        announcer.announce(Event::Explained(choice));
        requests.write(play(mover, choice.tile().value()));
    }
}

fn give_hint(table: Table, mut game: ResMut<Match>, mut announcer: Announcer) {
    match choose(&table, &game, table.viewer(), Level::Impossible) {
        Some(choice) => {
            game.record.hints = game.record.hints.saturating_add(1);
            announcer.announce(Event::Hint(choice));
        }
        None if table.turn().is_some() => announcer.announce(Refusal::from(Illegal::NotYourTurn)),
        None => announcer.announce(Refusal::from(Illegal::RoundOver)),
    }
}

/// Nothing unless it is the turn of `seat`.
fn choose(table: &Table, game: &Match, seat: Seat, level: Level) -> Option<Choice> {
    let seed = game.record.seed.unwrap_or_default();
    let round = table.rounds.results.len();
    choose_in_round(table.position_for(seat)?, level, seed, round)
}

/// Why the computer played the last tile, worked out again after a restore.
///
/// There is no reason if it would not choose that tile, as in a record written elsewhere.
pub fn last_reason(table: &Table, game: &Match) -> Option<Choice> {
    let played = table.played();
    let (&(mover, tile), earlier) = played.split_last()?;
    let level = table.seats.computer_level(mover)?;
    let starters = &table.rounds.starters;
    let mut position = Position::new(table.rules(), *starters.last()?);
    for &(_, tile) in earlier {
        position = position.after(tile);
    }
    let choice = choose_in_round(position, level, game.record.seed?, starters.len() - 1)?;
    (choice.tile() == tile).then_some(choice)
}
