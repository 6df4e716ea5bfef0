//! Stepping through a finished game at the real table, with the coach's notes.

use bevy::prelude::*;

use crate::ai::coach::{Analysis, Facts, Grade, Note, Pupils, TurningPoint};
use crate::play::game::{self, Activity, Match, NoReview, Notice, Refusal, Request, Screen, Serve};
use crate::play::games::replay;
use crate::play::history::Storage;
use crate::play::menu::{CurrentPlayer, entries, start};
use crate::play::sea::SLICE;
use crate::rules::tiles::Log;
use crate::rules::{Game, Kind, Level, Occupant, Record};

/// Exists during [`Activity::Review`], when the [`Match`] holds only the position on show, and
/// during [`Activity::Retry`].
#[derive(Resource)]
pub struct Review {
    pub record: Record,
    pub analysis: Analysis,
    /// Known once the game is marked.
    pub turning_point: Option<TurningPoint>,
    /// The note on show, counted from 1. At 0 it is the game as a whole.
    pub cursor: usize,
    /// The game to go back to. Without one, the review came from Records.
    pub table: Option<Record>,
    /// Who played it, if that was not whoever is playing now.
    pub other_player: Option<String>,
}

impl Review {
    pub fn new(
        record: Record,
        table: Option<Record>,
        player: &CurrentPlayer,
    ) -> Result<Self, NoReview> {
        if !record.game.is_legal() {
            replay(&record)?;
        }
        if record.hidden_ships().is_some() && !record.is_finished() {
            return Err(NoReview::Unfinished);
        }
        let analysis = Analysis::new(&record.game, Pupils::of(&record));
        if analysis.stops.is_empty() {
            return Err(match record.game {
                Game::Primes(_) => NoReview::NoFinishedRound,
                Game::Sea(_) => NoReview::NoShot,
            });
        }
        let name = record.name.as_ref();
        let other_player = name.filter(|_| name != player.name());
        let mut review = Self {
            other_player: other_player.map(ToString::to_string),
            turning_point: None,
            cursor: 0,
            record,
            analysis,
            table,
        };
        review.find_turning_point();
        review.cursor = review.turning_cursor().unwrap_or_default();
        Ok(review)
    }

    fn find_turning_point(&mut self) {
        if self.analysis.is_done() {
            let ending = self.record.summary().result;
            self.turning_point =
                TurningPoint::of(&self.analysis.notes, ending, Pupils::of(&self.record));
        }
    }

