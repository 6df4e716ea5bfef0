//! The end of a campaign: the player's crest before their last hand, and the tale of the voyage.

use bevy::math::curve::{Curve, EaseFunction};
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui, Vec2, lerp, remap_clamp, vec2};

use super::Entrance;
use super::bench::Bench;
use super::layout::Layout;
use crate::gui::frame::viewport::Shape;
use crate::gui::kit::theme::{GAP, GOLD, sans, serif};
use crate::gui::kit::{Button, Command, Emblem, Kit, Plate, access, honours, ornament, paint};
use crate::gui::screens::decor::paint_rail;
use crate::gui::screens::folio::{cells, cut_left, cut_top};
use crate::play::primes::Coaching;
use crate::play::{Honours, Match, Request};
use crate::present::officers::{Ending, Figure, OfficerCard, TurningPoint};
use crate::rules::tiles::campaign::{Officer, PLAYER};
use crate::words::{self, sentences};

/// The room that the crest and its fan of cards take, in diameters of the crest.
const DISPLAY: Vec2 = vec2(3.0, 2.3);
const HONOURS: f32 = 34.0;

/// The parts of the panel, from the top down.
pub struct Parts {
    panel: egui::Rect,
    headline: egui::Rect,
    quote: egui::Rect,
    tale: egui::Rect,
    figures: egui::Rect,
    note: egui::Rect,
    honours: egui::Rect,
    /// From 0 to 1.
    roominess: f32,
}

impl Parts {
    /// The room for the crest and the cards, and that for the panel.
    fn halves(layout: &Layout) -> (egui::Rect, egui::Rect) {
        let floor = layout.floor;
        match layout.shape {
            Shape::Wide => cut_left(
                floor.shrink2(vec2(20.0, 4.0)),
                0.42 * floor.width(),
                2.0 * GAP,
            ),
            Shape::Low => cut_left(floor, 0.32 * floor.width(), GAP),
            Shape::Tall => {
                let floor = floor.with_max_y(layout.advice.bottom() - 2.0 * GAP);
                cut_top(floor, (floor.height() - 380.0).max(130.0), GAP)
            }
        }
    }

    pub fn crest(layout: &Layout) -> egui::Rect {
        let (room, _) = Self::halves(layout);
        let diameter = (room.size() / DISPLAY).min_elem();
        let centre = room.center() + vec2(0.0, 0.32 * diameter);
        egui::Rect::from_center_size(centre, Vec2::splat(diameter))
    }

    fn new(layout: &Layout, has_honours: bool) -> Self {
        let (_, room) = Self::halves(layout);
        let roominess = remap_clamp(room.size().min_elem(), 240.0..=410.0, 0.0..=1.0);
        let by_room = |tight: f32, roomy: f32| lerp(tight..=roomy, roominess);
        let gap = by_room(4.0, 10.0);
        let height = by_room(34.0, 56.0).min(0.12 * room.width());
        let margin = (0.035 * room.width()).max(10.0);
        let (headline, rest) = cut_top(room.shrink2(vec2(margin, 0.0)), height, gap);
        let rest = rest.with_max_y(rest.bottom() - by_room(5.0, 14.0));
        let strip = if has_honours { HONOURS } else { 0.0 };
        let (rest, honours) = cut_top(rest, rest.height() - strip, 0.0);
        let share = |part: f32| part * rest.height() - gap;
        let (tale, rest) = cut_top(rest, share(0.23), gap);
        let (quote, rest) = cut_top(rest, share(0.2), gap);
        let (figures, note) = cut_top(rest, share(0.27), gap);
        Self {
            panel: room.with_min_y(headline.center().y),
            headline,
            quote,
            tale,
            figures,
            note,
            honours,
            roominess,
        }
    }

    fn size(&self, tight: f32, roomy: f32) -> f32 {
        lerp(tight..=roomy, self.roominess).round()
    }
}

pub fn show(
    mut kit: Kit,
    (game, bench): (Res<Match>, Res<Bench>),
    (coaching, earned): (Res<Coaching>, Res<Honours>),
    entrance: Res<Entrance>,
) {
    let layout = Layout::of(&kit.viewport);
    let parts = Parts::new(&layout, !earned.is_empty());
    let campaign = &bench.campaign;
    let ending = Ending::of(&game, campaign);
    let ui = &mut kit.game_ui("campaign-ending");
    let name = &words::names(&game.record)[PLAYER];
    paint_crest(
        ui,
        Parts::crest(&layout),
        name,
        ending.is_won.then_some(**entrance),
    );

    show_tale(ui, &parts, &ending);
    show_quote(
        ui,
        &parts,
        campaign.officer,
        &OfficerCard::of(&game, campaign),
    );
    let counted = EaseFunction::CubicOut.sample_clamped(**entrance);
    for (cell, figure) in cells(parts.figures, [3, 1], GAP).zip(&ending.figures) {
        show_figure(ui, cell, figure, counted);
    }
    let coached = coaching
        .debrief
        .map(|it| TurningPoint::of(campaign, it).in_brief());
    show_note(ui, &parts, &ending, coached);
    honours::show(ui, parts.honours, &earned);
    if let Some(request) = show_buttons(ui, &layout, ending) {
        kit.request(request);
    }
}

