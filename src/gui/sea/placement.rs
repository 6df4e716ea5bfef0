//! Placing a fleet, by pointer, by buttons and by keyboard.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Key, Pos2, Stroke, StrokeKind, Ui, vec2};

use super::overlays::paint_sights;
use super::tray::Harbour;
use crate::gui::art::motion::Pose;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::frame::{Pane, Refusal, Step, unobstructed};
use crate::gui::input::gesture::{Gesture, Gestures};
use crate::gui::kit::theme::{CORAL, IVORY, MIST, SLATE, sans};
use crate::gui::kit::{Bar, Button, Kit, access, keys, paint};
use crate::play::sea::{Dock, wording};
use crate::play::{MenuEntry, Request, Screen};
use crate::rules::sea::Ship;

/// What the player is doing with their ships.
#[derive(Resource, Default)]
pub struct Crane {
    pub selected: Option<usize>,
    load: Option<Load>,
}

/// The selected ship, held down.
#[derive(Clone, Copy)]
struct Load {
    at: Pos2,
    /// From the pointer to the ship's centre.
    offset: egui::Vec2,
    across: bool,
    dragging: bool,
    from: Option<Ship>,
}

impl Crane {
    /// Where this ship is, if it is being dragged.
    pub fn carried(&self, index: usize) -> Option<Pose> {
        let load = self.load.filter(|load| load.dragging && self.selected == Some(index))?;
        Some(Pose { angle: if load.across { 0.0 } else { FRAC_PI_2 }, ..Pose::new(load.at + load.offset, 1.0) })
    }

    /// A dragged ship takes the nearest berth while it is over the board, and otherwise the tray.
    fn hover(&self, dock: &mut Dock, harbour: &Harbour) {
        let (Some(index), Some(load)) = (self.selected, self.load) else { return };
        let (length, board) = (dock.ships[index].0, harbour.board);
        let size = if load.across { vec2(length.into(), 1.0) } else { vec2(1.0, length.into()) };
        let start = (board.locate(load.at + load.offset) - size / 2.0).round();
        let over = board.grid.expand(board.cell() / 2.0).contains(load.at);
        dock.ships[index].1 = dock.nearest(length, (start.x as i32, start.y as i32), load.across).filter(|_| over);
    }

    fn turn(&mut self, dock: &mut Dock, harbour: &Harbour) {
        match (&mut self.load, self.selected) {
            (Some(load), _) if load.dragging => {
                (load.across, load.offset) = (!load.across, load.offset.yx());
                self.hover(dock, harbour);
            }
            (_, Some(index)) => dock.turn(index),
            (_, None) => {}
        }
    }

    /// Puts a held ship back where it was.
    fn put_back(&mut self, dock: &mut Dock) {
        if let Some((load, index)) = self.load.take().zip(self.selected) {
            dock.ships[index].1 = load.from;
        }
    }

    /// Selects the next ship from the tray, or when that is empty the next on the board.
    fn select_next(&mut self, dock: &mut Dock) {
        let following = self.selected.map_or(0, |index| (index + 1) % dock.ships.len());
        let index = dock.ships.iter().position(|(_, place)| place.is_none()).unwrap_or(following);
        dock.launch(index);
        *self = Self { selected: Some(index), load: None };
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Placement), |mut commands: Commands| commands.insert_resource(Crane::default()))
        .add_systems(
            Update,
            follow_pointer.in_set(Step::Input).run_if(in_state(Screen::Placement).and_then(unobstructed)),
        )
        .add_systems(EguiPrimaryContextPass, show_placement.in_set(Pane::Screen).run_if(in_state(Screen::Placement)));
}

fn follow_pointer(
    gestures: Res<Gestures>,
    viewport: Res<Viewport>,
    mut dock: ResMut<Dock>,
    mut crane: ResMut<Crane>,
    mut refusal: ResMut<Refusal>,
) {
    let harbour = Harbour::new(&viewport, &dock);
    for &(gesture, at) in &gestures.list {
        match (gesture, crane.load.zip(crane.selected), harbour.ship_at(&dock, crane.selected, at)) {
            (Gesture::Press, _, Some(index)) => {
                let from = dock.ships[index].1;
                let offset = from.map_or(egui::Vec2::ZERO, |ship| harbour.board.berth(ship).at - at);
                let load = Load { at, offset, across: from.is_none_or(Ship::across), dragging: false, from };
                (*crane, refusal.0) = (Crane { selected: Some(index), load: Some(load) }, None);
            }
            (Gesture::Drag | Gesture::Drop, Some((load, _)), _) => {
                crane.load = Some(Load { at, dragging: true, ..load });
                crane.hover(&mut dock, &harbour);
            }
            (Gesture::Click, Some((load, index)), _) if load.from.is_some() => dock.turn(index),
            (Gesture::Click, Some((_, index)), _) => dock.launch(index),
            (Gesture::Cancel, ..) => crane.put_back(&mut dock),
            (Gesture::RightClick, held, under) => {
                crane.selected = under.filter(|_| held.is_none()).or(crane.selected);
                crane.turn(&mut dock, &harbour);
            }
            _ => {}
        }
        crane.load.take_if(|_| matches!(gesture, Gesture::Click | Gesture::Drop | Gesture::Cancel));
    }
}

