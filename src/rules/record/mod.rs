mod written;

use jiff::civil::{Date, DateTime};

pub(super) use self::written::format_of;
pub use super::text::ReadError as RecordError;
use super::tiles::{Log, Variant};
use super::{BySeat, Game, Level, Name, Occupant, Seat, Seed, sea, text};

/// A game's set-up and its moves: the saved game, the shared game and the input of `replay`.
///
/// ```
/// use wardroom::rules::Record;
///
/// let json = br#"{"format": 1, "game": "primes", "length": 3, "rounds": []}"#;
/// let record = Record::from_bytes(json)?;
/// assert_eq!(Record::from_bytes(record.to_json().as_bytes())?, record);
/// # Ok::<(), wardroom::rules::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub(crate) game: Game,
    pub(crate) level: Level,
    pub(crate) seed: Option<Seed>,
    pub(crate) name: Option<Name>,
    /// Tells this game from every other, and names its save.
    pub(crate) id: Option<String>,
    /// When the game began, in local time.
    pub(crate) date: Option<String>,
    pub(crate) hints: u32,
    pub(crate) undos: u32,
    /// Whether the player chose the seed or the file that the game came from.
    pub(crate) chosen: bool,
    /// Whether it was opened from a file or retried from a review, so that its start may not be
    /// the player's.
    pub(crate) copied: bool,
    /// The UTC day whose daily challenge or daily deal this is.
    pub(crate) daily: Option<Date>,
    /// When the game was finished or abandoned, in local time.
    pub(crate) ended: Option<DateTime>,
    /// What the computer had learned of the player when the game began.
    pub(crate) memory: sea::Memory,
    /// Who sits in each seat, unless it is a person against the computer. Format 1 holds no other.
    pub(crate) seating: Option<Seating>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seating {
    pub occupants: BySeat<Occupant>,
    pub names: BySeat<Option<Name>>,
}

impl Seating {
    pub fn two_people(player: Option<Name>, friend: Option<Name>) -> Self {
        Self {
            occupants: BySeat::new(Occupant::Person, Occupant::Person),
            names: BySeat::new(player, friend),
        }
    }

    pub fn online(player: Name, friend: Option<Name>) -> Self {
        Self {
            occupants: BySeat::new(Occupant::Person, Occupant::Afar),
            names: BySeat::new(Some(player), friend),
        }
    }
}

impl Record {
    /// The seat of the person whose record it is.
    pub(crate) const OWNER: Seat = Seat::Zero;

    pub(crate) fn new(game: Game, level: Level) -> Self {
        Self {
            game,
            level,
            seed: None,
            name: None,
            id: None,
            date: None,
            hints: 0,
            undos: 0,
            chosen: false,
            copied: false,
            daily: None,
            ended: None,
            memory: sea::Memory::default(),
            seating: None,
        }
    }

    /// Whether the game is only practice, which counts towards no list or streak.
    pub(crate) fn is_practice(&self) -> bool {
        let has_free_hints = matches!(self.variant(), Some(Variant::Officers(_)));
        self.chosen || self.copied || (self.hints > 0 && !has_free_hints) || self.undos > 0
    }

    /// Whether a person has made a move, resigned or taken a hint. Until then a game leaves no trace.
    pub(crate) fn is_begun(&self) -> bool {
        self.game.has_moved(Self::OWNER)
            || self.is_for_two() && self.game.has_moved(Self::OWNER.other())
            || self.game.resigned().is_some()
            || self.hints > 0
            || self.undos > 0
    }

    /// Whether a person sits in each seat, at one device or at two.
    pub(crate) fn is_for_two(&self) -> bool {
        self.is_on_one_screen() || self.is_online()
    }

    pub(crate) fn is_on_one_screen(&self) -> bool {
        self.is_against(Occupant::Person)
    }

    pub(crate) fn is_online(&self) -> bool {
        self.is_against(Occupant::Afar)
    }

    fn is_against(&self, opponent: Occupant) -> bool {
        let occupants = BySeat::new(Occupant::Person, opponent);
        let seating = self.seating.as_ref();
        seating.is_some_and(|seating| seating.occupants == occupants)
    }

    /// The person whom the owner plays against, if they have a name.
    pub(crate) fn friend(&self) -> Option<&Name> {
        self.name_in(Self::OWNER.other())
    }

    /// The game without what ties it to one data folder.
    pub(crate) fn shared(&self) -> Self {
        Self {
            id: None,
            daily: None,
            ended: None,
            memory: sea::Memory::default(),
            ..self.clone()
        }
    }

    /// The game as it reads back from a file, which does not say that a friend was afar.
    pub(crate) fn as_filed(&self) -> Self {
        let mut filed = self.clone();
        if let Some(seating) = filed.seating.as_mut().filter(|_| self.is_online()) {
            seating.occupants[Self::OWNER.other()] = Occupant::Person;
        }
        filed
    }

    /// The ships that the player has to find, if there are any.
    pub(crate) fn hidden_ships(&self) -> Option<sea::Squares> {
        self.game.hidden_from(Self::OWNER)
    }

    /// Its game of 21 With Primes, if it is one.
    pub(crate) fn tiles(&self) -> Option<&Log> {
        match &self.game {
            Game::Primes(log) => Some(log),
            Game::Sea(_) => None,
        }
    }

    pub(crate) fn variant(&self) -> Option<Variant> {
        self.tiles().map(|log| log.setup.variant)
    }

    /// Whether one level plays the whole game, as it does not in the daily deal or a campaign.
    pub(crate) fn has_one_level(&self) -> bool {
        let changes = matches!(self.variant(), Some(Variant::Daily | Variant::Officers(_)));
        self.game.has_opponent() && !changes && !self.is_for_two()
    }

    /// Who sits in each seat now.
    pub(crate) fn occupants(&self) -> BySeat<Occupant> {
        if let Some(seating) = &self.seating {
            return seating.occupants;
        }
        let round = match self.tiles() {
            Some(log) if log.setup.variant == Variant::Daily => log.rounds.len().saturating_sub(1),
            _ => usize::MAX,
        };
        BySeat::new(Occupant::Person, self.opponent_in(round))
    }

    /// Who plays against the owner in a round, counted from 0.
    pub(crate) fn opponent_in(&self, round: usize) -> Occupant {
        if let Some(seating) = &self.seating {
            return seating.occupants[Self::OWNER.other()];
        }
        match self.tiles().map(|log| (log, log.setup.variant)) {
            Some((_, Variant::Daily)) => Occupant::Computer(Variant::daily_level(round)),
            Some((log, Variant::Officers(rank))) => {
                let officer = log.officer_in(round);
                Occupant::Officer(officer, officer.habit(rank))
            }
            _ => Occupant::Computer(self.level),
        }
    }

    /// The name of the person in `seat`, if they have one.
    pub(crate) fn name_in(&self, seat: Seat) -> Option<&Name> {
        let seating = self.seating.as_ref();
        let seated = seating.and_then(|seating| seating.names[seat].as_ref());
        seated.or(self.name.as_ref().filter(|_| seat == Self::OWNER))
    }

    /// Reads a record in UTF-8 or UTF-16. Its moves are checked only when it is played.
    ///
    /// # Errors
    /// If it is too large, from a newer release, or not a record.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        text::read_document(bytes)
    }

    /// Writes the record as one line of JSON.
    pub fn to_json(&self) -> String {
        text::write_document(self)
    }
}
