//! The illustrated rules, from the menu or over a game.

mod campaign;
mod cards;
mod chart;
mod figures;
mod illustration;
mod keys;
mod marks;
mod medals;
mod sheet;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Color32, Rect, Ui, UiBuilder};

use super::decor::Vignette;
use super::folio::tabs::{self, Tab};
use super::folio::{self, Folio, cut_top, picture};
use crate::gui::frame::viewport::Shape;
use crate::gui::frame::{Overlay, Pane, Step};
use crate::gui::kit::theme::{GAP, TOUCH};
use crate::gui::kit::{Button, Command, HasPalette, Kit, Plate, access, commands, paint, segments};
use crate::play::{Match, MenuEntry, Request, Screen};
use crate::present::help::{self, Topic};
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

    fn turn_to(self, page: usize) -> Action {
        Action::Open(Self { page, ..self })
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
    let furnish = folio::furnish.run_if(in_state(Screen::Help));
    app.add_systems(Update, furnish.in_set(Step::Arrange))
        .add_systems(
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
        Some(game) => Place {
            title: Title::of(&game.record.game),
            page: help::page_for(&game.record),
        },
        None => Place::default(),
    });
    let mut ui = kit.ui("help").new_child(UiBuilder::new());
    if game.is_some() {
        cover_game(&ui, kit.viewport.rect);
        access::dialog(&ui);
    }
    let action = show_folio(&mut ui, &Folio::new(&kit.viewport), place);
    // Over a game, only the page with the button leaves it for the guided round.
    let wants_guide = game.is_none() && commands::take(&ui, Command::Entry(MenuEntry::Guide));
    match action.or(wants_guide.then_some(Action::Follow(Request::Guide))) {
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

fn cover_game(ui: &Ui, window: Rect) {
    if ui.palette().is_plain {
        ui.painter().rect_filled(window, 0, ui.palette().panel);
    } else {
        paint::surface(ui, window, 0, &Plate::Leather.face(), Color32::WHITE);
    }
}

fn show_folio(ui: &mut Ui, folio: &Folio, place: Place) -> Option<Action> {
    let pages = help::pages(place.title);
    let turned = take_arrow(ui, place, pages.len());
    folio.show_title(ui, &say!("help-title"));
    let tab = tabs::show(ui, folio, &Title::ALL.map(|title| tab(title, place)));
    let turn = folio.show_buttons(ui, turning_buttons(place, pages.len()));
    let jump = show_page_numbers(ui, folio, place, &pages);
    let close = Button::new(say!("close"), Action::Close).on(Command::Back);
    let exit = folio.show_exit(ui, close);
    let number = say!("help-page", page = place.page + 1, pages = pages.len());
    let offer = show_page(ui, folio, &pages[place.page], &number);

    let switch = tab.filter(|title| *title != place.title);
    let switch = switch.map(|title| Action::Open(Place::start_of(title)));
    exit.or(turn).or(offer).or(switch).or(jump).or(turned)
}

fn tab(title: Title, place: Place) -> Tab<Title> {
    Tab {
        action: title,
        label: title.to_string(),
        note: title.tagline(),
        vignette: Vignette::of_title(title),
        is_open: title == place.title,
    }
}

fn take_arrow(ui: &Ui, place: Place, pages: usize) -> Option<Action> {
    let steps = commands::take_steps(ui, Command::PreviousPage, Command::NextPage);
    let page = place.page.saturating_add_signed(steps).min(pages - 1);
    (steps != 0).then(|| place.turn_to(page))
}

fn turning_buttons(place: Place, pages: usize) -> Vec<Button<Action>> {
    let previous = place.turn_to(place.page.saturating_sub(1));
    let onward = if place.page + 1 < pages {
        Button::new(say!("next"), place.turn_to(place.page + 1))
    } else {
        Button::new(say!("done"), Action::Close)
    };
    vec![
        Button::new(say!("help-previous"), previous).enabled(place.page > 0),
        onward.primary(),
    ]
}

/// A button for each page, where they fit beside the others.
fn show_page_numbers(ui: &mut Ui, folio: &Folio, place: Place, pages: &[Topic]) -> Option<Action> {
    let row = folio.buttons;
    let capsule = row.with_max_x(row.left() + (TOUCH + 2.0) * pages.len() as f32);
    if folio.shape != Shape::Wide || capsule.right() + GAP > folio.place_of_buttons(2).left() {
        return None;
    }
    let buttons = pages.iter().enumerate().map(|(index, topic)| {
        let (page, title) = (index + 1, topic.title.as_str());
        Button::new(page.to_string(), place.turn_to(index))
            .spoken(say!("help-page-spoken", page, title))
            .selected(index == place.page)
    });
    segments(ui, capsule, buttons)
}

fn show_page(ui: &mut Ui, folio: &Folio, topic: &Topic, number: &str) -> Option<Action> {
    let frame = sheet::show(ui, folio, topic, number);
    let canvas = picture::paint_frame(ui, frame);
    let room = canvas.shrink(GAP);
    let Some(offer) = topic.offer.clone() else {
        illustration::show(ui, canvas, room, &topic.illustration);
        return None;
    };
    let (above, row) = cut_top(room, room.height() - TOUCH - GAP, GAP);
    illustration::show(ui, canvas, above, &topic.illustration);
    let place = Rect::from_center_size(row.center(), row.size().min([340.0, TOUCH].into()));
    Button::offer(offer)
        .on(Command::Entry(MenuEntry::Guide))
        .show_key(folio.shape == Shape::Wide)
        .at(ui, place)
        .map(Action::Follow)
}
