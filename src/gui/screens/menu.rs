//! The front door: the title, a fan of cards and the menu.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Key, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use crate::gui::art::motion::{Easing, Layer, Motion, Pose};
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::frame::{Pane, Refusal, Sheet, Step};
use crate::gui::kit::theme::{BRASS, CORAL, GAP, TOUCH, sans, serif};
use crate::gui::kit::{Button, HasPalette, Kit, keys, paint};
use crate::gui::primes::art;
use crate::play::{Lobby, MenuEntry, Request, Screen, Title};

use crate::rules::primes::Tile;

/// Of the button beside Continue.
const OTHERS_WIDTH: f32 = 72.0;

/// A card of the fan, by its place from the middle.
#[derive(Component)]
struct Fanned(f32);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), spawn_fan)
        .add_systems(
            Update,
            spread_fan
                .in_set(Step::Arrange)
                .run_if(in_state(Screen::Menu)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show_menu
                .in_set(Pane::Screen)
                .run_if(in_state(Screen::Menu)),
        );
}

struct MenuLayout {
    /// The title, with the tagline under it.
    heading: Rect,
    fan: Rect,
    /// The greeting, the entries and a line for a refusal.
    menu: Rect,
    /// The last row of the menu, or where that does not fit, under the fan.
    extras: Rect,
    row: f32,
}

impl MenuLayout {
    fn new(viewport: &Viewport, entries: usize) -> Self {
        let room = viewport.rect.shrink(if viewport.shape == Shape::Wide {
            48.0
        } else {
            18.0
        });
        let row = if room.height() > 600.0 && viewport.shape == Shape::Wide || room.height() > 760.0
        {
            66.0
        } else {
            TOUCH + 8.0
        };
        let low = viewport.shape == Shape::Low;
        let menu_size = vec2(
            if viewport.rect.width() >= 1100.0 && !low {
                380.0
            } else {
                300.0
            },
            64.0 + row * (entries + usize::from(!low)) as f32,
        );
        let (poster, menu) = match viewport.shape {
            Shape::Tall => room
                .split_top_bottom_at_y(room.bottom() - menu_size.y - (room.height() - 600.0) * 0.1),
            _ => room.split_left_right_at_x(room.right() - (room.width() * 0.37).max(310.0)),
        };
        let menu = Rect::from_center_size(menu.center(), menu_size);
        let middle = if low {
            pos2(poster.center().x, room.bottom() - 30.0)
        } else {
            menu.center_top() + vec2(0.0, 44.0 + row * (entries as f32 + 0.41))
        };
        let extras = Rect::from_center_size(
            middle,
            vec2(
                poster.width().min(menu_size.x) - if low { 20.0 } else { 0.0 },
                (row * 0.82).max(TOUCH),
            ),
        );
        let poster = if low {
            poster.with_max_y(extras.top())
        } else {
            poster
        };
        let size = vec2(1.0, 0.8) * poster.width().min(poster.height() / 0.8).min(680.0);
        let (heading, fan) =
            Rect::from_center_size(poster.center(), size).split_top_bottom_at_fraction(0.36);
        Self {
            heading,
            fan,
            menu,
            extras,
            row,
        }
    }

    fn card(&self, place: f32) -> Pose {
        let scale = self.fan.width() / 560.0;
        let angle = place * 0.185;
        let pivot = pos2(self.fan.center().x, self.fan.top() + 650.0 * scale);
        Pose {
            angle,
            ..Pose::new(
                pivot + Vec2::angled(angle - std::f32::consts::FRAC_PI_2) * 540.0 * scale,
                scale,
            )
        }
    }
}

fn spawn_fan(mut commands: Commands) {
    for (index, tile) in Tile::ALL.into_iter().enumerate() {
        let place = Fanned(index as f32 - 2.0);
        commands.spawn((
            Name::new("Menu card"),
            DespawnOnExit(Screen::Menu),
            place,
            Layer::Card(index),
            art::card_sprite(tile),
        ));
    }
}

