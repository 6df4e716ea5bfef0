//! The panel that looks ahead: to what the lifted card would do, or else to the round's ending now.
//! A mark that is new to the player is introduced there too.

mod preview;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::art;
use super::board::Board;
use super::layout::TableLayout;
use super::meeting::Meeting;
use super::outlook::Outlook;
use crate::gui::art::motion::Pose;
use crate::gui::frame::Pane;
use crate::gui::kit::punctuation::break_after_full_stops;
use crate::gui::kit::theme::{sans, serif};
use crate::gui::kit::{HasPalette, Kit, Plate, access, ornament, paint};
use crate::play::primes::Phase;
use crate::play::{Activity, Match};
use crate::present::primes::Preview;
use crate::present::{Audience, Side};
use crate::rules::BySeat;
use crate::rules::tiles::{Mark, penalty};
use crate::words::{self, marks, number, say};

/// The heights of the line at the foot of the panel, and of a note.
const VERDICT: f32 = 26.0;
const NOTE: f32 = 19.0;
/// A sum on a line at least this wide is in larger print.
const WIDE_SUM: f32 = 170.0;

pub fn plugin(app: &mut App) {
    let due = in_state(Phase::Turns).and_then(not(in_state(Activity::Review)));
    app.add_systems(
        EguiPrimaryContextPass,
        show_forecast.in_set(Pane::Screen).run_if(due),
    );
}

fn show_forecast(
    mut kit: Kit,
    board: Res<Board>,
    game: Res<Match>,
    (outlook, meeting): (Res<Outlook>, Res<Meeting>),
    layout: Res<TableLayout>,
    activity: Res<State<Activity>>,
) {
    let ui = kit.ui("forecast");
    let audience = Audience::of(&game.record, board.viewer);
    if let Some(preview) = outlook.lifted.and_then(|tile| Preview::on(&board, tile)) {
        return preview::paint_preview(&ui, layout.preview, preview, **activity, &audience);
    }
    if let Some(mark) = meeting.mark() {
        return paint_new_mark(&ui, layout.preview, mark);
    }
    let plate = if board.is_laid_out() {
        Plate::Navy
    } else {
        Plate::Leather
    };
    plate.paint(&ui, layout.preview);
    let room = layout.preview.shrink2(vec2(10.0, 6.0));
    if board.row().is_empty() && board.lead().margin() == 0 {
        let goal = say!("table-goal", target = board.position().target.get());
        let goal = break_after_full_stops(&goal);
        let ink = ui.palette().text;
        paint::text(&ui, room, Align2::CENTER_CENTER, &goal, serif(19.0), ink);
    } else {
        paint_standing(&ui, room, &board, &words::names(&game.record));
    }
}

/// The icon stands over the heading, or beside it in a low panel.
fn paint_new_mark(ui: &Ui, area: Rect, mark: Mark) {
    const HEADING: f32 = 42.0;
    const HIGH: f32 = 160.0;
    let plate = Plate::Paper;
    ornament::glow(ui, area, 10.0, 0.7);
    plate.paint(ui, area);
    let room = area.shrink2(vec2(10.0, 6.0));
    let (heading, rest, icon, title);
    if area.height() >= HIGH {
        (heading, rest) = room.split_top_bottom_at_fraction(0.54);
        (icon, title) = heading.split_top_bottom_at_fraction(0.68);
    } else {
        (heading, rest) = room.split_top_bottom_at_y(room.top() + HEADING);
        (icon, title) = heading.split_left_right_at_x(heading.left() + HEADING + 4.0);
    }
    let drawing = art::lit_icon(mark);
    let scale = 1.2 * icon.height() / drawing.size.y;
    paint::picture(ui, &drawing, Pose::new(icon.center(), scale));
    let (ink, centred) = (plate.ink(ui), Align2::CENTER_CENTER);
    let (news, sentence) = (say!("table-new-mark"), marks::explanation(mark));
    paint::text(ui, title, centred, &news, serif(21.0), ink);
    paint::text(ui, rest, centred, &sentence, sans(15.0), ink);
}

fn paint_standing(ui: &Ui, room: Rect, board: &Board, names: &BySeat<String>) {
    let lead = board.lead();
    let caption = lead.caption(&board.audience(names));
    let spoken = match board.is_laid_out() {
        true => caption.clone(),
        false => lead.sentence(names, board.near),
    };
    access::label(ui, room, &spoken);
    let (heading, rest) = room.split_top_bottom_at_fraction(0.24);
    let (lines, foot) = rest.split_top_bottom_at_y(rest.bottom() - VERDICT);
    let (upper, lower) = lines.split_top_bottom_at_fraction(0.5);
    paint_note(ui, heading, &board.lead_heading());
    for (side, line) in [(Side::Far, upper), (Side::Near, lower)] {
        let seat = side.seat(board.near);
        let loss = -penalty(board.hand(seat));
        paint_sum(ui, line, &names[seat], lead.scores[side], loss);
    }
    paint_verdict(ui, foot, &caption);
}

/// "Ann  13 − 3 = 10". On a narrow line the name stands above the working, if there is room.
fn paint_sum(ui: &Ui, line: Rect, player: &str, score: i32, loss: i32) {
    let palette = ui.palette();
    let (size, working_size) = if line.width() >= WIDE_SUM {
        (15.0, 18.0)
    } else {
        (13.0, 14.0)
    };
    let figure_size: f32 = working_size + 7.0;
    let has_working = loss != 0;
    let is_stacked = has_working && line.width() < WIDE_SUM && line.height() >= 2.0 * NOTE;
    let (mut name, sum) = if is_stacked {
        let both = Rect::from_center_size(line.center(), vec2(line.width(), 2.0 * NOTE));
        both.split_top_bottom_at_fraction(0.5)
    } else {
        (line, line)
    };
    let (words, figure) = sum.split_left_right_at_x(sum.right() - 1.3 * figure_size);
    let figure = Rect::from_center_size(figure.center(), vec2(figure.width(), line.height()));
    let mut taken = 0.0;
    if has_working {
        let working = say!("table-working", points = score + loss, loss);
        let font = sans(working_size);
        taken = paint::width(ui, &working, font.clone()) + 3.0;
        paint::letters(
            ui,
            words,
            Align2::RIGHT_CENTER,
            &working,
            font,
            palette.text,
        );
    }
    if !is_stacked {
        name.max.x = words.right() - taken;
    }
    let name = name.shrink2(vec2(0.0, (name.height() - NOTE).max(0.0) / 2.0));
    paint::letters(
        ui,
        name,
        Align2::LEFT_CENTER,
        player,
        sans(size),
        palette.text,
    );
    let score = number(score);
    paint::letters(
        ui,
        figure,
        Align2::RIGHT_CENTER,
        &score,
        serif(figure_size),
        palette.text,
    );
}

fn paint_verdict(ui: &Ui, foot: Rect, verdict: &str) {
    let gold = Plate::Navy.title(ui);
    paint::embossed(ui, foot, Align2::CENTER_CENTER, verdict, serif(20.0), gold);
}

fn paint_note(ui: &Ui, line: Rect, note: &str) {
    let ink = ui.palette().note;
    paint::letters(ui, line, Align2::CENTER_CENTER, note, sans(13.0), ink);
}
