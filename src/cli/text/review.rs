//! A review in the terminal.

use std::io;

use bevy::prelude::*;

use super::columns;
use super::console::{Again, Console, Stop};
use super::games;
use crate::ai::coach::Note;
use crate::play::{Request, Review};
use crate::present::review::{Control, WHOLE_GAME, can_share, move_title, paragraph};
use crate::words::say;

/// What can be typed in a review.
enum Typed {
    Next,
    Back,
    Mistake,
    Turn,
    Move(usize),
    List,
    Try,
    Share,
    Done,
}

impl Typed {
    fn read(answer: &str, moves: usize, advice: &str) -> Result<Self, Again> {
        match answer {
            "" => Ok(Self::Next),
            "b" | "back" => Ok(Self::Back),
            "mistake" => Ok(Self::Mistake),
            "turn" => Ok(Self::Turn),
            "l" | "list" => Ok(Self::List),
            "t" | "try" => Ok(Self::Try),
            "s" | "share" => Ok(Self::Share),
            "d" | "done" => Ok(Self::Done),
            number => match number.parse() {
                Ok(number) if number <= moves => Ok(Self::Move(number)),
                _ => Err(Again(advice.into())),
            },
        }
    }
}

pub fn step(world: &mut World, console: &mut Console, fresh: bool) -> Result<Request, Stop> {
    if fresh {
        console.say(position(world)?)?;
        console.paragraph(&paragraph(world.resource()))?;
    }
    let review = world.resource::<Review>();
    let (prompt, advice) = match review.record.is_for_two() {
        true => (
            say!("terminal-review-prompt-for-two"),
            say!("terminal-review-commands-for-two"),
        ),
        false => (
            say!("terminal-review-prompt"),
            say!("terminal-review-commands"),
        ),
    };
    loop {
        let typed = console.ask(&prompt, |answer| {
            Typed::read(answer, review.length(), &advice)
        })?;
        if let Some(request) = obey(typed, review, console)? {
            return Ok(request);
        }
    }
}

/// The table at the move on show, or for the whole game a list of its moves.
fn position(world: &mut World) -> io::Result<String> {
    let review = world.resource::<Review>();
    if review.cursor == WHOLE_GAME {
        return Ok(format!("\n{}", list_moves(review)));
    }
    let owner = review.other_player.clone();
    games::at_table(world.resource()).position(world, owner.as_deref())
}

fn list_moves(review: &Review) -> String {
    let numbered = review.analysis.notes.iter().zip(1..);
    let rows: Vec<String> = numbered
        .map(|(note, number)| move_row(review, note, number))
        .collect();
    rows.join("\n")
}

fn move_row(review: &Review, note: &Note, number: usize) -> String {
    let title = move_title(review, note);
    let grade = note
        .grade
        .map(|grade| grade.to_string())
        .unwrap_or_default();
    let (title, grade) = (columns::left(&title, 23), columns::left(&grade, 9));
    let mut row = format!("{number:>3}. {title} {grade} ");
    if review.turning_cursor() == Some(number) {
        row += &Control::TurningPoint.label();
    }
    row.trim_end().into()
}

/// Returns nothing for a command that is answered on the spot.
fn obey(typed: Typed, review: &Review, console: &mut Console) -> Result<Option<Request>, Stop> {
    let start = Request::Seek(WHOLE_GAME);
    Ok(match typed {
        Typed::Next => Control::Next.request(review).or(Some(Request::Close)),
        Typed::Back => Control::Previous.request(review).or(Some(start)),
        Typed::Mistake => next_mistake(review, console)?,
        Typed::Turn => Control::TurningPoint.request(review),
        Typed::Move(number) => Some(Request::Seek(number)),
        Typed::List => Control::WholeGame.request(review),
        Typed::Try => Some(try_again(review, console)?),
        Typed::Share => {
            console.say(shared(review))?;
            None
        }
        Typed::Done => Control::Close.request(review),
    })
}

fn next_mistake(review: &Review, console: &mut Console) -> Result<Option<Request>, Stop> {
    let request = Control::NextMistake.request(review);
    if request.is_none() {
        console.say(say!("terminal-review-no-mistake"))?;
    }
    Ok(request)
}

/// It asks even where there is nothing to try, so that the game says why not.
fn try_again(review: &Review, console: &mut Console) -> Result<Request, Stop> {
    if Control::TryAgain.is_offered(review) {
        console.say(say!("terminal-review-retry"))?;
    }
    Ok(Request::Retry)
}

/// The record, or why it cannot be had.
fn shared(review: &Review) -> String {
    if can_share(review) {
        review.record.shared().to_json().trim_end().into()
    } else {
        say!("terminal-review-unfinished")
    }
}
