//! The set-up in the window: a box for each game, a card for each way to play it, and a rail.

mod beside_placement;
mod game_box;
mod grid;
mod layout;
mod options;
mod rail;
mod rule_sets;
#[cfg(test)]
mod tests;
mod way_card;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui};
use game_box::GameBox;
use layout::SetupLayout;
use way_card::WayCard;

use crate::gui::effects::sound::Cue;
use crate::gui::effects::{Setting, Wall};
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::frame::{Pane, Step, Warning};
use crate::gui::kit::theme::{GOLD, sans, serif};
use crate::gui::kit::{Button, Command, HasPalette, Kit, Plate, commands, paint};
use crate::play::sea::Placement;
use crate::play::{
    ChosenSeed, CurrentPlayer, Invitation, MenuEntry, OpenRank, Request, Saves, Screen, Standings,
};
use crate::present::setup::{Circumstances, Digest, Draft, Form, Title, Way};
use crate::words::say;

/// How each card lies, from the left.
const TILTS: [f32; 7] = [-2.2, 0.8, 2.0, -1.0, 1.2, -1.4, 2.2];

#[derive(Resource, Default)]
struct Setup {
    draft: Draft,
    shows_options: bool,
}

#[derive(SystemParam)]
struct Sources<'w> {
    player: Res<'w, CurrentPlayer>,
    saves: Res<'w, Saves>,
    seed: Res<'w, ChosenSeed>,
    standings: Res<'w, Standings>,
    open_rank: Res<'w, OpenRank>,
    preferences: Res<'w, Preferences>,
}

impl Sources<'_> {
    fn form(&self, draft: &Draft) -> Form {
        draft.form(&Circumstances {
            player: &self.player,
            saves: &self.saves,
            seed: &self.seed,
            standings: &self.standings,
            open_rank: &self.open_rank,
        })
    }
}

enum Action {
    Choose(Way),
    Change(Draft),
    Warn(String),
    ShowOptions(bool),
    /// Its request is looked up last, so that it includes a change made in the same frame.
    Start,
    Send(Request),
}

pub fn plugin(app: &mut App) {
    let is_here = || in_state(Screen::Setup);
    app.init_resource::<Setup>()
        .add_plugins(beside_placement::plugin)
        .add_systems(OnExit(Screen::Menu), begin_draft)
        .add_systems(OnExit(Screen::Setup), close_options)
        .add_systems(
            Update,
            (
                follow_placement.run_if(resource_exists_and_changed::<Placement>),
                follow_invitation.run_if(resource_exists_and_changed::<Invitation>),
            )
                .in_set(Step::React),
        )
        .add_systems(Update, set_scene.in_set(Step::Arrange).run_if(is_here()))
        .add_systems(
            EguiPrimaryContextPass,
            show_setup.in_set(Pane::Screen).run_if(is_here()),
        );
}

fn begin_draft(player: Res<CurrentPlayer>, mut setup: ResMut<Setup>) {
    setup.draft = Draft::new(&player).guiding(&player);
}

fn close_options(mut setup: ResMut<Setup>) {
    setup.shows_options = false;
}

/// Back from an invitation leads to that game's set-up.
fn follow_invitation(invitation: Res<Invitation>, mut setup: ResMut<Setup>) {
    setup.draft.choose(Way::for_two(&invitation.game));
}

/// Back from placement leads to that game's set-up, however the placement began.
fn follow_placement(
    player: Res<CurrentPlayer>,
    placement: Res<Placement>,
    mut setup: ResMut<Setup>,
) {
    setup.draft = Draft::leading_to(&placement, &player).guiding(&player);
}

fn set_scene(viewport: Res<Viewport>, setup: Res<Setup>, mut setting: ResMut<Setting>) {
    let layout = SetupLayout::new(&viewport, setup.draft.way().title());
    setting.wall = Wall::Panels;
    setting.felt = Some(layout.felt);
    setting.props = layout.props;
}

fn show_setup(
    mut kit: Kit,
    sources: Sources,
    mut setup: ResMut<Setup>,
    mut warning: ResMut<Warning>,
    mut cues: MessageWriter<Cue>,
) {
    let layout = SetupLayout::new(&kit.viewport, setup.draft.way().title());
    let form = sources.form(&setup.draft);
    let ui = &mut kit.ui("setup");
    if setup.shows_options {
        ui.disable();
    }
    let mut actions = Vec::new();
    if let Some(rect) = layout.heading {
        let centred = Align2::CENTER_CENTER;
        paint::raised(ui, rect, centred, &say!("menu-play"), serif(32.0), GOLD);
    }
    actions.extend(take_keys(ui, &form, setup.draft.way()));
    actions.extend(show_pictures(ui, &layout, &setup.draft, &sources));
    actions.extend(show_digest(ui, &layout, &form, &sources.standings));
    actions.extend(rule_sets::show(ui, &layout, &form, &setup.draft));
    let untold = untold(&layout, &form, setup.draft.way());
    write_caption(ui, layout.caption, &form, &warning, untold);
    actions.extend(rail::show_rail(ui, layout.rail, &form));
    actions.extend(back_button().at(ui, layout.back));
    if setup.shows_options {
        let ui = &mut kit.ui("options");
        actions.extend(options::show_dialog(ui, &form, &sources.standings));
    }

    for action in actions {
        warning.0 = None;
        match action {
            Action::Choose(way) => {
                setup.draft.choose(way);
                cues.write(Cue::Lift);
            }
            Action::Change(draft) => setup.draft = draft,
            Action::Warn(words) => warning.0 = Some(words),
            Action::ShowOptions(shows) => setup.shows_options = shows,
            Action::Start => kit.request(sources.form(&setup.draft).start.request),
            Action::Send(request) => kit.request(request),
        }
    }
}