fn spread_fan(
    viewport: Res<Viewport>,
    lobby: Res<Lobby>,
    mut cards: Query<(Ref<Fanned>, &mut Motion)>,
) {
    let layout = MenuLayout::new(&viewport, lobby.menu().len());
    for (place, mut motion) in &mut cards {
        if place.is_added() {
            *motion = Motion::at(layout.card(0.0));
        }
        motion.aim(layout.card(place.0), Easing::FLIGHT);
    }
}

fn show_menu(
    mut kit: Kit,
    lobby: Res<Lobby>,
    mut refusal: ResMut<Refusal>,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    let (entries, viewport) = (lobby.menu(), *kit.viewport);
    let MenuLayout {
        heading,
        menu,
        extras,
        row,
        ..
    } = MenuLayout::new(&viewport, entries.len());
    let mut ui = kit.ui("menu");
    let frame = viewport.rect.shrink(if viewport.shape == Shape::Wide {
        20.0
    } else {
        8.0
    });
    ui.painter().rect_stroke(
        frame,
        18,
        Stroke::new(1.0, BRASS.gamma_multiply(0.4)),
        StrokeKind::Inside,
    );

    let (title, tagline) = heading.split_top_bottom_at_fraction(0.68);
    paint::text(
        &ui,
        title,
        Align2::CENTER_BOTTOM,
        "Wardroom",
        serif((heading.width() * 0.16).round()),
        BRASS,
    );
    paint::text(
        &ui,
        tagline,
        Align2::CENTER_TOP,
        &Title::ALL.map(|title| title.to_string()).join(" · "),
        sans((heading.width() * 0.03).max(15.0).round()),
        ui.palette().note,
    );

    let band = |top: f32, height: f32| {
        Rect::from_min_size(menu.min + vec2(0.0, top), vec2(menu.width(), height))
    };
    paint::text(
        &ui,
        band(0.0, 34.0),
        Align2::CENTER_CENTER,
        &lobby.greeting(),
        serif(26.0),
        ui.palette().text,
    );
    let games = lobby.resumable().len();
    let main = if games > 0 {
        MenuEntry::Continue
    } else {
        MenuEntry::Play
    };
    for (index, (entry, label)) in entries.into_iter().enumerate() {
        let button = Button::new(label).key(Key::from_name(entry.key()).unwrap_or(Key::Enter));
        let button = if entry == main {
            button.primary()
        } else {
            button
        };
        let whole = band(44.0 + row * index as f32, (row * 0.82).max(TOUCH));
        let shares_row = entry == MenuEntry::Continue;
        let place = if shares_row {
            whole.with_max_x(whole.right() - OTHERS_WIDTH - GAP)
        } else {
            whole
        };
        if button
            .show_key(!shares_row || whole.width() > 340.0)
            .at(&mut ui, place)
        {
            kit.request(Request::Choose(entry));
        }
        let others = Button::new(if games > 1 {
            format!("{} more", games - 1)
        } else {
            "Saves".into()
        });
        let others = others.spoken("Saved games");
        if shares_row
            && others
                .key(Key::O)
                .show_key(false)
                .at(&mut ui, whole.with_min_x(place.right() + GAP))
        {
            kit.request(Request::Choose(MenuEntry::Saves));
        }
    }
    let button = |(entry, label): (MenuEntry, &str)| {
        Button::new(label).key(Key::from_name(entry.key()).unwrap_or(Key::Enter))
    };
    let [puzzles, records] = Lobby::EXTRAS.map(button);
    let buttons = [puzzles, records, Button::new("Settings").key(Key::S)]
        .map(|button| button.show_key(extras.width() > 340.0));
    match Button::across(&mut ui, extras, buttons).map(|index| Lobby::EXTRAS.get(index)) {
        Some(Some(&(entry, _))) => kit.request(Request::Choose(entry)),
        Some(None) => sheet.set(Sheet::Settings),
        None => {}
    }
    if keys::take_with(&ui, |key| (key.name().len() == 1).then_some(())).is_some() {
        refusal.0 = Some(Lobby::MENU_RULE.into());
    }
    if let Some(cause) = &refusal.0 {
        paint::text(
            &ui,
            band(menu.height() - 24.0, 22.0),
            Align2::CENTER_CENTER,
            cause,
            sans(14.0),
            CORAL,
        );
    }
}
