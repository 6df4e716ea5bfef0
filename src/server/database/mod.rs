//! The rooms on disk: one row each in SQLite, behind one thread.

mod open;
mod writer;

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, OptionalExtension, params};
use tokio::sync::oneshot;

pub use self::open::OpenError;
use self::writer::{Job, complain};
use super::denial::Denial;
use super::room::Room;
use crate::protocol::Code;
use crate::words::say;

const LOAD: &str = "SELECT room FROM rooms WHERE code = ?1";
const SAVE: &str = "
    INSERT INTO rooms (code, is_in_use, touched, room) VALUES (?1, ?2, ?3, ?4)
    ON CONFLICT (code) DO UPDATE SET is_in_use = ?2, touched = ?3, room = ?4";
/// A few at a time, so that no move waits long behind their removal.
const IDLE: &str = "
    SELECT code FROM rooms WHERE is_in_use = 1 AND touched < ?1
    UNION ALL SELECT code FROM rooms WHERE is_in_use = 0 AND touched < ?2 LIMIT 200";
const REMOVE: &str = "DELETE FROM rooms WHERE code = ?3 AND touched < iif(is_in_use, ?1, ?2)";

/// The operator has been told the cause.
#[derive(Clone, Copy, Debug)]
pub struct Failed;

impl From<Failed> for Denial {
    fn from(_: Failed) -> Self {
        Self::Storage
    }
}

#[derive(Clone)]
pub struct Database {
    jobs: mpsc::Sender<Job>,
    /// The rooms that it holds, and those about to be written.
    count: Arc<AtomicU32>,
}

/// A room that was last written before its time here is idle.
#[derive(Clone, Copy)]
pub struct Cutoff {
    in_use: i64,
    unused: i64,
}

impl Cutoff {
    pub fn before_now(in_use: Duration, unused: Duration) -> Self {
        Self {
            in_use: now() - milliseconds(in_use),
            unused: now() - milliseconds(unused),
        }
    }
}

fn now() -> i64 {
    milliseconds(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

fn milliseconds(time: Duration) -> i64 {
    time.as_millis().try_into().unwrap_or(i64::MAX)
}

/// A place in the count of rooms, which is given back unless it is kept.
pub struct Reservation<'a>(&'a AtomicU32);

impl Reservation<'_> {
    pub fn keep(self) {
        std::mem::forget(self);
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

impl Database {
    /// Nothing if it holds the `most` rooms already.
    pub fn reserve(&self, most: u32) -> Option<Reservation<'_>> {
        let held = self.count.fetch_add(1, Ordering::Relaxed);
        let reservation = Reservation(&self.count);
        (held < most).then_some(reservation)
    }

    pub async fn load(&self, code: Code) -> Result<Option<Room>, Failed> {
        let text = self.read(move |sqlite| {
            let mut query = sqlite.prepare_cached(LOAD)?;
            query
                .query_row([code.to_string()], |row| row.get(0))
                .optional()
        });
        let read = |text: String| {
            Room::read(&text).ok_or_else(|| {
                complain(say!("serve-room-damaged", code = code.to_string()));
                Failed
            })
        };
        text.await?.map(read).transpose()
    }

    /// Returns once the room is on disk.
    pub async fn save(&self, code: Code, room: &Room) -> Result<(), Failed> {
        let row = (code.to_string(), room.is_in_use(), now(), room.write());
        let save = move |sqlite: &Connection| {
            let mut statement = sqlite.prepare_cached(SAVE)?;
            statement.execute(params![row.0, row.1, row.2, row.3])
        };
        self.write(save).await.map(drop)
    }

    /// Some of the rooms that are idle.
    pub async fn idle(&self, cutoff: Cutoff) -> Result<Vec<Code>, Failed> {
        let codes = self.read(move |sqlite| {
            let mut query = sqlite.prepare_cached(IDLE)?;
            let rows = query.query_map([cutoff.in_use, cutoff.unused], |row| row.get(0))?;
            rows.collect::<Result<Vec<String>, _>>()
        });
        let is_as_written = |text: String| {
            text.parse()
                .ok()
                .filter(|code: &Code| code.to_string() == text)
        };
        Ok(codes.await?.into_iter().filter_map(is_as_written).collect())
    }

    /// Removes a room if it is still idle.
    pub async fn remove(&self, code: Code, cutoff: Cutoff) -> Result<(), Failed> {
        let remove = move |sqlite: &Connection| {
            let mut statement = sqlite.prepare_cached(REMOVE)?;
            statement.execute(params![cutoff.in_use, cutoff.unused, code.to_string()])
        };
        if self.write(remove).await? > 0 {
            self.count.fetch_sub(1, Ordering::Relaxed);
        }
        Ok(())
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Failed> {
        let (reply, answer) = oneshot::channel();
        let job = move |sqlite: &Connection| query(sqlite).map(|found| _ = reply.send(found));
        _ = self.jobs.send(Job::Read(Box::new(job)));
        answer.await.map_err(|_| Failed)
    }

    /// Gives the number of rows changed.
    async fn write(
        &self,
        statement: impl Fn(&Connection) -> rusqlite::Result<usize> + Send + 'static,
    ) -> Result<usize, Failed> {
        let (reply, answer) = oneshot::channel();
        let statement = Box::new(statement);
        _ = self
            .jobs
            .send(Job::Write(writer::Write { statement, reply }));
        answer.await.map_err(|_| Failed)
    }
}
