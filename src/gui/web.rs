//! Runs the game in a web page. The page's half is `web/page/bridge.js`.

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::egui::{Ui, vec2};
use wasm_bindgen::prelude::*;

use super::access::Narration;
use super::art::SERIF;
use super::preferences::Preferences;
use super::rest::Clock;
use super::screens::{Notices, Overlay};
use super::sound::{self, Speaker};
use crate::play::primes::{Phase, Rounds, wording};
use crate::play::sea::{self, Sea};
use crate::play::{Announcement, Launch, Match, Review, Screen, Storage};
use crate::rules::Record;
use crate::store::{LocalStorage, Store};

#[wasm_bindgen(js_namespace = wardroomPage)]
extern "C" {
    fn greet(serif: &[u8], wake: JsValue);
    fn report(screen: &str, label: &str, resting: bool);
    #[wasm_bindgen(js_name = chosenSeed)]
    fn chosen_seed() -> Option<String>;
    #[wasm_bindgen(js_name = showField)]
    fn show_field(left: f32, top: f32, width: f32, height: f32) -> String;
    #[wasm_bindgen(js_name = focusField)]
    fn focus_field();
    #[wasm_bindgen(js_name = hideField)]
    fn hide_field();
    #[wasm_bindgen(js_name = pageAddress)]
    pub fn page_address() -> Option<String>;
    fn download(name: &str, text: &str);
    fn say(text: &str);
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = prefersStillness)]
    fn prefers_stillness() -> bool;
    #[wasm_bindgen(js_name = takeLink)]
    fn take_link() -> Option<String>;
    #[wasm_bindgen(js_name = takeDroppedFile)]
    fn take_dropped_file() -> Option<Vec<u8>>;
}

pub fn play() {
    let window = Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // Leaves the browser its shortcuts. The page holds back only the keys that the game uses.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(super::engine(window));
    let seed = chosen_seed().map(|seed| seed.parse()).transpose();
    Launch { store: Some(Store::new(LocalStorage)), seed: seed.clone().unwrap_or_default(), record: None }
        .install(&mut app);
    if let Err(rule) = seed {
        app.world_mut().write_message(Announcement::Notice(format!("The seed in the address is ignored. {rule}")));
    }
    app.add_plugins(super::plugin)
        .add_systems(Startup, greet_page)
        .insert_resource(Speaker(Box::new(|take| play_sound(&take.samples(), sound::RATE))))
        .add_systems(Update, (open_arrivals, follow_browser).in_set(super::Step::Input))
        .add_systems(Last, |narration: Res<Narration>| say(&narration.text))
        .add_systems(OnExit(Screen::Register), hide_field)
        .add_systems(Last, report_to_page.after(super::rest::request_frame))
        .run();
}

fn greet_page(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (**event_loop).clone();
    // It fails only once the game has ended, when there is nothing to wake.
    let wake = Closure::<dyn Fn()>::new(move || event_loop.send_event(WinitUserEvent::WakeUp).unwrap_or_default());
    greet(SERIF, wake.into_js_value());
}

fn follow_browser(mut preferences: ResMut<Preferences>) {
    preferences
        .reborrow()
        .map_unchanged(|preferences| &mut preferences.system_is_still)
        .set_if_neq(prefers_stillness());
}

fn open_arrivals(mut commands: Commands) {
    let link = take_link().and_then(|link| Record::from_link(&link)).map(|record| ("The game in that link", record));
    if let Some((source, record)) = link.or_else(|| Some(("That file", Record::from_bytes(&take_dropped_file()?)))) {
        super::share::receive(source, record.map_err(|error| error.to_string()), &mut commands);
    }
}

/// Says what became of it.
pub fn save_record(record: &Record, _: Option<&mut Storage>) -> String {
    download(&record.file_name(), &record.to_json());
    format!("Downloaded as {}", record.file_name())
}

/// Tells the page what is on show, so that it can lift its cover and label the canvas.
fn report_to_page(
    (screen, phase, overlay): (Res<State<Screen>>, Option<Res<State<Phase>>>, Option<Res<State<Overlay>>>),
    (game, rounds, sea): (Option<Res<Match>>, Res<Rounds>, Res<Sea>),
    (notices, clock, review): (Res<Notices>, Res<Clock>, Option<Res<Review>>),
) {
    let (name, label) = match (notices.front(), overlay.as_deref().map(State::get), phase, game) {
        (Some(notice), ..) => ("Notice".into(), notice.clone()),
        (_, Some(overlay), ..) if *overlay != Overlay::None => (format!("{overlay:?}"), "Paused".into()),
        _ if let Some(review) = &review => ("Review".into(), review.words().0),
        (.., Some(phase), Some(game)) if game.finished => {
            (format!("{:?}", **phase), wording::game_headline(rounds.won(), &game.record.names()))
        }
        (.., Some(phase), _) => (format!("{:?}", **phase), wording::round_of(rounds.starters.len(), rounds.setup)),
        (.., Some(game)) if game.finished => ("GameOver".into(), sea::wording::headline(&sea, &game.record.names())),
        (.., Some(_)) => ("Sea".into(), sea::wording::progress(&sea)),
        _ => (format!("{:?}", **screen), "Wardroom".into()),
    };
    report(&name, &label, clock.is_resting());
}

/// The page's own text field, in place of egui's, which cannot call up a phone's keyboard.
///
/// The page passes Enter, Escape and Tab on as ordinary keys, so this never reports Enter itself.
pub fn name_field(ui: &mut Ui, text: &mut String, focus: bool) -> bool {
    let rect = ui.allocate_space(vec2(ui.available_width(), 56.0)).1 * ui.ctx().zoom_factor();
    // It would lie over a notice, so it shrinks to nothing while one is up.
    let size = if ui.is_enabled() { rect.size() } else { vec2(0.0, 0.0) };
    *text = show_field(rect.left(), rect.top(), size.x, size.y);
    if focus {
        focus_field();
    }
    false
}
