//! All the rooms: who gets into which, and when one goes. Only those in use are in memory.

mod place;
mod slot;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rand::rngs::SysRng;
use rand::{Rng, TryRng};

pub use self::place::Place;
use self::slot::{Live, Slots};
use super::Limits;
use super::connection::Caller;
use super::database::{Cutoff, Database};
use super::denial::Denial;
use super::gate::Gate;
use super::room::{GUEST, HOST, Player, Room};
use crate::protocol::{Setup, Token};
use crate::rules::{Name, Purpose, Seat, Seed};

/// A connection's first message.
pub enum Greeting {
    Create {
        name: Name,
        setup: Setup,
        claim: Option<Token>,
    },
    Join {
        name: Name,
        claim: Option<Token>,
    },
    Resume(Token),
}

pub struct Rooms {
    slots: Slots,
    database: Database,
    gate: Arc<Gate>,
    limits: Limits,
    seed: Option<Seed>,
    /// How many seeds have come from the chosen one.
    seeds_drawn: AtomicUsize,
}

impl Rooms {
    pub fn new(database: Database, gate: Arc<Gate>, limits: Limits, seed: Option<Seed>) -> Self {
        Self {
            slots: Slots::new(database.clone()),
            database,
            gate,
            limits,
            seed,
            seeds_drawn: AtomicUsize::new(0),
        }
    }

    /// An address that has tried too many wrong codes learns nothing more of which rooms there
    /// are. Its tokens still work, so that a neighbour's guesses put nobody out of a game.
    pub async fn greet(&self, caller: Caller, greeting: Greeting) -> Result<Place, Denial> {
        let is_barred = !self.gate.may_guess(caller.address);
        match greeting {
            // A try counts too, since it tells whether the code is taken.
            Greeting::Create { .. } if !self.gate.take_room(caller.address) => {
                Err(Denial::TooManyRooms)
            }
            Greeting::Join { .. } if is_barred => Err(Denial::TooManyWrongCodes),
            _ => match self.seat(caller, greeting).await {
                Err(Denial::NoSuchRoom | Denial::BadToken) if is_barred => {
                    Err(Denial::TooManyWrongCodes)
                }
                Err(miss @ (Denial::NoSuchRoom | Denial::BadToken)) => {
                    self.gate.count_wrong_code(caller.address);
                    Err(miss)
                }
                answer => answer,
            },
        }
    }

    async fn seat(&self, caller: Caller, greeting: Greeting) -> Result<Place, Denial> {
        let slot = self.slots.get(caller.code);
        let mut live = slot.lock().await;
        live.load().await?;
        let (seat, token) = match greeting {
            Greeting::Create { name, setup, claim } => {
                let (host, token) = new_player(name, claim)?;
                self.create(&mut live, host, &setup).await?;
                (HOST, token)
            }
            Greeting::Join { name, claim } => {
                let (guest, token) = new_player(name, claim)?;
                let mut room = open(live.room()?)?.clone();
                room.seat(GUEST, guest)?;
                live.commit(room).await?;
                (GUEST, token)
            }
            Greeting::Resume(token) => (resume(live.room()?, &token)?, token),
        };
        let frames = live.connect(seat, token);
        drop(live);
        Ok(Place::new(slot, seat, frames))
    }

    async fn create(&self, live: &mut Live, host: Player, setup: &Setup) -> Result<(), Denial> {
        if let Ok(room) = live.room() {
            let mut room = room.clone();
            room.seat(HOST, host)?;
            open(&room)?;
            return live.commit(room).await;
        }
        let room = Room::open(host, setup, self.next_seed()?)?;
        let reservation = self.database.reserve(self.limits.rooms);
        let reservation = reservation.ok_or(Denial::ServerFull)?;
        live.commit(room).await?;
        reservation.keep();
        Ok(())
    }

    fn next_seed(&self) -> Result<Seed, Denial> {
        let Some(seed) = self.seed else {
            return SysRng.try_next_u64().map(Seed).map_err(|_| Denial::Fault);
        };
        let count = self.seeds_drawn.fetch_add(1, Ordering::Relaxed);
        Ok(Seed(seed.rng(Purpose::NextGame, count, 0).next_u64()))
    }

    /// Removes the rooms that have been idle for too long. What fails is tried again next time.
    pub async fn expire(&self) {
        let cutoff = Cutoff::before_now(self.limits.idle_room, self.limits.unjoined_room);
        while let Ok(codes) = self.database.idle(cutoff).await
            && !codes.is_empty()
        {
            let expire = async |code| self.slots.get(code).lock().await.expire(cutoff).await;
            let outcomes = futures_util::future::join_all(codes.into_iter().map(expire)).await;
            if outcomes.iter().any(Result::is_err) {
                return;
            }
        }
    }
}

fn new_player(name: Name, claim: Option<Token>) -> Result<(Player, Token), Denial> {
    let token = Token::draw().map_err(|_| Denial::Fault)?;
    Ok((Player::new(name, &token, claim.as_ref()), token))
}

fn open(room: &Room) -> Result<&Room, Denial> {
    match room.is_closed() {
        true => Err(Denial::RoomClosed),
        false => Ok(room),
    }
}

fn resume(room: &Room, token: &Token) -> Result<Seat, Denial> {
    let seat = room.seat_of(token).ok_or(Denial::BadToken)?;
    open(room).map(|_| seat)
}
