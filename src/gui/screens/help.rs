//! The illustrated rules, from the menu or over a game.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Align2, Color32, FontId, Key, Layout, Rect, RichText, Ui, pos2, vec2};

use super::Overlay;
use crate::gui::Pane;
use crate::gui::kit::theme::{self, CORAL, IVORY, colour_of, sans, serif};
use crate::gui::kit::{Button, Dialog, Kit, keys, paint};
use crate::gui::motion::Pose;
use crate::gui::primes::art::{self, CARD};
use crate::play::help::{self, Illustration, Topic};
use crate::play::{Request, Screen};
use crate::rules::Side;
use crate::rules::primes::{Target, Tile};

const CONTROLS: Topic = Topic {
    title: "At the table",
    text: "Drag a tile to the table, click or tap it, press its number, or choose it with the arrow keys and press \
           Enter. A tile that would bust is marked. Hint (H) shows the best tile and why, Undo (U) takes back your \
           last tile of the round, and Menu (Esc) pauses. Every move is saved.",
    illustration: None,
};

/// The topics on each page.
const PAGES: [&[&Topic]; 4] =
    [&[&help::PRIMES[0]], &[&help::PRIMES[1], &help::PRIMES[2]], &[&help::PRIMES[3]], &[&help::PRIMES[4], &CONTROLS]];

pub fn plugin(app: &mut App) {
    let open = in_state(Screen::Help).or_else(in_state(Overlay::Help));
    app.add_systems(EguiPrimaryContextPass, show_help.in_set(Pane::Overlay).run_if(open));
}

fn show_help(
    mut kit: Kit,
    screen: Res<State<Screen>>,
    mut overlay: ResMut<NextState<Overlay>>,
    mut page: Local<usize>,
) {
    let last = *page + 1 == PAGES.len();
    let buttons = vec![
        Button::new("Close").key(Key::Escape),
        Button::new("Previous").enabled(*page > 0),
        Button::new(if last { "Done" } else { "Next" }).primary(),
    ];
    let mut ui = kit.ui("help");
    let turned = keys::take_with(&ui, |key| match key {
        Key::ArrowLeft => Some(1),
        Key::ArrowRight if !last => Some(2),
        _ => None,
    });
    // A steady height keeps the buttons under the pointer from page to page.
    let height =
        (kit.viewport.rect.height() - 190.0).min(if kit.viewport.rect.width() < 520.0 { 510.0 } else { 440.0 });
    let dialog = Dialog { bounds: kit.viewport.rect, width: 720.0, buttons };
    let pressed = ui.push_id(*page, |ui| {
        dialog.show(ui, |ui| {
            ui.set_min_height(height);
            ui.label(theme::note(format!("How to play · {} of {}", *page + 1, PAGES.len())));
            PAGES[*page].iter().for_each(|topic| show_topic(ui, topic));
        })
    });
    match pressed.inner.or(turned) {
        None => {}
        Some(1) => *page = page.saturating_sub(1),
        Some(2) if !last => *page += 1,
        Some(_) => {
            *page = 0;
            if *screen == Screen::Help { kit.request(Request::Leave) } else { overlay.set(Overlay::Pause) }
        }
    }
}

fn show_topic(ui: &mut Ui, topic: &Topic) {
    let size = if ui.available_width() < 500.0 { 15.0 } else { 16.0 };
    ui.label(theme::title(topic.title, 28.0));
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        ui.label(RichText::new(topic.text).font(sans(size)).line_height(Some(size * 1.45)));
    });
    ui.add_space(6.0);
    match topic.illustration {
        Some(Illustration::Tiles) => show_tiles(ui),
        Some(Illustration::Round(tiles)) => show_round(ui, tiles),
        None => {}
    }
}

/// Makes room for a row of cards with `caption` points above and below, and returns their poses.
fn card_row(ui: &mut Ui, count: usize, largest: f32, caption: f32) -> impl Iterator<Item = Pose> + use<> {
    let step = (ui.available_width() / count as f32).min(CARD.x * largest * 1.12);
    let scale = step / 1.12 / CARD.x;
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), CARD.y * scale + 2.0 * caption));
    (0..count)
        .map(move |index| Pose::new(row.center() + vec2(step * (index as f32 - (count - 1) as f32 / 2.0), 0.0), scale))
}

fn caption(ui: &Ui, pose: Pose, side: f32, text: &str, font: FontId, colour: Color32) {
    let centre = pos2(pose.at.x, pose.at.y + side * (CARD.y * pose.scale / 2.0 + 15.0));
    paint::text(
        ui,
        Rect::from_center_size(centre, vec2(CARD.x * pose.scale * 1.12, 18.0)),
        Align2::CENTER_CENTER,
        text,
        font,
        colour,
    );
}

fn show_tiles(ui: &mut Ui) {
    for (pose, tile) in card_row(ui, Tile::ALL.len(), 1.0, 28.0).zip(Tile::ALL) {
        paint::picture(ui, &art::card(tile), pose);
        caption(ui, pose, -1.0, &format!("adds {tile}"), sans(14.0), theme::SAGE);
        caption(ui, pose, 1.0, &format!("scores {}", tile.points()), sans(14.0), IVORY);
    }
}

fn show_round(ui: &mut Ui, tiles: &[Tile]) {
    let mut total = 0;
    let largest = if tiles.len() > 5 { 0.6 } else { 0.85 };
    for ((pose, &tile), side) in card_row(ui, tiles.len(), largest, 26.0).zip(tiles).zip(Side::BOTH.into_iter().cycle())
    {
        total += tile.value();
        paint::picture(ui, &art::ring(colour_of(side)), pose);
        art::paint_card(ui, tile, pose, Target::default().busts(total));
        caption(ui, pose, -1.0, if side == Side::Player { "You" } else { "CPU" }, sans(13.0), colour_of(side));
        match Target::default().busts(total) {
            true => caption(ui, pose, 1.0, &format!("{total} bust"), serif(22.0), CORAL),
            false => caption(ui, pose, 1.0, &total.to_string(), serif(22.0), IVORY),
        }
    }
}
