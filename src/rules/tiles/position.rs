use super::campaign::Misstep;
use super::{BadHand, Hand, Length, Moment, Rules, Target, Tile, Worth, penalty};
use crate::rules::{BySeat, Seat};

/// Why a deal or a tile is refused. `hand` is what there is to choose from instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    RoundOver,
    NotYourTurn,
    AlreadyPlayed { tile: Tile, hand: Hand },
    NoSuchTile { value: i64, hand: Hand },
    RoundUnfinished { total: i32 },
    GameOver { length: Length },
    OtherSeatStarts,
    Hand(#[from] BadHand),
    Campaign(#[from] Misstep),
}

/// The tile worth `value`, if it was `dealt` and is still in the `hand`.
pub fn check_tile(dealt: Hand, hand: Hand, value: i64) -> Result<Tile, Illegal> {
    match dealt.with_value(value) {
        Some(tile) if hand.holds(tile) => Ok(tile),
        Some(tile) => Err(Illegal::AlreadyPlayed { tile, hand }),
        None => Err(Illegal::NoSuchTile { value, hand }),
    }
}

/// A round in progress, as the seat to move sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub target: Target,
    pub total: i32,
    /// The mover's hand, then the other seat's.
    pub hands: [Hand; 2],
    /// Points from tiles, in the same order.
    pub points: [i32; 2],
    /// The hands as they were dealt, in the same order.
    pub dealt: [Hand; 2],
    pub mover: Seat,
    /// The tile played last. A round with no marks forgets it, so that two orders of the same
    /// tiles lead to one position.
    pub previous: Option<Tile>,
    pub has_marks: bool,
}

impl Position {
    /// The start of a round.
    pub fn new(rules: Rules, first: Seat) -> Self {
        let hands = [rules.hands[first], rules.hands[first.other()]];
        Self {
            target: rules.target,
            total: 0,
            hands,
            points: [0; 2],
            dealt: hands,
            mover: first,
            previous: None,
            has_marks: hands.iter().any(|hand| hand.marked().next().is_some()),
        }
    }

    /// The mover's tile worth `value`, if it may be played.
    pub fn check(self, value: i64) -> Result<Tile, Illegal> {
        if self.is_over() {
            return Err(Illegal::RoundOver);
        }
        check_tile(self.dealt[0], self.hands[0], value)
    }

    /// The position after the mover plays the tile worth `value`.
    pub fn play(self, value: i64) -> Result<Self, Illegal> {
        Ok(self.after(self.check(value)?))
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
        let is_open = !self.is_over();
        self.hands[0].tiles().filter(move |_| is_open)
    }

    /// As [`Self::play`], for a tile from [`Self::moves`].
    #[inline]
    pub fn after(self, tile: Tile) -> Self {
        let points = self.points[0] + self.worth(tile).points;
        Self {
            total: self.total + tile.value(),
            hands: [self.hands[1], self.hands[0].without(tile)],
            points: [self.points[1], points],
            dealt: [self.dealt[1], self.dealt[0]],
            mover: self.mover.other(),
            previous: self.has_marks.then_some(tile),
            ..self
        }
    }

    pub fn moment(self) -> Moment {
        Moment {
            target: self.target,
            total: self.total,
            previous: self.previous,
        }
    }

    /// What `tile` would score if it were played now.
    pub fn worth(self, tile: Tile) -> Worth {
        self.moment().worth(tile)
    }

    /// Whether some line of play from here lets `seat` fire the mark of `tile`.
    pub fn can_fire(self, seat: Seat, tile: Tile) -> bool {
        self.moves()
            .any(|next| match (self.mover, next) == (seat, tile) {
                true => self.worth(tile).fired.is_some(),
                false => self.after(next).can_fire(seat, tile),
            })
    }

    pub fn would_bust(self, tile: Tile) -> bool {
        self.target.busts(self.total + tile.value())
    }

    /// Both scores before the bonus if the round ended now, the mover's first.
    pub fn scores(self) -> [i32; 2] {
        [0, 1].map(|index| self.points[index] + penalty(self.hands[index]))
    }

    /// As [`Self::scores`], by seat.
    pub fn scores_by_seat(self) -> BySeat<i32> {
        BySeat::from_fn(|seat| self.scores()[usize::from(seat != self.mover)])
    }

    /// The mover's lead before the bonus if the round ended now.
    pub fn lead(self) -> i32 {
        let [own, other] = self.scores();
        own - other
    }

    /// As [`Self::lead`], for either seat.
    pub fn lead_of(self, seat: Seat) -> i32 {
        if seat == self.mover {
            self.lead()
        } else {
            -self.lead()
        }
    }

    pub fn tiles_played(self) -> usize {
        let count = |hands: [Hand; 2]| hands[0].count() + hands[1].count();
        (count(self.dealt) - count(self.hands)) as usize
    }
}
