//! The computer's decision, and its advice to a person.

use bevy::prelude::*;

use super::{Event, Phase, Table, play};
use crate::ai::officers;
use crate::ai::tiles::{Choice, choose_in_round};
use crate::play::game::{Advance, Advise, Announcer, Match, Refusal, Request};
use crate::rules::tiles::campaign::HINTS;
use crate::rules::tiles::{Illegal, Position};
use crate::rules::{Level, Occupant};

pub fn plugin(app: &mut App) {
    app.add_systems(Advance, decide_computer_tile.run_if(in_state(Phase::Turns)))
        .add_systems(Advise, give_hint.run_if(super::at_table));
}

/// How many hints a campaign has left. Other games have no limit.
pub fn hints_left(game: &Match) -> Option<u32> {
    let record = &game.record;
    record.variant()?.rank()?;
    Some(HINTS.saturating_sub(record.hints))
}

/// The computer has no power to move a tile: it sends the same request as a person.
fn decide_computer_tile(
    table: Table,
    game: Res<Match>,
    mut requests: MessageWriter<Request>,
    mut announcer: Announcer,
) {
    if let Some(mover) = table.turn()
        && let Some(position) = table.position_for(mover)
        && let Some(choice) = choose(position, table.seats.occupant(mover), &table, &game)
    {
        announcer.announce(Event::Explained(choice));
        requests.write(play(mover, choice.tile().value()));
    }
}

/// A game's id, and how many moves it had had.
type Place = (Option<String>, usize);

fn give_hint(
    table: Table,
    mut game: ResMut<Match>,
    mut announcer: Announcer,
    mut last_hinted: Local<Option<Place>>,
) {
    let Some(choice) = advise(&table, &game) else {
        return announcer.announce(Refusal::from(match table.turn() {
            Some(_) => Illegal::NotYourTurn,
            None => Illegal::RoundOver,
        }));
    };
    let here = Some((game.record.id.clone(), game.record.game.length()));
    match hints_left(&game) {
        // To hear one of a campaign's hints again costs nothing.
        Some(_) if *last_hinted == here => {}
        Some(0) => return announcer.announce(Refusal::NoHintsLeft),
        _ => game.record.hints = game.record.hints.saturating_add(1),
    }
    *last_hinted = here;
    announcer.announce(Event::Hint(choice));
}

/// Nothing unless it is the viewer's turn.
fn advise(table: &Table, game: &Match) -> Option<Choice> {
    let position = table.position_for(table.viewer())?;
    match table.campaign() {
        Some(campaign) => {
            let first_round = (!campaign.scores.is_empty()).then(|| campaign.lead());
            officers::advise_after(position, campaign.habit(), first_round)
        }
        None => choose(position, Occupant::Computer(Level::Impossible), table, game),
    }
}

/// Nothing for a person.
fn choose(position: Position, mover: Occupant, table: &Table, game: &Match) -> Option<Choice> {
    let seed = game.record.seed.unwrap_or_default();
    let round = table.rounds.starters.len().checked_sub(1)?;
    match mover {
        Occupant::Person | Occupant::Afar => None,
        Occupant::Computer(level) => choose_in_round(position, level, seed, round),
        Occupant::Officer(_, habit) => officers::choose(position, habit),
    }
}

/// Why the computer played the last tile, worked out again after a restore.
///
/// There is no reason if it would not choose that tile, as in a record written elsewhere.
pub fn last_reason(table: &Table, game: &Match) -> Option<Choice> {
    game.record.seed?;
    let played = table.played();
    let (&(mover, tile), earlier) = played.split_last()?;
    let mut position = Position::new(table.rules(), *table.rounds.starters.last()?);
    for &(_, tile) in earlier {
        position = position.after(tile);
    }
    let choice = choose(position, table.seats.occupant(mover), table, game)?;
    (choice.tile() == tile).then_some(choice)
}
