//! Stepping through a finished game at the real table, with the coach's notes.

use bevy::prelude::*;

use super::sea::{SLICE, wording::count};
use super::start::{play_copy, sit_down, stand_up, tell};
use super::{Match, Request, Screen, Serve, Storage, replay};
use crate::ai::coach::{Analysis, Facts, Grade, Note};
use crate::rules::primes::Log;
use crate::rules::{Ending, Game, Record, Side};

/// Exists while a game is under review. The [`Match`] then holds only the position on show.
#[derive(Resource)]
pub struct Review {
    pub record: Record,
    pub analysis: Analysis,
    /// The note on show, counted from 1. At 0 it is the game as a whole.
    pub cursor: usize,
    /// The game to go back to. Without one, the review came from Records.
    pub(super) table: Option<Record>,
}

impl Review {
    pub fn note(&self) -> Option<&Note> {
        self.analysis.notes.get(self.cursor.checked_sub(1)?)
    }

    pub fn length(&self) -> usize {
        self.analysis.stops.len()
    }

    /// It wraps round to the first.
    pub fn next_mistake(&self) -> Option<usize> {
        let marked = self.analysis.notes.iter().zip(1..);
        let mistakes = marked.filter(|(note, _)| note.grade == Some(Grade::Mistake)).map(|(_, cursor)| cursor);
        mistakes.filter(|&cursor| cursor != self.cursor).min_by_key(|&cursor| cursor < self.cursor)
    }

    /// Where the cursor is: "Move 3 of 14".
    pub fn place(&self) -> String {
        match self.note().map(|note| &note.facts) {
            Some(Facts::Primes(facts)) => format!("Round {}, tile {}", facts.round + 1, facts.place + 1),
            _ if self.cursor == 0 => "The whole game".into(),
            _ => format!("Move {} of {}", self.cursor, self.length()),
        }
    }

    /// A heading and a few sentences, for the note or for the whole game.
    pub fn words(&self) -> (String, String) {
        match (self.note(), self.analysis.accuracy()) {
            (Some(note), _) => (note.title.clone(), note.words.clone()),
            (None, Some(accuracy)) => (format!("Accuracy {accuracy}%"), self.verdict()),
            (None, None) => {
                ("Marking…".into(), format!("{} of {} moves so far.", self.analysis.notes.len(), self.length()))
            }
        }
    }

    fn verdict(&self) -> String {
        let player = self.record.names().player;
        let result = match self.record.summary().result {
            Ending::Won => format!("{player} won"),
            Ending::Drawn => format!("{player} drew"),
            Ending::Lost => format!("{player} lost"),
            Ending::Unfinished => "So far".into(),
        };
        let [best, fine, mistakes] = [Grade::Best, Grade::Fine, Grade::Mistake].map(|grade| self.analysis.count(grade));
        let luck = self.analysis.skill_and_luck().map_or(String::new(), |(skill, luck)| {
            let verb = if luck < 0.0 { "cost" } else { "gave" };
            format!(" Skill: aim gave away {:.1} expected hits. Luck {verb} {:.1} hits.", skill.abs(), luck.abs())
        });
        format!("{result}: {best} best, {fine} fine and {}.{luck}", count(mistakes, "mistake"))
    }

    /// The game just before the move on show, if that move is the player's.
    pub fn before_move(&self) -> Option<Game> {
        let note = self.note().filter(|note| note.side == Side::Player)?;
        Some(match (&self.record.game, &note.facts) {
            (Game::Primes(log), Facts::Primes(facts)) => {
                let round = log.rounds.get(facts.round)?;
                Game::Primes(Log::single(log.setup.target, round.first, round.tiles[..facts.place].into()))
            }
            (game, _) => game.truncated(self.analysis.stops[self.cursor - 1] - 1),
        })
    }

    /// A tile is shown once it is played, and a shot while it is still aimed.
    fn position(&self) -> Record {
        let aiming = usize::from(matches!(self.record.game, Game::Sea(_)));
        let moves = self.cursor.checked_sub(1).map_or(usize::MAX, |index| self.analysis.stops[index] - aiming);
        Record { game: self.record.game.truncated(moves), ..self.record.shared() }
    }
}

pub fn plugin(app: &mut App) {
    let unmarked = |review: Option<Res<Review>>| review.is_some_and(|review| !review.analysis.is_done());
    app.add_systems(
        Update,
        (|mut review: ResMut<Review>| _ = review.analysis.advance(SLICE)).before(Serve).run_if(unmarked),
    );
}

pub fn of_table(world: &mut World) -> Result<(), String> {
    let record = world.resource::<Match>().record.clone();
    begin(world, record.clone(), Some(record))
}

pub fn of_past_game(world: &mut World, id: &str) -> Result<(), String> {
    let past = world.get_resource_mut::<Storage>().and_then(|mut storage| storage.past_game(id));
    let begun = past.ok_or("The moves of that game are no longer kept.".into()).and_then(|record| {
        replay(&record).map_err(|cause| format!("That game cannot be reviewed, because {cause}"))?;
        begin(world, record, None)
    });
    begun.unwrap_or_else(|cause| tell(world, &cause));
    Ok(())
}

fn begin(world: &mut World, record: Record, table: Option<Record>) -> Result<(), String> {
    let (analysis, finished) = (Analysis::new(&record.game), record.is_finished());
    match record.game {
        Game::Sea(_) if !finished => return Err("A sea game can be reviewed only when it is finished.".into()),
        Game::Primes(_) if analysis.stops.is_empty() => return Err("There is no finished round to review.".into()),
        _ => {}
    }
    // Between rounds, the one just played is the one of interest.
    let opens_round = |note: &Note| matches!(note.facts, Facts::Primes(facts) if facts.place == 0);
    let cursor = analysis.notes.iter().rposition(opens_round).filter(|_| !finished).map_or(0, |index| index + 1);
    world.insert_resource(Review { record, analysis, cursor, table });
    show(world);
    Ok(())
}

fn show(world: &mut World) {
    let position = world.resource::<Review>().position();
    sit_down(world, position);
}

pub fn serve(world: &mut World, request: Request) -> Result<(), String> {
    let mut review = world.resource_mut::<Review>();
    match request {
        Request::Seek(cursor) => {
            review.cursor = cursor.min(review.length());
            show(world);
        }
        Request::Retry => {
            let game = review.before_move().ok_or("Go to one of your own moves first.")?;
            let record = Record { game, hints: 0, undos: 0, ..review.record.clone() };
            stand_up(world);
            play_copy(world, record);
        }
        Request::Close => match world.remove_resource::<Review>().and_then(|review| review.table) {
            Some(record) => sit_down(world, record),
            None => world.resource_mut::<NextState<Screen>>().set(Screen::Records),
        },
        _ => {}
    }
    Ok(())
}
