//! A web page's files, links, clipboard and storage.

use bevy::prelude::*;

use super::files::{self, Export, Source, tell};
use super::{page, web_language, web_rooms};
use crate::gui::frame::{Sheet, Step, unobstructed};
use crate::gui::screens::{Errand, PageAddress, ShareOutcome, Wanted};
use crate::play::{Match, Screen};
use crate::present::daily::linked_daily;
use crate::rules::Record;
use crate::rules::text::excerpt;
use crate::words::say;

pub fn plugin(app: &mut App) {
    let has_result =
        |game: Option<Res<Match>>| game.is_some_and(|game| game.finished && !game.is_on_show());
    let systems = (
        run_errands,
        take_arrivals,
        page::ask_to_persist.run_if(has_result),
        warn_of_erasure.run_if(in_state(Screen::Menu).and_then(unobstructed)),
    );
    app.insert_resource(PageAddress(page::page_address()))
        .add_systems(Update, systems.in_set(Step::Input));
}

fn run_errands(world: &mut World) {
    let errands: Vec<Errand> = world.resource_mut::<Messages<Errand>>().drain().collect();
    for errand in errands {
        match errand {
            Errand::Pick(wanted) => page::pick_file(wanted == Wanted::Export, wanted.limit()),
            Errand::Export => {
                if let Some(Export { name, text }) = files::make_export(world) {
                    page::download(&name, &text);
                    page::skip_storage_warning();
                    tell(world, say!("web-downloading", name));
                }
            }
            Errand::Save(record) => {
                page::download(&record.file_name(), &record.to_json());
                world.insert_resource(ShareOutcome::Saved(record.file_name()));
            }
            Errand::Copy(text) => page::copy(&text),
            Errand::Speak(choice) => web_language::change(world, choice),
        }
    }
}

fn take_arrivals(world: &mut World) {
    let link = page::take_link().unwrap_or_default();
    if let Some(code) = link.strip_prefix(web_rooms::ROOM) {
        web_rooms::join(world, code);
    } else if let Some(daily) = linked_daily(&link) {
        files::go_to(world, daily);
    } else if let Some(record) = Record::from_link(&link) {
        files::open_game(world, Source::Link, record);
    }
    if let Some(file) = page::take_file() {
        receive(world, &file);
    }
    if let Some(is_copied) = page::take_copied() {
        files::report_copy(world, is_copied);
    }
}

fn receive(world: &mut World, file: &page::File) {
    let wanted = if file.is_export() {
        Wanted::Export
    } else {
        Wanted::Game
    };
    match file.bytes() {
        Some(bytes) => files::receive(world, wanted, &file.name(), &bytes),
        None => tell(
            world,
            say!("web-file-not-read", name = excerpt(&file.name())),
        ),
    }
    if wanted == Wanted::Export {
        page::ask_to_persist();
    }
}

fn warn_of_erasure(mut sheet: ResMut<NextState<Sheet>>) {
    if page::take_storage_warning() {
        sheet.set(Sheet::Erasure);
    }
}
