//! The command line.

mod arena;
mod arguments;
mod destination;
mod engine;
mod failure;
#[cfg(test)]
mod fuzz;
mod input;
mod lines;
mod records;
mod replay;
mod serve;
mod solve;
mod source;
mod text;
mod transfer;
mod usage;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use arguments::{Arguments, Command};
use failure::Failure;
use source::Source;

use crate::play::{Call, Launch, Request};
use crate::protocol::RoomLink;
use crate::rules::Record;
use crate::store::{Folder, Store};
use crate::words::say;

pub fn run() -> ExitCode {
    match Arguments::read().run() {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has all that they wanted.
        Err(Failure::Io(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            remark(failure);
            ExitCode::FAILURE
        }
    }
}

impl Arguments {
    fn run(self) -> Result<(), Failure> {
        let out = &mut io::stdout();
        match &self.command {
            None => self.open_window(self.launch(None), None),
            Some(Command::Open { file }) => {
                self.open_window(self.launch(Some(Source::load(file)?.record)), None)
            }
            Some(Command::Text) => text::play(self.launch(None), None),
            Some(Command::Join { link, text }) => self.join(link, *text),
            Some(Command::Solve(round)) => solve::print(&self, round, out),
            Some(Command::Replay { file }) => replay::print(file, self.json, out),
            Some(Command::Records) => records::print(self.store()?, self.json, out),
            Some(Command::Export { file }) => transfer::export(self.folder()?, file, out),
            Some(Command::Import { file }) => transfer::import(self.store()?, file, out),
            Some(Command::Serve(options)) => serve::run(&self, options, out),
            Some(Command::Arena(options)) => arena::run(&self, options, out),
            &Some(Command::Engine { hide }) => {
                let engine = engine::Engine::at_level(self.level, self.seed, hide);
                Ok(engine::serve(engine, &mut io::stdin().lock(), out)?)
            }
        }
    }

    fn store(&self) -> Result<Store, Failure> {
        self.folder().map(Store::new)
    }

    fn folder(&self) -> Result<Folder, Failure> {
        let from_environment = || {
            std::env::var_os("WARDROOM_DATA_DIR")
                .filter(|dir| !dir.is_empty())
                .map(PathBuf::from)
        };
        let named = self.data_dir.clone().or_else(from_environment);
        named
            .map(Folder)
            .or_else(Folder::standard)
            .ok_or(Failure::NoHome)
    }

    fn launch(&self, record: Option<Record>) -> Launch {
        Launch {
            store: self.store().map_err(remark).ok(),
            seed: self.seed,
            record,
        }
    }

    fn join(&self, typed: &str, is_in_terminal: bool) -> Result<(), Failure> {
        let mut launch = self.launch(None);
        let room = Some(destination::link(typed, launch.store.as_mut())?);
        match is_in_terminal {
            true => text::play(launch, room),
            false => self.open_window(launch, room),
        }
    }

    /// Falls back on the terminal game when there can be no window.
    #[cfg(feature = "gui")]
    fn open_window(&self, launch: Launch, room: Option<RoomLink>) -> Result<(), Failure> {
        match crate::gui::platform::desktop::open() {
            Ok(mut window) => {
                if let Some(link) = room {
                    window.begin_with(joining(link));
                }
                window.play(launch, self.language).map_err(|failure| {
                    failure.show_without_terminal();
                    Failure::Window(failure)
                })
            }
            Err(failure) => {
                remark(say!("command-window-failed", cause = failure.to_string()));
                failure.show_without_terminal();
                text::play(launch, room)
            }
        }
    }

    #[cfg(not(feature = "gui"))]
    fn open_window(&self, launch: Launch, room: Option<RoomLink>) -> Result<(), Failure> {
        remark(say!("command-no-window"));
        text::play(launch, room)
    }
}

fn joining(link: RoomLink) -> Request {
    Request::Online(Call::Join(link))
}

fn print_json(value: &impl serde::Serialize, out: &mut impl Write) -> Result<(), Failure> {
    let json = serde_json::to_string(value).map_err(io::Error::from)?;
    print_line(json, out)
}

fn print_line(text: impl Display, out: &mut impl Write) -> Result<(), Failure> {
    Ok(writeln!(out, "{text}")?)
}

/// Writes a line on standard error. If nobody can read that, the command goes on all the same.
fn remark(text: impl Display) {
    writeln!(io::stderr(), "wardroom: {text}").ok();
}
