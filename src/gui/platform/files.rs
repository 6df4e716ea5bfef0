//! Files on their way in and out, once the platform has read or before it writes them.

use bevy::prelude::*;

use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::{Overlay, Sheet};
use crate::gui::screens::Wanted;
use crate::play::{Request, Storage, WallClock, describe_import, import, replay, tell};
use crate::rules::text::excerpt;
use crate::rules::{Record, RecordError};
use crate::store::clock;

/// Opens or imports the file called `name`, or says what is wrong with it.
pub fn receive(world: &mut World, wanted: Wanted, name: &str, bytes: std::io::Result<Vec<u8>>) {
    let name = excerpt(name);
    match (bytes, wanted) {
        (Err(error), _) => tell(world, format!("{name} cannot be read: {error}.")),
        (Ok(bytes), Wanted::Game) => open_game(world, &name, Record::from_bytes(&bytes)),
        (Ok(bytes), Wanted::Export) => import_file(world, &name, &bytes),
    }
}

pub fn open_game(world: &mut World, source: &str, record: Result<Record, RecordError>) {
    match record
        .map_err(|error| error.to_string())
        .and_then(|record| replay(&record).map(|_| record))
    {
        Ok(record) => {
            world
                .resource_mut::<NextState<Overlay>>()
                .set(Overlay::None);
            world.resource_mut::<NextState<Sheet>>().set(Sheet::None);
            world.write_message(Request::Open(record));
        }
        Err(cause) => tell(
            world,
            format!(
                "{source} cannot be opened: {}.",
                cause.trim_end_matches('.')
            ),
        ),
    }
}

fn import_file(world: &mut World, name: &str, bytes: &[u8]) {
    match import(world, bytes) {
        Ok(imported) => {
            **world.resource_mut::<Preferences>().into_inner() =
                world.resource_mut::<Storage>().load_settings();
            tell(world, describe_import(imported));
        }
        Err(cause) => {
            let cause = cause.to_string();
            tell(
                world,
                format!(
                    "{name} cannot be imported: {}. Nothing has changed.",
                    cause.trim_end_matches('.')
                ),
            );
        }
    }
}

/// The name to suggest for an export and its text, or nothing once the player has been told why not.
pub fn make_export(world: &mut World) -> Option<(String, String)> {
    let export = world.resource_mut::<Storage>().export();
    let text = export
        .map_err(|cause| tell(world, format!("The export cannot be made: {cause}.")))
        .ok()?;
    Some((
        format!(
            "wardroom-{}.json",
            clock::local(world.resource::<WallClock>().now()).date()
        ),
        text,
    ))
}
