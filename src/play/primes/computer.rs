//! The computer's decision, and its advice to the player.

use bevy::prelude::*;

use super::{Event, Phase, Table, play};
use crate::ai::primes::{Choice, choose_in_round};
use crate::play::game::{Advance, Advise, Announcement, Announcer, Match, Request};
use crate::rules::primes::{Illegal, Position};
use crate::rules::{Level, NOT_YOUR_TURN, Side};

pub fn plugin(app: &mut App) {
    app.add_systems(Advance, decide_computer_tile.run_if(in_state(Phase::Turns)))
        .add_systems(Advise, give_hint.run_if(super::at_table));
}

fn choice(table: &Table, game: &Match, side: Side, level: Level) -> Option<Choice> {
    let seed = game.record.seed.unwrap_or_default();
    choose_in_round(
        table.position_for(side)?,
        level,
        seed,
        table.rounds.results.len(),
    )
}

/// The computer's reason for the tile that it has just played, worked out again after a restore.
///
/// There is none if the tile is not the one that it would choose, as in a record written elsewhere.
pub fn last_reason(table: &Table, game: &Match) -> Option<String> {
    let played = table.played();
    let (&(side, tile), before) = played.split_last()?;
    let position = before
        .iter()
        .fold(Position::new(table.target()), |position, &(_, tile)| {
            position.after(tile)
        });
    let choice = choose_in_round(
        position,
        game.record.level,
        game.record.seed?,
        table.rounds.starters.len() - 1,
    )?;
    (side == Side::Computer && choice.tile() == tile).then(|| choice.explanation())
}

/// The computer has no power to move a tile: it sends the same request as the player.
fn decide_computer_tile(
    table: Table,
    game: Res<Match>,
    mut requests: MessageWriter<Request>,
    mut announcer: Announcer,
) {
    if let Some(choice) = choice(&table, &game, Side::Computer, game.record.level) {
        announcer.announce(Event::Explained(choice.explanation()));
        requests.write(play(Side::Computer, choice.tile().value()));
    }
}

fn give_hint(table: Table, mut game: ResMut<Match>, mut announcer: Announcer) {
    announcer.announce(
        match choice(&table, &game, Side::Player, Level::Impossible) {
            Some(choice) => {
                game.record.hints = game.record.hints.saturating_add(1);
                Event::Hint {
                    tile: choice.tile(),
                    advice: choice.advice(),
                }
                .into()
            }
            None if table.turn().is_some() => Announcement::Refused(NOT_YOUR_TURN.into()),
            None => Announcement::Refused(Illegal::round_over().to_string()),
        },
    );
}
