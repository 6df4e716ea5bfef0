//! Where each entry of the menu leads.

use bevy::prelude::*;

use super::{AfterRegistering, CurrentPlayer, Saves, player};
use crate::play::game::{MenuEntry, Refusal, Request, Screen};

pub fn choose(world: &mut World, entry: MenuEntry) -> Result<(), Refusal> {
    world.insert_resource(AfterRegistering(None));
    let is_registered = world.resource::<CurrentPlayer>().name().is_some();
    let newest = world.resource::<Saves>().places().into_iter().next();
    match entry {
        MenuEntry::Saves if newest.is_some() => show(world, Screen::Saves),
        MenuEntry::Records => show(world, Screen::Records),
        MenuEntry::Habits => show(world, Screen::Habits),
        MenuEntry::Play if is_registered => show(world, Screen::Setup),
        MenuEntry::Register => show(world, Screen::Register),
        MenuEntry::Help => show(world, Screen::Help),
        MenuEntry::Exit => show(world, Screen::Farewell),
        MenuEntry::Play => player::register_first(world, Request::Choose(MenuEntry::Play)),
        MenuEntry::Puzzles => _ = world.write_message(Request::Puzzles(default())),
        MenuEntry::Guide => _ = world.write_message(Request::Guide),
        MenuEntry::Continue | MenuEntry::Saves => {
            world.write_message(Request::Resume(newest.ok_or(Refusal::NoSuchEntry)?));
        }
    }
    Ok(())
}

pub fn show(world: &mut World, screen: Screen) {
    world.resource_mut::<NextState<Screen>>().set(screen);
}
