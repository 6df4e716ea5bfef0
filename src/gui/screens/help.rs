//! The illustrated rules, from the menu or over a game.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{
    Align, Align2, Color32, FontId, Key, Layout, Rect, RichText, Ui, pos2, vec2,
};

use crate::gui::art::motion::Pose;
use crate::gui::frame::{Overlay, Pane};
use crate::gui::kit::theme::{self, CORAL, colour_of, sans, serif};
use crate::gui::kit::{self, Button, Dialog, HasPalette, Kit, keys, paint};
use crate::gui::primes::art::{self, CARD};
use crate::gui::sea::art::{CELL, Look, Piece};
use crate::play::help::{self, Illustration, Topic};
use crate::play::{Match, Request, Screen, Title};
use crate::rules::Side;
use crate::rules::primes::{Target, Tile};

const CONTROLS: Topic = Topic {
    title: "At the table",
    text: "Drag a tile to the table, click or tap it, press its number, or choose it with the arrow keys and press \
           Enter. A tile that would bust is marked. Hint (H) shows the best tile and why, Undo (U) takes back your \
           last tile of the round, and Menu (Esc) pauses. Every move is saved, and ? lists the keys.",
    illustration: None,
};

const SEA_CONTROLS: Topic = Topic {
    title: "At the chart",
    text: "Click a square to fire, or move with the arrow keys and press Enter. By touch, tap once to aim and again to \
           fire. In Battleboats, choose a power first with its button or 1, 2 or 3. Hint (H) shows the chance of a ship \
           on every square, and Menu (Esc) pauses. Every move is saved.",
    illustration: None,
};

/// The topics on each of a game's pages.
fn pages(title: Title) -> Vec<Vec<&'static Topic>> {
    let topics = help::topics(title);
    match title {
        Title::Primes => {
            vec![
                vec![&topics[0]],
                vec![&topics[1], &topics[2]],
                vec![&topics[3]],
                vec![&topics[4], &CONTROLS],
            ]
        }
        Title::SeaBattle => vec![
            vec![&topics[0]],
            vec![&topics[1]],
            vec![&topics[2], &SEA_CONTROLS],
        ],
        Title::Battleboats => topics
            .iter()
            .chain([&SEA_CONTROLS])
            .map(|topic| vec![topic])
            .collect(),
    }
}

pub fn plugin(app: &mut App) {
    let open = in_state(Screen::Help).or_else(in_state(Overlay::Help));
    app.add_systems(
        EguiPrimaryContextPass,
        show_help.in_set(Pane::Overlay).run_if(open),
    );
}

fn show_help(
    mut kit: Kit,
    game: Option<Res<Match>>,
    mut overlay: ResMut<NextState<Overlay>>,
    (mut chosen, mut page): (Local<Option<Title>>, Local<usize>),
) {
    let title = chosen.get_or_insert_with(|| {
        game.as_ref()
            .map_or_else(Title::default, |game| Title::of(&game.record.game))
    });
    let (before, pages) = (*title, pages(*title));
    let last = *page + 1 == pages.len();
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
    let window = kit.viewport.rect;
    let height = (window.height() - 160.0).min(if window.width() < 520.0 { 580.0 } else { 510.0 });
    let (dialog, mut guide) = (
        Dialog {
            bounds: window,
            width: 720.0,
            buttons,
        },
        false,
    );
    let pressed = ui.push_id(*page, |ui| {
        dialog.show(ui, |ui| {
            ui.set_min_height(height);
            kit::choices(ui, &Title::ALL, title);
            ui.label(theme::note(format!(
                "Page {} of {}",
                *page + 1,
                pages.len()
            )));
            pages[*page].iter().for_each(|topic| show_topic(ui, topic));
            guide = (before, *page) == (Title::Primes, 0)
                && Button::new("Learn by playing a guided round")
                    .key(Key::G)
                    .row(ui);
        })
    });
    if *title != before {
        *page = 0;
    }
    match pressed.inner.or(turned) {
        None if guide => {
            *chosen = None;
            overlay.set(Overlay::None);
            kit.request(Request::Guide);
        }
        None => {}
        Some(1) => *page = page.saturating_sub(1),
        Some(2) if !last => *page += 1,
        Some(_) => {
            (*chosen, *page) = (None, 0);
            if game.is_none() {
                kit.request(Request::Leave)
            } else {
                overlay.set(Overlay::Pause)
            }
        }
    }
}

