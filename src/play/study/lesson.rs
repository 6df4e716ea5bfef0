//! The guided round and the puzzles. Both are played at the real table, and neither is stored.

use bevy::prelude::*;

use super::Puzzles;
use crate::ai::coach::primes::Judge;
use crate::ai::tiles::choose;
use crate::ai::tiles::puzzles::{Collection, Puzzle};
use crate::play::game::{self, Activity, Match, Refusal, Request};
use crate::play::menu::CurrentPlayer;
use crate::play::menu::player::note_progress;
use crate::play::primes::Phase;
use crate::rules::tiles::{self, Illegal, Log, Position, Rules, Tile, Worth};
use crate::rules::{Game, Level, Move, Record, Seat, Seed};

const PUPIL: Seat = Record::OWNER;

/// The guided round, which the pupil starts. Its last tile is a winning bust, left to be found.
const SCRIPT: [Tile; 5] = [Tile::THREE, Tile::SEVEN, Tile::SEVEN, Tile::ONE, Tile::FIVE];

/// After so many wrong tiles, the guided round points its last one out.
const SLIPS_BEFORE_CUE: usize = 2;

/// The opponent in the game that follows the guided round.
const FIRST_LEVEL: Level = Level::Easy;

/// Exists during [`Activity::Lesson`].
#[derive(Resource, Clone)]
pub struct Lesson {
    /// With its place in the list. Nothing in the guided round.
    pub puzzle: Option<(usize, Puzzle)>,
    /// The list that a puzzle is from.
    pub collection: Collection,
    /// How many tiles have been played since it began.
    pub played: usize,
    /// With what it scored.
    pub last_tile: Option<(Tile, Worth)>,
    pub position: Position,
    /// Whether winning it from here earns the puzzle's star.
    pub is_first_try: bool,
    /// The wrong tiles that have been handed back.
    slips: usize,
}

impl Lesson {
    fn starting_at(position: Position) -> Self {
        Self {
            puzzle: None,
            collection: default(),
            played: 0,
            last_tile: None,
            position,
            is_first_try: false,
            slips: 0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.position.is_over()
    }

    /// Whether it is the computer's turn.
    pub fn awaits_reply(&self) -> bool {
        !self.is_over() && self.position.mover != PUPIL
    }

    /// The tile to point out.
    pub fn cue(&self) -> Option<Tile> {
        let is_shown = !self.is_search() || self.slips >= SLIPS_BEFORE_CUE;
        self.scripted().filter(|_| is_shown && !self.awaits_reply())
    }

    /// Whether the pupil is to find a winning tile, rather than be told which to play.
    pub fn is_search(&self) -> bool {
        self.puzzle.is_some() || self.played + 1 == SCRIPT.len()
    }

    fn scripted(&self) -> Option<Tile> {
        let tile = SCRIPT.get(self.played).copied();
        tile.filter(|_| self.puzzle.is_none())
    }

    /// The computer's tile: the script's, or else the one that resists best.
    fn reply(&self) -> Option<Tile> {
        let best = || choose(self.position, Level::Impossible, Seed::default());
        self.scripted().or_else(|| Some(best()?.tile()))
    }

    /// The pupil's tile worth `value`, if it may be tried.
    fn check(&self, value: i64) -> Result<Tile, Refusal> {
        if self.is_over() && self.puzzle.is_some() {
            return Err(Refusal::PuzzleSolved);
        }
        if self.awaits_reply() {
            return Err(Illegal::NotYourTurn.into());
        }
        let tile = self.position.check(value)?;
        match self.scripted() {
            Some(cue) if cue != tile && !self.is_search() => Err(Refusal::OffScript(cue)),
            _ => Ok(tile),
        }
    }

    fn advance(&mut self, tile: Tile) {
        self.last_tile = Some((tile, self.position.worth(tile)));
        self.position = self.position.after(tile);
        self.played += 1;
    }

    fn puzzle_key(&self) -> Option<String> {
        self.puzzle.as_ref().map(|(_, puzzle)| puzzle.key.clone())
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Activity::Lesson), |mut commands: Commands| {
        commands.remove_resource::<Lesson>()
    });
}

/// Begins after so many of its tiles have been `played`.
pub fn begin_guide(world: &mut World, played: usize) {
    note_progress(world, |progress| progress.introduced = true);
    let tiles = &SCRIPT[..played.min(SCRIPT.len())];
    let rules = Rules::classic(default());
    let mut lesson = Lesson::starting_at(Position::new(rules, PUPIL));
    for &tile in tiles {
        lesson.advance(tile);
    }
    begin(world, lesson, rules, PUPIL, tiles);
    if world.resource::<Match>().finished {
        world.resource_mut::<NextState<Phase>>().set(Phase::Summary);
    }
}

