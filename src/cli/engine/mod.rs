//! `wardroom engine`: a naval opponent on standard input and output, a line in for a line out.

mod game;
mod protocol;

use std::io::{self, BufRead, Write};

use game::Game;
pub use protocol::dimension;
use protocol::{Error, Reply, read_dimension, read_salvo_size};

use super::lines::{Line, read_line};
use crate::ai::sea::{Aim, Learner, Muster, count_berths, sunk_fleet};
use crate::play::fresh_seed;
use crate::rules::sea::Memory;
use crate::rules::{Level, Purpose, Seed};

/// Who aims an engine's shots.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gunner {
    Level(Level),
    /// Plain berth counting.
    Counting,
}

/// One opponent, which remembers the fleets that it has sunk.
pub struct Engine {
    gunner: Gunner,
    seed: Seed,
    /// Whether the seed gives the random fleets that it always has, where ships may touch.
    keeps_random_fleets: bool,
    games: usize,
    memory: Memory,
    game: Option<Game>,
}

pub fn serve(mut engine: Engine, input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    loop {
        let reply = match read_line(input)? {
            Line::End => return Ok(()),
            Line::TooLong(limit) => Reply::Error(limit.into()),
            Line::Text(line) if line.eq_ignore_ascii_case("quit") => return Ok(()),
            Line::Text(line) => engine.answer(&line),
        };
        writeln!(out, "{reply}")?;
        out.flush()?;
    }
}

impl Engine {
    pub fn new(gunner: Gunner, seed: Seed) -> Self {
        Self {
            gunner,
            seed,
            keeps_random_fleets: false,
            games: 0,
            memory: Memory::default(),
            game: None,
        }
    }

    /// As `wardroom engine` runs it. A chosen seed keeps its fleets unless it is told to hide them.
    pub fn at_level(level: Level, chosen: Option<Seed>, must_hide: bool) -> Self {
        Self {
            keeps_random_fleets: chosen.is_some() && !must_hide,
            ..Self::new(Gunner::Level(level), chosen.unwrap_or_else(fresh_seed))
        }
    }

    pub fn answer(&mut self, line: &str) -> Reply {
        let line = line.to_lowercase();
        let words: Vec<&str> = line
            .split(|letter: char| letter == ',' || letter.is_whitespace())
            .filter(|word| !word.is_empty())
            .collect();
        self.obey(&words).unwrap_or_else(Reply::Error)
    }

    fn obey(&mut self, words: &[&str]) -> Result<Reply, Error> {
        match *words {
            ["place"] => return self.place(),
            ["shoot"] => return self.shoot(1),
            ["shoot", shots] => return self.shoot(read_salvo_size(shots)?),
            ["new", ref setup @ ..] => self.begin(Game::new(setup)?),
            ["miss"] => self.game()?.note_shot(false)?,
            ["hit"] => self.game()?.note_shot(true)?,
            ["sunk", length] => self.game()?.note_sinking(read_dimension(length)?, None)?,
            ["sunk", length, wreck] => {
                let game = self.game()?;
                game.note_sinking(read_dimension(length)?, Some(wreck.parse()?))?;
            }
            _ => return Err(Error::UnknownRequest),
        }
        Ok(Reply::Ok)
    }

    fn game(&mut self) -> Result<&mut Game, Error> {
        self.game.as_mut().ok_or(Error::NoGame)
    }

    fn begin(&mut self, game: Game) {
        if let Some(last) = self.game.replace(game)
            && self.gunner == Gunner::Level(Level::Impossible)
            && let Some(fleet) = sunk_fleet(&last.view)
        {
            self.memory.note_fleet(fleet, last.view.apart);
        }
        self.games += 1;
    }

    fn place(&mut self) -> Result<Reply, Error> {
        let rng = &mut self.seed.rng(Purpose::Layout, self.games, 0);
        let game = self.game()?;
        let muster = Muster {
            side: game.view.side,
            lengths: game.lengths.clone(),
            apart: game.view.apart,
        };
        let may_hide = muster.apart || !self.keeps_random_fleets;
        let ships = match self.gunner {
            Gunner::Level(level) if may_hide => muster.laid_out_by(level, &self.memory, rng),
            Gunner::Level(_) | Gunner::Counting => muster.random(rng),
        };
        ships.map(Reply::Fleet).ok_or(Error::NoLayout)
    }

    /// It fires fewer `shots` only if too few squares are left.
    fn shoot(&mut self, shots: usize) -> Result<Reply, Error> {
        let game = self.game.as_mut().ok_or(Error::NoGame)?;
        if let Some(&square) = game.pending.front() {
            return Err(Error::ResultAwaited(square));
        }
        let view = &game.view;
        if view.afloat.is_empty() {
            return Err(Error::AllSunk);
        }
        let untried = view.untried().len();
        let mut rng = self.seed.rng(Purpose::Choice, self.games, untried);
        let aimed = match self.gunner {
            Gunner::Counting => Some(count_berths(view, shots, &mut rng)),
            Gunner::Level(level) => {
                let learn = || Learner::new(&self.memory, view.side).finish();
                let habits = game.habits.get_or_insert_with(learn);
                let shot = Aim::for_turn(view, Some(shots), level, habits, rng).shot();
                shot.and_then(|shot| shot.salvo)
            }
        };
        let aimed = aimed.filter(|squares| !squares.is_empty());
        let aimed = aimed.ok_or(Error::AllTried)?;
        game.pending.extend(aimed.iter());
        Ok(Reply::Shots(aimed))
    }
}
