//! Stepping through a finished game at the real table, with the coach's notes.

use bevy::prelude::*;

use crate::ai::coach::{Analysis, Facts, Grade, Note};
use crate::play::game::{self, ClearTable, Match, Request, Screen, Serve, tell};
use crate::play::history::{Storage, replay};
use crate::play::menu::{Lobby, start};
use crate::play::sea::SLICE;
use crate::play::sea::wording::count;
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
    pub table: Option<Record>,
    /// Who played it, if that was not whoever is playing now.
    pub other_player: Option<String>,
}

/// Exists while the player tries a move again, and holds the review to go back to.
#[derive(Resource)]
pub struct Retry(pub Review);

impl Review {
    pub fn new(record: Record, table: Option<Record>, lobby: &Lobby) -> Result<Self, String> {
        if !record.game.is_legal() {
            return Err(format!(
                "That game cannot be reviewed, because {}",
                replay(&record).err().unwrap_or_default()
            ));
        }
        let other_player = record
            .name
            .as_ref()
            .filter(|&name| Some(name) != lobby.profile.name.as_ref());
        let other_player = other_player.map(ToString::to_string);
        let (analysis, finished) = (
            Analysis::new(&record.game, other_player.as_deref()),
            record.is_finished(),
        );
        match record.game {
            Game::Sea(_) if !finished => {
                return Err("A sea game can be reviewed only when it is finished.".into());
            }
            Game::Primes(_) if analysis.stops.is_empty() => {
                return Err("There is no finished round to review.".into());
            }
            _ => {}
        }
        // Between rounds, the one just played is the one of interest.
        let opens_round =
            |note: &Note| matches!(note.facts, Facts::Primes(facts) if facts.place == 0);
        let cursor = analysis
            .notes
            .iter()
            .rposition(opens_round)
            .filter(|_| !finished)
            .map_or(0, |index| index + 1);
        Ok(Self {
            record,
            analysis,
            cursor,
            table,
            other_player,
        })
    }

    /// "Your", or "Ada's".
    pub fn whose(&self) -> String {
        self.other_player
            .as_ref()
            .map_or("Your".into(), |name| format!("{name}'s"))
    }

    pub fn note(&self) -> Option<&Note> {
        self.analysis.notes.get(self.cursor.checked_sub(1)?)
    }

    pub fn length(&self) -> usize {
        self.analysis.stops.len()
    }

    /// It wraps round to the first.
    pub fn next_mistake(&self) -> Option<usize> {
        let marked = self.analysis.notes.iter().zip(1..);
        let mistakes = marked
            .filter(|(note, _)| note.grade == Some(Grade::Mistake))
            .map(|(_, cursor)| cursor);
        mistakes
            .filter(|&cursor| cursor != self.cursor)
            .min_by_key(|&cursor| cursor < self.cursor)
    }

    /// Where the cursor is: "Move 3 of 14".
    pub fn place(&self) -> String {
        match self.note().map(|note| &note.facts) {
            Some(Facts::Primes(facts)) => {
                format!("Round {}, tile {}", facts.round + 1, facts.place + 1)
            }
            _ if self.cursor == 0 => "The whole game".into(),
            _ => format!("Move {} of {}", self.cursor, self.length()),
        }
    }