/// A winner's has a laurel, which has `grown` from 0 to 1. Anyone else's has their name.
fn paint_crest(ui: &Ui, place: egui::Rect, name: &str, grown: Option<f32>) {
    let (centre, diameter) = (place.center(), place.width());
    if let Some(grown) = grown {
        ornament::glow(ui, place, diameter / 2.0, grown);
        ornament::laurel(ui, centre, diameter, grown);
    }
    ornament::medallion(ui, centre, diameter, Emblem::Initial(name));
    if grown.is_none() {
        let size = vec2(1.4 * diameter, 0.26 * diameter).max(vec2(110.0, 24.0));
        let band = egui::Rect::from_center_size(centre + vec2(0.0, 0.58 * diameter), size);
        ornament::ribbon(ui, band, name, Plate::Paper);
    }
}

fn show_tale(ui: &Ui, parts: &Parts, ending: &Ending) {
    let plate = if ending.is_won {
        Plate::Navy
    } else {
        Plate::Leather
    };
    plate.paint_rounded(ui, parts.panel, 16.0);
    ornament::notched(ui, parts.headline, &ending.headline);
    let font = sans(parts.size(14.0, 18.0));
    paint::text(
        ui,
        parts.tale,
        Align2::CENTER_CENTER,
        &ending.tale,
        font,
        plate.ink(ui),
    );
}

fn show_quote(ui: &Ui, parts: &Parts, officer: Officer, card: &OfficerCard) {
    let (corner, line) = cut_left(parts.quote, parts.quote.height(), 6.0);
    ornament::medallion(
        ui,
        corner.center(),
        corner.width(),
        Emblem::Officer(officer),
    );
    let line = line.shrink2(vec2(0.0, parts.size(0.0, 5.0)));
    Plate::Paper.paint(ui, line);
    access::label(ui, line, &card.in_prose);
    let (font, ink) = (serif(parts.size(16.0, 21.0)), Plate::Paper.ink(ui));
    paint::letters(
        ui,
        line.shrink2(vec2(8.0, 1.0)),
        Align2::CENTER_CENTER,
        &card.says,
        font,
        ink,
    );
}

/// Its number runs up as it is `counted`, from 0 to 1.
fn show_figure(ui: &Ui, cell: egui::Rect, figure: &Figure, counted: f32) {
    Plate::Well.paint(ui, cell);
    access::label(ui, cell, &figure.sentence());
    let (upper, lower) = cut_top(cell.shrink(2.0), cell.height() - 22.0, 0.0);
    let count = (figure.count as f32 * counted).round().to_string();
    let font = serif((0.85 * upper.height()).round().min(46.0));
    paint::letters(ui, upper, Align2::CENTER_CENTER, &count, font, GOLD);
    let ink = Plate::Well.note(ui);
    paint::letters(
        ui,
        lower,
        Align2::CENTER_TOP,
        &figure.caption,
        sans(13.0),
        ink,
    );
}

/// The rank that is opened, or else what the coach found and how the campaign counts.
fn show_note(ui: &Ui, parts: &Parts, ending: &Ending, coached: Option<String>) {
    let words = sentences(coached.iter().chain(&ending.standing));
    let (font, ink) = match ending.next_rank {
        Some(_) => (serif(parts.size(18.0, 26.0)), GOLD),
        None => (sans(parts.size(13.0, 16.0)), Plate::Leather.note(ui)),
    };
    paint::text(ui, parts.note, Align2::CENTER_CENTER, &words, font, ink);
}

fn show_buttons(ui: &mut Ui, layout: &Layout, ending: Ending) -> Option<Request> {
    paint_rail(ui, layout.rail.with_min_y(layout.action.top() - 6.0));
    let review = Button::offer(ending.review).on(Command::Review);
    let again = Button::offer(ending.again);
    let buttons = match ending.next_rank {
        Some(next) => vec![review, again, Button::offer(next).primary()],
        None => vec![review, again.primary()],
    };
    let across = layout.action.with_min_x(layout.advice.left());
    let row = across.with_min_x(
        across
            .left()
            .max(across.right() - 230.0 * buttons.len() as f32),
    );
    let shows_keys = layout.shape == Shape::Wide;
    Button::across(
        ui,
        row,
        buttons.into_iter().map(|it| it.show_key(shows_keys)),
    )
}
