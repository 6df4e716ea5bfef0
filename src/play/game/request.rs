//! The one road into the game.

use bevy::prelude::*;

use super::{Bookmark, Call, MenuEntry};
use crate::ai::tiles::puzzles::Collection;
use crate::rules::sea::Ship;
use crate::rules::tiles::Mark;
use crate::rules::{Game, Level, Move, Name, Record, Seat};

/// Everything that a mouse, a key, a typed line or the computer can ask for.
#[derive(Message, Clone, Debug)]
pub enum Request {
    Choose(MenuEntry),
    Register(String),
    /// Return to the menu. A game in progress is already saved.
    Leave,
    /// Begin a game with this set-up and no moves. A battle with no ships of the player's goes to
    /// placement first.
    NewGame(Game, Level),
    /// Ask who the other person is, and then begin this game with them.
    Invite(Game),
    /// Answer that with a name, as it was typed.
    NameFriend(String),
    /// Begin a game against this friend. Unless it says who starts, the coin decides.
    NewGameForTwo {
        game: Game,
        friend: Name,
        first: Option<Seat>,
    },
    Online(Call),
    /// Whoever places next has the device, and nobody else is looking.
    OpenCurtain,
    /// Change the fleet that is being placed.
    Arrange(Arrangement),
    /// Begin the battle with the fleet as it is placed, or if a friend has yet to place theirs,
    /// draw the curtain.
    StartBattle,
    /// Begin today's daily challenge, or go back to it.
    Daily,
    /// Likewise for today's daily deal.
    DailyDeal,
    /// Note that the player has had this mark explained.
    MeetMark(Mark),
    /// Begin a new game with the set-up of the one at the table.
    Rematch,
    /// Go back to a saved game, or to any other place that was left.
    Resume(Bookmark),
    /// Abandon a saved game, or a fleet half placed.
    GiveUp(Bookmark),
    /// Play on from a record that `replay` has accepted, or review it.
    Open(Box<Record>),
    /// Say yes or no to the question that is open.
    Answer(bool),
    Move(Move),
    /// Give the game up for this seat, once that is confirmed.
    Resign(Seat),
    /// The front end has shown everything so far, and the game may take its next step.
    Ready,
    Undo,
    Hint,
    /// Make Impossible forget the player.
    Forget,
    /// Begin the guided round.
    Guide,
    /// List the puzzles of a target, or a set of those from dealt hands.
    Puzzles(Collection),
    /// Begin one of those listed.
    Puzzle(usize),
    /// Review the game at the table.
    Review,
    /// Review the past game with this id.
    ReviewPast(String),
    /// Move a review's cursor.
    Seek(usize),
    /// Play on, as practice, from just before the move under review.
    Retry,
    /// End a review or a retry, and go back to where it began.
    Close,
}

/// A change to the fleet that is being placed. A ship is named by its place in the fleet.
#[derive(Clone, Copy, Debug)]
pub enum Arrangement {
    /// At this berth, or with none, back in the tray.
    Put(usize, Option<Ship>),
    /// From the tray to the first free berth.
    PutOnBoard(usize),
    /// By so many columns and rows.
    Nudge(usize, (i32, i32)),
    Turn(usize),
    Shuffle,
    Clear,
}

/// Front ends send requests before this set, and read announcements after it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Serve;
