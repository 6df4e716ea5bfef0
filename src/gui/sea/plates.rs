//! The nameplates, the status and the heading, and the things that lie about the chart.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Pos2, Rect, Ui, vec2};

use super::chart::Chart;
use super::layout::{ChartLayout, Panels};
use crate::gui::art::motion::Pose;
use crate::gui::effects::{Prop, Setting};
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::ornament::{self, Emblem};
use crate::gui::kit::theme::{GOLD, sans, serif};
use crate::gui::kit::{HasPalette, Kit, Plate, paint};
use crate::play::{Match, Screen};
use crate::present::Side;
use crate::present::online::Presence;
use crate::present::sea::{
    Status, board_title, daily_title, detail, rules_title, stage, title, waters_title,
};
use crate::rules::Seat;
use crate::rules::sea::SeaGame;
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_plates.in_set(Pane::Screen).run_if(super::under_way),
    )
    .add_systems(
        Update,
        lay_props
            .in_set(Step::Arrange)
            .run_if(in_state(Screen::Sea)),
    );
}

fn show_plates(mut kit: Kit, chart: Chart, game: Res<Match>) {
    let Some(panels) = chart.layout.panels else {
        return;
    };
    let ui = kit.ui("plates");
    let (sea_game, viewer) = (chart.sea_game(), chart.viewer());
    let audience = chart.audience();
    let is_firing = chart.remote.is_on() && (chart.sent().is_some() || chart.shown.is_firing());
    let status = match is_firing {
        true => Status::firing(),
        false => Status::of(sea_game, &audience),
    };
    paint_status(&ui, &panels, &status);
    if audience.is_online() {
        return paint_online(&ui, &panels, &chart);
    }
    if audience.is_on_one_screen() {
        return paint_two_people(&ui, &panels, &chart);
    }
    let names = &audience.names;
    let title = daily_title(&game.record).unwrap_or_else(|| title(sea_game.rules));
    let progress = stage(sea_game, viewer);
    let detail = detail(&game, sea_game.rules);
    let is_roomy = panels.is_roomy();

    if let Some(rect) = panels.player {
        let (name, note) = match (is_roomy, sea_game.rules.two_fleets) {
            (true, true) => (&names[viewer], say!("chart-your-waters")),
            (true, false) => (&names[viewer], title.clone()),
            // The tally has the turns.
            (false, _) if sea_game.rules.has_powers() && panels.tally.is_some() => {
                (&title, detail.clone())
            }
            (false, _) => (&progress, detail.clone()),
        };
        paint_nameplate(&ui, rect, Emblem::Initial(&names[viewer]), name, &note);
    }
    if let Some(rect) = panels.opponent {
        let emblem = Emblem::Computer(game.record.level);
        let name = if is_roomy {
            names[viewer.other()].clone()
        } else {
            pair(&progress, &rules_title(sea_game.rules))
        };
        paint_nameplate(&ui, rect, emblem, &name, &detail);
    }
    if let Some(line) = panels.heading {
        let note = if sea_game.rules.two_fleets {
            rules_title(sea_game.rules)
        } else {
            detail
        };
        let title = board_title(Side::Far, None);
        paint_heading(&ui, line, panels.status, [&title, &progress, &note]);
    }
}

fn pair(first: &str, second: &str) -> String {
    say!("chart-detail-pair", first, second)
}

/// Each nameplate is the title of that person's board.
fn paint_two_people(ui: &Ui, panels: &Panels, chart: &Chart) {
    let (sea_game, viewer, audience) = (chart.sea_game(), chart.viewer(), chart.audience());
    for (owner, rect) in [(viewer, panels.player), (viewer.other(), panels.opponent)] {
        let Some(rect) = rect else { continue };
        let note = if panels.is_roomy() {
            ships_afloat(sea_game, owner)
        } else {
            pair(&stage(sea_game, viewer), &rules_title(sea_game.rules))
        };
        let emblem = Emblem::person(owner, audience.name(owner));
        paint_nameplate(ui, rect, emblem, &waters_title(&audience, owner), &note);
    }
}

