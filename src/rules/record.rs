use jiff::civil::{Date, DateTime};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::text::Document;
pub use super::text::ReadError as RecordError;
use super::{BySide, Level, Name, Seed, Side, primes, sea, text};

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
    /// Whether it was opened from a file or retried from a review, so that its start may not be the player's.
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
}

impl Document for Record {
    const FORMAT: u64 = 1;
}

/// The part of a record that differs from game to game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Value")]
pub enum Game {
    Primes(primes::Log),
    Sea(sea::Log),
}

/// A [`Game`] as a record writes it, where the sea games have a name each.
#[derive(Serialize)]
#[serde(tag = "game", rename_all = "kebab-case")]
enum Written {
    Primes(primes::Log),
    SeaBattle(sea::Written),
    Challenge(sea::Written),
    Battleboats(sea::Written),
}

impl From<Game> for Written {
    fn from(game: Game) -> Self {
        match game {
            Game::Primes(log) => Self::Primes(log),
            Game::Sea(log) => match log.variant {
                sea::Variant::Battle { .. } => Self::SeaBattle(log.into()),
                sea::Variant::Challenge => Self::Challenge(log.into()),
                sea::Variant::Boats(_) => Self::Battleboats(log.into()),
            },
        }
    }
}

/// Read in steps, because serde's own tags and flattening forget which field was wrong.
impl TryFrom<Value> for Game {
    type Error = String;

    fn try_from(fields: Value) -> Result<Self, String> {
        #[derive(Deserialize)]
        #[serde(rename_all = "kebab-case")]
        enum Title {
            Primes,
            SeaBattle,
            Challenge,
            Battleboats,
        }
        #[derive(Deserialize)]
        struct Tag {
            game: Title,
        }
        if fields.get("game").is_none() && fields.get("files").is_some() {
            return Err(
                "it is an export of many games, which Import takes, and not one game".into(),
            );
        }
        let sea = || text::read_fields::<sea::Written>(&fields);
        match text::read_fields::<Tag>(&fields)?.game {
            Title::Primes => primes::Log::read(&fields).map(Self::Primes),
            Title::SeaBattle => sea()?.battle().map(Self::Sea),
            Title::Challenge => sea()?.challenge().map(Self::Sea),
            Title::Battleboats => sea()?.boats().map(Self::Sea),
        }
    }
}

/// One step of any game, as proposed: whether it is legal is for the referee to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Primes(primes::Move),
    Sea(Side, sea::Action),
}

impl Record {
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
        }
    }

    /// Whether the game is only practice, which counts towards no list or streak.
    pub(crate) fn is_practice(&self) -> bool {
        self.chosen || self.copied || self.hints > 0 || self.undos > 0
    }

    /// Whether the player has made a move or taken a hint. Until then a game leaves no trace.
    pub(crate) fn is_begun(&self) -> bool {
        let has_moved = match &self.game {
            Game::Primes(log) => log.rounds.len() > 1 || log.undone().is_some(),
            Game::Sea(log) => !log.moves.is_empty(),
        };
        has_moved || self.hints > 0 || self.undos > 0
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
        match &self.game {
            Game::Primes(_) => None,
            Game::Sea(log) => Some(log.ships.computer.iter().copied().collect()),
        }
    }

    /// What to call each side.
    pub(crate) fn names(&self) -> BySide<String> {
        let player = self.name.as_ref().map_or("Player".into(), Name::to_string);
        let computer = if player.eq_ignore_ascii_case("computer") {
            "The house"
        } else {
            "Computer"
        };
        BySide {
            player,
            computer: computer.into(),
        }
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

impl Game {
    /// The same choices, with no moves made and no ships placed.
    pub fn afresh(&self) -> Self {
        match self {
            Self::Primes(log) => Self::Primes(primes::Log::new(log.setup)),
            Self::Sea(log) => Self::Sea(sea::Log::new(log.variant)),
        }
    }

    /// The game after its first `count` moves, a deal being one.
    pub fn truncated(&self, count: usize) -> Self {
        let mut game = self.clone();
        for (_, step) in game.take_moves().into_iter().take(count) {
            game.push(step);
        }
        game
    }

    /// How many moves it has had, a deal being one.
    pub fn length(&self) -> usize {
        match self {
            Self::Primes(log) => log.rounds.iter().map(|round| 1 + round.tiles.len()).sum(),
            Self::Sea(log) => log.moves.len(),
        }
    }

    /// Whose move it is in a legal game: nobody's between rounds, or once it is over.
    pub fn turn(&self) -> Option<Side> {
        match self {
            Self::Primes(log) => {
                let round = log
                    .rounds
                    .last()
                    .filter(|_| log.finished_rounds() < log.rounds.len())?;
                Some(round.mover(round.tiles.len()))
            }
            Self::Sea(log) => sea::SeaGame::after(log).turn(),
        }
    }

    /// Whether the set-up and every move follow the rules. The referee can also say which one does not.
    pub fn is_legal(&self) -> bool {
        match self {
            Self::Primes(log) => log.is_legal(),
            Self::Sea(log) => {
                log.check_setup().is_ok() && sea::SeaGame::after(log).moves.len() == log.moves.len()
            }
        }
    }

    pub fn check_setup(&self) -> Result<(), String> {
        match self {
            Self::Primes(_) => Ok(()),
            Self::Sea(log) => log.check_setup(),
        }
    }

    /// Removes the moves, leaving the set-up, and returns them in order with their place in words.
    pub fn take_moves(&mut self) -> Vec<(String, Move)> {
        match self {
            Self::Primes(log) => log
                .take_moves()
                .map(|(place, step)| (place, Move::Primes(step)))
                .collect(),
            Self::Sea(sea::Log { variant, moves, .. }) => {
                let step = |(index, action)| {
                    (
                        format!("move {}", index + 1),
                        Move::Sea(sea::Log::mover(*variant, index), action),
                    )
                };
                moves.drain(..).enumerate().map(step).collect()
            }
        }
    }

    /// Appends a move that the referee has accepted.
    pub fn push(&mut self, step: Move) {
        match (self, step) {
            (Self::Primes(log), Move::Primes(step)) => log.push(step),
            (Self::Sea(log), Move::Sea(_, action)) => log.moves.push(action),
            (Self::Primes(_), Move::Sea(..)) | (Self::Sea(_), Move::Primes(_)) => {}
        }
    }

    /// The game as it stood before the player's last move, or why that may not be taken back.
    pub fn undone(&self) -> Result<Self, &'static str> {
        match self {
            Self::Primes(log) => log
                .undone()
                .map(Self::Primes)
                .ok_or("You have nothing to take back in this round."),
            Self::Sea(_) => Err("The sea games have no undo."),
        }
    }
}
