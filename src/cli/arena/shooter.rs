//! Whoever is being measured. A level and a program are asked in the same words.

use std::fmt;
use std::time::Duration;

use serde::{Serialize, Serializer};

use super::error::{Error, Foul};
use super::program::Program;
use crate::cli::engine::Engine;
use crate::rules::{Level, Seed};

pub enum Entrant {
    Level(Level),
    Program {
        name: String,
        arguments: Vec<String>,
    },
}

/// An entrant at work on one match.
pub enum Shooter {
    Level(Box<Engine>),
    Program(Program),
}

impl Entrant {
    /// The program that `command` runs, or with no command the level.
    pub fn new(command: &[String], level: Level) -> Self {
        match command.split_first() {
            Some((name, arguments)) => Self::Program {
                name: name.clone(),
                arguments: arguments.to_vec(),
            },
            None => Self::Level(level),
        }
    }

    pub fn start(&self, seed: Seed, patience: Duration) -> Result<Shooter, Error> {
        match self {
            Self::Level(level) => Ok(Shooter::Level(Engine::new(*level, seed).into())),
            Self::Program { name, arguments } => Program::start(name, arguments, seed, patience)
                .map(Shooter::Program)
                .map_err(|cause| Error::CannotStart {
                    program: name.clone(),
                    cause,
                }),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "{level}"),
            Self::Program { name, arguments } => {
                f.write_str(name)?;
                arguments.iter().try_for_each(|word| write!(f, " {word}"))
            }
        }
    }
}

/// In JSON a level is its key with a capital, such as "Impossible", whatever the language.
impl Serialize for Entrant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Level(level) => {
                let (initial, rest) = level.key().split_at(1);
                serializer.serialize_str(&(initial.to_uppercase() + rest))
            }
            Self::Program { .. } => serializer.collect_str(self),
        }
    }
}

impl Shooter {
    /// Makes a request that any reply but an error may answer.
    pub fn ask(&mut self, request: &str) -> Result<String, Foul> {
        self.exchange(request, |reply| !reply.to_lowercase().starts_with("error"))
    }

    /// Makes a request that only `ok` may answer.
    pub fn tell(&mut self, request: &str) -> Result<(), Foul> {
        self.exchange(request, |reply| reply.eq_ignore_ascii_case("ok"))?;
        Ok(())
    }

    fn exchange(&mut self, request: &str, is_accepted: fn(&str) -> bool) -> Result<String, Foul> {
        let reply = match self {
            Self::Level(engine) => engine.answer(request).to_string(),
            Self::Program(program) => program.ask(request)?,
        };
        if is_accepted(&reply) {
            Ok(reply)
        } else {
            let request = request.into();
            Err(Foul::Refused { request, reply })
        }
    }
}
