//! The reasons for a tile that only marks give.

#[cfg(test)]
mod tests;

use super::Reason;
use crate::rules::tiles::{Position, Tile};

/// Why `tile` is played although `tempting` scores more now, if marks bear on that.
pub fn instead_of(position: Position, tile: Tile, tempting: Tile) -> Option<Reason> {
    let is_richer_by_mark = tempting.points() <= position.worth(tile).points;
    let forgoes = is_richer_by_mark.then_some(Reason::Forgoes(tempting));
    denial(position, tile, tempting).or(forgoes)
}

/// A reply whose mark would add to it after `tempting`, and does not after `tile`.
fn denial(position: Position, tile: Tile, tempting: Tile) -> Option<Reason> {
    let bonus = |after, reply| position.after(after).worth(reply).bonus;
    let is_denied = |&reply: &Tile| bonus(tempting, reply) > 0 && bonus(tile, reply) == 0;
    let mark = position.after(tempting).moves().find(is_denied)?.mark()?;
    Some(Reason::Denies { tempting, mark })
}
