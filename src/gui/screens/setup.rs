//! Choosing a game, and the choices before it.

use std::fmt;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Key, Ui};

use crate::gui::frame::viewport::Shape;
use crate::gui::frame::{Pane, Refusal};
use crate::gui::kit::standings::show_standings;
use crate::gui::kit::theme::{CORAL, GOLD};
use crate::gui::kit::{self, Button, Dialog, HasPalette, Kit, keys};
use crate::play::sea::{self, Placement};
use crate::play::{
    DAILY, Lobby, MenuEntry, Request, Screen, Standings, Title, daily_warning, primes,
};
use crate::rules::primes::{Length, Target};
use crate::rules::sea::{BoatsMode, CLASSES, Variant};
use crate::rules::{self, Game, Kind, Level};
use crate::store::Profile;

/// The ways to play Sea Battle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum SeaMode {
    #[default]
    Battle,
    Challenge,
    Daily,
}

impl fmt::Display for SeaMode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// The choices so far, which start as last time's.
#[derive(Resource, Default)]
struct Draft {
    title: Title,
    sea_mode: SeaMode,
    choices: Profile,
}

pub fn plugin(app: &mut App) {
    let begin = |lobby: Res<Lobby>, mut draft: ResMut<Draft>| {
        *draft = Draft {
            choices: lobby.profile.clone(),
            ..default()
        }
    };
    app.init_resource::<Draft>()
        .add_systems(OnExit(Screen::Menu), begin)
        .add_systems(OnEnter(Screen::Placement), follow_placement)
        .add_systems(
            EguiPrimaryContextPass,
            show_setup
                .in_set(Pane::Screen)
                .run_if(in_state(Screen::Setup)),
        );
}

/// Back from placement leads to that battle's set-up, however the placement began.
fn follow_placement(lobby: Res<Lobby>, placement: Res<Placement>, mut draft: ResMut<Draft>) {
    *draft = Draft {
        title: Title::SeaBattle,
        sea_mode: SeaMode::Battle,
        choices: lobby.profile.clone(),
    };
    draft.choices.remember(
        &Game::Sea(rules::sea::Log::new(placement.variant)),
        placement.level,
    );
}

fn show_setup(
    mut kit: Kit,
    (lobby, standings): (Res<Lobby>, Res<Standings>),
    mut draft: ResMut<Draft>,
    mut refusal: ResMut<Refusal>,
) {
    let start = match draft.variant() {
        None => "Deal",
        Some(Variant::Battle { .. }) => "Place ships",
        Some(_) if draft.is_daily() && lobby.todays_daily().is_some() => "Continue",
        Some(_) => "Start",
    };
    let (window, tall) = (kit.viewport.rect, kit.viewport.shape == Shape::Tall);
    let mut buttons = vec![
        Button::new("Back").key(Key::Escape),
        Button::new(start).primary(),
    ];
    let learns =
        draft.choices.level == Level::Impossible && draft.variant().is_some_and(Variant::is_battle);
    if learns {
        buttons.insert(
            1,
            Button::new(if tall {
                "Habits"
            } else {
                "What it has learned"
            })
            .key(Key::L),
        );
    }
    let (before, mut guide) = (draft.game(), false);
    let pressed = Dialog {
        bounds: window,
        width: if tall { 520.0 } else { 900.0 },
        buttons,
    }
    .show(&mut kit.ui("setup"), |ui| {
        // One height for every game, so that the tabs stay under the pointer.
        ui.set_min_height(kit::page_height(window, 420.0));
        kit::choices(ui, &Title::ALL, &mut draft.title);
        let practice = match draft.is_daily() {
            true => daily_warning(&standings, &lobby),
            false => lobby.practice_warning().map(Into::into),
        };
        let replacement = lobby.replacement_warning(draft.kind());
        for (warning, colour) in [
            (refusal.0.clone(), CORAL),
            (replacement, GOLD),
            (practice, GOLD),
        ] {
            warning.inspect(|warning| kit::remark(ui, warning, colour));
        }
        if tall {
            draft.first_part(ui);
            draft.second_part(ui, &standings);
        } else {
            ui.spacing_mut().item_spacing.x = if window.width() > 800.0 { 40.0 } else { 16.0 };
            ui.columns(2, |columns| {
                draft.first_part(&mut columns[0]);
                draft.second_part(&mut columns[1], &standings);
            });
        }
        if draft.title == Title::Primes && !lobby.progress.introduced {
            guide = Button::new("New here? Take a guided round")
                .key(Key::G)
                .show_key(!tall)
                .row(ui);
        }
        let digit = keys::take_with(ui, keys::digit).filter(|_| draft.title == Title::Primes);
        if digit.is_some() || draft.game() != before {
            refusal.0 = digit.and_then(|digit| {
                Length::try_from(i64::from(digit))
                    .map(|length| draft.choices.primes.length = length)
                    .err()
            });
        }
    });
    match pressed {
        Some(0) => kit.request(Request::Leave),
        Some(1) if learns => kit.request(Request::Choose(MenuEntry::Habits)),
        Some(_) if draft.is_daily() => kit.request(Request::Daily),
        Some(_) => kit.request(Request::NewGame(draft.game(), draft.choices.level)),
        None if guide => kit.request(Request::Guide),
        None => {}
    }
}

