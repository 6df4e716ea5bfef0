//! Sea Battle's sets of rules, beside the ways to play it.

use bevy_egui::egui::{Align2, Ui};

use super::Action;
use super::layout::SetupLayout;
use super::options::paint_digest;
use crate::gui::kit::theme::sans;
use crate::gui::kit::{Plate, commands, paint};
use crate::gui::screens::decor::RuleCard;
use crate::present::setup::{Digest, Draft, Form, RulesText};
use crate::rules::sea::{RuleSet, Rules};
use crate::words::say;

/// The least height of a sheet with a ranking on it.
const ROOM_FOR_DIGEST: f32 = 120.0;

/// A card for each set, which its digit also chooses.
pub fn show(ui: &mut Ui, layout: &SetupLayout, form: &Form, draft: &Draft) -> Option<Action> {
    let (grid, chosen) = layout.rule_sets.as_ref().zip(form.rules)?;
    let typed = commands::take_digit(ui);
    let mut picked = None;
    for (index, set) in RuleSet::ALL.into_iter().enumerate() {
        let card = RuleCard {
            rules: set.rules(),
            is_chosen: chosen.rule_set() == Some(set),
            place: grid.place(index, RuleSet::ALL.len()),
        };
        let by_digit = (typed == Some(index as i32 + 1)).then_some(card.rules);
        picked = card.show(ui).or(by_digit).or(picked);
    }
    picked.map(|rules| {
        let mut draft = draft.clone();
        draft.set_sea_rules(rules);
        Action::Change(draft)
    })
}

/// A challenge has no rules to choose, so its ranking takes their place, or else a note.
pub fn paint_in_their_place(ui: &Ui, layout: &SetupLayout, ranking: &Digest) {
    let Some(room) = layout.rule_sets.as_ref().map(|grid| grid.room) else {
        return;
    };
    if room.height() >= ROOM_FOR_DIGEST {
        return paint_digest(ui, room, room.bottom(), ranking);
    }
    Plate::Well.paint(ui, room);
    let (note, ink) = (say!("setup-rules-fixed"), Plate::Well.note(ui));
    paint::text(
        ui,
        room.shrink(6.0),
        Align2::CENTER_CENTER,
        &note,
        sans(14.0),
        ink,
    );
}

/// What `rules` are like, unless a card says so.
pub fn untold(layout: &SetupLayout, rules: Rules) -> Option<String> {
    let card = layout.rule_sets.as_ref()?.place(0, 1);
    let is_told = rules.rule_set().is_some() && !RuleCard::is_terse(card);
    (!is_told).then(|| RulesText::of(rules).line())
}
