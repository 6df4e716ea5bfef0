//! The set-up in the window: its form, laid out in one column or two.

use std::fmt;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::frame::{Pane, Warning};
use crate::gui::kit::standings::show_standings;
use crate::gui::kit::theme::{CORAL, GOLD};
use crate::gui::kit::{self, Button, Command, Dialog, HasPalette, Kit, commands};
use crate::play::sea::Placement;
use crate::play::{ChosenSeed, CurrentPlayer, MenuEntry, Request, Saves, Screen, Standings};
use crate::present::setup::{
    Choice, Circumstances, Column, Control, Draft, Form, Number, Section, Switch,
};
use crate::words::say;

#[derive(Resource, Default)]
struct CurrentDraft(Draft);

#[derive(SystemParam)]
struct Sources<'w> {
    player: Res<'w, CurrentPlayer>,
    saves: Res<'w, Saves>,
    seed: Res<'w, ChosenSeed>,
    standings: Res<'w, Standings>,
}

impl Sources<'_> {
    fn form(&self, draft: &Draft) -> Form {
        draft.form(&Circumstances {
            player: &self.player,
            saves: &self.saves,
            seed: &self.seed,
            standings: &self.standings,
        })
    }
}

enum Action {
    /// Its request is looked up last, so that it includes a change made in the same frame.
    Start,
    Send(Request),
}

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentDraft>()
        .add_systems(OnExit(Screen::Menu), begin_draft)
        .add_systems(OnEnter(Screen::Placement), follow_placement)
        .add_systems(
            EguiPrimaryContextPass,
            show_setup
                .in_set(Pane::Screen)
                .run_if(in_state(Screen::Setup)),
        );
}

fn begin_draft(player: Res<CurrentPlayer>, mut draft: ResMut<CurrentDraft>) {
    draft.0 = Draft::new(&player);
}

/// Back from placement leads to that game's set-up, however the placement began.
fn follow_placement(
    player: Res<CurrentPlayer>,
    placement: Res<Placement>,
    mut draft: ResMut<CurrentDraft>,
) {
    draft.0 = Draft::leading_to(&placement, &player);
}

fn show_setup(
    mut kit: Kit,
    sources: Sources,
    mut draft: ResMut<CurrentDraft>,
    mut warning: ResMut<Warning>,
) {
    let draft = &mut draft.0;
    let form = sources.form(draft);
    let game_before = draft.game();
    let viewport = *kit.viewport;
    let is_tall = viewport.shape == Shape::Tall;
    let dialog = Dialog {
        bounds: viewport.rect,
        width: if is_tall { 520.0 } else { 900.0 },
        buttons: buttons(&form, is_tall),
    };
    let action = dialog.show_with_actions(&mut kit.ui("setup"), |ui| {
        // One height for every game, so that the tabs stay under the pointer.
        ui.set_min_height(kit::page_height(viewport.rect, 420.0));
        show_choice(ui, &draft.titles(), draft);
        show_warnings(ui, &form, &warning);
        show_columns(ui, &viewport, |ui, column| {
            show_column(ui, column, &form, &sources.standings, draft);
        });
        let action = show_introduction(ui, &form, is_tall);
        if draft.game() != game_before {
            warning.0 = None;
        }
        type_digit(ui, &form, draft, &mut warning);
        action
    });
    match action {
        Some(Action::Start) => kit.request(sources.form(draft).start.request),
        Some(Action::Send(request)) => kit.request(request),
        None => {}
    }
}

fn buttons(form: &Form, is_tall: bool) -> Vec<Button<Action>> {
    let back = Button::new(say!("back"), Action::Send(Request::Leave)).on(Command::Back);
    let aside = form.aside.as_ref().map(|aside| {
        let label = if is_tall {
            &aside.short_label
        } else {
            &aside.entry.label
        };
        Button::new(label, Action::Send(Request::Choose(aside.entry.leads_to)))
            .on(Command::Entry(aside.entry.leads_to))
    });
    let start = Button::new(&form.start.label, Action::Start).primary();
    [back].into_iter().chain(aside).chain([start]).collect()
}

