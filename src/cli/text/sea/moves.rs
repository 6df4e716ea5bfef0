//! Asks for a move. A power that is typed without its target is asked about in steps.

use super::charts;
use crate::cli::text::console::{Again, Console, Stop};
use crate::cli::text::help;
use crate::play::sea::{Sea, act};
use crate::play::{Match, Request};
use crate::present::help::topics;
use crate::present::sea::progress;
use crate::present::setup::Title;
use crate::rules::Seat;
use crate::rules::sea::{Action, Line, Power, Rules, Square};
use crate::words::say;

/// A line typed on the player's turn.
enum Command {
    Act(Action),
    AimMissile,
    AimDrone,
    Hint,
    Undo,
    Back,
    Help,
}

impl Command {
    fn read(answer: &str, rules: Rules) -> Result<Self, Again> {
        Ok(match answer {
            "h" | "hint" => Self::Hint,
            "u" | "undo" => Self::Undo,
            "back" => Self::Back,
            "?" | "help" => Self::Help,
            "missile" if rules.has_powers() => Self::AimMissile,
            "drone" if rules.has_powers() => Self::AimDrone,
            whole_move => Self::Act(Action::parse(whole_move, rules)?),
        })
    }
}

/// An answer to which way the drone flies.
enum Course {
    Row,
    Column,
    /// The number of the line came with it.
    Complete(Action),
}

impl Course {
    fn read(answer: &str, rules: Rules) -> Result<Self, Again> {
        Ok(match answer {
            "r" | "row" => Self::Row,
            "c" | "column" => Self::Column,
            line => Self::Complete(complete("drone", line, rules)?),
        })
    }
}

/// The move that is typed as `start` and then `rest`.
fn complete(start: &str, rest: &str, rules: Rules) -> Result<Action, Again> {
    Ok(Action::parse(&format!("{start} {rest}"), rules)?)
}

pub fn ask(game: &Match, sea: &Sea, viewer: Seat, console: &mut Console) -> Result<Request, Stop> {
    let mut turn = Turn {
        sea,
        viewer,
        console,
    };
    let action = loop {
        match turn.ask_for_command()? {
            Command::Act(action) => break action,
            Command::AimMissile => break turn.aim_missile()?,
            Command::AimDrone => break turn.aim_drone()?,
            Command::Hint => return Ok(Request::Hint),
            Command::Undo => return Ok(Request::Undo),
            Command::Back => return Ok(Request::Close),
            Command::Help => help::explain(&topics(Title::of(&game.record.game)), turn.console)?,
        }
    };
    Ok(act(viewer, action))
}

/// The questions of one turn.
struct Turn<'a> {
    sea: &'a Sea,
    viewer: Seat,
    console: &'a mut Console,
}

impl Turn<'_> {
    fn ask_for_command(&mut self) -> Result<Command, Stop> {
        let progress = progress(self.sea, self.viewer);
        let prompt = if self.sea.rules.has_powers() {
            say!("terminal-sea-move-or-power", progress)
        } else {
            say!("terminal-sea-move", progress)
        };
        self.ask(&prompt, Command::read)
    }

    fn aim_missile(&mut self) -> Result<Action, Stop> {
        if self.is_used_up(Power::Missile) {
            return Ok(Action::Missile(Square::CORNER));
        }
        let prompt = say!("terminal-sea-missile-target");
        self.ask(&prompt, |target, rules| complete("missile", target, rules))
    }

    fn aim_drone(&mut self) -> Result<Action, Stop> {
        if self.is_used_up(Power::Drone) {
            return Ok(Action::Drone(Line::Row(0)));
        }
        let start = match self.ask(&say!("terminal-sea-drone-course"), Course::read)? {
            Course::Row => "drone r",
            Course::Column => "drone c",
            Course::Complete(action) => return Ok(action),
        };
        let prompt = say!("terminal-sea-drone-line", last = self.sea.rules.side - 1);
        self.ask(&prompt, |number, rules| complete(start, number, rules))
    }

    /// Such a power is not worth aiming. Any target will do, for the referee to refuse.
    fn is_used_up(&self, power: Power) -> bool {
        self.sea.uses_left(self.viewer, power) == 0
    }

    /// As [`Console::ask`], and `print` shows the boards before it asks again.
    fn ask<T>(
        &mut self,
        prompt: &str,
        read: impl Fn(&str, Rules) -> Result<T, Again>,
    ) -> Result<T, Stop> {
        let rules = self.sea.rules;
        loop {
            let reply = self.console.ask(prompt, |answer| match answer {
                "p" | "print" => Ok(Reply::Print),
                _ => read(answer, rules).map(Reply::Answer),
            })?;
            match reply {
                Reply::Answer(value) => return Ok(value),
                Reply::Print => self.console.say(charts(self.sea, self.viewer, None))?,
            }
        }
    }
}

enum Reply<T> {
    Answer(T),
    Print,
}
