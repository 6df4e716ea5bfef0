//! The end of the game.

mod chips;
mod crest;
mod parts;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use crest::Crest;
use parts::{Contents, Parts};

use super::layout::TableLayout;
use super::pace::Pace;
use super::plaques::emblem_of;
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::{Pane, Sheet};
use crate::gui::kit::theme::{GAP, TOUCH, sans, serif};
use crate::gui::kit::{Button, Command, CopyResult, Emblem, Kit, Plate, honours, ornament, paint};
use crate::gui::online::{Remote, signal_button};
use crate::play::primes::{Phase, Table};
use crate::play::{Activity, HeadToHead, Honours, Match, Request, Saves, Standings};
use crate::present::online::Rematch;
use crate::present::primes::{GameResult, Invitation, near_seat};
use crate::present::records::head_to_head_in;
use crate::present::{BySide, Offer, daily};
use crate::rules::tiles::campaign::Officer;
use crate::words::{say, sentences};

const RADIUS: f32 = 16.0;
/// A narrower row of buttons has no room for their keys.
const KEYS_FIT: f32 = 590.0;

/// The finished game, and what it adds to.
#[derive(SystemParam)]
struct Finished<'w> {
    game: Res<'w, Match>,
    activity: Res<'w, State<Activity>>,
    earned: Res<'w, Honours>,
    standings: Res<'w, Standings>,
    saves: Res<'w, Saves>,
    tallies: Res<'w, HeadToHead>,
    remote: Remote<'w>,
}

enum Choice {
    Ask(Request),
    Signal,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_result
            .in_set(Pane::Dialog)
            .run_if(in_state(Phase::GameOver)),
    );
}

fn show_result(
    mut kit: Kit,
    table: Table,
    finished: Finished,
    layout: Res<TableLayout>,
    (pace, preferences): (Res<Pace>, Res<Preferences>),
    mut copy: CopyResult,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    let (game, activity) = (&finished.game, **finished.activity);
    let mut result = GameResult::of(game, &table.rounds, activity, table.viewer());
    let rematch = finished.remote.rematch();
    if let Some(note) = rematch.as_ref().and_then(|rematch| rematch.note.clone()) {
        result.remark = note;
    }
    let tally = head_to_head_in(&finished.tallies, &game.record);
    let tally = tally.map(|tally| say!("table-head-to-head", tally));
    let occasion = daily::occasion(game, &finished.standings).or(tally);
    let invitation = Invitation::after(game, activity, &finished.saves);
    let copy_button = copy.button(());
    let contents = Contents {
        has_honours: !finished.earned.is_empty(),
        has_occasion: occasion.is_some(),
        has_extra: invitation.is_some() || copy_button.is_some(),
    };
    let parts = Parts::within(layout.result, contents);
    let crest = Crest {
        result: &result,
        remote: &finished.remote,
        emblems: BySide::from_fn(|side| {
            emblem_of(&table, side.seat(near_seat(&table)), &result.names[side])
        }),
        arrival: if preferences.is_still() {
            1.0
        } else {
            pace.share_done()
        },
    };
    let ui = &mut kit.game_ui("result");
    paint_panel(ui, &parts, &crest, occasion);
    chips::paint_rounds(
        ui,
        parts.rounds,
        &result.rounds,
        game.record.is_on_one_screen(),
    );
    honours::show(ui, parts.honours, &finished.earned);

    let shows_keys = parts.buttons.width() >= KEYS_FIT;
    if let Some(button) = copy_button
        && button.show_key(shows_keys).at(ui, parts.extra).is_some()
    {
        copy.press();
    }
    let accepted = invitation.and_then(|it| show_invitation(ui, parts.extra, it, shows_keys));
    let pressed = show_buttons(ui, parts.buttons, result, rematch, shows_keys);
    match pressed.or(accepted.map(Choice::Ask)) {
        Some(Choice::Ask(request)) => kit.request(request),
        Some(Choice::Signal) => sheet.set(Sheet::Signals),
        None => {}
    }
}

