//! Placing a fleet, by pointer, by buttons and by keyboard.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Key, Pos2, Stroke, StrokeKind, Ui, vec2};

use super::overlays::paint_sights;
use super::tray::PlacementLayout;
use crate::gui::art::motion::Pose;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::frame::{Pane, Refusal, Step, unobstructed};
use crate::gui::input::gesture::{Gesture, Gestures};
use crate::gui::kit::theme::{CORAL, sans};
use crate::gui::kit::{Bar, Button, HasPalette, Kit, access, keys, paint};
use crate::play::sea::{Placement, wording};
use crate::play::{MenuEntry, Request, Screen};
use crate::rules::sea::Ship;

/// What the player is doing with their ships.
#[derive(Resource, Default)]
pub struct ShipHandling {
    pub selected: Option<usize>,
    held: Option<HeldShip>,
}

/// The selected ship, held down.
#[derive(Clone, Copy)]
struct HeldShip {
    at: Pos2,
    /// From the pointer to the ship's centre.
    offset: egui::Vec2,
    across: bool,
    dragging: bool,
    from: Option<Ship>,
}

impl ShipHandling {
    /// Where this ship is, if it is being dragged.
    pub fn carried(&self, index: usize) -> Option<Pose> {
        let held = self
            .held
            .filter(|held| held.dragging && self.selected == Some(index))?;
        Some(Pose {
            angle: if held.across { 0.0 } else { FRAC_PI_2 },
            ..Pose::new(held.at + held.offset, 1.0)
        })
    }

    /// A dragged ship takes the nearest berth while it is over the board, and otherwise the tray.
    fn hover(&self, placement: &mut Placement, layout: &PlacementLayout) {
        let (Some(index), Some(held)) = (self.selected, self.held) else {
            return;
        };
        let (length, board) = (placement.ships[index].0, layout.board);
        let size = if held.across {
            vec2(length.into(), 1.0)
        } else {
            vec2(1.0, length.into())
        };
        let start = (board.locate(held.at + held.offset) - size / 2.0).round();
        let over = board.grid.expand(board.cell() / 2.0).contains(held.at);
        placement.ships[index].1 = placement
            .nearest(length, (start.x as i32, start.y as i32), held.across)
            .filter(|_| over);
    }

    fn turn(&mut self, placement: &mut Placement, layout: &PlacementLayout) {
        match (&mut self.held, self.selected) {
            (Some(held), _) if held.dragging => {
                (held.across, held.offset) = (!held.across, held.offset.yx());
                self.hover(placement, layout);
            }
            (_, Some(index)) => placement.turn(index),
            (_, None) => {}
        }
    }

    /// Puts a held ship back where it was.
    fn put_back(&mut self, placement: &mut Placement) {
        if let Some((held, index)) = self.held.take().zip(self.selected) {
            placement.ships[index].1 = held.from;
        }
    }

    /// Selects the next ship from the tray, or when that is empty the next on the board.
    fn select_next(&mut self, placement: &mut Placement) {
        let following = self
            .selected
            .map_or(0, |index| (index + 1) % placement.ships.len());
        let index = placement
            .ships
            .iter()
            .position(|(_, place)| place.is_none())
            .unwrap_or(following);
        placement.put_on_board(index);
        *self = Self {
            selected: Some(index),
            held: None,
        };
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Placement), |mut commands: Commands| {
        commands.insert_resource(ShipHandling::default())
    })
    .add_systems(
        Update,
        follow_pointer
            .in_set(Step::Input)
            .run_if(in_state(Screen::Placement).and_then(unobstructed)),
    )
    .add_systems(
        EguiPrimaryContextPass,
        show_placement
            .in_set(Pane::Screen)
            .run_if(in_state(Screen::Placement)),
    );
}

fn follow_pointer(
    gestures: Res<Gestures>,
    viewport: Res<Viewport>,
    mut placement: ResMut<Placement>,
    mut handling: ResMut<ShipHandling>,
    mut refusal: ResMut<Refusal>,
) {
    let layout = PlacementLayout::new(&viewport, &placement);
    for &(gesture, at) in &gestures.list {
        match (
            gesture,
            handling.held.zip(handling.selected),
            layout.ship_at(&placement, handling.selected, at),
        ) {
            (Gesture::Press, _, Some(index)) => {
                let from = placement.ships[index].1;
                let offset = from.map_or(egui::Vec2::ZERO, |ship| layout.board.berth(ship).at - at);
                let held = HeldShip {
                    at,
                    offset,
                    across: from.is_none_or(Ship::across),
                    dragging: false,
                    from,
                };
                (*handling, refusal.0) = (
                    ShipHandling {
                        selected: Some(index),
                        held: Some(held),
                    },
                    None,
                );
            }
            (Gesture::Drag | Gesture::Drop, Some((held, _)), _) => {
                handling.held = Some(HeldShip {
                    at,
                    dragging: true,
                    ..held
                });
                handling.hover(&mut placement, &layout);
            }
            (Gesture::Click, Some((held, index)), _) if held.from.is_some() => {
                placement.turn(index)
            }
            (Gesture::Click, Some((_, index)), _) => placement.put_on_board(index),
            (Gesture::Cancel, ..) => handling.put_back(&mut placement),
            (Gesture::RightClick, held, under) => {
                handling.selected = under.filter(|_| held.is_none()).or(handling.selected);
                handling.turn(&mut placement, &layout);
            }
            _ => {}
        }
        handling
            .held
            .take_if(|_| matches!(gesture, Gesture::Click | Gesture::Drop | Gesture::Cancel));
    }
}

