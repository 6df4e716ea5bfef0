//! Places that the player can be taken back to: by Continue, or when a page is loaded again.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::primes::Phase;
use super::review::Retry;
use super::sea::Dock;
#[cfg(any(target_family = "wasm", test))]
use super::{Lesson, Puzzles};
use super::{Lobby, Match, Request, Review, Screen, Serve, Storage, game, lesson, review, start};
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

    fn placement(dock: &Dock, lobby: &Lobby) -> Option<Self> {
        let Variant::Battle { fleet, hide_wrecks } = dock.variant else { return None };
        let ships = dock.ships.iter().map(|(_, place)| *place).collect();
        Some(Self::Placement { name: lobby.profile.name.clone(), level: dock.level, fleet, hide_wrecks, ships })
    }

    /// Where the player is now.
    #[cfg(any(target_family = "wasm", test))]
    pub fn here(world: &World) -> Self {
        let (screen, target) = (**world.resource::<State<Screen>>(), world.resource::<Puzzles>().target);
        let placement = || Self::placement(world.get_resource()?, world.resource());
        match (world.get_resource::<Review>(), world.get_resource::<Lesson>(), world.get_resource::<Match>()) {
            (Some(review), ..) => Self::Review(ReviewPlace::of(review)),
            (_, Some(Lesson { puzzle: Some((index, _)), .. }), _) => Self::Puzzles { target, open: Some(*index) },
            (_, Some(guide), _) => Self::Guide { played: guide.played },
            (.., Some(game)) => Self::Table {
                record: game.record.clone().into(),
                last_summary: is_last_summary(game, world.get_resource()),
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

fn is_last_summary(game: &Match, phase: Option<&State<Phase>>) -> bool {
    game.finished && phase.is_some_and(|phase| *phase == Phase::Summary)
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, keep_interruption.after(Serve));
}

/// Stores the two things that no save holds: a fleet being placed, and a result that is yet to be seen.
fn keep_interruption(
    (dock, game, phase): (Option<Res<Dock>>, Option<Res<Match>>, Option<Res<State<Phase>>>),
    mut lobby: ResMut<Lobby>,
    mut storage: ResMut<Storage>,
) {
    let place =
        match (dock, game) {
            (Some(dock), _) if dock.is_changed() => {
                Bookmark::placement(&dock, &lobby).filter(|_| !dock.placed().is_empty())
            }
            (_, Some(game)) if !game.is_on_show() => is_last_summary(&game, phase.as_deref())
                .then(|| Bookmark::Table { record: game.record.clone().into(), last_summary: true, retried: None }),
            _ => return,
        };
    if place != lobby.interrupted {
        storage.set_bookmark(place.as_ref());
        lobby.interrupted = place;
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
