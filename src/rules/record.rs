use jiff::civil::{Date, DateTime};
use serde::{Deserialize, Serialize};

use super::text::Document;
pub use super::text::ReadError as RecordError;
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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    #[serde(flatten)]
    pub(crate) game: Game,
    #[serde(default)]
    pub(crate) level: Level,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) seed: Option<Seed>,
    #[serde(
        default,
        skip_serializing_if = "Option::is_none",
        deserialize_with = "Name::if_valid"
    )]
    pub(crate) name: Option<Name>,
    /// Tells this game from every other, and names its save.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<String>,
    /// When the game began, in local time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) date: Option<String>,
    #[serde(default)]
    pub(crate) hints: u32,
    #[serde(default)]
    pub(crate) undos: u32,
    /// Whether the player chose the seed or the file that the game came from.
    #[serde(default)]
    pub(crate) chosen: bool,
    /// Whether it was opened from a file or retried from a review, so that its start may not be
    /// the player's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) copied: bool,
    /// The UTC day whose daily challenge this is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) daily: Option<Date>,
    /// When the game was finished or abandoned, in local time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) ended: Option<DateTime>,
    /// What the computer had learned of the player when the game began.
    #[serde(default, skip_serializing_if = "sea::Memory::is_empty")]
    pub(crate) memory: sea::Memory,
    /// Who sits in each seat, unless it is a person against the computer. Format 1 holds no other.
    #[serde(skip)]
    pub(crate) seating: Option<BySeat<Occupant>>,
}

impl Document for Record {
    const FORMAT: u64 = 1;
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
        self.chosen || self.copied || self.hints > 0 || self.undos > 0
    }

    /// Whether the player has made a move or taken a hint. Until then a game leaves no trace.
    pub(crate) fn is_begun(&self) -> bool {
        self.game.has_moved(Self::OWNER) || self.hints > 0 || self.undos > 0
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

    /// The ships that the player has to find, if there are any.
    pub(crate) fn hidden_ships(&self) -> Option<sea::Squares> {
        self.game.hidden_from(Self::OWNER)
    }

    /// Who sits in each seat.
    pub(crate) fn occupants(&self) -> BySeat<Occupant> {
        let usual = BySeat::new(Occupant::Person, Occupant::Computer(self.level));
        self.seating.unwrap_or(usual)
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
