//! Places that the player can be taken back to: by Continue, or when a page is loaded again.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::primes::Phase;
use super::review::Retry;
use super::sea::Dock;
#[cfg(any(target_family = "wasm", test))]
use super::{Lesson, Puzzles};
use super::{Lobby, Match, Request, Review, Screen, Storage, game, lesson, review, start};
use crate::rules::primes::Target;
use crate::rules::sea::{Fleet, Ship, Variant};
use crate::rules::text::Document;
use crate::rules::{Level, Name, Record};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "at", rename_all = "lowercase")]
pub enum Bookmark {
    /// A screen that needs nothing more to be shown.
    Screen {
        screen: Screen,
    },
    Placement {
        name: Option<Name>,
        level: Level,
        fleet: Fleet,
        hide_wrecks: bool,
        ships: Vec<Option<Ship>>,
    },
    /// With `last_summary`, the game is over but its result has yet to be shown.
    Table {
        record: Box<Record>,
        last_summary: bool,
        retried: Option<Box<ReviewPlace>>,
    },
    Review(Box<ReviewPlace>),
    Puzzles {
        target: Target,
        open: Option<usize>,
    },
    Guide {
        played: usize,
    },
}

impl Document for Bookmark {
    const FORMAT: u64 = 1;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewPlace {
    record: Record,
    cursor: usize,
    table: Option<Record>,
}

impl ReviewPlace {
    #[cfg(any(target_family = "wasm", test))]
    fn of(review: &Review) -> Box<Self> {
        Box::new(Self { record: review.record.clone(), cursor: review.cursor, table: review.table.clone() })
    }

    fn review(self, world: &World) -> Result<Review, String> {
        let mut review = Review::new(self.record, self.table, world.resource())?;
        review.cursor = self.cursor.min(review.length());
        Ok(review)
    }
}

impl Bookmark {
    pub fn saved(record: Record) -> Self {
        Self::Table { record: record.into(), last_summary: false, retried: None }
    }

    pub(super) fn placement(dock: &Dock, player: Option<&Name>) -> Option<Self> {
        let Variant::Battle { fleet, hide_wrecks } = dock.variant else { return None };
        let ships = dock.ships.iter().map(|(_, place)| *place).collect();
        Some(Self::Placement { name: player.cloned(), level: dock.level, fleet, hide_wrecks, ships })
    }

    /// Nothing unless the game is over and its result has yet to be shown.
    pub(super) fn last_summary(game: &Match, phase: Option<&State<Phase>>) -> Option<Self> {
        let is_due = game.finished && phase.is_some_and(|phase| *phase == Phase::Summary);
        is_due.then(|| Self::Table { record: game.record.clone().into(), last_summary: true, retried: None })
    }

    pub(super) fn is_placement(&self) -> bool {
        matches!(self, Self::Placement { .. })
    }

    /// Where the player is now.
    #[cfg(any(target_family = "wasm", test))]
    pub fn here(world: &World) -> Self {
        let (screen, target) = (**world.resource::<State<Screen>>(), world.resource::<Puzzles>().target);
        let placement = || Self::placement(world.get_resource()?, world.resource::<Lobby>().profile.name.as_ref());
        match (world.get_resource::<Review>(), world.get_resource::<Lesson>(), world.get_resource::<Match>()) {
            (Some(review), ..) => Self::Review(ReviewPlace::of(review)),
            (_, Some(Lesson { puzzle: Some((index, _)), .. }), _) => Self::Puzzles { target, open: Some(*index) },
            (_, Some(guide), _) => Self::Guide { played: guide.played },
            (.., Some(game)) => Self::Table {
                record: game.record.clone().into(),
                last_summary: Self::last_summary(game, world.get_resource()).is_some(),
                retried: world.get_resource::<Retry>().map(|retry| ReviewPlace::of(&retry.0)),
            },
            _ if screen == Screen::Puzzles => Self::Puzzles { target, open: None },
            _ => placement().filter(|_| screen == Screen::Placement).unwrap_or(Self::Screen { screen }),
        }
    }

    /// The game from a file or a link that is on show here, if any.
    #[cfg(any(target_family = "wasm", test))]
    pub fn shared_game(&self) -> Option<&Record> {
        let record = match self {
            Self::Table { record, .. } => record,
            Self::Review(place) => &place.record,
            _ => return None,
        };
        record.id.is_none().then_some(record)
    }

    /// Whose game it is.
    pub(super) fn player(&self) -> Option<&Name> {
        match self {
            Self::Placement { name, .. } => name.as_ref(),
            Self::Table { record, .. } => record.name.as_ref(),
            Self::Screen { .. } | Self::Review(_) | Self::Puzzles { .. } | Self::Guide { .. } => None,
        }
    }
}

pub fn resume(world: &mut World, place: Bookmark) -> Result<(), String> {
    game::clear_table(world);
    match place {
        Bookmark::Screen { screen } => {
            let needs_more = matches!(screen, Screen::Primes | Screen::Sea | Screen::Placement | Screen::Farewell);
            if !needs_more {
                world.resource_mut::<NextState<Screen>>().set(screen);
            }
        }
        Bookmark::Placement { level, fleet, hide_wrecks, ships, .. } => {
            fleet.check()?;
            start::begin_placement(world, Variant::Battle { fleet, hide_wrecks }, level);
            world.resource_mut::<Dock>().restore(&ships);
        }
        Bookmark::Table { record, last_summary, retried } => {
            record.game.check_setup()?;
            take_up(world, *record);
            if last_summary && world.resource::<Match>().finished {
                world.resource_mut::<NextState<Phase>>().set(Phase::Summary);
            }
            if let Some(place) = retried {
                world.insert_resource(Retry(place.review(world)?));
            }
        }
        Bookmark::Review(place) => review::show(world, place.review(world)?),
        Bookmark::Puzzles { target, open } => {
            world.write_message_batch([Request::Puzzles(target)].into_iter().chain(open.map(Request::Puzzle)));
        }
        Bookmark::Guide { played } => lesson::begin_guide(world, played)?,
    }
    Ok(())
}

/// Puts a game on the table as the store has it, since another copy may have gone on with it.
pub fn take_up(world: &mut World, record: Record) {
    let stored = record.id.as_ref().and_then(|id| world.resource_mut::<Storage>().take_up(id));
    let mut record = stored.filter(|stored| stored.game.check_setup().is_ok()).unwrap_or(record);
    // A game saved before anybody registered is for whoever plays on.
    if record.name.is_none() && !record.is_finished() {
        record.name.clone_from(&world.resource::<Lobby>().profile.name);
    }
    game::put_on_table(world, record);
}