    /// The cursor at which the turning point is on show.
    pub fn turning_cursor(&self) -> Option<usize> {
        self.turning_point.map(|point| point.note + 1)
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

    /// A campaign's round makes no sense apart from its table, and two people have no computer
    /// to try again with.
    pub fn allows_retry(&self) -> bool {
        self.record.kind() != Kind::Officers && !self.record.is_for_two()
    }

    /// The game just before the move on show, if that move is the player's to try again.
    pub fn before_move(&self) -> Option<Game> {
        let note = self
            .note()
            .filter(|note| note.seat == Record::OWNER && self.allows_retry())?;
        Some(match (&self.record.game, &note.facts) {
            (Game::Primes(log), Facts::Primes(facts)) => {
                let round = log.rounds.get(facts.round)?;
                Game::Primes(Log::single(
                    round.rules,
                    round.first,
                    round.tiles[..facts.place].into(),
                ))
            }
            (game, _) => game.truncated(self.analysis.stops[self.cursor - 1] - 1),
        })
    }

    /// The level that played against the move on show.
    fn level(&self) -> Level {
        let tile = self.note().and_then(|note| note.facts.of_tile());
        match tile.map(|facts| self.record.opponent_in(facts.round)) {
            Some(Occupant::Computer(level)) => level,
            _ => self.record.level,
        }
    }

    /// A tile is shown once it is played, and a shot while it is still aimed.
    fn position(&self) -> Record {
        let aiming = usize::from(matches!(self.record.game, Game::Sea(_)));
        let stops = &self.analysis.stops;
        // The record may end with the next officer in the seat, or in the middle of a round.
        let runs_on = self.record.kind() == Kind::Officers
            || self
                .record
                .tiles()
                .is_some_and(|log| log.resigned.is_some());
        let moves = match (self.cursor.checked_sub(1), stops.last()) {
            (Some(index), _) => stops[index] - aiming,
            (None, Some(&last)) if runs_on => last,
            (None, _) => usize::MAX,
        };
        Record {
            game: self.record.game.truncated(moves),
            ..self.record.shared()
        }
    }
}

pub fn plugin(app: &mut App) {
    let close = |mut commands: Commands| commands.remove_resource::<Review>();
    let is_unmarked = |review: Res<Review>| !review.analysis.is_done();
    app.add_systems(OnEnter(Activity::Live), close).add_systems(
        Update,
        mark.before(Serve)
            .run_if(in_state(Activity::Review).and_then(is_unmarked)),
    );
}

/// Marks a little more. At the end it goes to the turning point, unless the player has gone on.
fn mark(mut review: ResMut<Review>, mut requests: MessageWriter<Request>) {
    review.analysis.advance(SLICE);
    review.find_turning_point();
    if let Some(cursor) = review.turning_cursor().filter(|_| review.cursor == 0) {
        requests.write(Request::Seek(cursor));
    }
}

pub fn of_table(world: &mut World) -> Result<(), Refusal> {
    let record = world.resource::<Match>().record.clone();
    let review = Review::new(record.as_filed(), Some(record), world.resource())?;
    open(world, review);
    Ok(())
}

pub fn of_past_game(world: &mut World, id: &str) {
    let past = world.resource_mut::<Storage>().past_game(id);
    let review = past
        .ok_or(NoReview::MovesDropped)
        .and_then(|record| Review::new(record, None, world.resource()));
    match review {
        Ok(review) => open(world, review),
        Err(cause) => game::tell(world, Notice::NoReview(cause)),
    }
}

pub fn open(world: &mut World, review: Review) {
    world.insert_resource(review);
    show(world);
}

/// Puts the position at the cursor on the table.
fn show(world: &mut World) {
    game::switch_to(world, Activity::Review);
    let position = world.resource::<Review>().position();
    game::put_on_table(world, position);
}

pub fn serve(world: &mut World, request: Request) -> Result<(), Refusal> {
    match request {
        Request::Seek(cursor) => seek(world, cursor),
        Request::Retry => begin_retry(world)?,
        Request::Close => close(world),
        _ => {}
    }
    Ok(())
}

fn seek(world: &mut World, cursor: usize) {
    let mut review = world.resource_mut::<Review>();
    review.cursor = cursor.min(review.length());
    show(world);
}

fn close(world: &mut World) {
    let table = world.resource_mut::<Review>().table.take();
    game::clear_table(world);
    match table {
        Some(record) => start::take_up(world, record),
        None => entries::show(world, Screen::Records),
    }
}

fn begin_retry(world: &mut World) -> Result<(), Refusal> {
    let review = world.resource::<Review>();
    if review.record.is_for_two() {
        return Err(Refusal::NoRetryForTwo);
    }
    if !review.allows_retry() {
        return Err(Refusal::NoRetryInCampaign);
    }
    let record = Record {
        game: review.before_move().ok_or(Refusal::NotOwnMove)?,
        level: review.level(),
        hints: 0,
        undos: 0,
        ..review.record.clone()
    };
    game::switch_to(world, Activity::Retry);
    start::play_copy(world, record);
    Ok(())
}

/// Goes back to the review. A retry stays saved only if a move has been made in it.
pub fn end_retry(world: &mut World) {
    let start = world.resource::<Review>().before_move();
    let Match { record, finished } = world.resource::<Match>();
    if !finished && start.as_ref() == Some(&record.game) {
        let untouched = record.clone();
        world.resource_mut::<Storage>().discard(&untouched);
    }
    show(world);
}
