//! The wall above the felt: the way out, the title, the route and the lanterns.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui, pos2, vec2};

use super::bench::{Bench, Subject};
use super::layout::Layout;
use super::{Entrance, route};
use crate::gui::art::motion::Pose;
use crate::gui::effects::Prop;
use crate::gui::frame::Overlay;
use crate::gui::frame::viewport::Shape;
use crate::gui::kit::theme::{GOLD, sans, serif};
use crate::gui::kit::{Button, Command, HasPalette, Kit, Plate, access, ornament, paint};
use crate::gui::screens::folio::{cells, cut_top};
use crate::play::{Match, Request};
use crate::present::officers::Route;
use crate::rules::Kind;
use crate::rules::tiles::campaign::{Campaign, Stage};
use crate::words::say;

/// From a lantern's centre up to its ring, at its natural size.
const RING: f32 = 54.0;

pub fn show(
    mut kit: Kit,
    game: Res<Match>,
    entrance: Res<Entrance>,
    mut bench: ResMut<Bench>,
    mut overlay: ResMut<NextState<Overlay>>,
) {
    let layout = Layout::of(&kit.viewport);
    let route = Route::of(&game, &bench.campaign);
    let ui = &mut kit.game_ui("campaign-header");
    show_title(ui, &layout, &route);
    if let Some(officer) = route::show(ui, layout.route, &route, &bench.campaign, **entrance) {
        bench.subject = Some(Subject::Stop(officer));
    }
    access::label(ui, layout.lanterns, &route.lanterns);
    hang_lanterns(ui, layout.lanterns, &bench.campaign, **entrance);
    if let Some(rect) = layout.stock {
        paint_stock(ui, rect, &route);
    }

    let menu = Button::new(say!("menu"), ()).on(Command::Pause);
    let menu = menu.show_key(layout.shape == Shape::Wide);
    match menu.at(ui, layout.menu) {
        Some(()) if game.finished => kit.request(Request::Leave),
        Some(()) => overlay.set(Overlay::Pause),
        None => {}
    }
}

fn show_title(ui: &Ui, layout: &Layout, route: &Route) {
    let rect = layout.title;
    let (size, detail) = match layout.shape {
        Shape::Wide => ((0.25 * rect.width()).round(), &route.place),
        _ => (22.0, &route.brief),
    };
    let (upper, lower) = cut_top(rect, rect.height() - 18.0, 0.0);
    let title = Kind::Officers.to_string();
    paint::raised(ui, upper, Align2::LEFT_BOTTOM, &title, serif(size), GOLD);
    paint::raised(
        ui,
        lower,
        Align2::LEFT_TOP,
        detail,
        sans(14.0),
        ui.palette().text,
    );
}

/// One that this table has cost is seen to go out.
fn hang_lanterns(ui: &Ui, room: egui::Rect, campaign: &Campaign, entrance: f32) {
    let has_lost = matches!(campaign.stage, Stage::Setback | Stage::Over) && campaign.lead() < 0;
    let all = campaign.rank.lanterns();
    for (cell, index) in cells(room, [all.into(), 1], 0.0).zip(0..) {
        let flame = match index {
            _ if index < campaign.lanterns => 1.0,
            _ if index == campaign.lanterns && has_lost => 1.0 - entrance.powi(3),
            _ => 0.0,
        };
        let scale = (cell.size() / ornament::lantern(true).size).min_elem();
        let sag = f32::from(index % 2) * 8.0 * scale;
        hang_lantern(ui, Pose::new(cell.center() + vec2(0.0, sag), scale), flame);
    }
}

fn hang_lantern(ui: &Ui, pose: Pose, flame: f32) {
    let chain = Prop::Chain.drawing();
    let middle = pose.at.y - (RING + chain.size.y / 2.0) * pose.scale;
    paint::picture(ui, &chain, Pose::new(pos2(pose.at.x, middle), pose.scale));
    let glass = egui::Rect::from_center_size(pose.at, vec2(44.0, 70.0) * pose.scale);
    ornament::glow(ui, glass, glass.width() / 2.0, flame * pose.scale.min(1.0));
    if flame < 1.0 {
        paint::picture(ui, &ornament::lantern(false), pose);
    }
    let opacity = flame;
    paint::picture(ui, &ornament::lantern(true), Pose { opacity, ..pose });
}

fn paint_stock(ui: &Ui, rect: egui::Rect, route: &Route) {
    let plate = Plate::Leather;
    plate.paint_rounded(ui, rect, 14.0);
    let (upper, lower) = rect.shrink(3.0).split_top_bottom_at_fraction(0.52);
    paint::letters(
        ui,
        upper,
        Align2::CENTER_BOTTOM,
        &route.lanterns,
        sans(14.0),
        plate.ink(ui),
    );
    paint::text(
        ui,
        lower,
        Align2::CENTER_TOP,
        &route.hints,
        sans(13.0),
        plate.note(ui),
    );
}
