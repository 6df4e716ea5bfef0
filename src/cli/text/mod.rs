//! `wardroom text`: the same game and states as the window, a line at a time.

mod alternate;
mod chart;
mod columns;
mod console;
mod games;
mod help;
mod lesson;
mod menu;
mod news;
mod officers;
mod primes;
mod puzzles;
mod records;
mod review;
mod saves;
mod sea;
mod sequel;
mod setup;
mod two;

use std::io;

use bevy::prelude::*;
use console::{Console, Stop};
use news::News;
pub use primes::tabulate;
pub use records::{commendations, standings, statistics};
pub use sea::verdict;

use crate::play::{Activity, Launch, Question, Request, Saves, Screen, Storage, is_busy};
use crate::present;
use crate::present::daily::Ticket;
use crate::present::menu::{Menu, Registration};
use crate::present::puzzles::PuzzleList;
use crate::present::question::QuestionText;
use crate::present::setup::Circumstances;
use crate::store::Try;
use crate::words::say;

pub fn play(launch: Launch) -> io::Result<()> {
    let mut app = launch.headless();
    let mut console = Console::new();
    let mut news = News::default();
    let mut last_screen = None;
    loop {
        catch_up(&mut app, &mut news);
        let world = app.world_mut();
        let screen = **world.resource::<State<Screen>>();
        let arrived = last_screen.replace(screen) != Some(screen);
        console.set_private(two::is_placing_in_secret(world))?;
        let wanted = news
            .tell(world, &mut console)
            .and_then(|fresh| step(world, &mut console, fresh, arrived));
        let request = match wanted {
            Ok(request) => request,
            Err(Stop::Menu) => Request::Leave,
            Err(Stop::Quit) => {
                // A mark that has just been met is still to be noted.
                app.update();
                console.set_private(false)?;
                return console.write(&format!("{}\n", say!("terminal-farewell")));
            }
            Err(Stop::Failed(error)) => return Err(error),
        };
        news.follow(&request);
        world.write_message(request);
        app.update();
    }
}

/// Runs the game until its work in the background is done.
fn catch_up(app: &mut App, news: &mut News) {
    news.gather(app.world_mut());
    while is_busy(app.world()) {
        app.update();
        news.gather(app.world_mut());
    }
}

/// Finds out what the player wants next. `fresh` is whether there is anything new to show, and
/// `arrived` whether the screen has changed.
fn step(
    world: &mut World,
    console: &mut Console,
    fresh: bool,
    arrived: bool,
) -> Result<Request, Stop> {
    if let Some(question) = world.get_resource::<Question>() {
        let question = QuestionText::of(question, world.resource(), world.resource());
        return ask(question, console);
    }
    match **world.resource::<State<Activity>>() {
        Activity::Review => review::step(world, console, fresh),
        Activity::Lesson => lesson::step(world, console, fresh),
        Activity::Live | Activity::Retry => step_on_screen(world, console, fresh, arrived),
    }
}

fn ask(question: QuestionText, console: &mut Console) -> Result<Request, Stop> {
    console.paragraph(&question.text)?;
    let agrees = console.confirm(&question.heading, false)?;
    let answer = if agrees { question.yes } else { question.no };
    Ok(answer.request)
}

fn step_on_screen(
    world: &mut World,
    console: &mut Console,
    fresh: bool,
    arrived: bool,
) -> Result<Request, Stop> {
    match **world.resource::<State<Screen>>() {
        Screen::Menu => {
            let menu = Menu::of(world.resource(), world.resource());
            menu::choose(menu, daily_tickets(world), console)
        }
        Screen::Register => {
            let registration = Registration::of(world.resource(), world.resource());
            menu::register(&registration, console, fresh)
        }
        Screen::Setup => setup::fill_in(&circumstances(world), console),
        Screen::Saves => saves::choose(&present::saves::list(world.resource()), console),
        Screen::Help => help::explain_all(console),
        Screen::Puzzles => {
            let list = PuzzleList::of(world.resource(), world.resource());
            puzzles::choose(&list, console, fresh)
        }
        Screen::Records => records::browse(
            world.resource(),
            world.resource(),
            world.resource(),
            console,
        ),
        Screen::Habits => records::habits(world.resource(), console),
        Screen::Invite => two::invite(world.resource(), world.resource(), console, arrived),
        Screen::Curtain => two::curtain(world.resource(), console),
        Screen::Placement => sea::place(world.resource(), console, arrived),
        Screen::Officers => officers::step(world, console, fresh),
        Screen::Farewell => Err(Stop::Quit),
        _ => games::at_table(world.resource()).step(world, console, fresh),
    }
}

/// The daily challenge's, and the daily deal's.
fn daily_tickets(world: &mut World) -> [Ticket; 2] {
    let today = world.resource::<Saves>().today;
    let ledger = world.resource_mut::<Storage>().ledger();
    let is_todays = |each: &&Try| each.day == today;
    [
        Ticket::new(today, ledger.daily.iter().find(is_todays)),
        Ticket::of_deal(today, ledger.daily_deal.iter().find(is_todays)),
    ]
}

fn circumstances(world: &World) -> Circumstances<'_> {
    Circumstances {
        player: world.resource(),
        saves: world.resource(),
        seed: world.resource(),
        standings: world.resource(),
        open_rank: world.resource(),
    }
}
