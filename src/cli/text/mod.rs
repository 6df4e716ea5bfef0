//! `wardroom text`: the same game and states as the window, a line at a time.

mod alternate;
mod chart;
pub mod columns;
mod console;
mod games;
mod help;
mod keyboard;
mod lesson;
mod menu;
mod news;
mod officers;
mod online;
mod primes;
mod puzzles;
mod records;
mod review;
mod saves;
mod sea;
mod sequel;
mod setup;
mod two;

use bevy::prelude::*;
use console::{Again, Console, Stop};
use menu::Chosen;
use news::News;
use online::Visit;
pub use primes::tabulate;
pub use records::{commendations, standings, statistics};
pub use sea::verdict;

use super::{Failure, joining};
use crate::play::{
    Activity, Launch, Online, Question, Request, Saves, Screen, Storage, Wake, is_busy,
};
use crate::present;
use crate::present::daily::Ticket;
use crate::present::menu::{Menu, Registration};
use crate::present::puzzles::PuzzleList;
use crate::present::question::QuestionText;
use crate::present::setup::Circumstances;
use crate::protocol::RoomLink;
use crate::server::hosting;
use crate::store::Try;
use crate::words::say;

/// What is new since the player was last asked anything.
#[derive(Clone, Copy, Default)]
struct Novelty {
    /// There is something new to show.
    fresh: bool,
    /// The screen has changed.
    arrived: bool,
}

/// With a `room`, it begins by joining that.
pub fn play(launch: Launch, room: Option<RoomLink>) -> Result<(), Failure> {
    let mut console = Console::new()?;
    let mut visit = Visit::new(room.is_some());
    let mut app = launch.headless();
    app.insert_resource(Wake(console.keyboard.alarm()));
    hosting::plugin(&mut app);
    if let Some(link) = room {
        app.world_mut().write_message(joining(link));
    }
    converse(&mut app, &mut console, &mut visit)?;
    // A mark that has just been met is still to be noted.
    app.update();
    console.set_private(false)?;
    online::take_leave(app.world(), &mut console)?;
    Ok(console.write(&format!("{}\n", say!("terminal-farewell")))?)
}

/// Goes on until the player quits.
fn converse(app: &mut App, console: &mut Console, visit: &mut Visit) -> Result<(), Failure> {
    let mut news = News::default();
    let mut last_screen = None;
    loop {
        catch_up(app, &mut news);
        online::finish_parting(app, console)?;
        let world = app.world_mut();
        let screen = **world.resource::<State<Screen>>();
        let arrived = last_screen.replace(screen) != Some(screen);
        if screen == Screen::Menu {
            *visit = Visit::default();
        }
        console.set_private(two::is_placing_in_secret(world))?;
        console.set_online(world.contains_resource::<Online>());
        let wanted = visit.set_scene(world, console).and_then(|()| {
            let fresh = news.tell(world, console)?;
            let novelty = Novelty { fresh, arrived };
            step(world, console, novelty, visit, news.awaits_echo)
        });
        let request = match wanted {
            Ok(request) => Some(request),
            Err(Stop::Menu) => {
                online::take_leave(world, console)?;
                Some(Request::Leave)
            }
            Err(Stop::Woken) => None,
            Err(Stop::Resign) => unless_refused(online::resign(world), console)?,
            Err(Stop::Signal(name)) => {
                unless_refused(online::signal(&name, world.resource()), console)?
            }
            Err(Stop::Quit) => return Ok(()),
            Err(Stop::Failed(failure)) => return Err(failure),
        };
        news.follow(request.as_ref());
        world.write_message_batch(request);
        app.update();
    }
}

fn unless_refused(
    command: Result<Request, Again>,
    console: &mut Console,
) -> Result<Option<Request>, Failure> {
    if let Err(Again(advice)) = &command {
        console.write(&format!("{advice}\n"))?;
    }
    Ok(command.ok())
}

/// Runs the game until its work in the background is done.
fn catch_up(app: &mut App, news: &mut News) {
    news.gather(app.world_mut());
    while is_busy(app.world()) || !app.world().resource::<Messages<Request>>().is_empty() {
        app.update();
        news.gather(app.world_mut());
    }
}

/// Finds out what the player wants next.
fn step(
    world: &mut World,
    console: &mut Console,
    novelty: Novelty,
    visit: &mut Visit,
    awaits_echo: bool,
) -> Result<Request, Stop> {
    if let Some(question) = world.get_resource::<Question>() {
        let question = QuestionText::of(question, world.resource(), world.resource());
        return console.undisturbed(|console| ask(question, console));
    }
    match world.contains_resource::<Online>() {
        true => visit.step(world, console, novelty, awaits_echo),
        false => step_in_activity(world, console, novelty),
    }
}

fn step_in_activity(
    world: &mut World,
    console: &mut Console,
    Novelty { fresh, arrived }: Novelty,
) -> Result<Request, Stop> {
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
            match menu::choose(menu, daily_tickets(world), console)? {
                Chosen::Request(request) => Ok(request),
                Chosen::OpenRoom => online::open(world, console),
                Chosen::JoinRoom => online::join(world, console),
            }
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
        Screen::Placement => sea::place(world.resource(), console, fresh, arrived),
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
