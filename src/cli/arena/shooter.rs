//! Whoever is being measured. A level and a program are asked in the same words.

use std::fmt;
use std::time::Duration;

use serde::{Serialize, Serializer};

use super::Options;
use super::error::{Error, Foul};
use super::program::Program;
use crate::cli::engine::{Engine, Gunner};
use crate::rules::{Level, Seed};
use crate::words::say;

#[derive(Clone)]
pub enum Entrant {
    Level(Level),
    /// Plain berth counting.
    Counting,
    Program {
        name: String,
        arguments: Vec<String>,
    },
}

/// An entrant at work on one match.
pub enum Shooter {
    Own(Box<Engine>),
    Program(Program),
}

impl Entrant {
    /// The level, unless the options name another shooter.
    pub fn new(options: &Options, level: Level) -> Self {
        match options.program.split_first() {
            Some((name, arguments)) => Self::Program {
                name: name.clone(),
                arguments: arguments.to_vec(),
            },
            None if options.counting => Self::Counting,
            None => Self::Level(level),
        }
    }

    pub fn start(&self, seed: Seed, patience: Duration) -> Result<Shooter, Error> {
        let own = |gunner| Ok(Shooter::Own(Engine::new(gunner, seed).into()));
        match self {
            Self::Level(level) => own(Gunner::Level(*level)),
            Self::Counting => own(Gunner::Counting),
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
            Self::Counting => f.write_str(&say!("arena-counting")),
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
            Self::Counting => serializer.serialize_str("Counting"),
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
            Self::Own(engine) => engine.answer(request).to_string(),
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
