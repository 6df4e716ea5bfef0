//! Who is playing, and registration.

use bevy::prelude::*;

use crate::play::game::{self, Refusal, Request, Screen};
use crate::play::history::Storage;
use crate::rules::Name;
use crate::store::{Profile, Progress};

#[derive(Resource, Default)]
pub struct CurrentPlayer {
    pub profile: Profile,
    pub progress: Progress,
}

/// What was asked for before registering, and follows it.
#[derive(Resource, Default)]
pub struct AfterRegistering(pub Option<Request>);

impl CurrentPlayer {
    /// Nothing until somebody has registered.
    pub fn name(&self) -> Option<&Name> {
        self.profile.name.as_ref()
    }
}

pub fn plugin(app: &mut App) {
    let profile = app.world_mut().resource_mut::<Storage>().load_profile();
    app.init_resource::<AfterRegistering>()
        .insert_resource(CurrentPlayer {
            profile,
            ..default()
        });
}

/// Makes a change to the player's progress, and stores it if it is one.
pub fn note_progress(world: &mut World, change: impl FnOnce(&mut Progress)) {
    let mut player = world.resource_mut::<CurrentPlayer>();
    let mut progress = player.progress.clone();
    change(&mut progress);
    if progress != player.progress {
        player.progress = progress.clone();
        world.resource_mut::<Storage>().add_progress(&progress);
    }
}

pub fn change_profile(world: &mut World, change: impl FnOnce(&mut Profile)) {
    let mut player = world.resource_mut::<CurrentPlayer>();
    change(&mut player.profile);
    let profile = player.profile.clone();
    world.resource_mut::<Storage>().save_profile(&profile);
}

pub fn register_first(world: &mut World, then: Request) {
    game::clear_table(world);
    world.insert_resource(AfterRegistering(Some(then)));
    world
        .resource_mut::<NextState<Screen>>()
        .set(Screen::Register);
}

/// It goes by way of the menu, where the player's games are loaded.
pub fn register(
    In(name): In<String>,
    mut player: ResMut<CurrentPlayer>,
    mut after: ResMut<AfterRegistering>,
    mut storage: ResMut<Storage>,
    mut screen: ResMut<NextState<Screen>>,
    mut requests: MessageWriter<Request>,
) -> Result<(), Refusal> {
    let name: Name = name.parse()?;
    if player.name().is_none() {
        storage.claim_progress(&name);
    }
    player.profile.name = Some(name);
    storage.save_profile(&player.profile);
    screen.set(Screen::Menu);
    requests.write_batch(after.0.take());
    Ok(())
}