fn show_topic(ui: &mut Ui, topic: &Topic) {
    let size = if ui.available_width() < 500.0 {
        15.0
    } else {
        16.0
    };
    ui.label(theme::title(topic.title, 28.0));
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        ui.label(
            RichText::new(topic.text)
                .font(sans(size))
                .line_height(Some(size * 1.45)),
        );
    });
    ui.add_space(6.0);
    match topic.illustration {
        Some(Illustration::Tiles) => show_tiles(ui),
        Some(Illustration::Round(tiles)) => show_round(ui, tiles),
        Some(Illustration::Chart(rows, caption)) => {
            show_chart(ui, rows);
            ui.label(theme::note(caption));
        }
        None => {}
    }
}

/// Makes room for a row of cards with `caption` points above and below, and returns their poses.
fn card_row(
    ui: &mut Ui,
    count: usize,
    largest: f32,
    caption: f32,
) -> impl Iterator<Item = Pose> + use<> {
    let step = (ui.available_width() / count as f32).min(CARD.x * largest * 1.12);
    let scale = step / 1.12 / CARD.x;
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), CARD.y * scale + 2.0 * caption));
    (0..count).map(move |index| {
        Pose::new(
            row.center() + vec2(step * (index as f32 - (count - 1) as f32 / 2.0), 0.0),
            scale,
        )
    })
}

fn caption(ui: &Ui, pose: Pose, side: f32, text: &str, font: FontId, colour: Color32) {
    let centre = pos2(
        pose.at.x,
        pose.at.y + side * (CARD.y * pose.scale / 2.0 + 15.0),
    );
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
    let size = if ui.available_width() < 400.0 {
        12.0
    } else {
        14.0
    };
    for (pose, tile) in card_row(ui, Tile::ALL.len(), 1.0, 28.0).zip(Tile::ALL) {
        paint::picture(ui, &art::card(tile), pose);
        caption(
            ui,
            pose,
            -1.0,
            &format!("adds {tile}"),
            sans(size),
            ui.palette().note,
        );
        caption(
            ui,
            pose,
            1.0,
            &format!("scores {}", tile.points()),
            sans(size),
            ui.palette().text,
        );
    }
}

fn show_round(ui: &mut Ui, tiles: &[Tile]) {
    let mut total = 0;
    let largest = if tiles.len() > 5 { 0.6 } else { 0.85 };
    for ((pose, &tile), side) in card_row(ui, tiles.len(), largest, 26.0)
        .zip(tiles)
        .zip(Side::BOTH.into_iter().cycle())
    {
        total += tile.value();
        paint::picture(ui, &art::ring(colour_of(side)), pose);
        art::paint_card(ui, tile, pose, Target::default().busts(total));
        caption(
            ui,
            pose,
            -1.0,
            if side == Side::Player { "You" } else { "CPU" },
            sans(13.0),
            colour_of(side),
        );
        match Target::default().busts(total) {
            true => caption(ui, pose, 1.0, &format!("{total} bust"), serif(22.0), CORAL),
            false => caption(
                ui,
                pose,
                1.0,
                &total.to_string(),
                serif(22.0),
                ui.palette().text,
            ),
        }
    }
}

fn show_chart(ui: &mut Ui, rows: &[&str]) {
    let cell = (ui.available_width() / rows[0].len() as f32).min(CELL);
    let (_, chart) = ui.allocate_space(vec2(rows[0].len() as f32, rows.len() as f32) * cell);
    ui.painter()
        .rect_filled(chart, 4, Color32::from_rgb(0x3f, 0x73, 0x98));
    for (y, row) in rows.iter().enumerate() {
        let centre = |x: f32| chart.min + vec2(x, y as f32 + 0.5) * cell;
        for (x, mark) in row.chars().enumerate() {
            let water = if mark == '+' {
                Color32::from_rgb(0x76, 0x80, 0x70)
            } else {
                Color32::from_rgb(0x17, 0x4e, 0x74)
            };
            ui.painter().rect_filled(
                Rect::from_center_size(centre(x as f32 + 0.5), vec2(cell - 1.0, cell - 1.0)),
                0,
                water,
            );
        }
        let mut x = 0.0;
        for run in row.as_bytes().chunk_by(|a, b| a == b) {
            let put = |piece: Piece, x| {
                paint::picture(ui, &piece.drawing(), Pose::new(centre(x), cell / CELL))
            };
            let (look, mark) = match run[0] {
                b'S' => (Some(Look::Afloat), None),
                b'#' => (Some(Look::Wreck), Some(Piece::Cross)),
                b'x' => (None, Some(Piece::Hit)),
                b'o' => (None, Some(Piece::Miss)),
                _ => (None, None),
            };
            if let Some(look) = look {
                put(
                    Piece::Ship(run.len() as u8, look),
                    x + run.len() as f32 / 2.0,
                );
            }
            for _ in run {
                mark.inspect(|&mark| put(mark, x + 0.5));
                x += 1.0;
            }
        }
    }
}
