//! What each habit plays. An officer sees only the position, as the player does.

use crate::ai::tiles::{Choice, Reason, best_lookahead, greediest, margin, perfect_tiles};
use crate::rules::tiles::campaign::Habit;
use crate::rules::tiles::{Position, Tile, is_prime};

/// How many tiles [`Habit::LooksAhead`] sees, counting its own.
const SIGHT: u32 = 4;

/// The tile that `habit` plays, and why; nothing if the round is over.
pub fn choose(position: Position, habit: Habit) -> Option<Choice> {
    let tile = tile_of(position, habit)?;
    let reason = match position.moves().count() {
        1 => Reason::LastTile,
        _ if position
            .moves()
            .all(|tile| position.worth(tile).points == 0) =>
        {
            Reason::AllBust
        }
        _ => Reason::Habit {
            habit,
            applies: preferred(position, habit).is_some(),
        },
    };
    Some(Choice::new(position, tile, reason))
}

pub(super) fn tile_of(position: Position, habit: Habit) -> Option<Tile> {
    preferred(position, habit).or_else(|| match habit {
        Habit::MakesPrime => position.moves().next_back(),
        _ => position.moves().next(),
    })
}

/// Nothing if no tile suits the habit.
fn preferred(position: Position, habit: Habit) -> Option<Tile> {
    let mut tiles = position.moves();
    let previous = position.previous.map(Tile::value);
    match habit {
        Habit::MostPoints => greediest(position, tiles),
        Habit::Biggest => tiles.next_back(),
        Habit::FiveFirst => tiles.find(|tile| tile.value() == 5),
        Habit::Higher => tiles.find(|tile| previous.is_some_and(|value| tile.value() > value)),
        Habit::Copies => tiles.find(|tile| previous == Some(tile.value())),
        Habit::MakesPrime => tiles
            .find(|&tile| !position.would_bust(tile) && is_prime(position.total + tile.value())),
        Habit::LooksAhead => best_lookahead(position, SIGHT).first().copied(),
        Habit::Perfect => perfect_tiles(position, margin(position)).next(),
    }
}
