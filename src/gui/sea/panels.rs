//! The panels around the boards: the fleets, the count of shots, and what was said.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Rect, Stroke, Ui, vec2};

use super::aim::{Aim, Tool};
use super::art::{CELL, Look, Piece};
use super::layout::ChartLayout;
use super::volley::Shown;
use crate::gui::art::motion::Pose;
use crate::gui::frame::{Pane, Refusal};
use crate::gui::input::gesture::Gestures;
use crate::gui::kit::theme::{CORAL, GOLD, SKY, sans, serif};
use crate::gui::kit::{HasPalette, Kit, access, paint};
use crate::play::Match;
use crate::play::sea::{Thinking, wording};

use crate::rules::Side;
use crate::rules::sea::{CHALLENGE_SHOTS, SeaGame, Variant, View};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (show_fleets, show_words)
            .in_set(Pane::Screen)
            .run_if(super::under_way),
    );
}

fn show_fleets(mut kit: Kit, shown: Res<Shown>, layout: Res<ChartLayout>, game: Res<Match>) {
    let (ui, sea_game) = (kit.ui("fleets"), &shown.sea_game);
    paint_fleet(
        &ui,
        layout.enemy_fleet,
        ("Enemy", SKY),
        sea_game.variant,
        sea_game.view(Side::Player),
    );
    if sea_game.variant.is_battle() {
        let owner = game.sharer().map_or("Yours".into(), ToString::to_string);
        paint_fleet(
            &ui,
            layout.standing,
            (&owner, GOLD),
            sea_game.variant,
            sea_game.view(Side::Computer),
        );
    } else {
        paint_tally(&ui, layout.standing, sea_game);
    }
}

/// A row for each length of ship, with as many words as there is room for.
fn paint_fleet(
    ui: &Ui,
    rect: Rect,
    (whose, colour): (&str, Color32),
    variant: Variant,
    view: &View,
) {
    paint::plaque(ui, rect, Stroke::new(1.0, ui.palette().sea_rule));
    let roomy = rect.height() > 300.0;
    let inner = rect.shrink2(if roomy {
        vec2(16.0, 12.0)
    } else {
        vec2(8.0, 5.0)
    });
    let (title, list) = inner.split_top_bottom_at_y(inner.top() + if roomy { 30.0 } else { 19.0 });
    let heading = format!(
        "{whose}: {}{}",
        view.afloat.len(),
        if inner.width() > 100.0 { " afloat" } else { "" }
    );
    paint::text(
        ui,
        title,
        Align2::LEFT_CENTER,
        &heading,
        sans(if roomy { 17.0 } else { 14.0 }),
        colour,
    );

    let lengths = variant.lengths();
    let classes: Vec<&[u8]> = lengths.chunk_by(|a, b| a == b).collect();
    let height = (list.height() / classes.len() as f32).min(if roomy { 88.0 } else { 32.0 });
    for (index, class) in classes.into_iter().enumerate() {
        let (length, row) = (
            class[0],
            Rect::from_min_size(
                list.min + vec2(0.0, height * index as f32),
                vec2(list.width(), height),
            ),
        );
        let afloat = view.afloat.iter().filter(|&&other| other == length).count();
        let name = variant.ship_name(length);
        access::label(
            ui,
            row,
            &format!("{whose}, {name}: {afloat} of {} afloat", class.len()),
        );
        let words = match (afloat, class.len(), row.width() > 170.0) {
            (0, _, true) => format!("{name}: sunk"),
            (_, 1, true) => name,
            (afloat, all, true) => format!("{name}: {afloat} of {all} left"),
            (afloat, _, false) => format!("×{afloat}"),
        };
        let (label, berth) = if roomy {
            row.shrink2(vec2(0.0, height * 0.12))
                .split_top_bottom_at_fraction(0.45)
        } else {
            let (berth, label) = row.split_left_right_at_x(if row.width() > 170.0 {
                row.left() + row.width() * 0.36
            } else {
                row.right() - 20.0
            });
            (label.with_min_x(label.left() + 3.0), berth)
        };
        let scale =
            (berth.width() / (CELL * f32::from(lengths[0]))).min(berth.height() / CELL * 1.2);
        let pose = Pose::new(
            berth.left_center() + vec2(CELL * f32::from(length) * scale / 2.0, 0.0),
            scale,
        );
        paint::picture(
            ui,
            &Piece::Ship(
                length,
                if afloat == 0 {
                    Look::Wreck
                } else {
                    Look::Afloat
                },
            )
            .drawing(),
            pose,
        );
        let line = Rect::from_center_size(label.center(), vec2(label.width(), 16.0));
        paint::letters(
            ui,
            line,
            Align2::LEFT_CENTER,
            &words,
            sans(if roomy { 14.0 } else { 12.0 }),
            if afloat == 0 {
                CORAL
            } else {
                ui.palette().sea_note
            },
        );
    }
}

