//! The illustrated rules, from the menu or over a game.

mod cards;
mod chart;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Layout, Rect, RichText, Ui};

use crate::gui::frame::{Overlay, Pane};
use crate::gui::kit::theme::{self, sans};
use crate::gui::kit::{self, Button, Command, Dialog, Kit, commands};
use crate::play::{Match, MenuEntry, Request, Screen};
use crate::present::help::{self, Illustration, Page, Topic};
use crate::present::setup::Title;
use crate::words::say;

/// Where the help is open.
#[derive(Clone, Copy, Default)]
struct Place {
    title: Title,
    page: usize,
}

impl Place {
    fn start_of(title: Title) -> Self {
        Self { title, page: 0 }
    }
}

enum Action {
    Open(Place),
    Close,
    /// Leave the help for what it offers.
    Follow(Request),
}

pub fn plugin(app: &mut App) {
    let is_open = in_state(Screen::Help).or_else(in_state(Overlay::Help));
    app.add_systems(
        EguiPrimaryContextPass,
        show_help.in_set(Pane::Overlay).run_if(is_open),
    );
}

fn show_help(
    mut kit: Kit,
    game: Option<Res<Match>>,
    mut overlay: ResMut<NextState<Overlay>>,
    mut open_at: Local<Option<Place>>,
) {
    let place = *open_at.get_or_insert_with(|| match &game {
        Some(game) => Place::start_of(Title::of(&game.record.game)),
        None => Place::default(),
    });
    let window = kit.viewport.rect;
    match show_dialog(&mut kit.ui("help"), window, place) {
        Some(Action::Open(place)) => *open_at = Some(place),
        Some(Action::Close) => {
            *open_at = None;
            match game {
                Some(_) => overlay.set(Overlay::Pause),
                None => kit.request(Request::Leave),
            }
        }
        Some(Action::Follow(request)) => {
            *open_at = None;
            overlay.set(Overlay::None);
            kit.request(request);
        }
        None => {}
    }
}

fn show_dialog(ui: &mut Ui, window: Rect, place: Place) -> Option<Action> {
    let pages = help::pages(place.title);
    let turn_to = |page| Action::Open(Place { page, ..place });
    let previous = place.page.saturating_sub(1);
    let next = place.page + 1;

    let mut arrows = vec![(Command::PreviousPage, turn_to(previous))];
    let onward = if next < pages.len() {
        arrows.push((Command::NextPage, turn_to(next)));
        Button::new(say!("next"), turn_to(next))
    } else {
        Button::new(say!("done"), Action::Close)
    };
    let turned = commands::take_any(ui, arrows);

    let dialog = Dialog {
        bounds: window,
        width: 720.0,
        buttons: vec![
            Button::new(say!("close"), Action::Close).on(Command::Back),
            Button::new(say!("help-previous"), turn_to(previous)).enabled(place.page > 0),
            onward.primary(),
        ],
    };
    let pressed = ui.push_id(place.page, |ui| {
        dialog.show_with_actions(ui, |ui| {
            ui.set_min_height(body_height(window));
            let switched = show_titles(ui, place.title);
            let folio = say!("help-page", page = place.page + 1, pages = pages.len());
            ui.label(theme::note(folio));
            show_page(ui, &pages[place.page]).or(switched)
        })
    });
    pressed.inner.or(turned)
}

/// A steady height keeps the buttons under the pointer from page to page.
fn body_height(window: Rect) -> f32 {
    let most = if window.width() < 520.0 { 580.0 } else { 510.0 };
    (window.height() - 160.0).min(most)
}

fn show_titles(ui: &mut Ui, current: Title) -> Option<Action> {
    let mut chosen = current;
    kit::choices(ui, &Title::ALL, &mut chosen);
    (chosen != current).then_some(Action::Open(Place::start_of(chosen)))
}

fn show_page(ui: &mut Ui, page: &Page) -> Option<Action> {
    for topic in page.topics.iter().chain(&page.controls) {
        show_topic(ui, topic);
    }
    Button::offer(page.offer.clone()?)
        .on(Command::Entry(MenuEntry::Guide))
        .row(ui)
        .map(Action::Follow)
}

fn show_topic(ui: &mut Ui, topic: &Topic) {
    let is_narrow = ui.available_width() < 500.0;
    let size = if is_narrow { 15.0 } else { 16.0 };
    let text = RichText::new(&topic.text)
        .font(sans(size))
        .line_height(Some(size * 1.45));
    ui.label(theme::title(&topic.title, 28.0));
    ui.with_layout(Layout::top_down(Align::Min), |ui| ui.label(text));
    ui.add_space(6.0);
    match &topic.illustration {
        Some(Illustration::Tiles(tiles)) => cards::show_tiles(ui, tiles),
        Some(Illustration::Round(turns)) => cards::show_round(ui, turns),
        Some(Illustration::Chart { rows, caption }) => {
            chart::show(ui, rows);
            ui.label(theme::note(caption));
        }
        None => {}
    }
}