/// A nameplate counts that person's ships, unless their connection is more to the point.
fn paint_online(ui: &Ui, panels: &Panels, chart: &Chart) {
    let (sea_game, viewer, audience) = (chart.sea_game(), chart.viewer(), chart.audience());
    for (side, rect) in [(Side::Near, panels.player), (Side::Far, panels.opponent)] {
        let Some(rect) = rect else { continue };
        let owner = side.seat(viewer);
        let note = match chart
            .remote
            .online()
            .map(|online| Presence::of(online, side))
        {
            None | Some(Presence::Connected | Presence::Unknown) => ships_afloat(sea_game, owner),
            Some(presence) => presence.label(),
        };
        let name = audience.name(owner);
        paint_nameplate(ui, rect, Emblem::person(owner, name), name, &note);
    }
    if let Some(line) = panels.heading {
        let title = waters_title(&audience, viewer.other());
        let (progress, rules) = (stage(sea_game, viewer), rules_title(sea_game.rules));
        paint_heading(ui, line, panels.status, [&title, &progress, &rules]);
    }
}

fn ships_afloat(sea_game: &SeaGame, owner: Seat) -> String {
    let count = sea_game.view(owner.other()).afloat.len();
    say!("chart-ships-afloat", count)
}

/// The middle of the medallion on the nameplate in `rect`.
pub fn medallion_place(rect: Rect) -> Pos2 {
    rect.left_center() + vec2(rect.height() / 2.0, 0.0)
}

pub fn paint_nameplate(ui: &Ui, rect: Rect, emblem: Emblem, name: &str, note: &str) {
    let centre = medallion_place(rect);
    let height = (rect.height() - 8.0).max(44.0);
    let plate = Rect::from_center_size(rect.center(), vec2(rect.width(), height));
    Plate::Leather.paint(ui, plate.with_min_x(centre.x));
    ornament::medallion(ui, centre, rect.height() + 4.0, emblem);

    let words = plate.with_min_x(rect.left() + rect.height() + 4.0);
    let words = words.shrink2(vec2(4.0, 3.0));
    let (upper, lower) = words.split_top_bottom_at_y(words.bottom() - 18.0);
    let font = serif((height * 0.46).round());
    paint::text(
        ui,
        upper,
        Align2::LEFT_BOTTOM,
        name,
        font,
        ui.palette().text,
    );
    paint::text(ui, lower, Align2::LEFT_TOP, note, sans(13.0), GOLD);
}

fn paint_status(ui: &Ui, panels: &Panels, status: &Status) {
    let rect = panels.status;
    let band = Rect::from_center_size(rect.center(), rect.size().min(vec2(f32::MAX, 40.0)));
    if status.is_last_ship {
        ornament::glow(ui, rect, 8.0, 0.6);
        ornament::ribbon(ui, band, &status.words, Plate::Red);
    } else if status.awaits_friend {
        ornament::ribbon(ui, band, &status.words, Plate::Navy);
    } else if panels.is_roomy() {
        ornament::notched(ui, rect, &status.words);
    } else {
        ornament::ribbon(ui, rect, &status.words, Plate::Brass);
    }
}

/// The target's title to the left of the `status`, and two lines to its right.
fn paint_heading(ui: &Ui, line: Rect, status: Rect, [title, first, second]: [&str; 3]) {
    let left = line.with_max_x(status.left() - 8.0);
    let left = left.with_min_y(left.bottom() - 32.0);
    paint::raised(ui, left, Align2::LEFT_CENTER, title, serif(27.0), GOLD);

    let right = line.with_min_x(status.right() + 8.0);
    let (upper, lower) = right.split_top_bottom_at_fraction(0.5);
    let ink = ui.palette().text;
    paint::raised(ui, upper, Align2::RIGHT_BOTTOM, first, sans(16.0), ink);
    paint::raised(ui, lower, Align2::RIGHT_TOP, second, sans(14.0), ink);
}

fn lay_props(layout: Res<ChartLayout>, mut setting: ResMut<Setting>) {
    let Some(spare) = layout.spare else { return };
    let corner = spare.right_top();
    let dividers = Pose {
        angle: 1.3,
        ..Pose::new(corner + vec2(-168.0, 44.0), 0.85)
    };
    setting.props.extend([
        (Prop::Dividers, dividers),
        (Prop::Coin, Pose::new(corner + vec2(-108.0, 66.0), 0.62)),
        (Prop::Cup, Pose::new(corner + vec2(-34.0, 52.0), 0.84)),
    ]);
}
