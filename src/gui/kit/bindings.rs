//! What the player can ask for with a key, and the one table of which key that is.

use bevy_egui::egui::Key;

use crate::play::MenuEntry;
use crate::protocol::Signal;
use crate::rules::sea::Power;
use crate::words::say;

/// Two commands may share a key, as long as no screen offers both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Close, leave, decline or let go.
    Back,
    /// The screen's main action.
    Confirm,
    /// Act on whatever the arrows have reached.
    Select,
    /// Agree to something that cannot be taken back.
    Yes,
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    /// The list of keys.
    Keys,
    /// An entry of the main menu, wherever it is offered.
    Entry(MenuEntry),
    /// Today's daily challenge.
    Daily,
    /// Join a friend by their code.
    Join,
    /// The set-up's rarer choices.
    Options,
    /// Pass the guided round by.
    Classic,

    Pause,
    Hint,
    Undo,
    LayOut,
    /// The last tile that is laid out.
    TakeBack,
    /// The drone is taken up to scan a row.
    Power(Power),
    DroneColumn,
    HowToPlay,
    Review,
    /// After a win, play the same game one level up.
    NextLevel,
    /// After a game of Classic, begin a campaign.
    MeetCook,
    /// Leave a game for the main menu.
    Menu,
    /// Show the ranking after a result.
    Ranking,
    /// The list of signals for a friend online, and one of them.
    Signals,
    Signal(Signal),

    NextShip,
    TurnShip,
    RemoveShip,
    /// Between two people, have a screen reader say where the ships lie.
    TellSquares,
    Shuffle,
    Clear,

    PreviousPage,
    NextPage,

    PreviousMove,
    NextMove,
    WholeGame,
    LastMove,
    NextMistake,
    TurningPoint,
    TryAgain,

    Share,
    CopyLink,
    CopyRecord,
    /// A daily's, after it.
    CopyResult,
    SaveFile,

    OpenGame,
    OtherPlayer,
    Forget,

    Settings,
    Languages,
    About,
    Export,
    Import,
}

impl Command {
    /// The first is the one that is shown.
    pub fn keys(self) -> &'static [Key] {
        match self {
            Self::Back => &[Key::Escape],
            Self::Confirm => &[Key::Enter],
            Self::Select => &[Key::Space],
            Self::Yes => &[Key::Y],
            Self::Left => &[Key::ArrowLeft],
            Self::Right => &[Key::ArrowRight],
            Self::Up => &[Key::ArrowUp],
            Self::Down => &[Key::ArrowDown],
            Self::PageUp => &[Key::PageUp],
            Self::PageDown => &[Key::PageDown],
            Self::Keys => &[Key::Questionmark],

            Self::Entry(MenuEntry::Continue) => &[Key::C],
            Self::Entry(MenuEntry::Saves) => &[Key::O],
            Self::Entry(MenuEntry::Register) => &[Key::Num1],
            Self::Entry(MenuEntry::Play) => &[Key::Num2],
            Self::Entry(MenuEntry::Help) => &[Key::Num3],
            Self::Entry(MenuEntry::Exit) => &[Key::Num4],
            Self::Entry(MenuEntry::Puzzles) => &[Key::P],
            Self::Entry(MenuEntry::Records) => &[Key::R],
            Self::Entry(MenuEntry::Guide) => &[Key::G],
            Self::Entry(MenuEntry::Habits) => &[Key::L],
            Self::Daily => &[Key::D],
            Self::Join => &[Key::J],
            Self::Options => &[Key::O],
            Self::Classic => &[Key::C],

            Self::Pause => &[Key::Escape],
            Self::Hint => &[Key::H],
            Self::Undo => &[Key::U],
            Self::LayOut => &[Key::L],
            Self::TakeBack => &[Key::U, Key::Backspace],
            Self::Power(Power::Missile) => &[Key::Num1],
            Self::Power(Power::Drone) => &[Key::Num2],
            Self::DroneColumn => &[Key::Num3],
            Self::Power(Power::Coordinates) => &[Key::Num4],
            Self::HowToPlay => &[Key::H],
            Self::Review => &[Key::R],
            Self::NextLevel => &[Key::N],
            Self::MeetCook => &[Key::O],
            Self::Menu => &[Key::M],
            Self::Ranking => &[Key::K],
            Self::Signals => &[Key::G],
            Self::Signal(Signal::Hello) => &[Key::Num1],
            Self::Signal(Signal::GoodLuck) => &[Key::Num2],
            Self::Signal(Signal::WellPlayed) => &[Key::Num3],
            Self::Signal(Signal::Oops) => &[Key::Num4],
            Self::Signal(Signal::Thanks) => &[Key::Num5],
            Self::Signal(Signal::BackSoon) => &[Key::Num6],

            Self::NextShip => &[Key::N],
            Self::TurnShip => &[Key::R],
            Self::RemoveShip => &[Key::Delete, Key::Backspace],
            Self::TellSquares => &[Key::A],
            Self::Shuffle => &[Key::S],
            Self::Clear => &[Key::C],

            Self::PreviousPage => &[Key::ArrowLeft],
            Self::NextPage => &[Key::ArrowRight],

            Self::PreviousMove => &[Key::ArrowLeft],
            Self::NextMove => &[Key::ArrowRight],
            Self::WholeGame => &[Key::Home],
            Self::LastMove => &[Key::End],
            Self::NextMistake => &[Key::M],
            Self::TurningPoint => &[Key::P],
            Self::TryAgain => &[Key::T],

            Self::Share => &[Key::S],
            Self::CopyLink => &[Key::L],
            Self::CopyRecord => &[Key::C],
            Self::CopyResult => &[Key::C],
            Self::SaveFile => &[Key::S],

            Self::OpenGame => &[Key::O],
            Self::OtherPlayer => &[Key::P],
            Self::Forget => &[Key::F],

            Self::Settings => &[Key::S],
            Self::Languages => &[Key::L],
            Self::About => &[Key::A],
            Self::Export => &[Key::E],
            Self::Import => &[Key::I],
        }
    }

    /// What its key is called, on a key cap or in a sentence.
    pub fn key_name(self) -> String {
        match self.keys()[0] {
            Key::Enter => say!("key-enter"),
            Key::Escape => say!("key-escape"),
            Key::Space => say!("key-space"),
            Key::Delete => say!("key-delete"),
            Key::Backspace => say!("key-backspace"),
            Key::Home => say!("key-home"),
            Key::End => say!("key-end"),
            Key::PageUp => say!("key-page-up"),
            Key::PageDown => say!("key-page-down"),
            Key::ArrowLeft => "←".into(),
            Key::ArrowRight => "→".into(),
            Key::ArrowUp => "↑".into(),
            Key::ArrowDown => "↓".into(),
            key => key.symbol_or_name().into(),
        }
    }
}
