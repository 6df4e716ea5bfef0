//! The help's figures of scores and of the gauge.

use bevy_egui::egui::{Align2, Pos2, Rect, Ui, Vec2, vec2};

use super::cards::player;
use super::illustration::Spread;
use crate::gui::art::motion::Pose;
use crate::gui::kit::medal::{self, Device, Metal};
use crate::gui::kit::theme::{GOLD, UMBER, sans, serif};
use crate::gui::kit::{ornament, paint};
use crate::gui::primes::art::{CARD, paint_card};
use crate::gui::primes::gauge::paint_gauge;
use crate::gui::screens::decor::keepsakes::trophy;
use crate::gui::screens::folio::cut_top;
use crate::gui::screens::folio::picture::paint_fitted;
use crate::present::{BySide, Side};
use crate::rules::tiles::{BONUS, Hand, Target, Tile, penalty};
use crate::words::{number, say};

/// A figure's natural size, and the height of its caption.
const FIGURE: Vec2 = vec2(250.0, 200.0);
const CAPTION: f32 = 38.0;

/// Where a figure is drawn.
#[derive(Clone, Copy)]
struct Figure {
    centre: Pos2,
    scale: f32,
}

impl Figure {
    /// Writes each caption, and returns the place above it.
    fn captioned<const N: usize>(ui: &Ui, room: Rect, captions: [String; N]) -> [Self; N] {
        let Spread { scale, cells } = Spread::new(room, N, FIGURE, CAPTION, 1.3);
        std::array::from_fn(|index| {
            let cell = cells[index];
            let (figure, line) = cut_top(cell, cell.height() - CAPTION, 0.0);
            let line = line.shrink2(vec2(6.0, 0.0));
            let font = serif(if line.width() > 260.0 { 25.0 } else { 17.0 });
            paint::raised(
                ui,
                line,
                Align2::CENTER_CENTER,
                &captions[index],
                font,
                GOLD,
            );
            Self {
                centre: figure.center(),
                scale,
            }
        })
    }

    fn rect(self, offset: Vec2, size: Vec2) -> Rect {
        Rect::from_center_size(self.centre + offset * self.scale, size * self.scale)
    }

    /// A card's pose, from −1 at the left to 1 at the right.
    fn card(self, across: f32) -> Pose {
        Pose::new(
            self.centre + vec2(72.0 * across * self.scale, 0.0),
            0.95 * self.scale,
        )
    }

    fn gauge(self, ui: &Ui, target: Target, total: i32) {
        paint_gauge(ui, self.centre, 0.95 * FIGURE.y * self.scale, target, total);
    }

    fn points(self, ui: &Ui, offset: Vec2, metal: Metal, points: &str) {
        let coin = self.rect(offset, Vec2::splat(96.0));
        medal::paint(ui, coin.center(), coin.width(), metal, Device::Blank);
        let font = serif((44.0 * self.scale).round().max(13.0));
        paint::text(ui, coin, Align2::CENTER_CENTER, points, font, UMBER);
    }
}

pub fn show_goal(ui: &Ui, room: Rect, scores: BySide<i32>) {
    let target = Target::default();
    let ending = say!("help-only-ends", target = target.get());
    let [tally, gauge] = Figure::captioned(ui, room, [say!("help-most-points"), ending]);
    let winner = tally.rect(vec2(-50.0, 12.0), vec2(124.0, 150.0));
    let loser = tally.rect(vec2(70.0, 27.0), vec2(96.0, 120.0));
    ornament::glow(ui, winner, 10.0, 1.0);
    show_score(ui, winner, Side::Near, scores.near);
    show_score(ui, loser, Side::Far, scores.far);
    let crest = winner.center_top() - vec2(0.0, 4.0 * tally.scale);
    medal::paint(ui, crest, 60.0 * tally.scale, Metal::Gold, Device::Crown);
    gauge.gauge(ui, target, target.get());
}

fn show_score(ui: &Ui, rect: Rect, side: Side, score: i32) {
    let (name, plate) = player(side);
    plate.paint(ui, rect);
    let (upper, lower) = rect.shrink(3.0).split_top_bottom_at_fraction(0.7);
    let figures = serif((0.5 * rect.height()).round().max(13.0));
    paint::text(
        ui,
        upper,
        Align2::CENTER_BOTTOM,
        &number(score),
        figures,
        GOLD,
    );
    let font = sans((0.13 * rect.height()).round().max(13.0));
    paint::text(ui, lower, Align2::CENTER_TOP, &name, font, plate.ink(ui));
}

pub fn show_reckoning(ui: &Ui, room: Rect) {
    let [kept, won] = Figure::captioned(ui, room, [say!("help-penalty"), say!("help-bonus")]);
    let card = Pose {
        angle: -0.1,
        ..Pose::new(kept.rect(vec2(-34.0, 0.0), CARD).center(), kept.scale)
    };
    paint_card(ui, Tile::FIVE, card, false);
    kept.points(
        ui,
        vec2(48.0, 30.0),
        Metal::Bronze,
        &number(penalty(Hand::CLASSIC)),
    );
    paint_fitted(ui, won.rect(vec2(-6.0, -6.0), FIGURE * 0.95), &trophy());
    won.points(ui, vec2(66.0, 44.0), Metal::Gold, &format!("+{BONUS}"));
}

pub fn show_target(ui: &Ui, room: Rect, target: Target) {
    let targets = [Target::default(), target];
    let captions = targets.map(|target| say!("help-target", target = target.get()));
    for (figure, target) in Figure::captioned(ui, room, captions)
        .into_iter()
        .zip(targets)
    {
        figure.gauge(ui, target, 0);
    }
}

pub fn show_reward(ui: &Ui, room: Rect, theirs: Tile, own: Tile) {
    let captions = [say!("help-take-tile"), say!("help-move-mark")];
    // Two cards and an arrow need more room than most figures.
    let smaller = |figure: Figure| Figure {
        scale: 0.85 * figure.scale,
        ..figure
    };
    let [taken, moved] = Figure::captioned(ui, room, captions).map(smaller);
    paint_card(ui, theirs, taken.card(0.0), false);
    paint_card(ui, own, moved.card(-1.0), false);
    let marked = theirs.mark().map_or(own, |mark| own.with_mark(mark));
    paint_card(ui, marked, moved.card(1.0), false);
    let between = moved.rect(Vec2::ZERO, Vec2::splat(40.0));
    let font = sans((26.0 * moved.scale).round());
    paint::embossed(ui, between, Align2::CENTER_CENTER, "→", font, GOLD);
}
