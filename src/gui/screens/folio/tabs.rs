//! Tabs that are pictures to pick. The open one is paper, and points at its page.

use bevy_egui::egui::{Align2, Rect, Shape as Figure, Stroke, Ui, Vec2, vec2};

use super::picture::paint_vignette;
use super::{Folio, cells, cut_top};
use crate::gui::frame::viewport::Shape;
use crate::gui::kit::theme::{GOLD, UMBER, sans, serif};
use crate::gui::kit::{Button, Feel, Plate, commands, ornament, paint};
use crate::gui::screens::decor::Vignette;

/// A tab at least this large has a large label, its note and its key.
const ROOMY: Vec2 = vec2(190.0, 108.0);
/// A lower one sets them closer, to leave room for its picture.
const AMPLE: f32 = 132.0;

pub struct Tab<A> {
    pub action: A,
    pub label: String,
    pub note: String,
    pub vignette: Vignette,
    pub is_open: bool,
}

/// Returns the action of the tab that is pressed, or whose number is typed.
pub fn show<A: Copy>(ui: &mut Ui, folio: &Folio, tabs: &[Tab<A>]) -> Option<A> {
    let (grid, towards_page, gap) = match folio.shape {
        Shape::Tall => ([tabs.len(), 1], Vec2::DOWN, 6.0),
        Shape::Low => ([1, tabs.len()], Vec2::RIGHT, 6.0),
        Shape::Wide => ([1, tabs.len()], Vec2::RIGHT, 14.0),
    };
    let typed = commands::take_digit(ui);
    let numbered = tabs
        .iter()
        .zip(1..)
        .find(|&(_, number)| typed == Some(number));
    let mut pressed = numbered.map(|(tab, _)| tab.action);
    for ((tab, number), rect) in tabs.iter().zip(1..).zip(cells(folio.tabs, grid, gap)) {
        let button = Button::new(&tab.label, tab.action).selected(tab.is_open);
        let own = button.painted(ui, rect, |ui, feel| {
            if tab.is_open {
                paint_pointer(ui, rect, towards_page, folio.gap);
            }
            paint_tab(ui, rect, tab, number, feel);
        });
        pressed = pressed.or(own);
    }
    pressed
}

fn paint_pointer(ui: &Ui, tab: Rect, direction: Vec2, length: f32) {
    let base = tab.center() + direction * tab.size() / 2.0;
    let across = direction.rot90() * length;
    let corners = vec![base + across, base + direction * length, base - across];
    let edge = Stroke::new(1.0, UMBER);
    ui.painter()
        .add(Figure::convex_polygon(corners, GOLD, edge));
}

fn paint_tab<A>(ui: &Ui, rect: Rect, tab: &Tab<A>, number: i32, feel: Feel) {
    let (plate, light) = match tab.is_open {
        true => (Plate::Paper, 0.6),
        false => (Plate::Leather, 0.7 * feel.warmth),
    };
    ornament::glow(ui, rect, 10.0, light);
    plate.paint(ui, rect);

    let is_roomy = rect.width() >= ROOMY.x && rect.height() >= ROOMY.y;
    let (margin, label_size, note_height) = match is_roomy {
        true if rect.height() < AMPLE => (6.0, 21.0, 16.0),
        true => (9.0, 25.0, 18.0),
        false => (5.0, 17.0, 0.0),
    };
    let inner = rect.shrink(margin);
    let label_height = label_size + 3.0;
    let (picture, words) = cut_top(inner, inner.height() - label_height - note_height, 2.0);
    paint_vignette(ui, picture, &tab.vignette);

    let (label, note) = cut_top(words, label_height, 0.0);
    let align = if is_roomy {
        Align2::LEFT_CENTER
    } else {
        Align2::CENTER_CENTER
    };
    let indent = vec2(if is_roomy { 5.0 } else { -2.0 }, 0.0);
    let font = serif(label_size);
    paint::letters(
        ui,
        label.shrink2(indent),
        align,
        &tab.label,
        font,
        plate.title(ui),
    );
    if is_roomy {
        let corner = label.shrink(2.0).translate(vec2(0.0, 2.0));
        ornament::corner_key(ui, corner, &number.to_string(), plate.note(ui));
        paint::letters(
            ui,
            note.shrink2(indent),
            align,
            &tab.note,
            sans(14.0),
            plate.note(ui),
        );
    }
}
