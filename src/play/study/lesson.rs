//! The guided round and the puzzles. Both are played at the real table, and neither is stored as a game.

use bevy::prelude::*;

use crate::ai::coach::primes::refutation;
use crate::ai::primes::margin;
use crate::ai::primes::puzzles::{Puzzle, puzzles};
use crate::play::game::{self, ClearTable, Match, MenuEntry, Request, Screen};
use crate::play::history::Storage;
use crate::play::menu::Lobby;
use crate::play::primes::Phase;
use crate::rules::primes::{self, Log, Target, Tile, check_tile};
use crate::rules::{Game, Level, Move, NOT_YOUR_TURN, Record, Side};
use crate::store::Progress;

/// The tiles of the guided round, which the player starts, each with what is said before it.
const SCRIPT: [(Tile, &str); 5] = [
    (
        Tile::Three,
        "Play the 3. Its value joins the total, and the points at its foot go to you.",
    ),
    (
        Tile::Seven,
        "You score 3. Small tiles score the most. The round ends when the total reaches 21.",
    ),
    (
        Tile::Seven,
        "My 7 scored only 1. Now play your 7, for a total of 17: then neither 5 will fit.",
    ),
    (
        Tile::One,
        "Whoever still holds their 5 at the end loses 3 points. We both hold ours.",
    ),
    (
        Tile::Five,
        "Going past 21 is a bust: no points, round over. Bust with your 5, and I am stuck with mine.",
    ),
];
const MORAL: &str = "A bust on purpose is called throwing the round. That is the whole game!";

/// Exists while a lesson is at the table.
#[derive(Resource, Clone)]
pub struct Lesson {
    /// With its place in the list. Nothing in the guided round.
    pub puzzle: Option<(usize, Puzzle)>,
    /// The tiles played since it began.
    pub played: usize,
}

/// The puzzles of the target last chosen.
#[derive(Resource, Default)]
pub struct Puzzles {
    pub target: Target,
    pub list: Vec<Puzzle>,
}

impl Puzzles {
    pub const RULE: &str = "In each position exactly one tile wins. The easiest come first.";

    pub fn solved(&self, progress: &Progress) -> Vec<bool> {
        self.list
            .iter()
            .map(|puzzle| progress.solved.contains(&puzzle.key()))
            .collect()
    }
}

impl Lesson {
    pub fn title(&self) -> String {
        self.puzzle
            .as_ref()
            .map_or("Guided round".into(), |(index, _)| {
                format!("Puzzle {}", index + 1)
            })
    }

    pub fn words(&self) -> String {
        match &self.puzzle {
            None => SCRIPT
                .get(self.played)
                .map_or(MORAL, |(_, words)| words)
                .into(),
            Some((_, Puzzle { position, .. })) if self.played == 0 => {
                format!(
                    "The target is {}. Find the one tile that wins, whatever I play.",
                    position.target
                )
            }
            Some((
                _,
                Puzzle {
                    position, answer, ..
                },
            )) => {
                let end = position.after(*answer);
                let how = match end {
                    _ if position.would_bust(*answer) => "throws the round, and",
                    end if end.is_over() => "ends the round, and",
                    _ => "leaves me no way out: it",
                };
                let stuck = if end.is_over() && end.hands[0].holds(Tile::Five) {
                    ", as I keep my 5"
                } else {
                    ""
                };
                format!(
                    "Solved! The {answer} {how} wins by {}{stuck}.",
                    margin(*position)
                )
            }
        }
    }

    /// Whether it waits to be told to go on, rather than for a tile.
    pub fn is_waiting(&self) -> bool {
        self.played % 2 == 1
    }

    /// The tile to point out.
    pub fn cue(&self) -> Option<Tile> {
        SCRIPT
            .get(self.played)
            .filter(|_| self.puzzle.is_none() && !self.is_waiting())
            .map(|(tile, _)| *tile)
    }

