//! Goes back to the place that a bookmark names.

use bevy::prelude::*;

use crate::play::game::{self, Bookmark, Match, Request, ReviewPlace, Screen};
use crate::play::menu::start;
use crate::play::primes::Phase;
use crate::play::sea::Placement;
use crate::play::study::{Retry, Review, lesson, review};
use crate::rules::sea::Variant;

pub fn resume(world: &mut World, place: Bookmark) -> Result<(), String> {
    game::clear_table(world);
    match place {
        Bookmark::Screen { screen } => {
            let needs_more = matches!(
                screen,
                Screen::Primes | Screen::Sea | Screen::Placement | Screen::Farewell
            );
            if !needs_more {
                world.resource_mut::<NextState<Screen>>().set(screen);
            }
        }
        Bookmark::Placement {
            level,
            fleet,
            hide_wrecks,
            ships,
            ..
        } => {
            fleet.check()?;
            start::begin_placement(world, Variant::Battle { fleet, hide_wrecks }, level);
            world.resource_mut::<Placement>().restore(&ships);
        }
        Bookmark::Table {
            record,
            last_summary,
            retried,
        } => {
            record.game.check_setup()?;
            start::take_up(world, *record);
            if last_summary && world.resource::<Match>().finished {
                world.resource_mut::<NextState<Phase>>().set(Phase::Summary);
            }
            if let Some(place) = retried {
                world.insert_resource(Retry(reopen(*place, world)?));
            }
        }
        Bookmark::Review(place) => review::show(world, reopen(*place, world)?),
        Bookmark::Puzzles { target, open } => {
            world.write_message_batch(
                [Request::Puzzles(target)]
                    .into_iter()
                    .chain(open.map(Request::Puzzle)),
            );
        }
        Bookmark::Guide { played } => lesson::begin_guide(world, played)?,
    }
    Ok(())
}

fn reopen(place: ReviewPlace, world: &World) -> Result<Review, String> {
    let mut review = Review::new(place.record, place.table, world.resource())?;
    review.cursor = place.cursor.min(review.length());
    Ok(review)
}
