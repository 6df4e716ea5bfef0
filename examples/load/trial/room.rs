//! Two players who play game after game in one room.

use std::convert::Infallible;
use std::rc::Rc;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at};

use super::Hall;
use super::moves::SHIPS;
use super::seat::{Frame, Seat, Sitter, Stop};

struct Room {
    hall: Rc<Hall>,
    code: String,
    seats: [Seat; 2],
    clock: Interval,
    rng: ChaCha8Rng,
}

/// Plays until something goes wrong, and says what.
pub async fn play(number: u32, hall: Rc<Hall>) -> String {
    let mut room = Room::new(number, hall.clone());
    loop {
        let kills = hall.kills.get();
        let Err(stop) = room.play().await;
        match stop {
            Stop::Dropped(_) if hall.kills.get() > kills => {}
            Stop::Dropped(cause) => return format!("room {} was cut off: {cause}", room.code),
            Stop::Failed(cause) => return format!("in room {}, {cause}", room.code),
        }
    }
}

fn code_of(number: u32) -> String {
    let letter = |place| char::from(b'A' + (number / 26_u32.pow(place) % 26) as u8);
    (0..6).rev().map(letter).collect()
}

impl Room {
    fn new(number: u32, hall: Rc<Hall>) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(number.into());
        let first_move = Instant::now() + hall.pace.mul_f64(rng.random());
        let mut clock = interval_at(first_move, hall.pace);
        // The games then stay spread out, and a slow server shows in the rate of moves.
        clock.set_missed_tick_behavior(MissedTickBehavior::Skip);
        let greetings = [
            json!({"type": "create", "protocol": 1, "name": "Ada", "setup": hall.game.setup()}),
            json!({"type": "join", "protocol": 1, "name": "Ben"}),
        ];
        Self {
            hall,
            code: code_of(number),
            seats: greetings.map(Seat::new),
            clock,
            rng,
        }
    }

    async fn play(&mut self) -> Result<Infallible, Stop> {
        self.sit_down().await?;
        loop {
            let number = self.seats[0].view.number;
            match self.seats[0].view.phase.as_str() {
                "placing" => {
                    let place = json!({"type": "place", "ships": SHIPS});
                    self.send_unless(place, |sitter| sitter.ready).await?;
                    self.both_see(|view| view.phase == "playing").await?;
                }
                "over" => {
                    let rematch = json!({"type": "rematch"});
                    self.send_unless(rematch, |sitter| sitter.rematch).await?;
                    self.both_see(|view| view.number > number).await?;
                }
                _ => self.make_move().await?,
            }
        }
    }

    async fn sit_down(&mut self) -> Result<(), Stop> {
        let hall = self.hall.clone();
        let _door = hall.door.acquire().await;
        for seat in &mut self.seats {
            seat.connect(hall.address.get(), &self.code).await?;
        }
        self.both_see(|view| view.phase != "waiting").await?;
        hall.seated.add_permits(1);
        Ok(())
    }

    async fn make_move(&mut self) -> Result<(), Stop> {
        self.clock.tick().await;
        let view = &self.seats[0].view;
        let (before, turn) = (view.progress(), view.turn.unwrap_or_default());
        let choice = self.hall.game.next_move(view, turn, &mut self.rng);
        let message = json!({"type": "move", "number": view.moves.len(), "move": choice});

        let (sent, kills) = (Instant::now(), self.hall.kills.get());
        self.seats[turn].send(message).await?;
        let shown = self.both_see(|view| view.progress() > before).await;
        if shown.is_ok() {
            self.hall.waits.borrow_mut().push(sent.elapsed());
        } else if self.hall.kills.get() > kills {
            self.hall.cut_short.update(|moves| moves + 1);
        }
        shown
    }

    /// Sends a message from each seat that has not done it yet.
    async fn send_unless(
        &mut self,
        message: Value,
        is_done: fn(&Sitter) -> bool,
    ) -> Result<(), Stop> {
        for (number, seat) in self.seats.iter_mut().enumerate() {
            if !seat.view.seats[number].as_ref().is_some_and(is_done) {
                seat.send(message.clone()).await?;
            }
        }
        Ok(())
    }

    /// If one seat is cut off the other still reads on, since it may have been shown the move.
    async fn both_see(&mut self, is_done: impl Fn(&Frame) -> bool) -> Result<(), Stop> {
        let [host, guest] = &mut self.seats;
        match tokio::join!(host.read_until(&is_done), guest.read_until(&is_done)) {
            (_, Err(failure @ Stop::Failed(_))) => Err(failure),
            (host, guest) => host.and(guest),
        }
    }
}
