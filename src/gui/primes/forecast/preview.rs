//! What the lifted card would do.

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, vec2};

use super::{NOTE, VERDICT, paint_note, paint_verdict};
use crate::gui::art::motion::Pose;
use crate::gui::kit::theme::{CORAL, GOLD, sans, serif};
use crate::gui::kit::{HasPalette, Plate, access, ornament, paint};
use crate::gui::primes::art::{self, LIT_COIN, Print};
use crate::gui::primes::tokens::Token;
use crate::play::Activity;
use crate::present::primes::{Change, Ending, Lead, Preview};
use crate::present::{Audience, Side};
use crate::words::{number, say};

/// The diameter of the coin on the panel's edge.
const COIN: f32 = 46.0;
/// A panel at least this high has room for a note, and one this high for two.
const ROOMY: [f32; 2] = [108.0, 132.0];

/// The coin sits on the panel's left edge, or on its top edge if it is upright.
pub fn paint_preview(
    ui: &Ui,
    area: Rect,
    preview: Preview,
    activity: Activity,
    audience: &Audience,
) {
    access::label(ui, area, &preview.in_prose(activity, audience));
    let (panel, coin, mut room);
    if area.aspect_ratio() > 1.3 {
        panel = area.with_min_x(area.left() + COIN * 0.55);
        coin = panel.left_center() - vec2(2.0, VERDICT / 2.0);
        room = panel.shrink2(vec2(10.0, 7.0));
    } else {
        panel = area.with_min_y(area.top() + COIN * 0.45);
        coin = panel.center_top();
        room = panel.shrink2(vec2(10.0, 7.0));
        room.min.y += COIN * 0.25;
    }
    let plate = match preview.side {
        Side::Near => Plate::Navy,
        Side::Far => Plate::Leather,
    };
    plate.paint(ui, panel);
    let (points, scale) = (preview.worth.points, COIN / 32.0);
    match preview.worth.fired {
        Some(_) => {
            let pose = Pose::new(coin, 0.85 * scale / LIT_COIN);
            paint::picture(ui, &art::lit_coin(points, Print::Usual), pose);
        }
        None => Token::Coin(points).paint(ui, Pose::new(coin, scale)),
    }

    let (mut lines, foot) = room.split_top_bottom_at_y(room.bottom() - VERDICT);
    paint_notes(ui, &mut lines, preview, audience, panel.height());
    if coin.x < panel.left() {
        lines.min.x += COIN * 0.35;
    }
    paint_changes(ui, lines, preview);
    paint_outlook(ui, foot, preview, activity, audience);
}

/// They take their room from the bottom of `lines`. The penalty's comes first, if only one fits.
fn paint_notes(ui: &Ui, lines: &mut Rect, preview: Preview, audience: &Audience, height: f32) {
    let mut fitting = ROOMY.into_iter().filter(|&least| height >= least);
    let mut next_line = || {
        fitting.next()?;
        lines.max.y -= NOTE + 2.0;
        Some(Rect::from_min_size(
            lines.left_bottom(),
            vec2(lines.width(), NOTE),
        ))
    };
    if let Some(note) = preview.note(audience)
        && let Some(line) = next_line()
    {
        paint_note(ui, line, &note);
    }
    if let Some(working) = preview.working()
        && let Some(line) = next_line()
    {
        let ink = preview.worth.fired.map_or(ui.palette().note, |_| GOLD);
        paint::letters(ui, line, Align2::CENTER_CENTER, &working, sans(14.0), ink);
    }
}

fn paint_changes(ui: &Ui, lines: Rect, preview: Preview) {
    let (upper, lower) = lines.split_top_bottom_at_fraction(0.5);
    let is_bust = preview.ending == Some(Ending::Bust);
    let total = if is_bust {
        say!("table-preview-bust")
    } else {
        say!("table-preview-total")
    };
    paint_change(ui, upper, &total, preview.total, is_bust);
    let rule = Stroke::new(1.0, ui.palette().sea_rule);
    ui.painter().hline(lines.x_range(), upper.bottom(), rule);
    paint_change(
        ui,
        lower,
        &say!("table-preview-score"),
        preview.score,
        false,
    );
}

/// "Total  19 → 20"
fn paint_change(ui: &Ui, line: Rect, label: &str, change: Change, is_warning: bool) {
    let plate = Plate::Navy;
    let size = (line.height() * 0.9).min(30.0).round();
    let (words, after) = line.split_left_right_at_x(line.right() - size - 4.0);
    let (caption, before) = words.split_left_right_at_x(words.right() - 46.0);
    let [caption_ink, after_ink] = if is_warning {
        [CORAL; 2]
    } else {
        [plate.note(ui), plate.title(ui)]
    };
    paint::letters(
        ui,
        caption,
        Align2::LEFT_CENTER,
        label,
        sans(14.0),
        caption_ink,
    );
    let from = format!("{} →", number(change.from));
    paint::letters(
        ui,
        before,
        Align2::RIGHT_CENTER,
        &from,
        serif(18.0),
        plate.ink(ui),
    );
    let to = number(change.to);
    paint::embossed(ui, after, Align2::RIGHT_CENTER, &to, serif(size), after_ink);
}

/// A tile that ends the round says how on a tag: brass for a win, and red for a loss.
fn paint_outlook(ui: &Ui, foot: Rect, preview: Preview, activity: Activity, audience: &Audience) {
    let verdict = preview.verdict(activity, audience);
    let outcome = preview.outcome(activity);
    let plate = match outcome.map(Lead::leader) {
        Some(Some(winner)) if winner == preview.side => Plate::Brass,
        Some(Some(_)) => Plate::Red,
        Some(None) => Plate::Paper,
        None => return paint_verdict(ui, foot, &verdict),
    };
    ornament::pill(ui, foot.expand2(vec2(4.0, -1.0)), &verdict, plate);
}
