//! Runs the game in a web page.

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use wasm_bindgen::prelude::*;

use super::{back, page};
use crate::gui::art::SERIF;
use crate::gui::effects::Narration;
use crate::gui::effects::sound::{self, Speaker};
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::rest::{FrameClock, request_frame};
use crate::gui::frame::{Notices, Overlay, Sheet, Step};
use crate::play::primes::{Phase, Rounds, wording};
use crate::play::sea::{self, Sea};
use crate::play::{Bookmark, Launch, Match, Question, Request, Review, Screen, here, tell};
use crate::rules::text::{read_text, write_document};
use crate::store::{LocalStorage, Store};

pub fn play() {
    let window = Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // Leaves the browser its shortcuts. The page holds back only the keys that the game uses.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(crate::gui::engine(window));
    let seed = page::chosen_seed().map(|seed| seed.parse()).transpose();
    Launch {
        store: Some(Store::new(LocalStorage)),
        seed: seed.clone().unwrap_or_default(),
        record: None,
    }
    .install(&mut app);
    if let Err(rule) = seed {
        tell(
            app.world_mut(),
            format!("The seed in the address is ignored. {rule}"),
        );
    }
    if let Some(place) = page::last_place().and_then(|text| read_text(&text).ok()) {
        app.world_mut().write_message(Request::Resume(place));
    }
    app.add_plugins(crate::gui::plugin)
        .add_systems(Startup, greet_page)
        .insert_resource(Speaker(Box::new(|take| {
            page::play_sound(&take.samples(), sound::RATE)
        })))
        .add_systems(
            Update,
            (follow_back_button, follow_preferences).in_set(Step::Input),
        )
        .add_systems(
            Last,
            (narrate, keep_place, report_to_page).after(request_frame),
        )
        .run();
}

fn greet_page(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (**event_loop).clone();
    // It fails only once the game has ended, when there is nothing to wake.
    let wake = Closure::<dyn Fn()>::new(move || {
        event_loop
            .send_event(WinitUserEvent::WakeUp)
            .unwrap_or_default()
    });
    page::greet(SERIF, wake.into_js_value());
}

fn follow_preferences(mut preferences: ResMut<Preferences>) {
    preferences
        .reborrow()
        .map_unchanged(|preferences| &mut preferences.system_is_still)
        .set_if_neq(page::prefers_stillness());
}

/// Each step has the frames that it needs to show before the next is taken, or the depth is told.
fn follow_back_button(world: &mut World, mut frames_to_wait: Local<u32>) {
    if *frames_to_wait > 0 {
        *frames_to_wait -= 1;
    } else if page::take_back() {
        back::go_back(world);
        *frames_to_wait = 1;
    } else {
        return page::set_depth(back::depth(world));
    }
    world.resource_mut::<FrameClock>().tick();
}

fn narrate(narration: Res<Narration>) {
    page::say(&narration.text);
}

/// Tells the page where to come back to after a reload, and which shared game belongs in its address.
fn keep_place(world: &World, mut kept: Local<Option<Bookmark>>) {
    let place = here(world);
    if kept.as_ref() != Some(&place) {
        page::keep_place(
            &write_document(&place),
            &place
                .shared_game()
                .map(|game| game.to_link())
                .unwrap_or_default(),
        );
        *kept = Some(place);
    }
}

/// Tells the page what is on show, so that it can lift its cover and label the canvas.
fn report_to_page(world: &World) {
    let (name, label) = dialog_on_show(world).unwrap_or_else(|| screen_on_show(world));
    page::report(&name, &label, world.resource::<FrameClock>().is_resting());
}

fn dialog_on_show(world: &World) -> Option<(String, String)> {
    let notice = world
        .resource::<Notices>()
        .front()
        .map(|notice| ("Notice".into(), notice.clone()));
    let question = world
        .get_resource::<Question>()
        .map(|question| ("Question".into(), question.heading.clone()));
    let sheet = Some(**world.resource::<State<Sheet>>()).filter(|sheet| *sheet != Sheet::None);
    let overlay = world
        .get_resource::<State<Overlay>>()
        .map(State::get)
        .filter(|overlay| **overlay != Overlay::None);
    notice
        .or(question)
        .or(sheet.map(|sheet| (format!("{sheet:?}"), "Wardroom".into())))
        .or(overlay.map(|overlay| (format!("{overlay:?}"), "Paused".into())))
}

fn screen_on_show(world: &World) -> (String, String) {
    let (rounds, sea) = (world.resource::<Rounds>(), world.resource::<Sea>());
    let phase = world
        .get_resource::<State<Phase>>()
        .map(|phase| format!("{:?}", phase.get()));
    match (
        world.get_resource::<Review>(),
        phase,
        world.get_resource::<Match>(),
    ) {
        (Some(review), ..) => ("Review".into(), review.words().0),
        (_, Some(phase), Some(game)) if game.finished => (
            phase,
            wording::game_headline(rounds.won(), &game.record.names()),
        ),
        (_, Some(phase), _) => (
            phase,
            wording::round_of(rounds.starters.len(), rounds.setup),
        ),
        (.., Some(game)) if game.finished => (
            "GameOver".into(),
            sea::wording::headline(sea, &game.record.names()),
        ),
        (.., Some(_)) => ("Sea".into(), sea::wording::progress(sea)),
        _ => (
            format!("{:?}", world.resource::<State<Screen>>().get()),
            "Wardroom".into(),
        ),
    }
}
