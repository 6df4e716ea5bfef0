//! The ways to play a friend, as cards to pick.

use bevy::prelude::Resource;
use bevy_egui::egui::{Align2, Rect, Shape, Stroke, Ui, vec2};

use super::letters::Letters;
use crate::gui::effects::Prop;
use crate::gui::kit::theme::{GOLD, sans, serif};
use crate::gui::kit::{Button, Command, Plate, commands, ornament, paint};
use crate::gui::screens::decor::Vignette;
use crate::gui::screens::folio::picture::{paint_felt, paint_vignette};
use crate::gui::sea::Stack;
use crate::present::setup::Way;
use crate::rules::Game;
use crate::words::say;

const RADIUS: f32 = 12.0;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Meeting {
    #[default]
    OnThisDevice,
    Online,
    ByCode,
}

impl Meeting {
    const ALL: [Self; 3] = [Self::OnThisDevice, Self::Online, Self::ByCode];

    fn name(self) -> String {
        match self {
            Self::OnThisDevice => say!("invite-device"),
            Self::Online => say!("invite-online"),
            Self::ByCode => say!("join-title"),
        }
    }

    fn tagline(self, game: Option<&Game>) -> String {
        match (self, game) {
            (Self::OnThisDevice, Some(Game::Sea(_))) => say!("invite-device-at-sea"),
            (Self::OnThisDevice, _) => say!("invite-device-at-cards"),
            (Self::Online, _) => say!("invite-online-tagline"),
            (Self::ByCode, _) => say!("join-how"),
        }
    }
}

/// Returns the way that is picked, by its card or by the arrows.
pub fn show_ways(ui: &mut Ui, places: [Rect; 3], chosen: Meeting, game: &Game) -> Option<Meeting> {
    let steps = commands::take_steps(ui, Command::Up, Command::Down);
    let stepped = (chosen as usize).saturating_add_signed(steps);
    let mut picked = (steps != 0).then(|| Meeting::ALL[stepped.min(Meeting::ALL.len() - 1)]);
    if picked.is_some() {
        ui.memory_mut(|memory| memory.stop_text_input());
    }
    let is_column = places[0].left() == places[1].left();
    for (meeting, place) in Meeting::ALL.into_iter().zip(places) {
        let card = WayCard {
            meeting,
            is_chosen: meeting == chosen,
            game: Some(game),
        };
        let pressed = Button::new(meeting.name(), meeting)
            .detail(meeting.tagline(card.game))
            .selected(card.is_chosen)
            .painted(ui, place, |ui, feel| {
                card.paint(ui, place, feel.warmth, is_column)
            });
        picked = picked.or(pressed);
    }
    picked
}

pub struct WayCard<'a> {
    pub meeting: Meeting,
    pub is_chosen: bool,
    pub game: Option<&'a Game>,
}

impl WayCard<'_> {
    /// The chosen one points at the sheet, which is beside a column and under a row.
    pub fn paint(&self, ui: &Ui, rect: Rect, warmth: f32, is_in_column: bool) {
        let plate = if self.is_chosen {
            Plate::Paper
        } else {
            Plate::Leather
        };
        ornament::glow(ui, rect, RADIUS, 0.6 * warmth.max(self.is_chosen.into()));
        if self.is_chosen {
            paint_pointer(ui, rect, is_in_column);
        }
        plate.paint_rounded(ui, rect, RADIUS);
        if rect.width() < 200.0 {
            self.paint_small(ui, rect, plate);
        } else {
            self.paint_large(ui, rect, plate);
        }
    }

    fn paint_large(&self, ui: &Ui, rect: Rect, plate: Plate) {
        let is_roomy = rect.height() >= 180.0;
        let mut card = Stack::new(rect.shrink(11.0), 0.0);
        let tagline = card.bottom(if is_roomy { 40.0 } else { 34.0 });
        let name = card.bottom(if is_roomy { 36.0 } else { 28.0 });
        self.paint_picture(ui, card.rest);
        let (left, indent) = (Align2::LEFT_BOTTOM, vec2(4.0, 0.0));
        let font = serif(if is_roomy { 26.0 } else { 21.0 });
        let words = self.meeting.name();
        let line = name.shrink2(indent).with_max_x(name.right() - 34.0);
        paint::letters(ui, line, left, &words, font, plate.title(ui));
        let font = sans(if is_roomy { 15.0 } else { 13.0 });
        let words = self.meeting.tagline(self.game);
        paint::letters(
            ui,
            tagline.shrink2(indent),
            Align2::LEFT_CENTER,
            &words,
            font,
            plate.note(ui),
        );
        if self.is_chosen {
            ornament::seal(
                ui,
                name.right_bottom() - vec2(16.0, 14.0),
                name.height() - 4.0,
            );
        }
    }

    fn paint_small(&self, ui: &Ui, rect: Rect, plate: Plate) {
        let mut card = Stack::new(rect.shrink(6.0), 2.0);
        let name = card.bottom(20.0);
        self.paint_picture(ui, card.rest);
        let words = self.meeting.name();
        paint::letters(
            ui,
            name,
            Align2::CENTER_CENTER,
            &words,
            serif(17.0),
            plate.title(ui),
        );
        if self.is_chosen {
            ornament::seal(ui, rect.right_top() + vec2(-8.0, 8.0), 24.0);
        }
    }

    fn paint_picture(&self, ui: &Ui, rect: Rect) {
        match (self.meeting, self.game) {
            (Meeting::OnThisDevice, Some(game)) => {
                let way = Way::for_two(game);
                paint_vignette(ui, rect, &Vignette::of_way(way, Default::default()));
            }
            (Meeting::ByCode, _) => {
                paint_felt(ui, rect);
                let boxes = Letters {
                    letters: &[],
                    plate: Plate::Paper,
                    has_caret: false,
                };
                let room = rect.shrink(rect.width() * 0.04);
                boxes.paint(ui, Letters::fit(room, Align2::CENTER_CENTER));
            }
            _ => paint_vignette(ui, rect, &Vignette::of_two_devices(Prop::Coin)),
        }
    }
}

fn paint_pointer(ui: &Ui, card: Rect, is_in_column: bool) {
    let (base, out) = match is_in_column {
        true => (
            card.right_center(),
            vec2((card.width() * 0.06).min(15.0), 0.0),
        ),
        false => (card.center_bottom(), vec2(0.0, 9.0)),
    };
    let corners = vec![base - out.rot90(), base + out, base + out.rot90()];
    ui.painter()
        .add(Shape::convex_polygon(corners, GOLD, Stroke::NONE));
}
