//! `wardroom engine`: a naval opponent on standard input and output, a line in for a line out.

use std::io::{self, BufRead, Write};

use super::lines::{Line, read_line};
use crate::ai::sea::{Aim, Habits, Learner, random_layout, sunk_fleet};
use crate::rules::sea::{MAX_SIDE, Memory, Ship, Square, View};
use crate::rules::{Level, Purpose, Seed};

/// One opponent, which remembers the fleets that it has sunk.
pub struct Engine {
    level: Level,
    seed: Seed,
    games: usize,
    memory: Memory,
    game: Option<Game>,
}

struct Game {
    lengths: Vec<u8>,
    view: View,
    /// The shot whose result is awaited.
    pending: Option<Square>,
    /// Worked out before the first shot.
    habits: Option<Habits>,
}

pub fn serve(
    level: Level,
    seed: Seed,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut engine = Engine::new(level, seed);
    loop {
        let reply = match read_line(input)? {
            Line::End => return Ok(()),
            Line::TooLong(limit) => Err(limit),
            Line::Text(line) if line.eq_ignore_ascii_case("quit") => return Ok(()),
            Line::Text(line) => engine.answer(&line.to_lowercase()),
        };
        writeln!(
            out,
            "{}",
            reply.unwrap_or_else(|cause| format!("error {cause}"))
        )?;
        out.flush()?;
    }
}

impl Engine {
    pub fn new(level: Level, seed: Seed) -> Self {
        Self {
            level,
            seed,
            games: 0,
            memory: Memory::default(),
            game: None,
        }
    }

    /// `line` is in lower case.
    pub fn answer(&mut self, line: &str) -> Result<String, String> {
        let words: Vec<&str> = line
            .split(|c: char| c == ',' || c.is_whitespace())
            .filter(|word| !word.is_empty())
            .collect();
        if let ["new", setup @ ..] = &words[..] {
            let last = self
                .game
                .replace(Game::new(setup)?)
                .filter(|_| self.level == Level::Impossible);
            if let Some(fleet) = last.and_then(|last| sunk_fleet(&last.view)) {
                self.memory.note_fleet(fleet);
            }
            self.games += 1;
            return Ok("ok".into());
        }
        let game = self
            .game
            .as_mut()
            .ok_or("There is no game yet. Begin with, for example: new 10 6,5,4,3,2");
        match words[..] {
            ["place"] => {
                let (game, rng) = (game?, &mut self.seed.rng(Purpose::Layout, self.games, 0));
                let ships =
                    random_layout(game.view.side, &game.lengths, rng).ok_or("No way to fit that fleet was found.")?;
                Ok(ships.iter().map(Ship::to_string).collect::<Vec<_>>().join(" "))
            }
            ["shoot"] => {
                let game = game?;
                if let Some(square) = game.pending {
                    return Err(format!("The result of {square} must come first."));
                }
                let view = Some(&game.view).filter(|view| !view.afloat.is_empty()).ok_or("Every ship is sunk.")?;
                let rng = self.seed.rng(Purpose::Choice, self.games, view.untried().len());
                let habits = game.habits.get_or_insert_with(|| Learner::new(&self.memory, view.side).finish());
                let square =
                    Aim::new(view, self.level, habits, rng).shot().ok_or("Every square has been tried.")?.square;
                game.pending = Some(square);
                Ok(square.to_string())
            }
            ["miss"] => game?.learn(false, None),
            ["hit"] => game?.learn(true, None),
            ["sunk", length] => game?.learn(true, Some((number(length)?, None))),
            ["sunk", length, wreck] => game?.learn(true, Some((number(length)?, Some(wreck.parse()?)))),
            _ => Err("The requests are new SIDE LENGTHS, place, shoot, miss, hit, sunk LENGTH [SHIP] and quit.".into()),
        }
    }
}

pub fn number(word: &str) -> Result<u8, String> {
    word.parse()
        .ok()
        .filter(|number| (1..=MAX_SIDE).contains(number))
        .ok_or_else(|| format!("A side or a length is a number from 1 to {MAX_SIDE}."))
}

impl Game {
    fn new(setup: &[&str]) -> Result<Self, String> {
        let numbers = setup
            .iter()
            .map(|word| number(word))
            .collect::<Result<Vec<u8>, _>>()?;
        let [side, ref lengths @ ..] = numbers[..] else {
            return Err("new takes a side and the ships' lengths.".into());
        };
        let squares: usize = lengths.iter().map(|&length| usize::from(length)).sum();
        if lengths.is_empty() {
            return Err("A fleet needs at least one ship.".into());
        }
        if lengths.iter().any(|&length| length > side) || squares > usize::from(side * side) {
            return Err("That fleet does not fit the board.".into());
        }
        Ok(Self {
            lengths: lengths.to_vec(),
            view: View::new(side, lengths.to_vec()),
            pending: None,
            habits: None,
        })
    }

    fn learn(&mut self, hit: bool, sunk: Option<(u8, Option<Ship>)>) -> Result<String, String> {
        let square = self.pending.ok_or("No shot is waiting for a result.")?;
        if let Some((length, wreck)) = sunk {
            if !self.view.afloat.contains(&length) {
                return Err(format!("No ship of length {length} is afloat."));
            }
            let open = (self.view.hits - self.view.wrecks()) | square.into();
            let mut places = Ship::berths(self.view.side, length)
                .filter(|berth| wreck.is_none_or(|wreck| wreck == *berth));
            if !places.any(|berth| berth.squares().contains(square) && open.covers(berth.squares()))
            {
                return Err(format!(
                    "That wreck is not {length} hits in a line through {square}."
                ));
            }
        }
        self.pending = None;
        self.view.mark(square, hit);
        if let Some((length, wreck)) = sunk {
            self.view.sink(length, square, wreck);
        }
        Ok("ok".into())
    }
}