    fn check(&self, value: i64) -> Result<(), String> {
        match (&self.puzzle, self.cue()) {
            (Some(_), _) if self.is_waiting() => Err("This one is solved.".into()),
            (
                Some((
                    _,
                    Puzzle {
                        position, answer, ..
                    },
                )),
                _,
            ) => {
                let tile =
                    check_tile(position.hands[0], value).map_err(|illegal| illegal.to_string())?;
                if tile == *answer {
                    Ok(())
                } else {
                    Err(format!("{} Try another.", refutation(*position, tile)))
                }
            }
            (None, Some(cue)) if value == i64::from(cue.value()) => Ok(()),
            (None, Some(cue)) => Err(format!(
                "In a game you may choose. For this lesson, play the {cue}."
            )),
            (None, None) => Err(NOT_YOUR_TURN.into()),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Puzzles>()
        .add_systems(ClearTable, |mut commands: Commands| {
            commands.remove_resource::<Lesson>()
        });
}

pub fn list_puzzles(
    In(target): In<Target>,
    mut listed: ResMut<Puzzles>,
    mut screen: ResMut<NextState<Screen>>,
) {
    *listed = Puzzles {
        target,
        list: puzzles(target),
    };
    screen.as_mut().set_if_neq(Screen::Puzzles);
}

/// Begins after so many of its tiles have been `played`.
pub fn begin_guide(world: &mut World, played: usize) -> Result<(), String> {
    note_progress(world, |progress| progress.introduced = true);
    let tiles: Vec<i64> = SCRIPT
        .iter()
        .take(played)
        .map(|(tile, _)| tile.value().into())
        .collect();
    let played = tiles.len();
    begin(
        world,
        Log::single(default(), Side::Player, tiles),
        Lesson {
            puzzle: None,
            played,
        },
    );
    if world.resource::<Match>().finished {
        world.resource_mut::<NextState<Phase>>().set(Phase::Summary);
    }
    Ok(())
}

pub fn begin_puzzle(world: &mut World, index: usize) -> Result<(), String> {
    let Puzzles { target, list } = world.resource::<Puzzles>();
    let puzzle = list
        .get(index)
        .ok_or(format!("Choose a puzzle from 1 to {}.", list.len()))?
        .clone();
    let tiles = puzzle
        .tiles
        .iter()
        .map(|tile| tile.value().into())
        .collect();
    let log = Log::single(*target, Side::BOTH[puzzle.tiles.len() % 2], tiles);
    begin(
        world,
        log,
        Lesson {
            puzzle: Some((index, puzzle)),
            played: 0,
        },
    );
    Ok(())
}

fn begin(world: &mut World, log: Log, lesson: Lesson) {
    let name = world.resource::<Lobby>().profile.name.clone();
    world.insert_resource(lesson);
    game::put_on_table(
        world,
        Record {
            name,
            chosen: true,
            ..Record::new(Game::Primes(log), Level::Impossible)
        },
    );
}

pub fn serve(world: &mut World, request: Request) -> Result<(), String> {
    let lesson = world.resource::<Lesson>().clone();
    match request {
        Request::Move(step @ Move::Primes(primes::Move::Tile { value, .. })) => {
            lesson.check(value)?;
            play(world, step)?;
            if let Some((_, puzzle)) = lesson.puzzle {
                note_progress(world, |progress| _ = progress.solved.insert(puzzle.key()));
                world.resource_mut::<NextState<Phase>>().set(Phase::Study);
            }
            Ok(())
        }
        Request::Ready if lesson.is_waiting() => go_on(world, lesson),
        Request::Hint | Request::Undo => Err("A lesson has no hints and no undo.".into()),
        _ => Ok(()),
    }
}

fn go_on(world: &mut World, lesson: Lesson) -> Result<(), String> {
    let Puzzles { target, list } = world.resource::<Puzzles>();
    let requests = match lesson.puzzle {
        Some((index, _)) if index + 1 < list.len() => vec![Request::Puzzle(index + 1)],
        Some(_) => vec![Request::Puzzles(*target)],
        None if world.resource::<Match>().finished => {
            vec![Request::Leave, Request::Choose(MenuEntry::Play)]
        }
        None => {
            let value = SCRIPT[lesson.played].0.value().into();
            return play(
                world,
                Move::Primes(primes::Move::Tile {
                    side: Side::Computer,
                    value,
                }),
            );
        }
    };
    world.write_message_batch(requests);
    Ok(())
}

fn play(world: &mut World, step: Move) -> Result<(), String> {
    game::referee(world, step).map(|()| world.resource_mut::<Lesson>().played += 1)
}

fn note_progress(world: &mut World, change: impl FnOnce(&mut Progress)) {
    world.resource_scope(|world, mut lobby: Mut<Lobby>| {
        lobby.note_progress(&mut world.resource_mut::<Storage>(), change);
    });
}
