//! The rail along the bottom: what to do next, what a mark does, and the main button.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui};

use super::bench::{Bench, Subject};
use super::layout::Layout;
use crate::gui::art::motion::Pose;
use crate::gui::frame::viewport::Shape;
use crate::gui::kit::theme::sans;
use crate::gui::kit::{Button, HasPalette, Kit, paint};
use crate::gui::primes::art;
use crate::gui::screens::decor::paint_rail;
use crate::gui::screens::folio::cut_left;
use crate::play::Match;
use crate::play::primes::Coaching;
use crate::present::Offer;
use crate::present::officers::{Route, Setback, choosing, reward};
use crate::rules::tiles::Mark;
use crate::rules::tiles::campaign::{Reward, Stage};
use crate::words::{say, sentences};

const ICON: f32 = 24.0;

/// The explanation of a card or of a stop on the route.
struct Gloss {
    mark: Option<Mark>,
    text: String,
}

pub fn show(mut kit: Kit, game: Res<Match>, bench: Res<Bench>, coaching: Res<Coaching>) {
    let layout = Layout::of(&kit.viewport);
    let ui = &mut kit.game_ui("campaign-rail");
    paint_rail(ui, layout.rail);
    show_advice(ui, &layout, prompt(&bench), gloss(&bench, &game));

    let (label, request) = match offer(&bench, &coaching) {
        Ok(offer) => (offer.label, Some(offer.request)),
        Err(lack) => (lack, None),
    };
    let is_ready = request.is_some();
    let button = Button::new(label, request).primary().enabled(is_ready);
    let button = button.show_key(is_ready && layout.shape == Shape::Wide);
    if let Some(request) = button.at(ui, layout.action).flatten() {
        kit.request(request);
    }
}

/// What the main button does, or what it waits for.
fn offer(bench: &Bench, coaching: &Coaching) -> Result<Offer, String> {
    let campaign = &bench.campaign;
    let offer = match campaign.stage {
        Stage::Reward => {
            return bench
                .reward()
                .map(reward::offer)
                .ok_or(say!("campaign-no-reward"));
        }
        Stage::Setback => coaching.debrief.map(|_| Setback::of(campaign).again),
        _ => choosing::begin(campaign, bench.hand),
    };
    offer.ok_or(say!("campaign-wait"))
}

pub fn prompt(bench: &Bench) -> String {
    let campaign = &bench.campaign;
    match (campaign.stage, bench.lifted) {
        (Stage::Reward, _) => reward_prompt(bench),
        (Stage::Setback, _) => Setback::of(campaign).verdict,
        (Stage::Arrival, _) => say!("campaign-arriving", name = campaign.officer.to_string()),
        (_, Some(piece)) => say!("campaign-swap-with", value = piece.tile.value()),
        _ if bench.spares().is_empty() => say!("campaign-two-rounds"),
        _ => say!("campaign-swap"),
    }
}

fn reward_prompt(bench: &Bench) -> String {
    let chest = &bench.campaign.chest;
    let has_unmarked = chest.tiles().any(|tile| tile.mark().is_none());
    match bench.reward() {
        None => say!("campaign-choose-reward"),
        Some(Reward::Take(tile)) if tile.mark().is_some() && has_unmarked => {
            say!("campaign-take-or-move")
        }
        Some(Reward::Take(tile)) if chest.holds(tile) => say!("campaign-take-twin"),
        Some(Reward::Take(_)) => say!("campaign-take-tile"),
        Some(Reward::MoveMark { onto, .. }) => say!("campaign-keeps-mark", value = onto.value()),
    }
}

fn gloss(bench: &Bench, game: &Match) -> Option<Gloss> {
    Some(match bench.subject? {
        Subject::Card(piece) => {
            let face = bench.face(piece);
            Gloss {
                mark: face.mark(),
                text: choosing::explain(face, bench.is_idle(piece))?,
            }
        }
        Subject::Stop(officer) => Gloss {
            mark: None,
            text: Route::of(game, &bench.campaign).stops[officer.index()]
                .sentence
                .clone(),
        },
    })
}

/// A wide rail has a line for each. On any other they run together.
fn show_advice(ui: &Ui, layout: &Layout, prompt: String, gloss: Option<Gloss>) {
    let (room, is_wide) = (layout.advice, layout.shape == Shape::Wide);
    match gloss {
        None => write(ui, room, None, &prompt, if is_wide { 17.0 } else { 14.0 }),
        Some(Gloss { mark, text }) if is_wide => {
            let (upper, lower) = room.split_top_bottom_at_fraction(0.5);
            write(ui, upper, None, &prompt, 17.0);
            write(ui, lower, mark, &text, 15.0);
        }
        Some(Gloss { mark, text }) => write(ui, room, mark, &sentences([text, prompt]), 14.0),
    }
}

fn write(ui: &Ui, mut room: egui::Rect, mark: Option<Mark>, words: &str, size: f32) {
    if let Some(icon) = mark.map(art::icon) {
        let corner;
        (corner, room) = cut_left(room, ICON, 6.0);
        paint::picture(ui, &icon, Pose::new(corner.center(), ICON / icon.size.x));
    }
    paint::raised(
        ui,
        room,
        Align2::LEFT_CENTER,
        words,
        sans(size),
        ui.palette().text,
    );
}
