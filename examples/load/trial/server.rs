//! The server under load, as a process that can be killed.

use std::io::{self, BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, process};

use tempfile::TempDir;

/// Every player comes from one address, so these limits are raised to fit the load.
const LIMITS: [&str; 5] = [
    "--max-rooms",
    "--max-connections",
    "--connections-per-address",
    "--rooms-per-address",
    "--messages-per-second",
];
/// The unit of processor time in `/proc`.
const TICK: Duration = Duration::from_millis(10);

pub struct Server {
    pub address: SocketAddr,
    process: Process,
    command: Command,
    _data: TempDir,
}

/// It is killed when dropped.
struct Process(Child);

#[derive(Clone, Copy)]
pub struct Usage {
    /// Of the server's resident memory.
    pub peak_bytes: u64,
    pub server_time: Duration,
    pub own_time: Duration,
}

impl Server {
    pub fn start(binary: &Path, folder: &Path, games: u32) -> io::Result<Self> {
        let data = TempDir::with_prefix_in("wardroom-load-", folder)?;
        let most = (2 * u64::from(games) + 1000).to_string();
        let mut command = Command::new(binary);
        command
            .args(["serve", "--listen", "127.0.0.1:0", "--data-dir"])
            .arg(data.path())
            .args(LIMITS.iter().flat_map(|flag| [flag, most.as_str()]))
            .stdout(Stdio::piped());
        let (process, address) = launch(&mut command)?;
        Ok(Self {
            address,
            process,
            command,
            _data: data,
        })
    }

    /// The new one takes a free port, since the old port may be another program's by now.
    pub fn kill_and_restart(&mut self) -> io::Result<()> {
        self.process.kill()?;
        (self.process, self.address) = launch(&mut self.command)?;
        Ok(())
    }

    pub fn usage(&self) -> Option<Usage> {
        let id = self.process.0.id();
        let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
        let peak = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        Some(Usage {
            peak_bytes: peak.parse::<u64>().ok()? * 1024,
            server_time: processor_time(id)?,
            own_time: processor_time(process::id())?,
        })
    }
}

impl Usage {
    pub fn since(self, earlier: Self) -> Self {
        Self {
            peak_bytes: self.peak_bytes,
            server_time: self.server_time - earlier.server_time,
            own_time: self.own_time - earlier.own_time,
        }
    }
}

impl Process {
    fn kill(&mut self) -> io::Result<()> {
        self.0.kill()?;
        self.0.wait().map(drop)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill().ok();
    }
}

fn launch(command: &mut Command) -> io::Result<(Process, SocketAddr)> {
    let mut process = Process(command.spawn()?);
    let mut line = String::new();
    if let Some(output) = &mut process.0.stdout {
        BufReader::new(output).read_line(&mut line)?;
    }
    let address = line.trim().rsplit_once("http://");
    let address = address.and_then(|(_, address)| address.parse().ok());
    Ok((
        process,
        address.ok_or(io::Error::other("it gave no address"))?,
    ))
}

/// The sum of `utime` and `stime`, which are the 12th and 13th fields after the program's name.
fn processor_time(id: u32) -> Option<Duration> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    let fields = stat.rsplit_once(')')?.1.split_whitespace();
    let ticks = fields
        .skip(11)
        .take(2)
        .map(|ticks| ticks.parse::<u32>().ok());
    Some(TICK * ticks.sum::<Option<u32>>()?)
}
