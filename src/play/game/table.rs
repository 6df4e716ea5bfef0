//! The match at the table: a game is its set-up plus its moves.

use bevy::prelude::*;

use super::announcement::Restoring;
use super::{Activity, Announcement, Notice, Referee, Reset, Screen, Settle, tell};
use crate::rules::{Illegal, IllegalRecord, Move, Name, NoUndo, Occupant, Record, Seat};

/// The game at the table. The record holds exactly the moves that the referee has accepted.
#[derive(Resource)]
pub struct Match {
    pub record: Record,
    pub finished: bool,
}

impl Match {
    /// Whether it is a shared game, a review or a lesson, none of which is stored.
    pub fn is_on_show(&self) -> bool {
        self.record.id.is_none()
    }

    /// Who played it, if it is a shared game with a name.
    pub fn sharer(&self) -> Option<&Name> {
        self.record.name.as_ref().filter(|_| self.is_on_show())
    }

    /// Whether its result would count in the player's rankings and streaks.
    pub fn counts(&self) -> bool {
        !self.is_on_show() && !self.record.is_practice() && !self.record.is_for_two()
    }

    /// Whether it began at the set-up, so that a rematch is another game just like it.
    pub fn is_plain(&self) -> bool {
        !self.is_on_show() && !self.record.copied && self.record.daily.is_none()
    }

    fn mover(&self) -> Option<Occupant> {
        Some(self.record.occupants()[self.record.game.turn()?])
    }

    fn last_mover(&self) -> Option<Seat> {
        let game = &self.record.game;
        game.truncated(game.length().checked_sub(1)?).turn()
    }

    pub fn awaits_person(&self) -> bool {
        self.mover() == Some(Occupant::Person)
    }

    pub fn awaits_computer(&self) -> bool {
        self.mover().is_some_and(Occupant::is_computer)
    }

    /// The record without the last move of `viewer`, or between two people, of either.
    pub fn undone(&self, viewer: Seat) -> Result<Record, NoUndo> {
        let seat = match self.record.is_for_two() {
            true => self.last_mover().unwrap_or(viewer),
            false => viewer,
        };
        let game = self.record.game.undone(seat)?;
        if self.finished {
            return Err(NoUndo::GameOver);
        }
        Ok(Record {
            game,
            undos: self.record.undos.saturating_add(1),
            ..self.record.clone()
        })
    }
}

/// The move before the [`Referee`].
#[derive(Resource)]
pub struct Proposal {
    pub step: Move,
    /// Starts as a refusal, so that a move which no system claims changes nothing.
    pub ruling: Result<(), Illegal>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Restoring>();
    for screen in [
        Screen::Menu,
        Screen::Register,
        Screen::Invite,
        Screen::Room,
        Screen::Curtain,
        Screen::Placement,
        Screen::Records,
        Screen::Puzzles,
    ] {
        app.add_systems(OnEnter(screen), |mut commands: Commands| {
            commands.remove_resource::<Match>()
        });
    }
}

/// Makes a move, or says which rule forbids it.
pub fn referee(world: &mut World, step: Move) -> Result<(), Illegal> {
    world.insert_resource(Proposal {
        step,
        ruling: Err(Illegal::OtherGame),
    });
    world.run_schedule(Referee);
    world.resource::<Proposal>().ruling.clone()?;
    world.resource_mut::<Match>().record.game.push(step);
    Ok(())
}

/// Makes `record` the match, by running its moves through the referee.
pub fn restore(world: &mut World, mut record: Record) -> Result<(), IllegalRecord> {
    record.game.check_setup()?;
    let moves = record.game.take_moves();
    world.insert_resource(Match {
        record,
        finished: false,
    });

    world.insert_resource(Restoring(true));
    world.run_schedule(Reset);
    let outcome = moves.into_iter().try_for_each(|(number, step)| {
        referee(world, step).map_err(|rule| IllegalRecord::Move(number, rule))
    });
    world.insert_resource(Restoring(false));

    world.run_schedule(Settle);
    world.write_message(Announcement::PositionChanged);
    outcome
}

/// As [`restore`], as far as the record is legal.
pub fn put_on_table(world: &mut World, record: Record) {
    let Err(cause) = restore(world, record) else {
        return;
    };
    let notice = match world.resource::<State<Activity>>().get() {
        Activity::Review => Notice::ReviewStopsEarly(cause),
        _ => Notice::ResumesEarly(cause),
    };
    tell(world, notice);
}
