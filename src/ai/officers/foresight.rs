//! What the player can make of a round by knowing the officer's habit.

use std::cmp::Reverse;

use super::habits::tile_of;
use crate::ai::tiles::{Choice, Reason, best_rating};
use crate::rules::tiles::campaign::{Habit, PLAYER};
use crate::rules::tiles::{Hand, Position, Tile};

/// No round has more tiles.
const WHOLE_ROUND: u32 = 2 * Hand::SIZE as u32;

/// The player's final lead in the round with the best play against `habit`, whoever is to move.
pub fn margin_against(position: Position, habit: Habit) -> i32 {
    lead_in_sight(position, habit, WHOLE_ROUND)
}

/// The best lead that the player can see `depth` tiles on.
pub fn lead_in_sight(position: Position, habit: Habit, depth: u32) -> i32 {
    if depth == 0 || position.is_over() {
        return position.lead_of(PLAYER);
    }
    // To know these replies is to search as far as the officer does. Short of that, the player
    // expects the worst.
    let is_inscrutable = match habit {
        Habit::Perfect => true,
        Habit::LooksAhead => (position.tiles_played() as u32 + depth) < WHOLE_ROUND,
        _ => false,
    };
    if is_inscrutable {
        let sign = if position.mover == PLAYER { 1 } else { -1 };
        return sign * best_rating(position, depth, Position::lead);
    }
    let after = |tile| lead_in_sight(position.after(tile), habit, depth - 1);
    let lead = match position.mover {
        PLAYER => position.moves().map(after).max(),
        _ => tile_of(position, habit).map(after),
    };
    lead.unwrap_or_else(|| position.lead_of(PLAYER))
}

/// The player's best tile against `habit`, with the reply that it draws.
pub fn advise(position: Position, habit: Habit) -> Option<Choice> {
    advise_after(position, habit, None)
}

/// As [`advise`]. Given the player's lead from a table's `first_round`, it speaks of the table.
pub fn advise_after(position: Position, habit: Habit, first_round: Option<i32>) -> Option<Choice> {
    let lead = |tile| margin_against(position.after(tile), habit);
    let tile = position.moves().min_by_key(|&tile| Reverse(lead(tile)))?;
    let reason = Reason::Foresees {
        reply: tile_of(position.after(tile), habit),
        lead: lead(tile) + first_round.unwrap_or_default(),
        of_table: first_round.is_some(),
    };
    Some(Choice::new(position, tile, reason))
}

/// The worst and the best lead with which a round can end for a player who looks `depth` tiles
/// ahead. They differ by which of equal tiles the player takes.
pub(super) fn leads_by_looking(position: Position, habit: Habit, depth: u32) -> (i32, i32) {
    let looks = |tile| lead_in_sight(position.after(tile), habit, depth - 1);
    let tiles: Vec<Tile> = match position.mover {
        PLAYER => {
            let best = position.moves().map(looks).max();
            position
                .moves()
                .filter(|&tile| Some(looks(tile)) == best)
                .collect()
        }
        _ => tile_of(position, habit).into_iter().collect(),
    };
    let ends = tiles
        .into_iter()
        .map(|tile| leads_by_looking(position.after(tile), habit, depth));
    let widest = ends.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)));
    widest.unwrap_or((position.lead_of(PLAYER), position.lead_of(PLAYER)))
}
