//! A web page's part in online play: the server that it came from, links to rooms, and the tab's title.

use bevy::prelude::*;

use super::{files, page};
use crate::gui::frame::{Sheet, Step};
use crate::gui::kit::punctuation::without_full_stop;
use crate::gui::online::Title;
use crate::play::{AfterRegistering, Call, Online, Request, Screen};
use crate::present::room::HomeServer;
use crate::protocol::{RoomLink, Server};
use crate::words::say;

/// What comes before a room's code in the page's address.
pub const ROOM: &str = "#room=";

pub fn plugin(app: &mut App) {
    app.init_resource::<HomeServer>()
        .add_systems(OnEnter(Screen::Invite), ask_home)
        .add_systems(OnEnter(Sheet::Join), ask_home)
        .add_systems(Update, hear_from_home.in_set(Step::Input))
        .add_systems(Last, show_title.run_if(resource_changed::<Title>));
}

/// Joins the room that has `code` on the page's own server.
pub fn join(world: &mut World, code: &str) {
    let link = page::home_address()
        .parse::<Server>()
        .and_then(|home| Ok(home.room(code.parse()?)));
    match link {
        Ok(link) => files::go_to(world, Request::Online(Call::Join(link))),
        Err(fault) => {
            let cause = fault.to_string();
            let cause = without_full_stop(&cause);
            files::tell(world, say!("web-room-not-opened", cause));
        }
    }
}

/// What belongs in the page's address while a guest has no seat, so that a reload asks for it again.
pub fn invitation(world: &World) -> Option<String> {
    let link = room_being_joined(world)?;
    (Some(&link.server) == home().as_ref()).then(|| format!("{ROOM}{}", link.code))
}

fn room_being_joined(world: &World) -> Option<&RoomLink> {
    if let Some(online) = world.get_resource::<Online>() {
        return online.game().is_none().then(|| online.link());
    }
    let is_registering = *world.resource::<State<Screen>>() == Screen::Register;
    match &world.resource::<AfterRegistering>().0 {
        Some(Request::Online(Call::Join(link))) if is_registering => Some(link),
        _ => None,
    }
}

fn home() -> Option<Server> {
    page::home_address().parse().ok()
}

/// A host that seemed to be no server is asked each time, since the network may have been down.
fn ask_home(known: Res<HomeServer>) {
    if !matches!(*known, HomeServer::Found(_)) {
        page::ask_home();
    }
}

fn hear_from_home(mut known: ResMut<HomeServer>) {
    if let Some(is_server) = page::take_home_answer() {
        let server = home().filter(|_| is_server);
        *known = server.map_or(HomeServer::Absent, HomeServer::Found);
    }
}

fn show_title(title: Res<Title>) {
    page::set_title(&title);
}
