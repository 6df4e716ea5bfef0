//! `wardroom text`: the same game and states as the window, a line at a time.

mod chart;
mod console;
mod lesson;
mod lobby;
mod primes;
mod records;
mod review;
mod sea;
mod setup;

use std::io;

use bevy::prelude::*;
pub use chart::standings;
use console::{Console, Stop};
pub use primes::summary;
pub use records::statistics;
pub use sea::verdict;

use crate::play::{
    Announcement, Launch, Lesson, Match, Question, Request, Review, Screen, is_busy,
};

pub fn play(launch: Launch) -> io::Result<()> {
    let (mut app, mut console) = (launch.headless(), Console::new());
    let (mut undoing, mut news, mut last_screen) = (false, take_news(&mut app), None);
    loop {
        while is_busy(app.world()) {
            app.update();
            news.extend(take_news(&mut app));
        }
        let screen = **app.world().resource::<State<Screen>>();
        let arrived = last_screen.replace(screen) != Some(screen);
        let fresh = tell_news(app.world(), &mut console, news, undoing);
        let request =
            match fresh.and_then(|fresh| step(app.world_mut(), &mut console, fresh, arrived)) {
                Ok(request) => request,
                Err(Stop::Menu) => Request::Leave,
                Err(Stop::Quit) => return console.write("Fair winds!\n"),
                Err(Stop::Failed(error)) => return Err(error),
            };
        undoing = matches!(request, Request::Undo)
            || (undoing && matches!(request, Request::Answer(true)));
        app.world_mut().write_message(request);
        app.update();
        news = take_news(&mut app);
    }
}

fn take_news(app: &mut App) -> Vec<Announcement> {
    app.world_mut()
        .resource_mut::<Messages<Announcement>>()
        .drain()
        .collect()
}

/// Shows what has happened, and says whether the position is fresh. After a refusal or a hint it is not,
/// and only the prompt is repeated.
fn tell_news(
    world: &World,
    console: &mut Console,
    news: Vec<Announcement>,
    undoing: bool,
) -> Result<bool, Stop> {
    let mut fresh = true;
    for announcement in news {
        match announcement {
            Announcement::Refused(cause) => {
                console.say(cause)?;
                fresh = false;
            }
            Announcement::Notice(text) => console.say(text)?,
            Announcement::PositionChanged if undoing => {
                console.say("Your last tile, and any reply, is taken back.")?
            }
            Announcement::PositionChanged => {}
            Announcement::Sea(event) => {
                fresh = !matches!(event, crate::play::sea::Event::Hint { .. });
                console.say(sea::describe(world.resource(), event))?;
            }
            Announcement::Primes(event) => {
                fresh = !matches!(event, crate::play::primes::Event::Hint { .. });
                console.say(crate::play::primes::wording::describe(
                    &event,
                    world.resource(),
                    &world.resource::<Match>().record.names(),
                ))?;
            }
        }
    }
    Ok(fresh)
}

/// Finds out what the player wants next.
fn step(
    world: &mut World,
    console: &mut Console,
    fresh: bool,
    arrived: bool,
) -> Result<Request, Stop> {
    if let Some(question) = world.get_resource::<Question>() {
        console.paragraph(&question.text)?;
        return console
            .confirm(&question.heading, false)
            .map(Request::Answer);
    }
    match **world.resource::<State<Screen>>() {
        _ if world.contains_resource::<Review>() => review::step(world, console, fresh),
        _ if world.contains_resource::<Lesson>() => lesson::step(world, console, fresh),
        Screen::Puzzles => {
            lesson::choose_puzzle(world.resource(), world.resource(), console, fresh)
        }
        Screen::Records => records::browse(
            world.resource(),
            world.resource(),
            world.resource(),
            console,
        ),
        Screen::Habits => records::habits(world.resource(), console),
        Screen::Menu => lobby::menu(world.resource(), console),
        Screen::Saves => lobby::saves(world.resource(), console),
        Screen::Register => lobby::register(world.resource(), console, fresh),
        Screen::Setup => setup::setup(world.resource(), world.resource(), console),
        Screen::Placement => sea::place(&mut world.resource_mut(), console, arrived),
        Screen::Sea => sea::step(world, console, fresh),
        Screen::Help => lobby::help(console).map(|()| Request::Leave),
        Screen::Primes => primes::step(world, console, fresh),
        Screen::Farewell => Err(Stop::Quit),
    }
}
