//! Files on their way in and out, once the platform has read or before it writes them.

use bevy::prelude::*;

use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::{Notices, Overlay, Sheet};
use crate::gui::kit::punctuation::without_full_stop;
use crate::gui::screens::{ShareOutcome, Wanted};
use crate::play::{Request, Storage, WallClock, import, replay};
use crate::rules::text::excerpt;
use crate::rules::{Record, RecordError};
use crate::store::clock;
use crate::words::say;

/// Where a game came from.
pub enum Source<'a> {
    File(&'a str),
    #[cfg(target_family = "wasm")]
    Link,
}

pub struct Export {
    /// The name to suggest for the file.
    pub name: String,
    pub text: String,
}

pub fn tell(world: &mut World, notice: impl ToString) {
    world.resource_mut::<Notices>().tell(notice);
}

pub fn report_copy(world: &mut World, is_copied: bool) {
    world.insert_resource(if is_copied {
        ShareOutcome::Copied
    } else {
        ShareOutcome::NotCopied
    });
}

/// Opens or imports the file called `name`, or says what is wrong with it.
pub fn receive(world: &mut World, wanted: Wanted, name: &str, bytes: &[u8]) {
    let name = excerpt(name);
    match wanted {
        Wanted::Game => open_game(world, Source::File(&name), Record::from_bytes(bytes)),
        Wanted::Export => import_file(world, &name, bytes),
    }
}

pub fn open_game(world: &mut World, source: Source, record: Result<Record, RecordError>) {
    let record = match record {
        Ok(record) => record,
        Err(error) => return refuse_game(world, source, &error.to_string()),
    };
    if let Err(illegal) = replay(&record) {
        return refuse_game(world, source, &illegal.to_string());
    }
    go_to(world, Request::Open(record.into()));
}

/// Closes whatever lies over the screen, and asks for a game.
pub fn go_to(world: &mut World, game: Request) {
    world
        .resource_mut::<NextState<Overlay>>()
        .set(Overlay::None);
    world.resource_mut::<NextState<Sheet>>().set(Sheet::None);
    world.write_message(game);
}

fn refuse_game(world: &mut World, source: Source, cause: &str) {
    let cause = without_full_stop(cause);
    let notice = match source {
        Source::File(name) => say!("file-not-opened", name, cause),
        #[cfg(target_family = "wasm")]
        Source::Link => say!("web-link-not-opened", cause),
    };
    tell(world, notice);
}

fn import_file(world: &mut World, name: &str, bytes: &[u8]) {
    match import(world, bytes) {
        Ok(imported) => {
            let settings = world.resource_mut::<Storage>().load_settings();
            **world.resource_mut::<Preferences>().into_inner() = settings;
            tell(world, imported);
        }
        Err(error) => {
            let cause = error.to_string();
            let cause = without_full_stop(&cause);
            tell(world, say!("file-not-imported", name, cause));
        }
    }
}

/// Nothing, once the player has been told why not.
pub fn make_export(world: &mut World) -> Option<Export> {
    let export = world.resource_mut::<Storage>().export();
    let text = export
        .map_err(|error| tell(world, say!("file-no-export", cause = error.to_string())))
        .ok()?;
    let today = clock::local(world.resource::<WallClock>().now()).date();
    let name = format!("wardroom-{today}.json");
    Some(Export { name, text })
}
