//! The list of keys, which `?` opens on any screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Ui, vec2};

use super::records::Tab;
use crate::gui::frame::viewport::Shape;
use crate::gui::frame::{Pane, Sheet};
use crate::gui::kit::key_lists::{KeyLists, Row, arrows, row};
use crate::gui::kit::theme::sans;
use crate::gui::kit::{
    self, Button, Command, Dialog, HasPalette, Kit, access, commands, full_screen, ornament, paint,
};
use crate::gui::online::Remote;
use crate::play::{Activity, Match, MenuEntry, Screen};
use crate::present::setup::Title;
use crate::words::say;

const COLUMN: f32 = 380.0;

pub fn plugin(app: &mut App) {
    // There `?` may be part of a name or an address.
    let is_naming = in_state(Screen::Register).or_else(in_state(Screen::Invite));
    let is_addressing = in_state(Sheet::Join).or_else(in_state(Sheet::Server));
    let listening = not(is_naming.or_else(is_addressing));
    app.add_systems(
        EguiPrimaryContextPass,
        (
            toggle_keys.in_set(Pane::Shortcuts).run_if(listening),
            show_keys.in_set(Pane::Sheet).run_if(in_state(Sheet::Keys)),
        ),
    );
}

fn toggle_keys(mut kit: Kit, now: Res<State<Sheet>>, mut sheet: ResMut<NextState<Sheet>>) {
    if commands::take(&kit.sheet_ui("shortcuts"), Command::Keys) {
        let is_open = *now == Sheet::Keys;
        sheet.set(if is_open { Sheet::None } else { Sheet::Keys });
    }
}

fn show_keys(
    mut kit: Kit,
    screen: Res<State<Screen>>,
    activity: Res<State<Activity>>,
    games: Res<KeyLists>,
    game: Option<Res<Match>>,
    remote: Remote,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    let done = Button::new(say!("done"), Sheet::None).on(Command::Back);
    let mut lists = vec![
        (
            say!("keys-here"),
            offered(
                here(**screen, **activity, &games),
                game.as_deref(),
                remote.is_on(),
            ),
        ),
        (say!("keys-everywhere"), everywhere()),
    ];
    lists.retain(|(_, rows)| !rows.is_empty());
    let is_upright = kit.viewport.shape == Shape::Tall;
    let count = if is_upright { 1 } else { lists.len() };
    let dialog = Dialog {
        bounds: kit.viewport.rect,
        width: 80.0 + COLUMN * count as f32,
        buttons: vec![done.primary()],
    };
    let pressed = dialog.show(&mut kit.sheet_ui("keys"), |ui| {
        kit::title(ui, &say!("keys-title"));
        ui.columns(count, |columns| {
            for (index, (heading, rows)) in lists.iter().enumerate() {
                let column = &mut columns[index % count];
                kit::heading(column, heading);
                show_rows(column, rows);
            }
        });
    });
    if let Some(next) = pressed {
        sheet.set(next);
    }
}

/// Each cap is as long as its keys' names, and ends just before what they do.
fn show_rows(ui: &mut Ui, rows: &[Row]) {
    let most = 0.45 * ui.available_width();
    let cap_width = |[keys, _]: &Row| {
        let lettering = paint::width(ui, keys, sans(14.0));
        (lettering + 16.0).max(30.0).min(most)
    };
    let widths: Vec<f32> = rows.iter().map(cap_width).collect();
    let widest = widths.iter().copied().fold(0.0, f32::max);
    for (row, width) in rows.iter().zip(widths) {
        show_row(ui, row, width, widest);
    }
}

fn show_row(ui: &mut Ui, [keys, meaning]: &Row, cap_width: f32, cap_end: f32) {
    let is_roomy = ui.ctx().content_rect().height() > 700.0;
    let (cap_height, size) = if is_roomy { (28.0, 15.0) } else { (21.0, 14.0) };
    let (indent, ink) = (cap_end + 12.0, ui.palette().text);
    let room = ui.available_width() - indent;
    let words = ui.painter().layout(meaning.clone(), sans(size), ink, room);
    let height = words.size().y.max(cap_height);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
    let (label, value) = (keys.as_str(), meaning.as_str());
    access::label(ui, row, &say!("field-named", label, value));

    let caps = row.with_max_x(row.left() + cap_end);
    let cap = Align2::RIGHT_CENTER.align_size_within_rect(vec2(cap_width, cap_height), caps);
    ornament::key_cap(ui, cap, keys);
    let corner = row.left_center() + vec2(indent, -words.size().y / 2.0);
    ui.painter().galley(corner, words, ink);
}

