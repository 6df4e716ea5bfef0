use super::{Hand, Target, Tile, penalty};

/// Why a move in 21 With Primes is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Illegal(String);

impl Illegal {
    pub(crate) fn round_over() -> Self {
        Self("The round is over.".into())
    }
}

/// The tile worth `value`, if there is one and `hand` still holds it.
pub fn check_tile(hand: Hand, value: i64) -> Result<Tile, Illegal> {
    match Tile::ALL
        .into_iter()
        .find(|tile| i64::from(tile.value()) == value)
    {
        Some(tile) if hand.holds(tile) => Ok(tile),
        Some(tile) => Err(Illegal(format!(
            "The {tile} has already been played. Choose {hand}."
        ))),
        None => Err(Illegal(format!("There is no tile {value}. Choose {hand}."))),
    }
}

/// A round in progress, as the side to move sees it.
///
/// ```
/// use wardroom::rules::primes::{Position, Target};
///
/// let start = Position::new(Target::default());
/// let position = [3, 1, 5, 7].into_iter().try_fold(start, Position::play)?;
/// assert_eq!(position.total(), 16);
/// assert!(position.play(3).is_err(), "the mover's 3 is gone");
/// # Ok::<(), wardroom::rules::primes::Illegal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub(crate) target: Target,
    pub(crate) total: i32,
    /// The mover's hand, then the other side's.
    pub(crate) hands: [Hand; 2],
    /// Points from tiles: the mover's, then the other side's.
    pub(crate) points: [i32; 2],
}

impl Position {
    /// The start of a round.
    pub fn new(target: Target) -> Self {
        Self {
            target,
            total: 0,
            hands: [Hand::full(); 2],
            points: [0; 2],
        }
    }

    /// The position after the mover plays the tile worth `value`. The other side is then the mover.
    ///
    /// # Errors
    /// If the round is over, or the mover holds no such tile.
    pub fn play(self, value: i64) -> Result<Self, Illegal> {
        if self.is_over() {
            return Err(Illegal::round_over());
        }
        Ok(self.after(check_tile(self.hands[0], value)?))
    }

    /// The sum of the tiles played.
    pub fn total(self) -> i32 {
        self.total
    }

    /// Whether the total has reached the target.
    pub fn is_over(self) -> bool {
        self.target.ends(self.total)
    }

    /// The tiles that the mover may play, lowest first.
    pub fn moves(self) -> impl DoubleEndedIterator<Item = Tile> {
        self.hands[0].tiles().filter(move |_| !self.is_over())
    }

    /// As [`Self::play`], for a tile from [`Self::moves`].
    pub(crate) fn after(self, tile: Tile) -> Self {
        let total = self.total + tile.value();
        Self {
            total,
            hands: [self.hands[1], self.hands[0].without(tile)],
            points: [
                self.points[1],
                self.points[0] + self.target.points(tile, total),
            ],
            ..self
        }
    }

    pub(crate) fn would_bust(self, tile: Tile) -> bool {
        self.target.busts(self.total + tile.value())
    }

    /// Both scores before the bonus if the round ended now, the mover's first.
    pub(crate) fn scores(self) -> [i32; 2] {
        [0, 1].map(|seat| self.points[seat] + penalty(self.hands[seat]))
    }

    /// The mover's lead before the bonus if the round ended now.
    pub(crate) fn lead(self) -> i32 {
        let [own, other] = self.scores();
        own - other
    }

    pub(crate) fn tiles_played(self) -> usize {
        2 * Tile::ALL.len() - (self.hands[0].count() + self.hands[1].count()) as usize
    }
}