fn back_button() -> Button<Action> {
    Button::new(say!("setup-back"), Action::Send(Request::Leave))
        .spoken(say!("back"))
        .on(Command::Back)
        .show_key(false)
}

/// A digit sets the rounds. Until a button has the focus, the arrows go from way to way.
fn take_keys(ui: &Ui, form: &Form, way: Way) -> Option<Action> {
    if let Some(number) = form.typed_number()
        && let Some(digit) = commands::take_digit(ui)
    {
        let refusal = || Action::Warn(number.limits.clone());
        return Some(number.set(digit).map_or_else(refusal, Action::Change));
    }
    if way.title() == Title::Primes && commands::take(ui, Command::Entry(MenuEntry::Guide)) {
        return Some(Action::Send(Request::Guide));
    }
    if !commands::nothing_focused(ui) {
        return None;
    }
    let step = commands::take_any(ui, [(Command::Left, -1), (Command::Right, 1)])?;
    way.stepped(step).map(Action::Choose)
}

/// The games' boxes, and the cards of the chosen game.
fn show_pictures(
    ui: &mut Ui,
    layout: &SetupLayout,
    draft: &Draft,
    sources: &Sources,
) -> Option<Action> {
    let chosen = draft.way();
    let mut picked = None;
    for (index, title) in Title::ALL.into_iter().enumerate() {
        let game_box = GameBox {
            title,
            is_chosen: title == chosen.title(),
            place: layout.game_box(index),
        };
        picked = picked.or(game_box.show(ui).map(|title| draft.way_of(title)));
    }
    let ways: Vec<_> = Way::all_of(chosen.title()).collect();
    let lie = if layout.shape == Shape::Tall {
        0.0
    } else {
        1.0
    };
    for ((index, &way), tilt) in ways.iter().enumerate().zip(TILTS) {
        let card = WayCard {
            way,
            is_chosen: way == chosen,
            saved: way.saved(&sources.saves),
            today: sources.saves.today,
            place: layout.card(index, ways.len()),
            degrees: lie * tilt,
            is_still: sources.preferences.is_still(),
        };
        picked = picked.or(card.show(ui));
    }
    picked.map(Action::Choose)
}

fn show_digest(
    ui: &mut Ui,
    layout: &SetupLayout,
    form: &Form,
    standings: &Standings,
) -> Option<Action> {
    let digest = Digest::of(form, standings)?;
    let sheet = layout.digest.filter(|_| form.rules.is_none());
    let place = sheet.map_or(layout.options, layout::on_sheet);
    if let Some(sheet) = sheet {
        options::paint_digest(ui, sheet, place.top(), &digest);
    } else if form.rules.is_none() {
        rule_sets::paint_in_their_place(ui, layout, &digest);
    }
    Button::new(digest.label, Action::ShowOptions(true))
        .on(Command::Options)
        .show_key(sheet.is_some())
        .at(ui, place)
}

/// What the cards have no room to say of the choice.
fn untold(layout: &SetupLayout, form: &Form, way: Way) -> Option<String> {
    match form.rules {
        Some(rules) => rule_sets::untold(layout, rules),
        None => way_card::is_small(layout.card(0, 1)).then(|| way.tagline()),
    }
}

/// The most pressing of what there is to say: a refusal, a caution, or what the level is like, after
/// what the cards left `untold`.
fn write_caption(ui: &Ui, rect: Rect, form: &Form, warning: &Warning, untold: Option<String>) {
    // Where only one fits, the rules come first: a question guards the save later.
    let is_crowded = form.rules.is_some() && untold.is_some() && rect.width() < 700.0;
    let replacement = form.replacement.as_ref().filter(|_| !is_crowded);
    let caution = form.practice.as_ref().or(replacement);
    let (words, ink) = if let Some(warning) = warning.0.as_ref().or(form.fault()) {
        Plate::Red.paint(ui, rect);
        (warning.clone(), Plate::Red.ink(ui))
    } else if let Some(caution) = caution {
        (caution.clone(), GOLD)
    } else {
        let level = form.levels().map(|(_, levels)| levels.describe_chosen());
        let parts: Vec<_> = untold.into_iter().chain(level).collect();
        (parts.join(" · "), ui.palette().text)
    };
    if words.is_empty() {
        return;
    }
    paint::raised(ui, rect, Align2::CENTER_CENTER, &words, sans(14.0), ink);
}