fn show_placement(
    mut kit: Kit,
    mut placement: ResMut<Placement>,
    mut handling: ResMut<ShipHandling>,
    mut refusal: ResMut<Refusal>,
    gestures: Res<Gestures>,
) {
    let (mut ui, layout) = (
        kit.ui("placement"),
        PlacementLayout::new(&kit.viewport, &placement),
    );
    let (before, wide) = (placement.ships.clone(), kit.viewport.shape == Shape::Wide);
    paint_tray(&ui, &layout, &placement, &handling);
    read_keys(&ui, &mut placement, &mut handling);

    let can_turn = handling
        .selected
        .is_some_and(|index| placement.ships[index].1.is_some())
        || handling.held.is_some();
    let tools = [
        Button::new("Turn").key(Key::R).enabled(can_turn),
        Button::new("Shuffle").key(Key::S),
        Button::new("Clear").key(Key::C),
    ];
    match Button::across(
        &mut ui,
        layout.tools,
        tools.map(|button| button.show_key(wide)),
    ) {
        Some(0) => handling.turn(&mut placement, &layout),
        Some(index) => {
            *handling = default();
            if index == 1 {
                placement.shuffle()
            } else {
                placement.clear()
            }
        }
        None => {}
    }
    if placement.ships != before {
        refusal.0 = None;
    }
    if Button::new("Start the battle")
        .primary()
        .show_key(wide)
        .at(&mut ui, layout.start)
    {
        refusal.0 = placement
            .start_request()
            .map(|request| kit.request(request))
            .err();
    }
    let guidance = match (gestures.touch, wide) {
        (false, true) => {
            "Drag ships to the board. Click or right-click one to turn it. Keys: N for the next ship, arrows to move it."
        }
        (false, false) => {
            "Drag ships to the board, and click one to turn it. Keys: N, the arrows and R."
        }
        (true, _) => "Drag ships to the board, and tap one to turn it.",
    };
    let warning = refusal.0.clone().or_else(|| {
        placement
            .start_request()
            .err()
            .filter(|_| !placement.clashes().is_empty())
    });
    let colour = if warning.is_some() {
        CORAL
    } else {
        ui.palette().sea_note
    };
    paint::text(
        &ui,
        layout.message,
        Align2::CENTER_CENTER,
        warning.as_deref().unwrap_or(guidance),
        sans(14.0),
        colour,
    );

    let detail = format!("{} of {}", placement.placed().len(), placement.ships.len());
    let bar = Bar {
        title: wording::title(placement.variant),
        status: "Place your fleet",
        detail: &detail,
    };
    if bar
        .show(
            &mut ui,
            &kit.viewport,
            vec![Button::new("Back").key(Key::Escape)],
        )
        .is_some()
    {
        kit.request(Request::Choose(MenuEntry::Play));
    }
}

fn paint_tray(ui: &Ui, layout: &PlacementLayout, placement: &Placement, handling: &ShipHandling) {
    layout.board.paint_labels(ui, placement.variant);
    for &(length, slot) in &layout.slots {
        let left = placement
            .ships
            .iter()
            .filter(|&&ship| ship == (length, None))
            .count();
        ui.painter().rect_stroke(
            slot,
            8,
            Stroke::new(1.0, ui.palette().sea_rule),
            StrokeKind::Inside,
        );
        let inner = slot.shrink2(vec2(10.0, 4.0));
        if slot.height() > 44.0 {
            paint::letters(
                ui,
                inner,
                Align2::LEFT_TOP,
                &placement.variant.ship_name(length),
                sans(13.0),
                ui.palette().sea_note,
            );
        }
        access::label(
            ui,
            slot,
            &format!(
                "{}: {left} in the tray",
                placement.variant.ship_name(length)
            ),
        );
        paint::letters(
            ui,
            inner,
            Align2::RIGHT_CENTER,
            &if left == 0 {
                "✓".into()
            } else {
                format!("×{left}")
            },
            sans(15.0),
            ui.palette().text,
        );
    }
    if let Some(ship) = handling.selected.and_then(|index| placement.ships[index].1) {
        paint_sights(ui, layout.board.rect(ship), layout.board.cell() * 0.25);
    }
}

fn read_keys(ui: &Ui, placement: &mut Placement, handling: &mut ShipHandling) {
    if handling.held.is_some() && keys::take(ui, Key::Escape) {
        handling.put_back(placement);
    }
    if keys::take(ui, Key::N) || (keys::nothing_focused(ui) && keys::take(ui, Key::Space)) {
        handling.select_next(placement);
    }
    while let Some(way) = keys::take_arrow(ui) {
        match handling
            .selected
            .filter(|&index| placement.ships[index].1.is_some())
        {
            Some(index) => placement.nudge(index, way),
            None => handling.select_next(placement),
        }
    }
    if let Some(index) = handling
        .selected
        .filter(|_| keys::take(ui, Key::Delete) || keys::take(ui, Key::Backspace))
    {
        (placement.ships[index].1, *handling) = (None, default());
    }
}
