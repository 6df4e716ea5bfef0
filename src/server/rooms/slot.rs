//! A room in memory, with the lines to its seats. It stays for as long as anybody holds it.

use std::collections::HashMap;
use std::sync::{self, Arc, LazyLock, PoisonError, Weak};
use std::thread::available_parallelism;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{Mutex, MutexGuard, Semaphore, mpsc};

use crate::protocol::{Code, ServerMessage, Token, View};
use crate::rules::{BySeat, Seat, SeatNumber};
use crate::server::database::{Cutoff, Database};
use crate::server::denial::Denial;
use crate::server::room::Room;

/// How many frames may wait for one seat. A connection that falls further behind is dropped.
const WAITING_FRAMES: usize = 64;

/// The search for fair hands leaves one core to the connections.
static DEALERS: LazyLock<Semaphore> = LazyLock::new(|| {
    let cores = available_parallelism().map_or(1, usize::from);
    Semaphore::new((cores - 1).max(1))
});

type Index = sync::Mutex<HashMap<Code, Weak<Slot>>>;

pub struct Slots {
    index: Arc<Index>,
    database: Database,
}

pub struct Slot {
    code: Code,
    index: Arc<Index>,
    live: Mutex<Live>,
}

pub struct Live {
    code: Code,
    database: Database,
    /// As it is on disk.
    room: Option<Room>,
    lines: BySeat<Option<mpsc::Sender<Utf8Bytes>>>,
}

fn lock(index: &Index) -> sync::MutexGuard<'_, HashMap<Code, Weak<Slot>>> {
    index.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Slots {
    pub fn new(database: Database) -> Self {
        Self {
            index: Arc::default(),
            database,
        }
    }

    /// The one slot for this code, whether or not there is such a room.
    pub fn get(&self, code: Code) -> Arc<Slot> {
        let mut index = lock(&self.index);
        if let Some(slot) = index.get(&code).and_then(Weak::upgrade) {
            return slot;
        }
        let slot = Arc::new(Slot {
            code,
            index: self.index.clone(),
            live: Mutex::new(Live {
                code,
                database: self.database.clone(),
                room: None,
                lines: BySeat::default(),
            }),
        });
        index.insert(code, Arc::downgrade(&slot));
        slot
    }
}

impl Slot {
    pub async fn lock(&self) -> MutexGuard<'_, Live> {
        self.live.lock().await
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut index = lock(&self.index);
        // A new slot may have taken its place already.
        if index.get(&self.code).map(Weak::strong_count) == Some(0) {
            index.remove(&self.code);
        }
    }
}

impl Live {
    pub async fn load(&mut self) -> Result<(), Denial> {
        if self.room.is_none() {
            self.room = self.database.load(self.code).await?;
        }
        Ok(())
    }

    pub fn room(&self) -> Result<&Room, Denial> {
        self.room.as_ref().ok_or(Denial::NoSuchRoom)
    }

    /// Deals any round that is due, and makes `room` the room once it is on disk.
    pub async fn commit(&mut self, mut room: Room) -> Result<(), Denial> {
        if room.needs_hands() {
            let _dealer = DEALERS.acquire().await;
            let dealt = tokio::task::spawn_blocking(move || {
                room.deal();
                room
            });
            room = dealt.await.map_err(|_| Denial::Fault)?;
        } else {
            room.deal();
        }
        self.database.save(self.code, &room).await?;
        self.room = Some(room);
        Ok(())
    }

    /// A room that anybody is connected to is not idle, and starts its time again.
    pub async fn expire(&mut self, cutoff: Cutoff) -> Result<(), Denial> {
        let is_attended = Seat::BOTH.into_iter().any(|seat| self.is_connected(seat));
        if let Some(room) = self.room.as_ref().filter(|_| is_attended) {
            return Ok(self.database.save(self.code, room).await?);
        }
        self.room = None;
        Ok(self.database.remove(self.code, cutoff).await?)
    }

    /// Gives the seat's line to a new connection, which finds its answer and a view waiting.
    pub fn connect(&mut self, seat: Seat, token: Token) -> mpsc::Receiver<Utf8Bytes> {
        let is_news = !self.is_connected(seat);
        self.dismiss(seat, Denial::Replaced);
        let (line, frames) = mpsc::channel(WAITING_FRAMES);
        self.lines[seat] = Some(line);
        let seated = ServerMessage::Seated {
            seat: SeatNumber(seat),
            token,
        };
        self.send(seat, &seated);
        self.show(&[seat]);
        if is_news {
            self.show(&[seat.other()]);
        }
        frames
    }

    pub fn is_connected(&self, seat: Seat) -> bool {
        let line = self.lines[seat].as_ref();
        line.is_some_and(|line| !line.is_closed())
    }

    /// Sends each of these seats its view.
    pub fn show(&mut self, seats: &[Seat]) {
        for &seat in seats {
            if let Some(room) = self.room.as_ref().filter(|_| self.is_connected(seat)) {
                let scene = room.scene(BySeat::from_fn(|seat| self.is_connected(seat)));
                let view = ServerMessage::View(Box::new(View::of(&scene, seat)));
                self.send(seat, &view);
            }
        }
    }

    /// Never waits.
    pub fn send(&mut self, seat: Seat, message: &ServerMessage) {
        self.lines[seat].take_if(|line| line.try_send(message.to_frame().into()).is_err());
    }

    /// Tells the seat's connection why, and lets go of it.
    pub fn dismiss(&mut self, seat: Seat, why: Denial) {
        if self.is_connected(seat) {
            self.send(seat, &why.into());
        }
        self.lines[seat] = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_has_one_slot_which_goes_with_its_last_holder() {
        let folder = tempfile::tempdir().unwrap();
        let (database, _) = Database::open(folder.path(), 1 << 20).unwrap();
        let slots = Slots::new(database);
        let [host, guest] = ["BCDFGH", "bcdfgh"].map(|code| slots.get(code.parse().unwrap()));
        assert!(Arc::ptr_eq(&host, &guest));
        drop(host);
        assert_eq!(lock(&slots.index).len(), 1);
        drop(guest);
        assert_eq!(lock(&slots.index).len(), 0);
    }
}