fn paint_panel(ui: &Ui, parts: &Parts, crest: &Crest, occasion: Option<String>) {
    let result = crest.result;
    let is_won = result.is_cheered;
    let plate = if is_won { Plate::Navy } else { Plate::Leather };
    if is_won {
        ornament::glow(ui, parts.panel, RADIUS, crest.arrival);
    }
    plate.paint_rounded(ui, parts.panel, RADIUS);
    crest.paint(ui, parts.crest, parts.panel);
    ornament::notched(ui, parts.headline, &result.headline);

    let centred = Align2::CENTER_CENTER;
    if let Some(occasion) = occasion {
        paint::raised(
            ui,
            parts.occasion,
            centred,
            &occasion,
            serif(21.0),
            plate.title(ui),
        );
    }
    let remark = sentences([&result.remark].into_iter().chain(&result.standing));
    let is_roomy = parts.remark.height() > 44.0;
    let font = sans(if is_roomy { 17.0 } else { 14.0 });
    paint::text(ui, parts.remark, centred, &remark, font, plate.ink(ui));
}

/// A calling card, with the Cook's medallion on its edge.
fn show_invitation(
    ui: &mut Ui,
    place: Rect,
    invitation: Invitation,
    shows_key: bool,
) -> Option<Request> {
    let Invitation { offer, detail } = invitation;
    let label = offer.label.clone();
    let button = Button::offer(offer).detail(detail.clone());
    button.on(Command::MeetCook).painted(ui, place, |ui, feel| {
        let paper = Plate::Paper;
        let diameter = place.height() + 6.0;
        let centre = place.left_center() + vec2(diameter / 2.0, 0.0);
        let card = place.with_min_x(centre.x);
        ornament::glow(ui, card, 8.0, feel.warmth);
        paper.paint_rounded(ui, card, 8.0);
        ornament::medallion(ui, centre, diameter, Emblem::Officer(Officer::Cook));
        let room = card.shrink(3.0).with_min_x(place.left() + diameter + GAP);
        let (upper, lower) = room.split_top_bottom_at_fraction(0.56);
        paint::letters(
            ui,
            upper,
            Align2::LEFT_CENTER,
            &label,
            serif(21.0),
            paper.ink(ui),
        );
        paint::letters(
            ui,
            lower,
            Align2::LEFT_CENTER,
            &detail,
            sans(13.0),
            paper.note(ui),
        );
        if shows_key {
            let key = Command::MeetCook.key_name();
            ornament::corner_key(ui, card.shrink2(vec2(8.0, 13.0)), &key, paper.note(ui));
        }
    })
}

/// The ways to another game come last, or on the lower of two rows.
fn show_buttons(
    ui: &mut Ui,
    area: Rect,
    result: GameResult,
    rematch: Option<Rematch>,
    shows_keys: bool,
) -> Option<Choice> {
    let button = |offer: Offer, command| {
        let button = Button::new(offer.label, Choice::Ask(offer.request));
        button.on(command).show_key(shows_keys)
    };
    let leaving = [
        button(result.menu, Command::Menu),
        button(result.review, Command::Review).enabled(result.may_review),
    ];
    let next_level = result
        .next_level
        .map(|offer| button(offer, Command::NextLevel));
    let signal = rematch
        .is_some()
        .then(|| signal_button(Choice::Signal).show_key(shows_keys));
    let again = match rematch {
        Some(rematch) => button(rematch.offer, Command::Confirm).enabled(rematch.is_open),
        None => button(result.sequel, Command::Confirm),
    };
    let playing = next_level
        .into_iter()
        .chain(signal)
        .chain([again.primary()]);

    let (first, second) = if area.height() > TOUCH {
        let upper = area.with_max_y(area.top() + TOUCH);
        (upper, area.with_min_y(area.bottom() - TOUCH))
    } else {
        let (left, right) = area.split_left_right_at_fraction(0.42);
        (left.with_max_x(left.right() - GAP), right)
    };
    Button::across(ui, first, leaving).or(Button::across(ui, second, playing))
}
