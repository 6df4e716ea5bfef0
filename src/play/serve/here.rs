//! Names the place where the player is, so that a page can come back to it after a reload.

use bevy::prelude::*;

use crate::play::game::{Bookmark, Match, ReviewPlace, Screen};
use crate::play::menu::Lobby;
use crate::play::menu::interruptions::{half_placed, last_summary};
use crate::play::study::{Lesson, Puzzles, Retry, Review};

pub fn here(world: &World) -> Bookmark {
    let (screen, target) = (
        **world.resource::<State<Screen>>(),
        world.resource::<Puzzles>().target,
    );
    let placing = || {
        half_placed(
            world.get_resource()?,
            world.resource::<Lobby>().profile.name.as_ref(),
        )
    };
    match (
        world.get_resource::<Review>(),
        world.get_resource::<Lesson>(),
        world.get_resource::<Match>(),
    ) {
        (Some(review), ..) => Bookmark::Review(place_of(review)),
        (
            _,
            Some(Lesson {
                puzzle: Some((index, _)),
                ..
            }),
            _,
        ) => Bookmark::Puzzles {
            target,
            open: Some(*index),
        },
        (_, Some(guide), _) => Bookmark::Guide {
            played: guide.played,
        },
        (.., Some(game)) => Bookmark::Table {
            record: game.record.clone().into(),
            last_summary: last_summary(game, world.get_resource()).is_some(),
            retried: world
                .get_resource::<Retry>()
                .map(|retry| place_of(&retry.0)),
        },
        _ if screen == Screen::Puzzles => Bookmark::Puzzles { target, open: None },
        _ => placing()
            .filter(|_| screen == Screen::Placement)
            .unwrap_or(Bookmark::Screen { screen }),
    }
}

fn place_of(review: &Review) -> Box<ReviewPlace> {
    Box::new(ReviewPlace {
        record: review.record.clone(),
        cursor: review.cursor,
        table: review.table.clone(),
    })
}