fn everywhere() -> Vec<Row> {
    vec![
        [say!("keys-tabs"), say!("keys-move-focus")],
        row(&[Command::Confirm], say!("keys-confirm")),
        row(&[Command::Back], say!("keys-back")),
        [say!("keys-page-up-and-down"), say!("keys-scroll")],
        [full_screen::key_name(), say!("keys-full-screen")],
        row(&[Command::Keys], say!("keys-this-list")),
    ]
}

fn here(screen: Screen, activity: Activity, games: &KeyLists) -> Vec<Row> {
    match screen {
        _ if activity == Activity::Review => in_review(),
        Screen::Menu => in_menu(),
        Screen::Setup => vec![
            [arrows(Command::Left, Command::Right), say!("keys-ways")],
            [say!("keys-digits"), say!("keys-rounds-or-rules")],
            row(&[Command::Options], say!("keys-options")),
        ],
        Screen::Help => vec![
            tabs(Title::ALL.len()),
            turning(),
            row(&[Command::Entry(MenuEntry::Guide)], say!("keys-guide")),
        ],
        Screen::Saves => vec![[say!("keys-digits"), say!("keys-continue")]],
        Screen::Records => vec![
            tabs(Tab::ALL.len()),
            turning(),
            row(&[Command::OtherPlayer], say!("keys-other-player")),
            row(&[Command::OpenGame], say!("keys-open-game")),
        ],
        Screen::Room => vec![row(&[Command::CopyLink], say!("room-copy-spoken"))],
        Screen::Habits => vec![row(&[Command::Forget], say!("keys-forget"))],
        _ => games
            .get(&screen)
            .map_or_else(Vec::new, |list| list(activity)),
    }
}

/// Two people have no hint, and no trying again. Online there is no undo either, but there are
/// signals.
fn offered(mut rows: Vec<Row>, game: Option<&Match>, is_online: bool) -> Vec<Row> {
    if game.is_some_and(|game| game.record.is_for_two()) {
        let absent = [Command::Hint, Command::TryAgain].map(Command::key_name);
        rows.retain(|[keys, _]| !absent.contains(keys));
    }
    if is_online {
        let absent = [say!("undo"), say!("keys-review-round")];
        rows.retain(|[_, meaning]| !absent.contains(meaning));
        rows.push(row(&[Command::Signals], say!("keys-signal")));
    }
    rows
}

fn tabs(last: usize) -> Row {
    [say!("keys-digits-up-to", last), say!("keys-open-tab")]
}

fn turning() -> Row {
    let keys = arrows(Command::PreviousPage, Command::NextPage);
    [keys, say!("keys-turn-page")]
}

fn in_review() -> Vec<Row> {
    vec![
        [
            arrows(Command::PreviousMove, Command::NextMove),
            say!("keys-step"),
        ],
        row(&[Command::WholeGame, Command::LastMove], say!("keys-jump")),
        row(&[Command::TurningPoint], say!("review-turning-point")),
        row(&[Command::NextMistake], say!("keys-next-mistake")),
        row(&[Command::TryAgain], say!("keys-try-again")),
        row(&[Command::Share], say!("keys-share")),
    ]
}

fn in_menu() -> Vec<Row> {
    use MenuEntry::{Continue, Exit, Help, Play, Puzzles, Records, Register, Saves};

    let entries = [Register, Play, Help, Exit].map(Command::Entry);
    let saves = [Continue, Saves].map(Command::Entry);
    let extras = [
        Command::Entry(Puzzles),
        Command::Entry(Records),
        Command::Settings,
    ];
    vec![
        row(&entries, say!("keys-menu-entries")),
        row(&saves, say!("keys-menu-saves")),
        row(&[Command::Daily], say!("keys-menu-daily")),
        row(&[Command::Join], say!("menu-join")),
        row(&extras, say!("keys-menu-extras")),
    ]
}