/// The figure that a solo game is played for.
fn paint_tally(ui: &Ui, rect: Rect, sea_game: &SeaGame) {
    paint::plaque(ui, rect, Stroke::new(1.0, ui.palette().sea_rule));
    let inner = rect.shrink2(vec2(10.0, 6.0));
    let (figure, caption) = match sea_game.variant {
        Variant::Boats(_) => (
            sea_game.turns(),
            format!(
                "{} · {}",
                if sea_game.turns() == 1 {
                    "turn"
                } else {
                    "turns"
                },
                wording::count(sea_game.shots(), "shot")
            ),
        ),
        _ => match CHALLENGE_SHOTS - sea_game.shots() {
            1 => (1, "shot left".into()),
            left => (left, "shots left".into()),
        },
    };
    let (head, order) = inner.split_top_bottom_at_fraction(if sea_game.variant.is_boats() {
        1.0
    } else {
        0.52
    });
    let head = Rect::from_center_size(head.center(), vec2(head.width(), head.height().min(130.0)));
    let (upper, lower) =
        head.split_top_bottom_at_y(head.bottom() - (head.height() * 0.26).max(18.0));
    let colour = if sea_game.variant == Variant::Challenge && figure <= 10 {
        CORAL
    } else {
        GOLD
    };
    paint::text(
        ui,
        upper,
        Align2::CENTER_BOTTOM,
        &figure.to_string(),
        serif((upper.height() * 0.85).round()),
        colour,
    );
    paint::text(
        ui,
        lower,
        Align2::CENTER_TOP,
        &caption,
        sans(15.0),
        ui.palette().text,
    );
    if !sea_game.variant.is_boats() {
        paint::text(
            ui,
            order,
            Align2::CENTER_CENTER,
            &wording::order_sunk(sea_game),
            sans(14.0),
            ui.palette().sea_note,
        );
    }
}

fn guidance(sea_game: &SeaGame, tool: Tool, touch: bool) -> &'static str {
    match (sea_game.turn(), tool) {
        (None, _) => "The game is over, and every ship is shown.",
        (Some(Side::Computer), _) => "The computer is taking aim…",
        (_, Tool::Missile) if touch => "Aim the missile: it strikes the 3 × 3 squares shown.",
        (_, Tool::Missile) => {
            "Click a square to fire the missile: it strikes the 3 × 3 squares shown."
        }
        (_, Tool::DroneRow) => "Choose a row to scan, or press Drone again for a column.",
        (_, Tool::DroneColumn) => "Choose a column to scan.",
        (_, Tool::Coordinates) => "Press Use to mark the shortest boat not yet found.",
        (_, Tool::Shot) if touch => "Your turn: tap a square to aim, and tap it again to fire.",
        (_, Tool::Shot) => "Your turn: click a square, or move with the arrows and press Enter.",
    }
}

fn show_words(
    mut kit: Kit,
    (shown, layout, thinking): (Res<Shown>, Res<ChartLayout>, Option<Res<Thinking>>),
    (aim, refusal, gestures): (Res<Aim>, Res<Refusal>, Res<Gestures>),
    game: Res<Match>,
) {
    let ui = kit.ui("words");
    let guidance = guidance(&shown.sea_game, aim.tool, gestures.touch);
    let reports = match game.sharer() {
        Some(name) => format!("{name} played this game."),
        None => format!("{}\n{}", shown.reports.player, shown.reports.computer),
    };
    let (words, colour) = match (&refusal.0, &aim.hint, reports.trim()) {
        (Some(cause), ..) => (cause.as_str(), CORAL),
        _ if thinking.is_some() && shown.sea_game.turn() == Some(Side::Player) => {
            ("Working out the chances…", GOLD)
        }
        _ if aim.tool != Tool::Shot && layout.prompt.is_none() => (guidance, GOLD),
        (_, Some((_, advice)), _) => (advice.as_str(), GOLD),
        (.., "") if layout.prompt.is_some() => (
            "The enemy's ships are hidden. Take your first shot.",
            ui.palette().sea_note,
        ),
        (.., "") => (guidance, ui.palette().sea_note),
        (.., reports) => (reports, ui.palette().text),
    };
    paint::bubble(
        &ui,
        layout.speech,
        words,
        colour,
        Stroke::new(
            1.0,
            if refusal.0.is_some() {
                CORAL
            } else {
                ui.palette().sea_rule
            },
        ),
    );
    if let Some(prompt) = layout.prompt {
        paint::text(
            &ui,
            prompt,
            Align2::CENTER_CENTER,
            guidance,
            sans(15.0),
            ui.palette().sea_note,
        );
    }
}
