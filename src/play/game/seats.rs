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
    pub fn occupant(&self, seat: Seat) -> Occupant {
        let found = self.players.iter().find(|(player, _)| player.0 == seat);
        found.map_or(Occupant::Person, |(_, controller)| controller.0)
    }

    /// Whether somebody at this device sits there.
    pub fn is_person(&self, seat: Seat) -> bool {
        self.occupant(seat) == Occupant::Person
    }

    /// Nothing unless the computer sits there at a level, as an officer does not.
    pub fn computer_level(&self, seat: Seat) -> Option<Level> {
        match self.occupant(seat) {
            Occupant::Computer(level) => Some(level),
            Occupant::Person | Occupant::Afar | Occupant::Officer(..) => None,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewer>()
        .add_systems(Startup, spawn_players)
        .add_systems(Reset, take_seats)
        .add_systems(
            Keep,
            (take_seats, follow_turn)
                .chain()
                .run_if(resource_exists_and_changed::<Match>),
        );
}

fn spawn_players(mut commands: Commands) {
    for seat in Seat::BOTH {
        commands.spawn((Name::new(format!("Seat {seat:?}")), Player(seat)));
    }
}

/// The daily deal and a campaign change opponents as they go.
fn take_seats(game: Res<Match>, mut players: Query<(&Player, &mut Controller)>) {
    let occupants = game.record.occupants();
    for (player, mut controller) in &mut players {
        controller.set_if_neq(Controller(occupants[player.0]));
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
