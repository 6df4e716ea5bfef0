//! The two things that no save holds: a fleet being placed, and a result yet to be seen.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Saves;
use crate::play::game::{Bookmark, Match, Serve};
use crate::play::history::Storage;
use crate::play::primes::Phase;
use crate::play::sea::Placement;
use crate::rules::Name;
use crate::rules::text::Document;

/// Every player's, latest first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Interruptions {
    places: Vec<Bookmark>,
    /// Whether no game has been played since the latest.
    is_newest: bool,
}

impl Document for Interruptions {
    const FORMAT: u64 = Bookmark::FORMAT;

    fn format(&self) -> u64 {
        self.places.iter().map(Bookmark::format).max().unwrap_or(1)
    }
}

impl Interruptions {
    fn of<'a>(&'a self, player: Option<&'a Name>) -> impl Iterator<Item = &'a Bookmark> {
        self.places
            .iter()
            .filter(move |place| place.player() == player)
    }

    /// A player has one against the computer, and one with a friend.
    pub fn placement(&self, player: Option<&Name>, for_two: bool) -> Option<Bookmark> {
        self.of(player)
            .find(|place| is_placement(place, for_two))
            .cloned()
    }

    /// The player's interruptions among their `saves`, newest first.
    pub fn among(
        &self,
        player: Option<&Name>,
        saves: impl Iterator<Item = Bookmark>,
    ) -> Vec<Bookmark> {
        let mut places: Vec<Bookmark> = self.of(player).cloned().collect();
        let newer = usize::from(self.is_newest).min(places.len());
        places.splice(newer..newer, saves);
        places
    }

    pub fn set_placement(&mut self, player: Option<&Name>, for_two: bool, place: Option<Bookmark>) {
        self.replace(
            |old| is_placement(old, for_two) && old.player() == player,
            place,
        );
    }

    fn set_unseen_result(&mut self, player: Option<&Name>, place: Option<Bookmark>) {
        self.replace(|old| !old.is_placement() && old.player() == player, place);
    }

    fn replace(&mut self, is_old: impl Fn(&Bookmark) -> bool, place: Option<Bookmark>) {
        self.places.retain(|old| !is_old(old));
        self.is_newest = place.is_some();
        self.places.splice(..0, place);
    }
}

fn is_placement(place: &Bookmark, for_two: bool) -> bool {
    place.is_placement() && place.is_placement_for_two() == for_two
}

/// As this copy last read or wrote them.
#[derive(Resource)]
struct Stored(Interruptions);

pub fn plugin(app: &mut App) {
    app.insert_resource(Stored(
        app.world().resource::<Saves>().interruptions.clone(),
    ));
    app.add_systems(Update, (note, keep).chain().after(Serve));
}

fn note(
    placement: Option<Res<Placement>>,
    game: Option<Res<Match>>,
    phase: Option<Res<State<Phase>>>,
    mut saves: ResMut<Saves>,
) {
    let Saves {
        player,
        interruptions,
        ..
    } = &mut *saves;
    let player = player.as_ref();
    match (placement, game) {
        (Some(placement), _) if placement.is_changed() && placement.rival.is_none() => {
            interruptions.set_placement(
                player,
                placement.company.is_some(),
                placement
                    .is_begun()
                    .then(|| half_placed(&placement, player)),
            );
        }
        (_, Some(game)) if !game.is_on_show() && !game.record.is_online() => {
            interruptions.set_unseen_result(player, last_summary(&game, phase.as_deref()));
        }
        _ => {}
    }
}

fn keep(saves: Res<Saves>, mut storage: ResMut<Storage>, mut stored: ResMut<Stored>) {
    if stored.0 != saves.interruptions {
        stored.0.clone_from(&saves.interruptions);
        storage.set_bookmark(Some(&stored.0).filter(|kept| !kept.places.is_empty()));
    }
}

pub fn half_placed(placement: &Placement, player: Option<&Name>) -> Bookmark {
    Bookmark::Placement {
        name: player.cloned(),
        level: placement.level,
        parts: placement.rules.into(),
        company: placement.company.clone(),
        ships: placement.places(),
    }
}

/// Nothing unless the game is over and its result has yet to be shown.
pub fn last_summary(game: &Match, phase: Option<&State<Phase>>) -> Option<Bookmark> {
    let is_due = game.finished && phase.is_some_and(|phase| *phase == Phase::Summary);
    is_due.then(|| Bookmark::Table {
        record: game.record.clone().into(),
        last_summary: true,
        retried: None,
    })
}
