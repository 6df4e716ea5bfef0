//! The end of a sea game, on a panel beside the boards.

mod layout;
mod panel;
#[cfg(test)]
mod tests;
mod trophy;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use layout::ResultLayout;
use panel::Panel;
use trophy::{Swing, Trophy};

use super::chart::Chart;
use crate::gui::effects::Narration;
use crate::gui::frame::{Overlay, Pane, Sheet, Step};
use crate::gui::kit::{Button, Command, CopyResult, Kit, honours};
use crate::gui::online::signal_button;
use crate::play::sea::Benchmark;
use crate::play::{Activity, HeadToHead, Honours, Match, Request, Standings};
use crate::present::Offer;
use crate::present::daily::occasion;
use crate::present::records::head_to_head_in;
use crate::present::sea::{Ending, Hits, MedalLine, benchmark_score, rematch_starter};
use crate::present::sequel::{next_level, rematch_for_two};
use crate::present::standings::latest_place;
use crate::words::{self, say};

pub fn plugin(app: &mut App) {
    let is_over = |chart: Chart| chart.layout.result.is_some();
    app.add_plugins(trophy::plugin)
        .add_systems(
            Update,
            describe_result
                .in_set(Step::Arrange)
                .run_if(super::under_way.and_then(is_over)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show_result.in_set(Pane::Dialog).run_if(super::under_way),
        );
}

/// The game that has just ended.
#[derive(SystemParam)]
struct Finish<'w> {
    chart: Chart<'w>,
    game: Res<'w, Match>,
    activity: Res<'w, State<Activity>>,
    benchmark: Option<Res<'w, Benchmark>>,
    standings: Res<'w, Standings>,
    tallies: Res<'w, HeadToHead>,
}

impl Finish<'_> {
    fn ending(&self) -> Ending {
        let chart = &self.chart;
        Ending::of(
            &self.game,
            chart.sea_game(),
            chart.viewer(),
            **self.activity,
        )
    }

    fn appraisal(&self, ending: &Ending) -> Vec<String> {
        ending.appraisal(self.benchmark.as_deref().and_then(benchmark_score))
    }

    /// How two people stand, after all their battles.
    fn head_to_head(&self) -> Option<String> {
        head_to_head_in(&self.tallies, &self.game.record)
    }

    /// The main action, and online, how it stands with the friend.
    fn sequel(&self, ending: &Ending) -> (Button<Choice>, Option<String>) {
        let record = &self.game.record;
        if let Some(rematch) = self.chart.remote.rematch() {
            let starter = || rematch_starter(record, &self.chart.audience());
            let note = rematch.note.or_else(starter);
            return (button(rematch.offer).enabled(rematch.is_open), note);
        }
        let rematch = match record.is_on_one_screen() {
            true => rematch_for_two(record),
            false => say!("chart-play-again"),
        };
        (button(ending.sequel.offer(rematch)), None)
    }

    /// For each seat that fired.
    fn hits(&self) -> Vec<Hits> {
        let sea_game = self.chart.sea_game();
        let names = words::names(&self.game.record);
        let shooters = sea_game.rules.shooters().iter();
        shooters
            .map(|&seat| Hits::of(sea_game, seat, &names))
            .collect()
    }
}

enum Choice {
    Ask(Request),
    ShowRanking,
    CopyResult,
    Signal,
}

fn show_result(
    mut kit: Kit,
    finish: Finish,
    earned: Res<Honours>,
    swing: Res<Swing>,
    mut copy: CopyResult,
    (mut overlay, mut sheet): (ResMut<NextState<Overlay>>, ResMut<NextState<Sheet>>),
) {
    let Some(room) = finish.chart.layout.result else {
        return;
    };
    let mut ui = kit.game_ui("result");
    let ending = finish.ending();
    let (sequel, rematch_note) = finish.sequel(&ending);
    let panel = Panel {
        ending: &ending,
        rematch_note,
        occasion: occasion(&finish.game, &finish.standings).or_else(|| finish.head_to_head()),
        appraisal: finish.appraisal(&ending),
        trophy: Trophy::of(&ending),
        swing: swing.angle(),
        hits: finish.hits(),
        lines: MedalLine::all(finish.chart.sea_game()),
    };
    let has_strip = !earned.is_empty() || ending.standing.is_some() || panel.rematch_note.is_some();
    let harder = next_level(&finish.game, finish.chart.viewer());
    let has_extra = harder.is_some() || ending.ranking.is_some();
    let layout = ResultLayout::new(room, &panel, has_strip, has_extra);
    panel.paint(&ui, &layout);
    if let Some(strip) = layout.strip {
        honours::show(&ui, strip, &earned);
    }
    let harder = harder.map(|offer| button(offer).on(Command::NextLevel));
    let special = harder.or(copy.button(Choice::CopyResult));
    let signal = finish
        .chart
        .remote
        .is_on()
        .then(|| signal_button(Choice::Signal));
    match show_choices(&mut ui, &layout, &ending, sequel, special, signal) {
        Some(Choice::Ask(request)) => kit.request(request),
        Some(Choice::ShowRanking) => overlay.set(Overlay::Ranking),
        Some(Choice::CopyResult) => copy.press(),
        Some(Choice::Signal) => sheet.set(Sheet::Signals),
        None => {}
    }
}

fn button(offer: Offer) -> Button<Choice> {
    Button::new(offer.label, Choice::Ask(offer.request))
}

/// `special` is the next level after a battle, or the copy of a daily's result.
fn show_choices(
    ui: &mut Ui,
    layout: &ResultLayout,
    ending: &Ending,
    sequel: Button<Choice>,
    special: Option<Button<Choice>>,
    signal: Option<Button<Choice>>,
) -> Option<Choice> {
    let mut games = vec![sequel.primary()];
    let mut others = vec![
        button(Offer::new(say!("menu"), Request::Leave)).on(Command::Menu),
        button(ending.sequel.review()).on(Command::Review),
    ];
    others.extend(signal);
    let ranking = Button::new(say!("chart-ranking"), Choice::ShowRanking).on(Command::Ranking);
    let ranking = ending.ranking.map(|_| ranking);
    let rows = if let Some(extra) = layout.extra {
        let extras = special.into_iter().chain(ranking).collect();
        vec![
            (layout.games, games),
            (extra, extras),
            (layout.others, others),
        ]
    } else {
        games.extend(special);
        others.extend(ranking);
        vec![(layout.games, games), (layout.others, others)]
    };
    let mut choice = None;
    for (rect, buttons) in rows {
        let buttons = buttons.into_iter().map(|it| it.show_key(layout.shows_keys));
        choice = choice.or(Button::across(ui, rect, buttons));
    }
    choice
}

/// It waits for Hard's score, so that the result is read out only once.
fn describe_result(finish: Finish, mut narration: ResMut<Narration>) {
    if finish
        .benchmark
        .as_ref()
        .is_some_and(|hard| hard.finished().is_none())
    {
        return;
    }
    let ending = finish.ending();
    let mut sentences = vec![ending.verdict.summary()];
    sentences.extend(finish.appraisal(&ending));
    sentences.push(ending.verdict.sunk);
    sentences.extend(ending.standing);
    let head_to_head = finish.head_to_head();
    sentences.extend(head_to_head.map(|words| say!("narration-sentence", words)));
    if finish.game.counts() {
        sentences.extend(latest_place(&finish.standings, finish.game.record.kind()));
    }
    narration.describe(words::sentences(sentences));
}