impl Draft {
    /// Nothing for 21 With Primes.
    fn variant(&self) -> Option<Variant> {
        let Profile {
            fleet,
            hide_wrecks,
            mode,
            ..
        } = self.choices;
        match self.title {
            Title::Primes => None,
            Title::SeaBattle if self.sea_mode != SeaMode::Battle => Some(Variant::Challenge),
            Title::SeaBattle => Some(Variant::Battle { fleet, hide_wrecks }),
            Title::Battleboats => Some(Variant::Boats(mode)),
        }
    }

    fn is_daily(&self) -> bool {
        (self.title, self.sea_mode) == (Title::SeaBattle, SeaMode::Daily)
    }

    fn kind(&self) -> Kind {
        if self.is_daily() {
            Kind::Daily
        } else {
            self.variant().map_or(Kind::Primes, Kind::from)
        }
    }

    fn game(&self) -> Game {
        self.variant().map_or_else(
            || Game::Primes(rules::primes::Log::new(self.choices.primes)),
            |variant| Game::Sea(rules::sea::Log::new(variant)),
        )
    }

    fn first_part(&mut self, ui: &mut Ui) {
        let Profile {
            level,
            primes,
            hide_wrecks,
            mode,
            ..
        } = &mut self.choices;
        match self.title {
            Title::Primes => {
                kit::heading(ui, "Length");
                let length = kit::stepper(
                    ui,
                    "Rounds",
                    "From 1 to 9",
                    primes.length.get(),
                    Length::RANGE,
                );
                primes.length = i64::from(length).try_into().unwrap_or(primes.length);
                opponent(ui, level, primes::wording::level);
            }
            Title::SeaBattle => {
                kit::heading(ui, "Mode");
                kit::choices(
                    ui,
                    &[SeaMode::Battle, SeaMode::Challenge, SeaMode::Daily],
                    &mut self.sea_mode,
                );
                match self.sea_mode {
                    SeaMode::Battle => {
                        opponent(ui, level, sea::wording::level);
                        kit::switch(
                            ui,
                            "Hide wrecks",
                            "A sinking only names the ship",
                            hide_wrecks,
                        );
                    }
                    SeaMode::Challenge => {
                        kit::remark(ui, sea::wording::CHALLENGE, ui.palette().note)
                    }
                    SeaMode::Daily => kit::remark(ui, DAILY, ui.palette().note),
                }
            }
            Title::Battleboats => {
                kit::heading(ui, "Mode");
                kit::choices(ui, &BoatsMode::ALL, mode);
                kit::remark(
                    ui,
                    "Sink a hidden fleet in as few turns as you can.",
                    ui.palette().note,
                );
                kit::remark(ui, &sea::wording::mode(*mode), ui.palette().note);
            }
        }
    }

    fn second_part(&mut self, ui: &mut Ui, standings: &Standings) {
        match self.variant() {
            None => {
                let setup = &mut self.choices.primes;
                kit::heading(ui, "House rules");
                kit::switch(
                    ui,
                    "Take turns to start",
                    "Toss only for round 1",
                    &mut setup.alternate,
                );
                let target = kit::stepper(
                    ui,
                    "Target",
                    "22 to 28 are the fairest",
                    setup.target.get(),
                    Target::RANGE,
                );
                setup.target = i64::from(target).try_into().unwrap_or(setup.target);
                kit::remark(
                    ui,
                    "With perfect play whoever starts a round wins it. Either rule evens that out.",
                    ui.palette().note,
                );
            }
            Some(Variant::Battle { .. }) => {
                kit::heading(ui, "Each side's fleet");
                for (class, count) in CLASSES.iter().zip(&mut self.choices.fleet.0) {
                    let note = format!("{} squares, 0 to {}", class.length, class.most);
                    *count = kit::stepper(
                        ui,
                        class.name,
                        &note,
                        (*count).min(class.most).into(),
                        0..=class.most.into(),
                    ) as u8;
                }
            }
            Some(_) => show_standings(ui, standings, self.kind()),
        }
    }
}

fn opponent(ui: &mut Ui, level: &mut Level, describe: fn(Level) -> &'static str) {
    kit::heading(ui, "Opponent");
    kit::choices(ui, &Level::ALL, level);
    kit::remark(ui, describe(*level), ui.palette().note);
}
