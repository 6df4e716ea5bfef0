use bevy_egui::EguiRenderOutput;
use bevy_egui::egui::TextureId;
use bevy_egui::egui::epaint::Primitive;

use super::*;
use crate::gui::frame::preferences::Preferences;
use crate::gui::tests::room::Room;
use crate::play::tests::drive::as_ann;
use crate::play::{MenuEntry, Request};

/// The texture of each mesh that is sent to the screen.
fn on_show(room: &mut Room) -> Vec<TextureId> {
    let world = room.world_mut();
    let output = world.query::<&EguiRenderOutput>().single(world).unwrap();
    let meshes = output.paint_jobs.iter().map(|job| match &job.primitive {
        Primitive::Mesh(mesh) => mesh.texture_id,
        Primitive::Callback(_) => unreachable!(),
    });
    meshes.collect()
}

#[test]
fn a_screen_is_shown_only_once_its_pictures_have_been_drawn_elsewhere() {
    let mut room = Room::new(as_ann(default()));
    let mut preferences = room.world_mut().resource_mut::<Preferences>();
    preferences.reduced_motion = Some(true);
    room.settle();
    let menu = on_show(&mut room);

    let world = room.world_mut();
    world.write_message(Request::Choose(MenuEntry::Records));
    room.update();
    assert!(!room.world().resource::<Studio>().is_idle());
    assert_eq!(on_show(&mut room), menu);

    room.update();
    let records = on_show(&mut room);
    room.settle();
    assert_ne!(records, menu);
    assert_eq!(records.len(), on_show(&mut room).len());
}
