//! How each level thinks.

use super::reason::{Choice, Reason};
use super::solver::{margin, prospect};
use crate::rules::Level;
use crate::rules::primes::{Position, Tile};

/// The choices that `level` likes equally. It plays one of them at random.
pub fn candidates(position: Position, level: Level) -> Vec<Choice> {
    let explain = |tile, reason| Choice {
        tile,
        reason: evident(position, tile).unwrap_or(reason),
    };
    // Small tiles first is very nearly perfect play, so depth alone hardly separates the levels.
    // They also differ in how many points they will overlook.
    let searching = |depth, slack| {
        let enough = |best: i32| {
            if best.abs() > DECIDED {
                best
            } else {
                best - slack
            }
        };
        let good = best_by(
            position,
            |tile| -look_ahead(position.after(tile), depth - 1),
            enough,
        );
        good.map(|tile| explain(tile, foreseen(position, tile, depth)))
            .collect()
    };
    match level {
        Level::Easy => rules_of_thumb(position)
            .into_iter()
            .map(|(tile, why)| explain(tile, why))
            .collect(),
        Level::Normal => searching(2, 4),
        Level::Hard => searching(4, 2),
        Level::Impossible => {
            let best = best_by(position, |tile| prospect(position, tile), |best| best);
            best.map(|tile| explain(tile, solved(position, tile)))
                .collect()
        }
    }
}

/// The tiles worth at least what `enough` makes of the best tile's worth.
fn best_by<K: Ord + Copy>(
    position: Position,
    worth: impl Fn(Tile) -> K,
    enough: impl Fn(K) -> K,
) -> impl Iterator<Item = Tile> {
    let rated: Vec<(K, Tile)> = position.moves().map(|tile| (worth(tile), tile)).collect();
    let bar = rated.iter().map(|(worth, _)| *worth).max().map(enough);
    rated
        .into_iter()
        .filter(move |(worth, _)| Some(*worth) >= bar)
        .map(|(_, tile)| tile)
}

/// A reason that needs no search: there was no choice, or the tile ends the round.
fn evident(position: Position, tile: Tile) -> Option<Reason> {
    let next = position.after(tile);
    let [other, own] = next.scores();
    if position.moves().count() == 1 {
        Some(Reason::LastTile)
    } else if !next.is_over() {
        None
    } else if own < other && position.moves().all(|tile| position.would_bust(tile)) {
        Some(Reason::AllBust)
    } else {
        Some(Reason::Ends {
            bust: position.would_bust(tile),
            own,
            other,
        })
    }
}

/// Easy never thinks about the reply, and busts only when it must.
fn rules_of_thumb(position: Position) -> Vec<(Tile, Reason)> {
    let fitting = || position.moves().filter(|&tile| !position.would_bust(tile));
    let ideas = [
        fitting().next().map(|tile| (tile, Reason::MostPoints)),
        fitting().next_back().map(|tile| (tile, Reason::Biggest)),
    ];
    match ideas {
        [Some(greedy), Some(tidy)] => vec![greedy, tidy],
        _ => position
            .moves()
            .map(|tile| (tile, Reason::AllBust))
            .collect(),
    }
}

/// Outweighs any lead in a round that is still open.
const DECIDED: i32 = 100;

/// The mover's lead after `depth` more tiles, with a finished round counting far more.
fn look_ahead(position: Position, depth: u32) -> i32 {
    if position.is_over() {
        return position.lead() + DECIDED * position.lead().signum();
    }
    let deeper = position.moves().filter(|_| depth > 0);
    let best = deeper
        .map(|tile| -look_ahead(position.after(tile), depth - 1))
        .max();
    best.unwrap_or(position.points[0] - position.points[1])
}

/// What a search of `depth` tiles saw in `tile`.
fn foreseen(position: Position, tile: Tile, depth: u32) -> Reason {
    let next = position.after(tile);
    let wins = |tile| -look_ahead(position.after(tile), depth - 1) > DECIDED;
    let loses = |tile| look_ahead(position.after(tile), depth - 1) > DECIDED;
    let greediest = position.moves().next();
    if wins(tile) {
        Reason::Wins { only: false }
    } else if let Some(tempting) = greediest.filter(|&other| loses(other) && !loses(tile)) {
        Reason::Avoids(tempting)
    } else if tile == Tile::Five {
        Reason::ClearsPenalty
    } else if next.hands[0].holds(Tile::Five) && next.would_bust(Tile::Five) {
        Reason::ShutsOutFive
    } else if greediest == Some(tile) {
        Reason::MostPoints
    } else {
        Reason::Leaves {
            room: position.target.get() - next.total,
        }
    }
}

/// What the solver knows about `tile`.
fn solved(position: Position, tile: Tile) -> Reason {
    let result = |position: Position, tile| -margin(position.after(tile)).signum();
    let next = position.after(tile);
    let replies = next.moves().count();
    let replies_that = |outcome| {
        next.moves()
            .filter(|&reply| result(next, reply) == outcome)
            .count()
    };
    match result(position, tile) {
        1 => Reason::Wins {
            only: position
                .moves()
                .filter(|&other| result(position, other) == 1)
                .count()
                == 1,
        },
        0 => Reason::HoldsTie {
            losing: replies_that(-1),
            replies,
        },
        _ => Reason::Resists {
            winning: replies_that(1),
            replies,
        },
    }
}
