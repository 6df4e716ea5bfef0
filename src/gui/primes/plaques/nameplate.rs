//! Painting a nameplate.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use super::places::{FIVE_WORDS, ICON, Places};
use super::progress::Progress;
use crate::gui::kit::theme::{CORAL, sans, serif};
use crate::gui::kit::{Emblem, Plate, access, ornament, paint};
use crate::gui::primes::art;
use crate::gui::primes::tokens::Token;
use crate::present::Side;
use crate::present::primes::PlayerStanding;
use crate::rules::tiles::Tile;
use crate::words::{number, say};

const RADIUS: f32 = 12.0;
/// The seconds in which the glow of a turn comes and goes.
const GLOW: f32 = 0.2;
const TURN_PILL: Vec2 = vec2(86.0, 22.0);
pub const SMALL_PRINT: f32 = 13.0;

pub struct Nameplate<'a> {
    pub side: Side,
    pub name: String,
    pub emblem: Emblem<'a>,
    pub is_to_play: bool,
    /// Whether it says "Your turn" itself, for want of a ribbon.
    pub has_turn_pill: bool,
    pub points: i32,
    /// "Leads by 2"
    pub lead: Option<String>,
    pub progress: Progress,
    pub five: Five<'a>,
    pub last_played: Option<Tile>,
}

#[derive(Clone, Copy)]
pub enum Five<'a> {
    Owed {
        penalty: i32,
        warning: &'a str,
    },
    Played,
    /// Its pennant has gone to the tally.
    Missed,
    /// Missed in a round that has no tally, so that its pennant stays.
    Charged {
        penalty: i32,
    },
}

impl<'a> Five<'a> {
    pub fn of(player: &'a PlayerStanding) -> Self {
        match player.penalty {
            0 => Self::Played,
            penalty => Self::Owed {
                penalty,
                warning: &player.five,
            },
        }
    }
}

impl Nameplate<'_> {
    /// For the end of a round in a lesson or a review, where no tally takes the penalty off.
    pub fn after_penalty(mut self) -> Self {
        if let Five::Owed { penalty, .. } = self.five {
            self.points += penalty;
            self.five = Five::Charged { penalty };
        }
        self
    }

    pub fn paint(&self, ui: &Ui, places: &Places) {
        let id = ui.id().with(self.side);
        let glow = ui.ctx().animate_bool_with_time(id, self.is_to_play, GLOW);
        ornament::glow(ui, places.plate, RADIUS, glow);
        self.plate().paint_rounded(ui, places.plate, RADIUS);
        let Places { medallion, .. } = places;
        ornament::medallion(ui, medallion.center(), medallion.width(), self.emblem);

        self.paint_name(ui, places.name);
        self.paint_points(ui, places);
        self.progress.paint(ui, places, self.plate(), self.points);
        self.paint_five(ui, places);
        self.paint_last_tile(ui, places);
        self.paint_lead(ui, places);
    }

    fn plate(&self) -> Plate {
        match self.side {
            Side::Near => Plate::Navy,
            Side::Far => Plate::Leather,
        }
    }

    fn paint_note(&self, ui: &Ui, rect: Rect, align: Align2, text: &str) {
        paint::letters(
            ui,
            rect,
            align,
            text,
            sans(SMALL_PRINT),
            self.plate().note(ui),
        );
    }

    /// The pill follows the name, or takes its place where there is no room for both.
    fn paint_name(&self, ui: &Ui, mut line: Rect) {
        if self.has_turn_pill {
            let has_room = line.width() >= 1.8 * TURN_PILL.x;
            let size = TURN_PILL.min(line.size());
            let align = if has_room {
                Align2::RIGHT_CENTER
            } else {
                Align2::LEFT_CENTER
            };
            let pill = align.align_size_within_rect(size, line);
            ornament::pill(ui, pill, &say!("table-near-turn"), Plate::Brass);
            if !has_room {
                return;
            }
            line.max.x = pill.left() - 4.0;
        }
        let font = serif((line.height() * 0.92).clamp(17.0, 27.0).round());
        let ink = self.plate().ink(ui);
        paint::raised(ui, line, Align2::LEFT_CENTER, &self.name, font, ink);
    }

    fn paint_points(&self, ui: &Ui, places: &Places) {
        Plate::Well.paint_rounded(ui, places.points, 8.0);
        let mut room = places.points;
        if places.is_roomy() {
            let caption;
            (room, caption) = room.split_top_bottom_at_y(room.bottom() - 23.0);
            let word = say!("table-plate-points", points = self.points);
            self.paint_note(ui, caption, Align2::CENTER_TOP, &word);
            room.min.y += 4.0;
        }
        let font = serif(room.height().min(room.width() * 0.86).round());
        let figure = number(self.points);
        let gold = self.plate().title(ui);
        paint::raised(ui, room, Align2::CENTER_CENTER, &figure, font, gold);
    }

    fn paint_five(&self, ui: &Ui, places: &Places) {
        let icon = places.pennant();
        let beside_icon = places.five_words();
        let ink = self.plate().ink(ui);
        let (words, room, ink) = match self.five {
            Five::Owed { penalty, .. } => {
                Token::Pennant(penalty).paint(ui, icon);
                (say!("table-plate-five-owed"), beside_icon, ink)
            }
            Five::Played => {
                ornament::seal(ui, icon.at, ICON - 1.0);
                (say!("table-five-played"), beside_icon, ink)
            }
            Five::Missed => (say!("table-plate-five-missed"), places.tiles, CORAL),
            Five::Charged { penalty } => {
                Token::Pennant(penalty).paint(ui, icon);
                (say!("table-plate-five-missed"), beside_icon, CORAL)
            }
        };
        match self.five {
            Five::Owed { warning, .. } => access::label(ui, places.tiles, warning),
            _ => access::label(ui, places.tiles, &words),
        }
        if room.width() >= FIVE_WORDS {
            let font = sans(SMALL_PRINT);
            paint::letters(ui, room, Align2::LEFT_CENTER, &words, font, ink);
        }
    }

    /// Where there is room for only one of them, the 5 matters more.
    fn paint_last_tile(&self, ui: &Ui, places: &Places) {
        let fits = places.tiles.width() >= 2.0 * ICON;
        let Some(tile) = self.last_played.filter(|_| fits) else {
            return;
        };
        let size = vec2(ICON - 3.0, places.tiles.height().min(25.0));
        let card = Align2::RIGHT_CENTER.align_size_within_rect(size, places.tiles);
        access::label(ui, card, &say!("table-last-tile", tile = tile.value()));
        Plate::Paper.paint_rounded(ui, card, 3.0);
        let font = serif((size.y * 0.85).round());
        let ink = art::ink(tile.value());
        paint::letters(
            ui,
            card,
            Align2::CENTER_CENTER,
            &tile.to_string(),
            font,
            ink,
        );

        if let Some(room) = places.last_caption() {
            self.paint_note(ui, room, Align2::RIGHT_CENTER, &say!("table-plate-last"));
        }
    }

    /// A brass tag on the plate's upper edge, over the points.
    fn paint_lead(&self, ui: &Ui, places: &Places) {
        if let Some(lead) = self.lead.as_deref().filter(|_| places.is_roomy()) {
            let corner = places.plate.right_top() + vec2(-4.0, -3.0);
            let tag = Align2::RIGHT_CENTER.anchor_size(corner, vec2(104.0, 22.0));
            ornament::pill(ui, tag, lead, Plate::Brass);
        }
    }
}
