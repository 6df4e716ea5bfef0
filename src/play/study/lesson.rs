//! The guided round and the puzzles. Both are played at the real table, and neither is stored.

use bevy::prelude::*;

use super::Puzzles;
use crate::ai::coach::primes::Refutation;
use crate::ai::tiles::puzzles::Puzzle;
use crate::play::game::{self, Activity, Match, MenuEntry, Refusal, Request};
use crate::play::menu::CurrentPlayer;
use crate::play::menu::player::note_progress;
use crate::play::primes::Phase;
use crate::rules::tiles::{self, Illegal, Log, Tile};
use crate::rules::{Game, Level, Move, Record, Seat};

const PUPIL: Seat = Record::OWNER;
const TEACHER: Seat = PUPIL.other();

/// The guided round.
const SCRIPT: [(Seat, Tile); 5] = [
    (PUPIL, Tile::THREE),
    (TEACHER, Tile::SEVEN),
    (PUPIL, Tile::SEVEN),
    (TEACHER, Tile::ONE),
    (PUPIL, Tile::FIVE),
];

/// Exists during [`Activity::Lesson`].
#[derive(Resource, Clone)]
pub struct Lesson {
    /// With its place in the list. Nothing in the guided round.
    pub puzzle: Option<(usize, Puzzle)>,
    /// The tiles played since it began.
    pub played: usize,
}

impl Lesson {
    /// Whether it waits to be told to go on, rather than for a tile.
    pub fn is_waiting(&self) -> bool {
        match self.puzzle {
            Some(_) => self.played > 0,
            None => self.cue().is_none(),
        }
    }

    /// The tile to point out.
    pub fn cue(&self) -> Option<Tile> {
        let &(seat, tile) = SCRIPT.get(self.played)?;
        (self.puzzle.is_none() && seat == PUPIL).then_some(tile)
    }

    fn check(&self, value: i64) -> Result<(), Refusal> {
        match (&self.puzzle, self.cue()) {
            (Some(_), _) if self.is_waiting() => Err(Refusal::PuzzleSolved),
            (Some((_, puzzle)), _) => check_answer(puzzle, value),
            (None, Some(cue)) if value == i64::from(cue.value()) => Ok(()),
            (None, Some(cue)) => Err(Refusal::OffScript(cue)),
            (None, None) => Err(Illegal::NotYourTurn.into()),
        }
    }
}

fn check_answer(puzzle: &Puzzle, value: i64) -> Result<(), Refusal> {
    let tile = puzzle.position.check(value)?;
    if tile != puzzle.answer {
        return Err(Refusal::WrongAnswer(Refutation::of(puzzle.position, tile)));
    }
    Ok(())
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Activity::Lesson), |mut commands: Commands| {
        commands.remove_resource::<Lesson>()
    });
}

/// Begins after so many of its tiles have been `played`.
pub fn begin_guide(world: &mut World, played: usize) {
    note_progress(world, |progress| progress.introduced = true);
    let played = played.min(SCRIPT.len());
    let tiles = SCRIPT[..played].iter().map(|(_, tile)| tile.value().into());
    let log = Log::single(default(), PUPIL, tiles.collect());
    begin(
        world,
        log,
        Lesson {
            puzzle: None,
            played,
        },
    );
    if world.resource::<Match>().finished {
        world.resource_mut::<NextState<Phase>>().set(Phase::Summary);
    }
}

pub fn begin_puzzle(world: &mut World, index: usize) -> Result<(), Refusal> {
    let Puzzles { target, list } = world.resource::<Puzzles>();
    let count = list.len();
    let puzzle = list.get(index).ok_or(Refusal::NoSuchPuzzle { count })?;
    let tiles = puzzle.tiles.iter().map(|tile| tile.value().into());
    let log = Log::single(*target, puzzle.first, tiles.collect());
    let lesson = Lesson {
        puzzle: Some((index, puzzle.clone())),
        played: 0,
    };
    begin(world, log, lesson);
    Ok(())
}

fn begin(world: &mut World, log: Log, lesson: Lesson) {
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
        Request::Move(step @ Move::Primes(tiles::Move::Tile { value, .. })) => {
            lesson.check(value)?;
            play(world, step)?;
            if let Some((_, puzzle)) = lesson.puzzle {
                note_progress(world, |progress| _ = progress.solved.insert(puzzle.key()));
                world.resource_mut::<NextState<Phase>>().set(Phase::Study);
            }
            Ok(())
        }
        Request::Ready if lesson.is_waiting() => go_on(world, lesson),
        Request::Hint | Request::Undo => Err(Refusal::NoHelpInLesson),
        _ => Ok(()),
    }
}

fn go_on(world: &mut World, lesson: Lesson) -> Result<(), Refusal> {
    let Puzzles { target, list } = world.resource::<Puzzles>();
    let requests = match (lesson.puzzle, SCRIPT.get(lesson.played)) {
        (Some((index, _)), _) if index + 1 < list.len() => vec![Request::Puzzle(index + 1)],
        (Some(_), _) => vec![Request::Puzzles(*target)],
        (None, None) => vec![Request::Leave, Request::Choose(MenuEntry::Play)],
        (None, Some(&(seat, tile))) => {
            let value = tile.value().into();
            return play(world, Move::Primes(tiles::Move::Tile { seat, value }));
        }
    };
    world.write_message_batch(requests);
    Ok(())
}

fn play(world: &mut World, step: Move) -> Result<(), Refusal> {
    game::referee(world, step)?;
    world.resource_mut::<Lesson>().played += 1;
    Ok(())
}
