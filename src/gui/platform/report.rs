//! What is on show, as a web page is told it.

use bevy::prelude::*;

use crate::gui::frame::{Notices, Overlay, Sheet};
use crate::play::primes::{Phase, Rounds};
use crate::play::sea::Sea;
use crate::play::{Activity, Match, Online, Question, Review, Screen, Viewer};
use crate::present::room::RoomText;
use crate::present::{primes, question, review, sea};
use crate::words::{names, say};

pub struct OnShow {
    /// For tests. It is the same in every language.
    pub name: String,
    /// For a screen reader.
    pub label: String,
}

impl OnShow {
    fn new(name: impl Into<String>, label: String) -> Self {
        let name = name.into();
        Self { name, label }
    }
}

/// Whatever is in front.
pub fn on_show(world: &World) -> OnShow {
    dialog(world)
        .or_else(|| game(world))
        .unwrap_or_else(|| screen(world))
}

fn screen(world: &World) -> OnShow {
    let screen = world.resource::<State<Screen>>().get();
    let label = match (screen, world.get_resource::<Online>()) {
        (Screen::Room, Some(online)) => RoomText::of(online).heading,
        _ => say!("wardroom"),
    };
    OnShow::new(format!("{screen:?}"), label)
}

fn dialog(world: &World) -> Option<OnShow> {
    if let Some(notice) = world.resource::<Notices>().front() {
        return Some(OnShow::new("Notice", notice.clone()));
    }
    if let Some(asked) = world.get_resource::<Question>() {
        return Some(OnShow::new("Question", question::heading(&asked.matter)));
    }
    let sheet = **world.resource::<State<Sheet>>();
    if sheet != Sheet::None {
        return Some(OnShow::new(format!("{sheet:?}"), say!("wardroom")));
    }
    let overlay = **world.get_resource::<State<Overlay>>()?;
    (overlay != Overlay::None).then(|| OnShow::new(format!("{overlay:?}"), say!("pause-title")))
}

fn game(world: &World) -> Option<OnShow> {
    if *world.resource::<State<Activity>>() == Activity::Review {
        let heading = review::heading(world.get_resource::<Review>()?);
        return Some(OnShow::new("Review", heading));
    }
    let game = world.get_resource::<Match>()?;
    Some(match world.get_resource::<State<Phase>>() {
        Some(phase) => at_table(world, game, **phase),
        None => at_chart(world, game),
    })
}

fn at_table(world: &World, game: &Match, phase: Phase) -> OnShow {
    let rounds = world.resource::<Rounds>();
    let label = if game.finished {
        primes::game_headline(rounds.winner(), &names(&game.record))
    } else {
        primes::round_of(rounds.starters.len(), rounds.setup)
    };
    OnShow::new(format!("{phase:?}"), label)
}

fn at_chart(world: &World, game: &Match) -> OnShow {
    let sea_game = world.resource::<Sea>();
    if game.finished {
        return OnShow::new("GameOver", sea::headline(sea_game, &names(&game.record)));
    }
    let viewer = **world.resource::<Viewer>();
    OnShow::new("Sea", sea::progress(sea_game, viewer))
}
