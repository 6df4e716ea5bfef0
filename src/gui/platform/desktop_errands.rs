//! A desktop's file dialogs, dropped files and clipboard.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use bevy::ecs::world::CommandQueue;
use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::EguiClipboard;
use rfd::{AsyncFileDialog, FileHandle};

use super::desktop_language;
use super::files::{self, Export, tell};
use crate::gui::frame::Step;
use crate::gui::screens::{Errand, ShareOutcome, Wanted};
use crate::play::Storage;
use crate::rules::text::excerpt;
use crate::store::{read_limited, write_whole};
use crate::words::say;

/// A dialog that could not open answers as if it were cancelled, but sooner than anybody could do
/// that.
const QUICKEST_CANCEL: Duration = Duration::from_millis(250);

/// Exists while a file dialog is open. It gives what is to be done with the answer.
#[derive(Resource)]
struct OpenDialog(SyncCell<Receiver<CommandQueue>>);

pub fn plugin(app: &mut App) {
    let systems = (
        run_errands,
        open_dropped_file,
        finish_dialog.run_if(resource_exists::<OpenDialog>),
    );
    app.add_systems(Update, systems.in_set(Step::Input));
}

fn run_errands(world: &mut World) {
    let errands: Vec<Errand> = world.resource_mut::<Messages<Errand>>().drain().collect();
    for errand in errands {
        match errand {
            Errand::Pick(_) | Errand::Export if world.contains_resource::<OpenDialog>() => {}
            Errand::Pick(wanted) => pick(world, wanted),
            Errand::Export => export(world),
            Errand::Speak(choice) => desktop_language::change(world, choice),
            Errand::Save(record) => {
                let path = world.resource_mut::<Storage>().share(&record);
                world.insert_resource(path.map_or(ShareOutcome::NotSaved, ShareOutcome::Saved));
            }
            Errand::Copy(text) => {
                // The clipboard only logs a failure, so the text is read back.
                let mut clipboard = world.resource_mut::<EguiClipboard>();
                clipboard.set_text(&text);
                let is_copied = clipboard
                    .get_text()
                    .is_some_and(|held| held.trim() == text.trim());
                files::report_copy(world, is_copied);
            }
        }
    }
}

fn dialog(title: String) -> AsyncFileDialog {
    AsyncFileDialog::new()
        .set_title(title)
        .add_filter(say!("file-dialog-our-files"), &["json"])
        .add_filter(say!("file-dialog-all-files"), &["*"])
}

fn pick(world: &mut World, wanted: Wanted) {
    let title = match wanted {
        Wanted::Game => say!("file-dialog-open"),
        Wanted::Export => say!("file-dialog-import"),
    };
    await_dialog(world, dialog(title).pick_file(), move |world, path| {
        open(world, wanted, &path)
    });
}

fn export(world: &mut World) {
    let Some(Export { name, text }) = files::make_export(world) else {
        return;
    };
    let dialog = dialog(say!("file-dialog-export")).set_file_name(name);
    await_dialog(world, dialog.save_file(), move |world, path| {
        let name = path.display().to_string();
        let notice = match write_whole(&path, text.as_bytes()) {
            Ok(()) => say!("file-exported", name),
            Err(error) => say!("file-not-written", name, cause = error.to_string()),
        };
        tell(world, notice);
    });
}

/// The window goes on, and may rest, while the dialog is open.
fn await_dialog(
    world: &mut World,
    answer: impl Future<Output = Option<FileHandle>> + Send + 'static,
    then: impl FnOnce(&mut World, PathBuf) + Send + 'static,
) {
    let event_loop = world
        .get_resource::<EventLoopProxyWrapper>()
        .map(|proxy| (**proxy).clone());
    let opened = Instant::now();
    let (sender, receiver) = channel();
    let task = IoTaskPool::get().spawn(async move {
        let mut work = CommandQueue::default();
        match answer.await.map(PathBuf::from) {
            Some(path) => work.push(|world: &mut World| then(world, path)),
            None if opened.elapsed() < QUICKEST_CANCEL => {
                work.push(|world: &mut World| tell(world, say!("file-dialog-missing")))
            }
            None => {}
        }
        sender.send(work).ok();
        event_loop.and_then(|event_loop| event_loop.send_event(WinitUserEvent::WakeUp).ok());
    });
    task.detach();
    world.insert_resource(OpenDialog(SyncCell::new(receiver)));
}

fn finish_dialog(mut dialog: ResMut<OpenDialog>, mut commands: Commands) {
    if let Ok(mut work) = dialog.0.get().try_recv() {
        commands.remove_resource::<OpenDialog>();
        commands.append(&mut work);
    }
}

/// Of several dropped together, the first.
fn open_dropped_file(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    let path = drops.read().find_map(|event| match event {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    drops.clear();
    if let Some(path) = path {
        commands.queue(move |world: &mut World| open(world, Wanted::Game, &path));
    }
}

fn open(world: &mut World, wanted: Wanted, path: &Path) {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    match File::open(path).and_then(|file| read_limited(file, wanted.limit())) {
        Ok(bytes) => files::receive(world, wanted, &name, &bytes),
        Err(error) => {
            let cause = error.to_string();
            tell(world, say!("file-not-read", name = excerpt(&name), cause));
        }
    }
}