    /// A heading and a few sentences, for the note or for the whole game.
    pub fn words(&self) -> (String, String) {
        match (self.note(), self.analysis.accuracy()) {
            (Some(note), _) => (note.title.clone(), note.words.clone()),
            (None, Some(accuracy)) => (format!("Accuracy {accuracy}%"), self.verdict()),
            (None, None) => (
                "Marking…".into(),
                format!(
                    "{} of {} moves so far.",
                    self.analysis.notes.len(),
                    self.length()
                ),
            ),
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
        let [best, fine, mistakes] =
            [Grade::Best, Grade::Fine, Grade::Mistake].map(|grade| self.analysis.count(grade));
        let luck = self
            .analysis
            .skill_and_luck()
            .map_or(String::new(), |(skill, luck)| {
                let verb = if luck < 0.0 { "cost" } else { "gave" };
                format!(
                    " Skill: aim gave away {:.1} expected hits. Luck {verb} {:.1} hits.",
                    skill.abs(),
                    luck.abs()
                )
            });
        format!(
            "{result}: {best} best, {fine} fine and {}.{luck}",
            count(mistakes, "mistake")
        )
    }

    /// The game just before the move on show, if that move is the player's.
    pub fn before_move(&self) -> Option<Game> {
        let note = self.note().filter(|note| note.side == Side::Player)?;
        Some(match (&self.record.game, &note.facts) {
            (Game::Primes(log), Facts::Primes(facts)) => {
                let round = log.rounds.get(facts.round)?;
                Game::Primes(Log::single(
                    log.setup.target,
                    round.first,
                    round.tiles[..facts.place].into(),
                ))
            }
            (game, _) => game.truncated(self.analysis.stops[self.cursor - 1] - 1),
        })
    }

    /// A tile is shown once it is played, and a shot while it is still aimed.
    fn position(&self) -> Record {
        let aiming = usize::from(matches!(self.record.game, Game::Sea(_)));
        let moves = self
            .cursor
            .checked_sub(1)
            .map_or(usize::MAX, |index| self.analysis.stops[index] - aiming);
        Record {
            game: self.record.game.truncated(moves),
            ..self.record.shared()
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(ClearTable, |mut commands: Commands| {
        commands.remove_resource::<Review>();
        commands.remove_resource::<Retry>();
    });
    let unmarked =
        |review: Option<Res<Review>>| review.is_some_and(|review| !review.analysis.is_done());
    app.add_systems(
        Update,
        (|mut review: ResMut<Review>| _ = review.analysis.advance(SLICE))
            .before(Serve)
            .run_if(unmarked),
    );
}

pub fn of_table(world: &mut World) -> Result<(), String> {
    let record = world.resource::<Match>().record.clone();
    show(
        world,
        Review::new(record.clone(), Some(record), world.resource())?,
    );
    Ok(())
}

pub fn of_past_game(world: &mut World, id: &str) -> Result<(), String> {
    let past = world
        .resource_mut::<Storage>()
        .past_game(id)
        .ok_or("The moves of that game are no longer kept.".into());
    match past.and_then(|record| Review::new(record, None, world.resource())) {
        Ok(review) => show(world, review),
        Err(cause) => tell(world, cause),
    }
    Ok(())
}

pub fn show(world: &mut World, review: Review) {
    let position = review.position();
    world.insert_resource(review);
    game::put_on_show(world, position);
}

pub fn serve(world: &mut World, request: Request) -> Result<(), String> {
    let retried = world.resource::<Review>().before_move();
    if matches!(request, Request::Retry) && retried.is_none() {
        return Err("Go to one of the player's moves first.".into());
    }
    let Some(mut review) = world.remove_resource::<Review>() else {
        return Ok(());
    };
    match (request, retried) {
        (Request::Seek(cursor), _) => {
            review.cursor = cursor.min(review.length());
            show(world, review);
        }
        (Request::Retry, Some(game)) => {
            start::play_copy(
                world,
                Record {
                    game,
                    hints: 0,
                    undos: 0,
                    ..review.record.clone()
                },
            );
            world.insert_resource(Retry(review));
        }
        (Request::Close, _) => match review.table {
            Some(record) => start::take_up(world, record),
            None => world
                .resource_mut::<NextState<Screen>>()
                .set(Screen::Records),
        },
        _ => world.insert_resource(review),
    }
    Ok(())
}

/// Goes back to the review. A retry stays saved only if a move has been made in it.
pub fn end_retry(world: &mut World) -> Result<(), String> {
    let Retry(review) = world
        .remove_resource()
        .ok_or("There is no review to go back to.")?;
    let Match { record, finished } = world.resource::<Match>();
    let is_untouched = !finished && review.before_move().as_ref() == Some(&record.game);
    if let Some(untouched) = is_untouched.then(|| record.clone()) {
        world.resource_mut::<Storage>().discard(&untouched);
    }
    show(world, review);
    Ok(())
}
