//! The thread that has the database. Whatever gathers during one commit goes into the next, so a
//! busy server makes no more syncs than its disk can take.

use std::fmt::Display;
use std::io::{self, Write as _};
use std::sync::mpsc::Receiver;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tokio::sync::oneshot;

use crate::server::allowance::Allowance;
use crate::words::say;

/// A full disk fails every move, and must not also be filled with complaints.
const BETWEEN_COMPLAINTS: Duration = Duration::from_secs(60);

/// A job that fails drops its reply.
pub enum Job {
    Read(Box<dyn FnOnce(&Connection) -> rusqlite::Result<()> + Send>),
    Write(Write),
}

pub struct Write {
    pub statement: Box<dyn Fn(&Connection) -> rusqlite::Result<usize> + Send>,
    pub reply: oneshot::Sender<usize>,
}

pub struct Writer(pub(super) JoinHandle<()>);

impl Writer {
    /// Waits for the database to close, which it does once nothing else can use it.
    pub fn finish(self) {
        _ = self.0.join();
    }
}

/// Tells the operator.
pub fn complain(text: impl Display) {
    _ = writeln!(io::stderr(), "wardroom: {text}");
}

pub fn run(mut sqlite: Connection, jobs: &Receiver<Job>) {
    let mut complaints = Allowance::new(1, BETWEEN_COMPLAINTS, Instant::now());
    let mut report = |cause: rusqlite::Error| {
        if complaints.take(Instant::now()) {
            complain(say!("serve-database-failed", cause = cause.to_string()));
        }
    };
    while let Ok(first) = jobs.recv() {
        let mut writes = Vec::new();
        let waiting: Vec<Job> = jobs.try_iter().collect();
        for job in [first].into_iter().chain(waiting) {
            match job {
                Job::Read(query) => query(&sqlite).unwrap_or_else(&mut report),
                Job::Write(write) => writes.push(write),
            }
        }
        settle(&mut sqlite, writes, &mut report);
    }
}

/// Commits the writes together. If that fails it tries each half, so that a room which needs more
/// space does not hold back those which do not.
fn settle(
    sqlite: &mut Connection,
    mut writes: Vec<Write>,
    report: &mut impl FnMut(rusqlite::Error),
) {
    if writes.is_empty() {
        return;
    }
    match commit(sqlite, &writes) {
        Ok(counts) => {
            for (write, count) in writes.into_iter().zip(counts) {
                _ = write.reply.send(count);
            }
        }
        Err(cause) if writes.len() == 1 => report(cause),
        Err(_) => {
            let later = writes.split_off(writes.len() / 2);
            settle(sqlite, writes, report);
            settle(sqlite, later, report);
        }
    }
}

fn commit(sqlite: &mut Connection, writes: &[Write]) -> rusqlite::Result<Vec<usize>> {
    let transaction = sqlite.transaction()?;
    let counts = writes.iter().map(|write| (write.statement)(&transaction));
    let counts = counts.collect::<Result<_, _>>()?;
    transaction.commit()?;
    Ok(counts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_costs_no_other_its_place() {
        let mut sqlite = Connection::open_in_memory().unwrap();
        let table = "CREATE TABLE numbers (n CHECK (n != 3))";
        sqlite.execute_batch(table).unwrap();
        let write = |number: i32| {
            let (reply, answer) = oneshot::channel();
            let insert = "INSERT INTO numbers VALUES (?1)";
            let statement = Box::new(move |sqlite: &Connection| sqlite.execute(insert, [number]));
            (Write { statement, reply }, answer)
        };
        let (writes, mut answers): (_, Vec<_>) = (1..=5).map(write).unzip();
        let mut failures = 0;
        settle(&mut sqlite, writes, &mut |_| failures += 1);

        let done: Vec<_> = answers.iter_mut().map(|it| it.try_recv().is_ok()).collect();
        assert_eq!((done, failures), (vec![true, true, false, true, true], 1));
        let sum = sqlite.query_row("SELECT sum(n) FROM numbers", [], |row| row.get(0));
        assert_eq!(sum, Ok(12));
    }
}
