//! Goes back to the place that a bookmark names.

use bevy::prelude::*;

use crate::play::game::{
    self, Activity, Bookmark, Match, NoReview, Refusal, Request, ReviewPlace, Screen,
};
use crate::play::menu::question::Consent;
use crate::play::menu::{friends, start};
use crate::play::online;
use crate::play::primes::Phase;
use crate::play::sea::Placement;
use crate::play::study::{Review, lesson, review};

pub fn resume(world: &mut World, place: Bookmark, consent: Consent) -> Result<(), Refusal> {
    game::clear_table(world);
    match place {
        Bookmark::Screen { screen } => {
            let needs_more = screen.is_at_table()
                || matches!(
                    screen,
                    Screen::Invite
                        | Screen::Room
                        | Screen::Curtain
                        | Screen::Placement
                        | Screen::Farewell
                );
            if !needs_more {
                world.resource_mut::<NextState<Screen>>().set(screen);
            }
        }
        Bookmark::Placement {
            level,
            parts,
            company,
            ships,
            ..
        } => {
            let rules = parts.rules();
            rules.check()?;
            match company {
                Some(company) => friends::draw_curtain(world, rules, company)?,
                None => start::begin_placement(world, rules, level),
            }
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
                let review = reopen(*place, world)?;
                world.insert_resource(review);
                game::switch_to(world, Activity::Retry);
            }
        }
        Bookmark::Room(save) => online::resume(world, *save, consent)?,
        Bookmark::Review(place) => {
            let review = reopen(*place, world)?;
            review::open(world, review);
        }
        Bookmark::Puzzles { collection, open } => {
            world.write_message_batch(
                [Request::Puzzles(collection)]
                    .into_iter()
                    .chain(open.map(Request::Puzzle)),
            );
        }
        Bookmark::Guide { played } => lesson::begin_guide(world, played),
    }
    Ok(())
}

fn reopen(place: ReviewPlace, world: &World) -> Result<Review, NoReview> {
    let mut review = Review::new(place.record, place.table, world.resource())?;
    review.cursor = place.cursor.min(review.length());
    Ok(review)
}
