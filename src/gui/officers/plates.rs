//! The officer's medallion, words and card, and the labels of the hand and the chest.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Ui, Vec2, vec2};

use super::bench::Bench;
use super::chest::Chest;
use super::layout::Layout;
use crate::gui::kit::theme::{UMBER, sans, serif};
use crate::gui::kit::{Emblem, Kit, Plate, ornament, paint};
use crate::gui::screens::folio::{cut_left, cut_top};
use crate::play::Match;
use crate::present::officers::{OfficerCard, choosing};
use crate::rules::tiles::campaign::{Campaign, Officer, PLAYER, Stage};
use crate::words::{self, say};

pub fn show(mut kit: Kit, game: Res<Match>, bench: Res<Bench>) {
    let layout = Layout::of(&kit.viewport);
    let ui = &kit.game_ui("campaign-plates");
    let campaign = &bench.campaign;
    show_officer(ui, &layout, &OfficerCard::of(&game, campaign), campaign);
    if campaign.stage != Stage::Setback {
        show_player(ui, &layout, &words::names(&game.record)[PLAYER], campaign);
        Chest::new(&layout, bench.spares().len()).label(ui, campaign.chest.tiles().count());
    }
}

fn show_officer(ui: &Ui, layout: &Layout, card: &OfficerCard, campaign: &Campaign) {
    let centre = layout.medallion.center();
    let diameter = layout.medallion.size().min_elem();
    ornament::medallion(ui, centre, diameter, Emblem::Officer(campaign.officer));
    let rect = layout.nameplate;
    if campaign.stage == Stage::Reward {
        ornament::seal(ui, centre + Vec2::splat(0.3 * diameter), 0.38 * diameter);
        ornament::glow(ui, rect, 10.0, 0.8);
        let detail = say!(
            "campaign-reward-detail",
            name = campaign.officer.to_string()
        );
        show_nameplate(ui, rect, Plate::Red, &say!("campaign-reward"), &detail);
    } else {
        show_nameplate(ui, rect, Plate::Leather, &card.name, &card.habit);
    }
    let mouth = centre + vec2(0.5 * diameter, 0.0);
    show_speech(ui, layout.speech, mouth, &card.says);
    show_plaque(ui, layout.plaque, &card.plaque, campaign.stage);
}

fn show_plaque(ui: &Ui, rect: egui::Rect, words: &str, stage: Stage) {
    let band = rect.shrink2(vec2(
        0.0,
        (rect.height() - 0.27 * rect.width()).max(0.0) / 2.0,
    ));
    match stage {
        Stage::Reward => ornament::ribbon(ui, band, words, Plate::Brass),
        Stage::Setback => ornament::ribbon(ui, band, words, Plate::Paper),
        _ => {
            Plate::Navy.paint(ui, rect);
            let room = rect.shrink2(vec2(7.0, 3.0));
            let font = serif((0.18 * room.width()).clamp(20.0, 25.0).round());
            let ink = Plate::Navy.ink(ui);
            paint::text(ui, room, Align2::CENTER_CENTER, words, font, ink);
        }
    }
}

fn show_player(ui: &Ui, layout: &Layout, name: &str, campaign: &Campaign) {
    if let Some(place) = layout.own_medallion {
        let diameter = place.size().min_elem();
        ornament::medallion(ui, place.center(), diameter, Emblem::Initial(name));
    }
    let mut lines = Vec::new();
    if campaign.stage == Stage::Reward {
        let next = Officer::after(campaign.voyage().beaten);
        let (name, target) = (next.to_string(), next.target().get());
        lines.push(say!("campaign-up-next", name, target));
    } else {
        lines.push(choosing::next_round(campaign));
        lines.extend(choosing::running_sum(campaign));
    }
    let (title, detail) = (say!("campaign-hand"), lines.join("\n"));
    show_nameplate(ui, layout.own_plate, Plate::Navy, &title, &detail);
}

/// The detail is under the name, or on a low plate beside it.
fn show_nameplate(ui: &Ui, rect: egui::Rect, plate: Plate, name: &str, detail: &str) {
    plate.paint(ui, rect);
    let ink = plate.ink(ui);
    let font = sans(if rect.height() > 96.0 { 15.0 } else { 13.0 });
    let (name_room, detail_room, size) = if rect.height() < 44.0 {
        let (left, right) = cut_left(rect.shrink2(vec2(8.0, 0.0)), 76.0, 4.0);
        (left, right, 17.0)
    } else {
        let size = (0.26 * rect.height()).clamp(18.0, 26.0).round();
        let inner = rect.shrink2(vec2(8.0, 1.0));
        let set = ui
            .painter()
            .layout(detail.into(), font.clone(), ink, inner.width());
        let spare = (inner.height() - 1.15 * size - set.size().y - 4.0).max(0.0);
        let (upper, lower) = cut_top(inner.shrink2(vec2(0.0, spare / 2.0)), 1.15 * size, 0.0);
        (upper, lower, size)
    };
    let centred = Align2::CENTER_CENTER;
    paint::text(ui, name_room, centred, name, serif(size), plate.title(ui));
    paint::text(ui, detail_room, centred, detail, font, ink);
}

/// Words on paper, with a tail that points left, towards `speaker`.
fn show_speech(ui: &Ui, rect: egui::Rect, speaker: egui::Pos2, words: &str) {
    Plate::Paper.paint_rounded(ui, rect, 14.0);
    let base = rect.left_center() + vec2(1.5, 0.0);
    let (tip, half) = (base.lerp(speaker, 0.85), vec2(0.0, 8.0));
    let paper = Color32::from_rgb(0xf7, 0xed, 0xd2);
    let tail = egui::Shape::convex_polygon(
        vec![base + half, tip, base - half],
        paper,
        egui::Stroke::NONE,
    );
    ui.painter().add(tail);
    let font = serif(match rect.size() {
        size if size.x > 400.0 => 23.0,
        size if size.y < 50.0 => 16.0,
        _ => 18.0,
    });
    paint::text(
        ui,
        rect.shrink2(vec2(9.0, 2.0)),
        Align2::CENTER_CENTER,
        words,
        font,
        UMBER,
    );
}
