use serde::{Deserialize, Serialize};

use super::{Action, SeaGame, Ship, Square, Squares, check_apart, check_layout};
use crate::rules::Seat;

/// What the computer has seen of one player in finished battles, when every ship is shown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub struct Memory {
    /// Oldest first.
    fleets: Vec<SeenFleet>,
    /// For each square in reading order, how late in a game the player tries it, from 0 to 100.
    lateness: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeenFleet {
    pub ships: Vec<Ship>,
    /// Whether the rules kept them from touching.
    pub apart: bool,
}

/// A [`Memory`] as it is written. A format 1 reader would take a launch for a ship lying across,
/// and the no-touch rule for a habit, so such fleets are in a field that it passes over.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Written {
    fleets: Vec<Vec<Ship>>,
    lateness: Vec<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_fleets: Vec<OtherFleet>,
}

#[derive(Serialize, Deserialize)]
struct OtherFleet {
    /// How many fleets of either list are older.
    place: usize,
    ships: Vec<Ship>,
    #[serde(default)]
    apart: bool,
}

impl SeenFleet {
    fn is_legal(&self, side: u8) -> bool {
        let ships = &self.ships;
        check_layout(side, ships).is_ok() && (!self.apart || check_apart(side, ships).is_ok())
    }

    fn fits_format_1(&self) -> bool {
        !self.apart && self.ships.iter().all(|ship| ship.length() > 1)
    }
}

impl Memory {
    const FLEETS: usize = 30;
    /// The side of Sea Battle's board.
    pub const SIDE: u8 = 10;

    pub fn is_empty(&self) -> bool {
        self.fleets.is_empty()
    }

    pub fn fits_format_1(&self) -> bool {
        self.fleets.iter().all(SeenFleet::fits_format_1)
    }

    /// The latest fleets that are legal on this board, oldest first.
    pub fn fleets(&self, side: u8) -> impl DoubleEndedIterator<Item = &SeenFleet> {
        let latest = &self.fleets[self.fleets.len().saturating_sub(Self::FLEETS)..];
        latest.iter().filter(move |fleet| fleet.is_legal(side))
    }

    pub fn lateness(&self, square: Square) -> u8 {
        self.lateness
            .get((square.y() * i32::from(Self::SIDE) + square.x()) as usize)
            .map_or(50, |&late| late.min(100))
    }

    /// `apart` is whether the rules kept the ships from touching.
    pub fn note_fleet(&mut self, ships: Vec<Ship>, apart: bool) {
        self.fleets.push(SeenFleet { ships, apart });
        self.fleets
            .drain(..self.fleets.len().saturating_sub(Self::FLEETS));
    }

    /// With the fleets that only `older` has, as far as there is room for them.
    pub fn joined(mut self, older: Self) -> Self {
        if self.is_empty() {
            return older;
        }
        let room = Self::FLEETS.saturating_sub(self.fleets.len());
        let unknown: Vec<_> = older
            .fleets
            .into_iter()
            .filter(|fleet| !self.fleets.contains(fleet))
            .collect();
        self.fleets.splice(
            ..0,
            unknown[unknown.len().saturating_sub(room)..]
                .iter()
                .cloned(),
        );
        self
    }

    /// Notes the fleet and the shots of `seat`. The newest battle makes up
    /// a quarter of each square's lateness.
    pub fn note_battle(&mut self, sea_game: &SeaGame, seat: Seat) {
        let actions: Vec<Action> = sea_game.actions(seat).collect();
        let shots: Vec<Square> = actions.iter().flat_map(Action::squares).copied().collect();
        let spared = round_wrecks(sea_game, seat.other());
        let blend = |square| {
            let before = self.lateness(square);
            let late = match shots.iter().position(|&shot| shot == square) {
                Some(order) => 80 * order / shots.len(),
                None if spared.contains(square) => return before,
                None => 100,
            };
            ((3 * usize::from(before) + late + 2) / 4) as u8
        };
        self.lateness = Squares::board(Self::SIDE).iter().map(blend).collect();
        self.note_fleet(
            sea_game.waters[seat].ships.clone(),
            !sea_game.rules.touching,
        );
    }
}

/// The squares of `owner`'s waters that the no-touch rule has left no reason to try.
fn round_wrecks(sea_game: &SeaGame, owner: Seat) -> Squares {
    if sea_game.rules.touching {
        return Squares::default();
    }
    let waters = &sea_game.waters[owner];
    let wrecks = waters.ships.iter().filter(|&&ship| waters.is_sunk(ship));
    wrecks
        .map(|ship| ship.margin(sea_game.rules.side))
        .collect()
}

impl From<Written> for Memory {
    fn from(written: Written) -> Self {
        let touching = |ships| SeenFleet {
            ships,
            apart: false,
        };
        let mut fleets: Vec<SeenFleet> = written.fleets.into_iter().map(touching).collect();
        for OtherFleet {
            place,
            ships,
            apart,
        } in written.other_fleets
        {
            fleets.insert(place.min(fleets.len()), SeenFleet { ships, apart });
        }
        let lateness = written.lateness;
        Self { fleets, lateness }
    }
}

impl From<Memory> for Written {
    fn from(memory: Memory) -> Self {
        let mut written = Self {
            lateness: memory.lateness,
            ..Self::default()
        };
        for (place, fleet) in memory.fleets.into_iter().enumerate() {
            if fleet.fits_format_1() {
                written.fleets.push(fleet.ships);
            } else {
                let SeenFleet { ships, apart } = fleet;
                written.other_fleets.push(OtherFleet {
                    place,
                    ships,
                    apart,
                });
            }
        }
        written
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::BySeat;
    use crate::rules::sea::{Fleet, Log, Rules, Turn};

    /// The memory of a battle in which both fleets are A1-B1 and J10.
    fn after(rules: Rules, moves: &[&str]) -> Memory {
        let ships = ["A1-B1", "J10-J10"].map(|ship| ship.parse().unwrap());
        let mut sea_game = SeaGame::new(&Log {
            ships: BySeat::from_fn(|_| ships.into()),
            ..Log::new(rules)
        });
        for text in moves {
            let action = Action::parse(text, rules).unwrap();
            sea_game.play(sea_game.turn().unwrap(), action).unwrap();
        }
        let mut memory = Memory::default();
        memory.note_battle(&sea_game, Seat::Zero);
        memory
    }

    fn lateness<const N: usize>(memory: &Memory, squares: [&str; N]) -> [u8; N] {
        squares.map(|square| memory.lateness(square.parse().unwrap()))
    }

    const SMALL: Rules = Rules::battle(Fleet([0, 0, 0, 0, 1, 1]), false);

    #[test]
    fn a_salvo_counts_square_by_square() {
        let rules = Rules {
            turn: Turn::Salvo,
            ..SMALL
        };
        let memory = after(rules, &["E5 A1", "C3 C4", "B1 J10"]);
        assert_eq!(
            lateness(&memory, ["E5", "A1", "B1", "J10", "C3"]),
            [38, 43, 48, 53, 63]
        );
    }

    #[test]
    fn squares_round_a_wreck_are_not_late_where_ships_may_not_touch() {
        for (touching, hide_wrecks, beside) in
            [(true, false, 63), (false, false, 50), (false, true, 50)]
        {
            let rules = Rules {
                touching,
                hide_wrecks,
                turn: Turn::Again,
                ..SMALL
            };
            let memory = after(rules, &["A1", "B1", "J10"]);
            assert_eq!(lateness(&memory, ["C2", "E5"]), [beside, 63]);
            assert_eq!(memory.fleets(10).next().unwrap().apart, !touching);
        }
    }
}
