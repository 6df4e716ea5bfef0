//! What the table says of the card in the player's fingers. It takes the prompt's place.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Color32, Rect, Ui, vec2};

use super::art;
use super::board::Board;
use super::hand::Handling;
use super::layout::TableLayout;
use super::outlook::Outlook;
use crate::gui::art::motion::Pose;
use crate::gui::frame::{Pane, Step, Warning};
use crate::gui::kit::theme::sans;
use crate::gui::kit::{Kit, Plate, paint};
use crate::play::{Match, Screen};
use crate::rules::tiles::Mark;
use crate::words::{self, marks, say};

const MARGIN: egui::Vec2 = vec2(12.0, 5.0);
const TEXT_SIZE: f32 = 15.0;
/// The width of an icon, with the gap after it.
const ICON: f32 = 40.0;

#[derive(Resource, Default)]
pub struct Aside(Option<Note>);

struct Note {
    mark: Option<Mark>,
    text: String,
}

impl Aside {
    pub fn is_shown(&self) -> bool {
        self.0.is_some()
    }
}

pub fn plugin(app: &mut App) {
    let at_table = || in_state(Screen::Primes);
    app.init_resource::<Aside>()
        .add_systems(Update, choose.in_set(Step::Arrange).run_if(at_table()))
        .add_systems(
            EguiPrimaryContextPass,
            show.in_set(Pane::Dialog).run_if(at_table()),
        );
}

/// It gives way to a refusal, and to a hint while no other tile is lifted.
fn choose(
    board: Res<Board>,
    handling: Res<Handling>,
    outlook: Res<Outlook>,
    game: Res<Match>,
    warning: Res<Warning>,
    mut aside: ResMut<Aside>,
) {
    let names = words::names(&game.record);
    let hinted = handling.hint.as_ref().map(|hint| hint.tile());
    let is_hinting = hinted.is_some() && outlook.lifted.or(hinted) == hinted;
    let prompt = |text| Note { mark: None, text };
    aside.0 = if warning.0.is_some() {
        None
    } else if handling.is_typing {
        Some(prompt(say!("table-typing")))
    } else if is_hinting && !board.is_laid_out() {
        None
    } else {
        let laying = board.is_laid_out().then(|| prompt(board.prompt(&names)));
        of_lifted(&outlook, &names[board.viewer.other()]).or(laying)
    };
}

/// Its mark, and the reply to it.
fn of_lifted(outlook: &Outlook, opponent: &str) -> Option<Note> {
    let mark = outlook.lifted?.mark();
    let reply = outlook
        .reply_to_lifted()
        .map(|reply| reply.sentence(opponent));
    let lines = Vec::from_iter(mark.map(marks::explanation).into_iter().chain(reply));
    (!lines.is_empty()).then(|| Note {
        mark,
        text: lines.join("\n"),
    })
}

fn show(mut kit: Kit, aside: Res<Aside>, layout: Res<TableLayout>) {
    let Some(Note { mark, text }) = &aside.0 else {
        return;
    };
    let ui = kit.ui("aside");
    let place = layout.aside();
    let height = size_of(&ui, *mark, text, place.width()).y;
    let size = vec2(place.width(), height.min(place.height()));
    let rect = Rect::from_center_size(place.center(), size);
    paint_note(&ui, rect, Plate::Navy, *mark, text);
}

/// The size that a note needs, if it is at most `width` wide.
pub fn size_of(ui: &Ui, mark: Option<Mark>, text: &str, width: f32) -> egui::Vec2 {
    let margins = 2.0 * MARGIN + vec2(mark.map_or(0.0, |_| ICON), 0.0);
    let (font, room) = (sans(TEXT_SIZE), width - margins.x);
    let words = (ui.painter()).layout(text.into(), font, Color32::PLACEHOLDER, room);
    (words.size() + margins + vec2(2.0, 6.0)).clamp(vec2(0.0, 46.0), vec2(width, f32::MAX))
}

/// A sentence or two, after a mark's icon.
pub fn paint_note(ui: &Ui, rect: Rect, plate: Plate, mark: Option<Mark>, text: &str) {
    plate.paint(ui, rect);
    let mut room = rect.shrink2(MARGIN);
    let mut align = Align2::CENTER_CENTER;
    if let Some(mark) = mark {
        let centre = room.left_center() + vec2(15.0, 0.0);
        paint::picture(ui, &art::icon(mark), Pose::new(centre, 0.8));
        room.min.x += ICON;
        align = Align2::LEFT_CENTER;
    }
    paint::text(ui, room, align, text, sans(TEXT_SIZE), plate.ink(ui));
}
