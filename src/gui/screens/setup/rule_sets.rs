//! Sea Battle's sets of rules, beside the ways to play it.

use bevy_egui::egui::{Align2, Ui};

use super::Action;
use super::layout::SetupLayout;
use crate::gui::kit::theme::sans;
use crate::gui::kit::{Plate, commands, paint};
use crate::gui::screens::decor::RuleCard;
use crate::present::setup::{Draft, Form, RulesText};
use crate::rules::sea::{RuleSet, Rules};
use crate::words::say;

/// A card for each set, which its digit also chooses. A challenge has a note in their place, unless
/// its ranking is there.
pub fn show(ui: &mut Ui, layout: &SetupLayout, form: &Form, draft: &Draft) -> Option<Action> {
    let grid = layout.rule_sets.as_ref()?;
    let Some(chosen) = form.rules else {
        if layout.digest.is_none() {
            let well = Plate::Well;
            well.paint(ui, grid.room);
            let (room, note) = (grid.room.shrink(6.0), say!("setup-rules-fixed"));
            paint::text(ui, room, Align2::CENTER_CENTER, &note, sans(14.0), well.note(ui));
        }
        return None;
    };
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

/// What `rules` are like, unless a card says so.
pub fn untold(layout: &SetupLayout, rules: Rules) -> Option<String> {
    let card = layout.rule_sets.as_ref()?.place(0, 1);
    let is_told = rules.rule_set().is_some() && !RuleCard::is_terse(card);
    (!is_told).then(|| RulesText::of(rules).line())
}
