//! Names the place where the player is, so that a page can come back to it after a reload.

use bevy::prelude::*;

use crate::play::game::{Activity, Bookmark, Match, ReviewPlace, Screen};
use crate::play::menu::CurrentPlayer;
use crate::play::menu::interruptions::{half_placed, last_summary};
use crate::play::online::Online;
use crate::play::study::{Lesson, Puzzles, Review};

pub fn here(world: &World) -> Bookmark {
    if let Some(room) = world.get_resource().and_then(Online::bookmark) {
        return room;
    }
    match world.resource::<State<Activity>>().get() {
        Activity::Live => at_table(world, None).unwrap_or_else(|| on_screen(world)),
        Activity::Review => Bookmark::Review(place_of(world.resource())),
        Activity::Lesson => in_lesson(world.resource(), world.resource()),
        Activity::Retry => {
            let review = place_of(world.resource());
            at_table(world, Some(review)).unwrap_or_else(|| on_screen(world))
        }
    }
}

fn at_table(world: &World, retried: Option<Box<ReviewPlace>>) -> Option<Bookmark> {
    let game = world.get_resource::<Match>()?;
    Some(Bookmark::Table {
        record: game.record.clone().into(),
        last_summary: last_summary(game, world.get_resource()).is_some(),
        retried,
    })
}

fn on_screen(world: &World) -> Bookmark {
    match (**world.resource::<State<Screen>>(), world.get_resource()) {
        (Screen::Puzzles, _) => Bookmark::Puzzles {
            collection: world.resource::<Puzzles>().collection,
            open: None,
        },
        (Screen::Placement | Screen::Curtain, Some(placement)) => {
            half_placed(placement, world.resource::<CurrentPlayer>().name())
        }
        (screen, _) => Bookmark::Screen { screen },
    }
}

fn in_lesson(lesson: &Lesson, puzzles: &Puzzles) -> Bookmark {
    match lesson.puzzle {
        Some((index, _)) => Bookmark::Puzzles {
            collection: puzzles.collection,
            open: Some(index),
        },
        None => Bookmark::Guide {
            played: lesson.played,
        },
    }
}

fn place_of(review: &Review) -> Box<ReviewPlace> {
    Box::new(ReviewPlace {
        record: review.record.clone(),
        cursor: review.cursor,
        table: review.table.clone(),
    })
}
