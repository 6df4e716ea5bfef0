//! Who sits in each seat, and whose view is on show.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Keep, Match, Reset};
use crate::rules::{Level, Occupant, Seat};

/// There is an entity for each seat. A game adds to it what it keeps for a player.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
#[require(Controller(Occupant::Person))]
pub struct Player(pub Seat);

/// Who makes a [`Player`]'s moves.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub struct Controller(pub Occupant);

/// The seat that the front end shows the game from, and sends moves for.
#[derive(Resource, Clone, Copy, Default, Deref, PartialEq, Eq)]
pub struct Viewer(pub Seat);

#[derive(SystemParam)]
pub struct Seats<'w, 's> {
    players: Query<'w, 's, (&'static Player, &'static Controller)>,
}

impl Seats<'_, '_> {
    pub fn is_person(&self, seat: Seat) -> bool {
        self.computer_level(seat).is_none()
    }

    /// Nothing unless the computer sits there.
    pub fn computer_level(&self, seat: Seat) -> Option<Level> {
        let (_, controller) = self.players.iter().find(|(player, _)| player.0 == seat)?;
        match controller.0 {
            Occupant::Computer(level) => Some(level),
            Occupant::Person => None,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewer>()
        .add_systems(Startup, spawn_players)
        .add_systems(Reset, take_seats)
        .add_systems(
            Keep,
            follow_turn.run_if(resource_exists_and_changed::<Match>),
        );
}

fn spawn_players(mut commands: Commands) {
    for seat in Seat::BOTH {
        commands.spawn((Name::new(format!("Seat {seat:?}")), Player(seat)));
    }
}

fn take_seats(game: Res<Match>, mut players: Query<(&Player, &mut Controller)>) {
    let occupants = game.record.occupants();
    for (player, mut controller) in &mut players {
        controller.0 = occupants[player.0];
    }
}

/// The view goes to a person whose turn it is, and otherwise stays with a person.
fn follow_turn(game: Res<Match>, seats: Seats, mut viewer: ResMut<Viewer>) {
    let mover = game.record.game.turn();
    let mut candidates = mover.into_iter().chain([viewer.0, viewer.other()]);
    if let Some(person) = candidates.find(|&seat| seats.is_person(seat)) {
        viewer.set_if_neq(Viewer(person));
    }
}
