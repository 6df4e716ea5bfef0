//! What comes from the server. None of it is trusted.

use bevy::prelude::*;

use super::entering::new_code;
use super::room::{Claim, Connection, Online};
use crate::play::game::{
    Announcement, Call, OnlineEvent, Refusal, Request, ServerError, Trouble, WallClock,
};
use crate::play::history::Storage;
use crate::play::menu::start::new_id;
use crate::protocol::{
    BadView, ClientMessage, ErrorCode, Known, ServerMessage, Stage, Token, View, moves_made,
};
use crate::rules::text::excerpt;
use crate::rules::{Record, Seat};
use crate::socket::{Event, Socket};
use crate::store::{RoomSave, clock};

/// Each event is served as a request of its own, so that it meets a settled game.
pub fn listen(mut online: ResMut<Online>, mut requests: MessageWriter<Request>) {
    let quiet = online.bypass_change_detection();
    for event in quiet.socket.iter_mut().flat_map(Socket::events) {
        quiet.inbox.push_back(event);
        requests.write(Request::Online(Call::Listen));
    }
}

pub fn hear_next(world: &mut World) -> Result<(), Refusal> {
    let mut online = world.resource_mut::<Online>();
    match online.inbox.pop_front() {
        Some(Event::Opened) => online.send(&online.greeting()),
        Some(Event::Closed(cause)) => online.connection = Connection::Retrying(cause.into()),
        Some(Event::Text(frame)) => match ServerMessage::parse(&frame) {
            Ok(message) => return hear(world, message),
            Err(cause) => online.hang_up(cause.into()),
        },
        None => {}
    }
    Ok(())
}

fn hear(world: &mut World, message: ServerMessage) -> Result<(), Refusal> {
    match message {
        ServerMessage::Seated { token, .. } => take_seat(world, token),
        ServerMessage::View(view) => {
            if let Err(cause) = take_view(world, *view) {
                world.resource_mut::<Online>().hang_up(cause.into());
            }
        }
        ServerMessage::Signal { seat, signal } => {
            let is_own = (seat.0 == Seat::Zero) == world.resource::<Online>().is_host();
            let sender = if is_own {
                Record::OWNER
            } else {
                Record::OWNER.other()
            };
            announce(world, OnlineEvent::Signalled(sender, signal));
        }
        ServerMessage::Error { code, message } => {
            let message = excerpt(&message);
            return take_refusal(world, ServerError { code, message });
        }
        ServerMessage::Pong | ServerMessage::Unknown => {}
    }
    Ok(())
}

fn take_seat(world: &mut World, token: Token) {
    let now = world.resource::<WallClock>().now();
    let mut online = world.resource_mut::<Online>();
    match &mut online.seat {
        Claim::Held(save) => save.token = token,
        Claim::Asked(application) => {
            let save = RoomSave {
                id: new_id(now),
                name: application.name.clone(),
                link: application.link.clone(),
                token,
                is_hosted_here: application.is_hosted_here,
                view: None,
                placed: Vec::new(),
                friend_has_result: false,
                date: clock::local(now).to_string(),
                stamp: 0,
            };
            online.seat = Claim::Held(save.into());
        }
    }
    store(world);
}

fn take_view(world: &mut World, view: View) -> Result<(), BadView> {
    let known = view.read()?;
    let now = world.resource::<WallClock>().now();
    let online = world.resource_mut::<Online>().into_inner();
    let was_own_turn = online.is_own_turn();
    let Claim::Held(save) = &mut online.seat else {
        return Err(BadView::Seats);
    };
    let before = online.known.replace(known.clone());
    let is_new_game = before
        .as_ref()
        .is_some_and(|old| old.number != known.number);
    save.view = Some(view);
    if is_new_game {
        save.placed.clear();
        save.date = clock::local(now).to_string();
        online.unconfirmed.clear();
    }
    online
        .unconfirmed
        .retain(|sent| !is_settled(&sent.message, &known));
    if std::mem::replace(&mut online.connection, Connection::Up) != Connection::Up {
        online
            .unconfirmed
            .iter()
            .for_each(|sent| online.send(&sent.message));
    }
    let has_turn_come = online.is_own_turn() && !was_own_turn;

    store(world);
    if let Some(event) = before.and_then(|before| friends_doing(&before, &known)) {
        announce(world, event);
    }
    if has_turn_come {
        announce(world, OnlineEvent::YourTurn);
    }
    Ok(())
}

/// Whether `known` shows what `sent` asked for, or makes it pointless.
fn is_settled(sent: &ClientMessage, known: &Known) -> bool {
    match *sent {
        ClientMessage::Rematch => known.own.wants_rematch,
        _ if known.stage == Stage::Over => true,
        ClientMessage::Place { .. } => known.own.is_ready,
        ClientMessage::Move { number, .. } => moves_made(&known.game) != number,
        _ => false,
    }
}

fn friends_doing(before: &Known, now: &Known) -> Option<OnlineEvent> {
    match (&before.friend, now.friend.as_ref()?) {
        (None, _) => Some(OnlineEvent::FriendJoined),
        (Some(earlier), friend) if friend.wants_rematch && !earlier.wants_rematch => {
            Some(OnlineEvent::RematchOffered)
        }
        _ => None,
    }
}

/// A save outlives `no-such-room`, since a server that is mended may have the room again.
fn take_refusal(world: &mut World, error: ServerError) -> Result<(), Refusal> {
    use ErrorCode::{BadToken, NoSuchRoom, Replaced, RoomClosed, RoomTaken, ServerFull, TooFast};
    let online = world.resource_mut::<Online>().into_inner();
    match (error.code, &mut online.seat) {
        (RoomClosed, Claim::Held(save)) => {
            let closed = save.clone();
            online.hang_up(error.into());
            world.resource_mut::<Storage>().forget_room(&closed);
        }
        (RoomTaken, Claim::Asked(application)) if application.spare_codes > 0 => {
            application.spare_codes -= 1;
            application.link.code = new_code();
            online.dial();
        }
        (Replaced | NoSuchRoom | BadToken, _) => online.hang_up(error.into()),
        _ if online.connection == Connection::Up => {
            online.unconfirmed.clear();
            return Err(error.into());
        }
        // The server closes a connection that has no seat, and the socket then tries again.
        (TooFast | ErrorCode::Storage | ServerFull, Claim::Held(_)) => {
            online.connection = Connection::Retrying(Trouble::Server(error));
        }
        _ => online.hang_up(error.into()),
    }
    Ok(())
}

pub(super) fn store(world: &mut World) {
    let now = world.resource::<WallClock>().now();
    world.resource_scope(|world, mut storage: Mut<Storage>| {
        if let Claim::Held(save) = &mut world.resource_mut::<Online>().seat {
            storage.save_room(save, now);
        }
    });
}

fn announce(world: &mut World, event: OnlineEvent) {
    world.write_message(Announcement::Online(event));
}