pub fn begin_puzzle(world: &mut World, index: usize) -> Result<(), Refusal> {
    let mut puzzles = world.resource_mut::<Puzzles>();
    if puzzles.is_dealing() {
        puzzles.begin_when_dealt(index);
        return Ok(());
    }
    let Puzzles {
        collection,
        ref list,
        ..
    } = *puzzles;
    let count = list.len();
    let puzzle = list.get(index).ok_or(Refusal::NoSuchPuzzle { count })?;
    let puzzle = puzzle.clone();
    let progress = &world.resource::<CurrentPlayer>().progress;
    let lesson = Lesson {
        puzzle: Some((index, puzzle.clone())),
        collection,
        is_first_try: progress.is_untried(&puzzle.key),
        ..Lesson::starting_at(puzzle.position)
    };
    begin(world, lesson, puzzle.rules, puzzle.first, &puzzle.tiles);
    Ok(())
}

/// Lays out the `tiles` that lead to the lesson's position, in a round that `first` started.
fn begin(world: &mut World, lesson: Lesson, rules: Rules, first: Seat, tiles: &[Tile]) {
    let values = tiles.iter().map(|tile| tile.value().into());
    let log = Log::single(rules, first, values.collect());
    let record = Record {
        name: world.resource::<CurrentPlayer>().name().cloned(),
        chosen: true,
        ..Record::new(Game::Primes(log), Level::Impossible)
    };
    world.insert_resource(lesson);
    game::switch_to(world, Activity::Lesson);
    game::put_on_table(world, record);
}

pub fn serve(world: &mut World, request: Request) -> Result<(), Refusal> {
    let lesson = world.resource::<Lesson>().clone();
    match request {
        Request::Move(Move::Primes(tiles::Move::Tile { value, .. })) => {
            try_tile(world, &lesson, value)
        }
        Request::Ready if lesson.is_over() => {
            world.write_message(sequel(&lesson, world.resource()));
            Ok(())
        }
        Request::Ready if lesson.awaits_reply() => {
            lesson.reply().map_or(Ok(()), |tile| play(world, tile))
        }
        Request::Hint | Request::Undo => Err(Refusal::NoHelpInLesson),
        _ => Ok(()),
    }
}

/// A tile that would let the win go is handed back, with the reason.
fn try_tile(world: &mut World, lesson: &Lesson, value: i64) -> Result<(), Refusal> {
    let tile = lesson.check(value)?;
    let outcome = Judge::Perfect.refute(lesson.position, tile);
    if lesson.is_search() && outcome.played.margin <= 0 {
        note_slip(world);
        return Err(Refusal::WrongAnswer(outcome));
    }
    play(world, tile)
}

fn note_slip(world: &mut World) {
    let mut lesson = world.resource_mut::<Lesson>();
    lesson.slips += 1;
    lesson.is_first_try = false;
    if let Some(key) = lesson.puzzle_key() {
        note_progress(world, |progress| progress.note_slip(key));
    }
}

fn play(world: &mut World, tile: Tile) -> Result<(), Refusal> {
    let seat = world.resource::<Lesson>().position.mover;
    let value = tile.value().into();
    game::referee(world, Move::Primes(tiles::Move::Tile { seat, value }))?;
    let mut lesson = world.resource_mut::<Lesson>();
    lesson.advance(tile);
    if let Some(key) = lesson.puzzle_key().filter(|_| lesson.is_over()) {
        note_progress(world, |progress| progress.note_solved(key));
        world.resource_mut::<NextState<Phase>>().set(Phase::Study);
    }
    Ok(())
}

/// What follows a lesson that is over.
fn sequel(lesson: &Lesson, puzzles: &Puzzles) -> Request {
    match lesson.puzzle {
        Some((index, _)) if index + 1 < puzzles.list.len() => Request::Puzzle(index + 1),
        Some(_) => Request::Puzzles(following(puzzles.collection)),
        None => Request::NewGame(Game::Primes(Log::new(default())), FIRST_LEVEL),
    }
}

/// After its last puzzle a set leads to the next, and a target back to its own list.
fn following(collection: Collection) -> Collection {
    match collection {
        Collection::Classic(_) => collection,
        Collection::Dealt(_) => collection.stepped(1).unwrap_or(collection),
    }
}
