//! A web page's files, links, clipboard and storage.

use std::io;

use bevy::prelude::*;

use super::{files, page};
use crate::gui::frame::{Sheet, Step, unobstructed};
use crate::gui::screens::{Errand, PageAddress, ShareOutcome, Wanted};
use crate::play::{Match, Screen, tell};
use crate::rules::Record;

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
                if let Some((name, text)) = files::make_export(world) {
                    page::download(&name, &text);
                    page::skip_storage_warning();
                    tell(world, format!("The export is being downloaded as {name}."));
                }
            }
            Errand::Save(record) => {
                page::download(&record.file_name(), &record.to_json());
                world.insert_resource(ShareOutcome::Saved(record.file_name()));
            }
            Errand::Copy(text) => page::copy(&text),
        }
    }
}

fn take_arrivals(world: &mut World) {
    if let Some(record) = page::take_link().and_then(|link| Record::from_link(&link)) {
        files::open_game(world, "The game in that link", record);
    }
    if let Some(file) = page::take_file() {
        let wanted = if file.is_export() {
            Wanted::Export
        } else {
            Wanted::Game
        };
        let bytes = file
            .bytes()
            .ok_or_else(|| io::Error::other("the browser could not read it"));
        files::receive(world, wanted, &file.name(), bytes);
        if wanted == Wanted::Export {
            page::ask_to_persist();
        }
    }
    if let Some(is_copied) = page::take_copied() {
        world.insert_resource(if is_copied {
            ShareOutcome::Copied
        } else {
            ShareOutcome::NotCopied
        });
    }
}

fn warn_of_erasure(mut sheet: ResMut<NextState<Sheet>>) {
    if page::take_storage_warning() {
        sheet.set(Sheet::Erasure);
    }
}
