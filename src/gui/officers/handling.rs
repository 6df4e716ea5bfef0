//! Picking cards up: by a click, a tap, a drag, the keys or a screen reader.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, CursorIcon, Id, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType,
};

use super::bench::{Bench, Piece, Subject};
use super::spoken;
use super::tableau::{Laid, Tableau};
use crate::gui::effects::Narration;
use crate::gui::effects::sound::Cue;
use crate::gui::kit::{Command, HasPalette, Kit, access, commands};
use crate::present::Side;
use crate::rules::tiles::campaign::Stage;

pub fn show(
    mut kit: Kit,
    tableau: Res<Tableau>,
    mut bench: ResMut<Bench>,
    mut cues: MessageWriter<Cue>,
    mut narration: ResMut<Narration>,
) {
    let ui = kit.game_ui("campaign-cards");
    (bench.warm, bench.dragged) = (None, None);
    if bench.campaign.stage == Stage::Over {
        for laid in tableau.iter() {
            access::piece(&ui, id(laid.piece), laid.place, false, || {
                spoken::card(&bench, laid)
            });
        }
        return;
    }
    let before = (bench.hand, bench.reward(), bench.lifted);
    if bench.lifted.is_some() && commands::take(&ui, Command::Back) {
        bench.put_down();
    }
    for laid in tableau.iter() {
        handle(&ui, laid, &tableau, &mut bench);
    }
    if commands::nothing_focused(&ui)
        && commands::take_arrow(&ui).is_some()
        && let Some(piece) = first_reached(&bench, &tableau)
    {
        ui.memory_mut(|memory| memory.request_focus(id(piece)));
        bench.subject = Some(Subject::Card(piece));
    }
    if before != (bench.hand, bench.reward(), bench.lifted) {
        cues.write(if before.0 == bench.hand {
            Cue::Lift
        } else {
            Cue::Card
        });
        narration.say(spoken::pick(&bench));
    }
}

fn id(piece: Piece) -> Id {
    Id::new(("campaign-card", piece.side == Side::Near, piece.tile))
}

/// The arrows go on from the lifted card, or else begin at one that can be picked.
fn first_reached(bench: &Bench, tableau: &Tableau) -> Option<Piece> {
    let mut pieces = tableau.iter().map(|laid| laid.piece);
    let first = pieces.clone().next();
    let liftable = pieces.find(|&piece| bench.can_lift(piece));
    bench.lifted.or(liftable).or(first)
}

fn handle(ui: &Ui, laid: &Laid, tableau: &Tableau, bench: &mut Bench) {
    let piece = laid.piece;
    let response = ui.interact(laid.place.expand(0.5), id(piece), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo {
        selected: Some(bench.is_picked(piece)),
        ..WidgetInfo::labeled(
            WidgetType::Button,
            ui.is_enabled(),
            spoken::card(bench, laid),
        )
    });
    attend(ui, &response, piece, bench);

    let pointer = response.interact_pointer_pos();
    let is_at_home = pointer.is_some_and(|at| laid.place.contains(at));
    if response.clicked() || (response.drag_stopped() && is_at_home) {
        // Once something is chosen, the next Enter belongs to the main button, but not this one.
        if bench.press(piece) {
            commands::take(ui, Command::Confirm);
            response.surrender_focus();
        }
    } else if let Some(at) = pointer.filter(|_| bench.can_lift(piece)) {
        if response.drag_stopped() {
            bench.drop(piece, card_at(tableau, at));
        } else if response.dragged() {
            bench.dragged = Some((piece, at));
        }
    }
}

/// A card that the pointer or the focus comes to rises a little, and the rail explains it.
fn attend(ui: &Ui, response: &Response, piece: Piece, bench: &mut Bench) {
    let is_pointed_at = response.hovered() && ui.input(|input| input.pointer.is_moving());
    if is_pointed_at || response.gained_focus() || response.is_pointer_button_down_on() {
        bench.subject = Some(Subject::Card(piece));
    }
    if response.has_focus() {
        let ring = Stroke::new(2.5, ui.palette().text);
        let rect = response.rect.expand(2.0);
        ui.painter()
            .rect_stroke(rect, 10, ring, StrokeKind::Outside);
    } else if response.hovered() && (bench.can_lift(piece) || bench.invites(piece)) {
        bench.warm = Some(piece);
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
}

fn card_at(tableau: &Tableau, point: egui::Pos2) -> Option<Piece> {
    let under = tableau.iter().find(|laid| laid.place.contains(point));
    under.map(|laid| laid.piece)
}