fn show_placement(
    mut kit: Kit,
    mut dock: ResMut<Dock>,
    mut crane: ResMut<Crane>,
    mut refusal: ResMut<Refusal>,
    gestures: Res<Gestures>,
) {
    let (mut ui, harbour) = (kit.ui("placement"), Harbour::new(&kit.viewport, &dock));
    let (before, wide) = (dock.ships.clone(), kit.viewport.shape == Shape::Wide);
    paint_harbour(&ui, &harbour, &dock, &crane);
    read_keys(&ui, &mut dock, &mut crane);

    let can_turn = crane.selected.is_some_and(|index| dock.ships[index].1.is_some()) || crane.load.is_some();
    let tools = [
        Button::new("Turn").key(Key::R).enabled(can_turn),
        Button::new("Shuffle").key(Key::S),
        Button::new("Clear").key(Key::C),
    ];
    match Button::across(&mut ui, harbour.tools, tools.map(|button| button.show_key(wide))) {
        Some(0) => crane.turn(&mut dock, &harbour),
        Some(index) => {
            *crane = default();
            if index == 1 { dock.shuffle() } else { dock.clear() }
        }
        None => {}
    }
    if dock.ships != before {
        refusal.0 = None;
    }
    if Button::new("Start the battle").primary().show_key(wide).at(&mut ui, harbour.start) {
        refusal.0 = dock.set_sail().map(|request| kit.request(request)).err();
    }
    let guidance = match (gestures.touch, wide) {
        (false, true) => {
            "Drag ships to the board. Click or right-click one to turn it. Keys: N for the next ship, arrows to move it."
        }
        (false, false) => "Drag ships to the board, and click one to turn it. Keys: N, the arrows and R.",
        (true, _) => "Drag ships to the board, and tap one to turn it.",
    };
    let warning = refusal.0.clone().or_else(|| dock.set_sail().err().filter(|_| !dock.clashes().is_empty()));
    let colour = if warning.is_some() { CORAL } else { MIST };
    paint::text(
        &ui,
        harbour.message,
        Align2::CENTER_CENTER,
        warning.as_deref().unwrap_or(guidance),
        sans(14.0),
        colour,
    );

    let detail = format!("{} of {}", dock.placed().len(), dock.ships.len());
    let bar = Bar { title: wording::title(dock.variant), status: "Place your fleet", detail: &detail };
    if bar.show(&mut ui, &kit.viewport, vec![Button::new("Back").key(Key::Escape)]).is_some() {
        kit.request(Request::Choose(MenuEntry::Play));
    }
}

fn paint_harbour(ui: &Ui, harbour: &Harbour, dock: &Dock, crane: &Crane) {
    harbour.board.paint_labels(ui, dock.variant);
    for &(length, slot) in &harbour.slots {
        let left = dock.ships.iter().filter(|&&ship| ship == (length, None)).count();
        ui.painter().rect_stroke(slot, 8, Stroke::new(1.0, SLATE), StrokeKind::Inside);
        let inner = slot.shrink2(vec2(10.0, 4.0));
        if slot.height() > 44.0 {
            paint::letters(ui, inner, Align2::LEFT_TOP, &dock.variant.ship_name(length), sans(13.0), MIST);
        }
        access::label(ui, slot, &format!("{}: {left} in the tray", dock.variant.ship_name(length)));
        paint::letters(
            ui,
            inner,
            Align2::RIGHT_CENTER,
            &if left == 0 { "✓".into() } else { format!("×{left}") },
            sans(15.0),
            IVORY,
        );
    }
    if let Some(ship) = crane.selected.and_then(|index| dock.ships[index].1) {
        paint_sights(ui, harbour.board.rect(ship), harbour.board.cell() * 0.25);
    }
}

fn read_keys(ui: &Ui, dock: &mut Dock, crane: &mut Crane) {
    if crane.load.is_some() && keys::take(ui, Key::Escape) {
        crane.put_back(dock);
    }
    if keys::take(ui, Key::N) || (keys::nothing_focused(ui) && keys::take(ui, Key::Space)) {
        crane.select_next(dock);
    }
    while let Some(way) = keys::take_arrow(ui) {
        match crane.selected.filter(|&index| dock.ships[index].1.is_some()) {
            Some(index) => dock.nudge(index, way),
            None => crane.select_next(dock),
        }
    }
    if let Some(index) = crane.selected.filter(|_| keys::take(ui, Key::Delete) || keys::take(ui, Key::Backspace)) {
        (dock.ships[index].1, *crane) = (None, default());
    }
}