fn show_introduction(ui: &mut Ui, form: &Form, is_tall: bool) -> Option<Action> {
    let offer = form.introduction.clone()?;
    Button::new(offer.label, Action::Send(offer.request))
        .on(Command::Entry(MenuEntry::Guide))
        .show_key(!is_tall)
        .row(ui)
}

fn show_warnings(ui: &mut Ui, form: &Form, warning: &Warning) {
    if let Some(warning) = &warning.0 {
        kit::remark(ui, warning, CORAL);
    }
    for caution in form.replacement.iter().chain(&form.practice) {
        kit::remark(ui, caution, GOLD);
    }
}

fn show_columns(ui: &mut Ui, viewport: &Viewport, mut show: impl FnMut(&mut Ui, Column)) {
    if viewport.shape == Shape::Tall {
        show(ui, Column::First);
        show(ui, Column::Second);
        return;
    }
    let is_broad = viewport.rect.width() > 800.0;
    ui.spacing_mut().item_spacing.x = if is_broad { 40.0 } else { 16.0 };
    ui.columns(2, |columns| {
        show(&mut columns[0], Column::First);
        show(&mut columns[1], Column::Second);
    });
}

/// The terms end the first column, and the ranking ends the second.
fn show_column(ui: &mut Ui, column: Column, form: &Form, standings: &Standings, draft: &mut Draft) {
    for section in form.sections.iter().filter(|each| each.column == column) {
        show_section(ui, section, draft);
    }
    match column {
        Column::First if let Some(terms) = &form.terms => kit::remark(ui, terms, ui.palette().note),
        Column::Second if let Some(kind) = form.ranking => show_standings(ui, standings, kind),
        _ => {}
    }
}

/// A fault is not shown here, since it is refused when the game is started.
fn show_section(ui: &mut Ui, section: &Section, draft: &mut Draft) {
    if let Some(heading) = &section.heading {
        kit::heading(ui, heading);
    }
    for field in &section.fields {
        match &field.control {
            Control::Choice(choice) => show_choice(ui, choice, draft),
            Control::Number(number) => show_number(ui, number, draft),
            Control::Switch(switch) => show_switch(ui, switch, draft),
        }
    }
    for remark in &section.remarks {
        kit::remark(ui, remark, ui.palette().note);
    }
}

/// An alternative of a [`Choice`], as [`kit::choices`] takes one.
#[derive(Clone, Copy)]
struct Tab<'a> {
    index: usize,
    label: &'a str,
}

impl PartialEq for Tab<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl fmt::Display for Tab<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.label)
    }
}

fn show_choice(ui: &mut Ui, choice: &Choice, draft: &mut Draft) {
    let labels = choice.alternatives.iter().map(|each| each.label.as_str());
    let tabs: Vec<_> = labels
        .enumerate()
        .map(|(index, label)| Tab { index, label })
        .collect();
    let mut chosen = tabs[choice.chosen];
    kit::choices(ui, &tabs, &mut chosen);
    if chosen.index != choice.chosen {
        *draft = choice.set(chosen.index);
    }
}

fn show_number(ui: &mut Ui, number: &Number, draft: &mut Draft) {
    let range = number.range.clone();
    let shown = number.value.clamp(*range.start(), *range.end());
    let value = kit::stepper(ui, &number.label, &number.note, shown, range);
    if value != number.value
        && let Some(changed) = number.set(value)
    {
        *draft = changed;
    }
}

fn show_switch(ui: &mut Ui, switch: &Switch, draft: &mut Draft) {
    let mut is_on = switch.is_on;
    kit::switch(ui, &switch.label, &switch.note, &mut is_on);
    if is_on != switch.is_on {
        *draft = switch.set(is_on);
    }
}

fn type_digit(ui: &Ui, form: &Form, draft: &mut Draft, warning: &mut Warning) {
    if let Some(digit) = commands::take_digit(ui)
        && let Some(number) = form.typed_number()
    {
        match number.set(digit) {
            Some(changed) => {
                *draft = changed;
                warning.0 = None;
            }
            None => warning.0 = Some(number.limits.clone()),
        }
    }
}
