//! Runs the game in a web page.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use wasm_bindgen::prelude::*;

use super::report::{OnShow, on_show};
use super::{back, files, page, web_language, web_rooms};
use crate::gui::art::SERIF;
use crate::gui::effects::Narration;
use crate::gui::effects::sound::{self, Speaker};
use crate::gui::engine;
use crate::gui::frame::Step;
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::rest::{FrameClock, request_frame};
use crate::play::{Bookmark, Launch, Request, Wake, here};
use crate::rules::Seed;
use crate::rules::text::{read_text, write_document};
use crate::store::{LocalStorage, Store};
use crate::words::say;

pub fn play() {
    let mut notices = Vec::new();
    web_language::begin(&mut notices);
    let window = Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // Leaves the browser its shortcuts. The page holds back only the keys that the game uses.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins((engine::window(window), engine::graphics(engine::gpu())));
    Launch {
        store: Some(Store::new(LocalStorage)),
        seed: seed_in_address(&mut notices),
        record: None,
    }
    .install(&mut app);
    if let Some(place) = page::last_place().and_then(|text| read_text(&text).ok()) {
        app.world_mut().write_message(Request::Resume(place));
    }
    app.add_plugins((crate::gui::plugin, web_language::plugin, web_rooms::plugin));
    let mut preferences = app.world_mut().resource_mut::<Preferences>();
    preferences.named_language = web_language::named_in_address(&mut notices);
    for notice in notices {
        files::tell(app.world_mut(), notice);
    }
    app.add_systems(Startup, greet_page)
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

fn seed_in_address(notices: &mut Vec<String>) -> Option<Seed> {
    Seed::read(&page::chosen_seed()?)
        .map_err(|rule| notices.push(say!("web-seed-ignored", rule = rule.to_string())))
        .ok()
}

fn greet_page(event_loop: Res<EventLoopProxyWrapper>, mut commands: Commands) {
    let event_loop = (**event_loop).clone();
    // It fails only once the game has ended, when there is nothing to wake.
    let wake = move || _ = event_loop.send_event(WinitUserEvent::WakeUp);
    commands.insert_resource(Wake(Arc::new(wake.clone())));
    page::greet(SERIF, Closure::<dyn Fn()>::new(wake).into_js_value());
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

/// Tells the page where to come back to after a reload, and which shared game or room belongs in
/// its address.
fn keep_place(world: &World, mut kept: Local<Option<(Bookmark, Option<String>)>>) {
    let now = (here(world), web_rooms::invitation(world));
    if kept.as_ref() != Some(&now) {
        let (place, invitation) = &now;
        let game = place.shared_game().map(|game| game.to_link());
        let link = game.or_else(|| invitation.clone());
        page::keep_place(&write_document(place), &link.unwrap_or_default());
        *kept = Some(now);
    }
}

/// Tells the page what is on show, so that it can lift its cover and label the canvas.
fn report_to_page(world: &World) {
    let OnShow { name, label } = on_show(world);
    page::report(&name, &label, world.resource::<FrameClock>().is_resting());
}
