//! Asks for a move. A salvo, or a power that is typed without its target, is asked about in steps.

use super::boards::Charts;
use super::salvo::{Aim, Change};
use crate::cli::text::console::{Again, Console, Stop};
use crate::cli::text::{help, two};
use crate::play::Request;
use crate::play::sea::act;
use crate::present::help::topics;
use crate::present::sea::progress;
use crate::present::setup::Title;
use crate::rules::Record;
use crate::rules::sea::{self, Action, Line, Power, Rules, Square};
use crate::words::say;

/// A line typed on the player's turn.
enum Command {
    Act(Action),
    AimSalvo(Vec<Square>),
    AimMissile,
    AimDrone,
    Send(Request),
    Help,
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

/// The questions of one turn, which is the viewer's.
pub struct Turn<'a> {
    pub record: &'a Record,
    pub charts: &'a Charts<'a>,
    pub aim: &'a mut Aim,
}

impl Turn<'_> {
    pub fn play(self, console: &mut Console) -> Result<Request, Stop> {
        let action = loop {
            match self.ask(&self.prompt(), console, |answer| self.read(answer))? {
                Command::Act(action) => break action,
                Command::AimSalvo(squares) => self.aim.squares = squares,
                Command::AimMissile => break self.aim_missile(console)?,
                Command::AimDrone => break self.aim_drone(console)?,
                Command::Send(request) => return Ok(request),
                Command::Help => help::explain(&topics(Title::of(&self.record.game)), console)?,
            }
        };
        self.aim.squares.clear();
        Ok(act(self.charts.viewer(), action))
    }

    fn rules(&self) -> Rules {
        self.charts.sea.rules
    }

    fn prompt(&self) -> String {
        let Charts { sea, audience, .. } = self.charts;
        let (progress, name) = (
            progress(sea, audience.viewer),
            audience.name(audience.viewer),
        );
        let count = sea.salvo_size(audience.viewer);
        if let Some(prompt) = self.aim.prompt(count) {
            return prompt;
        }
        match (
            sea.rules.turn == sea::Turn::Salvo,
            audience.is_on_one_screen(),
        ) {
            (true, true) => say!("terminal-sea-named-salvo", progress, name, count),
            (true, _) if audience.is_online() => say!("terminal-online-salvo", progress, count),
            (true, false) => say!("terminal-sea-salvo", progress, count),
            _ if audience.is_online() => say!("terminal-online-move", progress),
            (false, true) => say!("terminal-sea-named-move", progress, name),
            _ if sea.rules.has_powers() => say!("terminal-sea-move-or-power", progress),
            _ => say!("terminal-sea-move", progress),
        }
    }

    fn read(&self, answer: &str) -> Result<Command, Again> {
        let (rules, viewer) = (self.rules(), self.charts.viewer());
        if let Some(request) = two::resignation(answer, self.record, Some(viewer))? {
            return Ok(Command::Send(request));
        }
        Ok(match answer {
            "h" | "hint" => Command::Send(Request::Hint),
            "back" => Command::Send(Request::Close),
            "?" | "help" => Command::Help,
            _ if rules.turn == sea::Turn::Salvo => {
                match self.aim.read(answer, self.charts.sea, viewer)? {
                    Change::Fire(action) => Command::Act(action),
                    Change::Aim(squares) => Command::AimSalvo(squares),
                }
            }
            "u" | "undo" => Command::Send(Request::Undo),
            "missile" if rules.has_powers() => Command::AimMissile,
            "drone" if rules.has_powers() => Command::AimDrone,
            whole_move => Command::Act(Action::parse(whole_move, rules)?),
        })
    }

    fn aim_missile(&self, console: &mut Console) -> Result<Action, Stop> {
        if self.is_used_up(Power::Missile) {
            return Ok(Action::Missile(Square::CORNER));
        }
        let read = |target: &str| complete("missile", target, self.rules());
        self.ask(&say!("terminal-sea-missile-target"), console, read)
    }

    fn aim_drone(&self, console: &mut Console) -> Result<Action, Stop> {
        if self.is_used_up(Power::Drone) {
            return Ok(Action::Drone(Line::Row(0)));
        }
        let rules = self.rules();
        let prompt = say!("terminal-sea-drone-course");
        let start = match self.ask(&prompt, console, |answer| Course::read(answer, rules))? {
            Course::Row => "drone r",
            Course::Column => "drone c",
            Course::Complete(action) => return Ok(action),
        };
        let prompt = say!("terminal-sea-drone-line", last = rules.side - 1);
        self.ask(&prompt, console, |number| complete(start, number, rules))
    }

    /// Such a power is not worth aiming. Any target will do, for the referee to refuse.
    fn is_used_up(&self, power: Power) -> bool {
        self.charts.sea.uses_left(self.charts.viewer(), power) == 0
    }

    /// As [`Console::ask`], and `print` shows the boards before it asks again.
    fn ask<T>(
        &self,
        prompt: &str,
        console: &mut Console,
        read: impl Fn(&str) -> Result<T, Again>,
    ) -> Result<T, Stop> {
        loop {
            let reply = console.ask(prompt, |answer| match answer {
                "p" | "print" => Ok(Reply::Print),
                _ => read(answer).map(Reply::Answer),
            })?;
            match reply {
                Reply::Answer(value) => return Ok(value),
                Reply::Print => console.say(self.charts.draw(&self.aim.squares))?,
            }
        }
    }
}

enum Reply<T> {
    Answer(T),
    Print,
}
