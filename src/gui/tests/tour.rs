//! A visit to the window in the pseudo-language, which keeps every word of every frame.
//! Wherever it rests, it reads the proof of the screen in the real languages.

use std::collections::BTreeSet;

use bevy::a11y::AccessibilityRequested;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, NativeKeyCode};
use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Id, Shape};
use bevy_egui::{EguiFullOutput, EguiOutput, EguiPostUpdateSet};

use super::proof::Proof;
use super::room::Room;
use crate::gui::art::{Drawing, Painted, Picture};
use crate::gui::effects::Narration;
use crate::gui::frame::preferences::Preferences;
use crate::gui::platform::report::on_show;
use crate::play::Launch;
use crate::words::Language;

/// The words met so far, by where they were met.
#[derive(Resource, Default)]
pub struct Words {
    pub painted: BTreeSet<String>,
    pub in_tree: BTreeSet<String>,
    pub narrated: BTreeSet<String>,
    pub in_drawings: BTreeSet<String>,
    /// The labels of a web page's canvas.
    pub reported: BTreeSet<String>,
    /// What was wrong in the real languages.
    pub faults: BTreeSet<String>,
}

/// Each step names what it must lead to, as [`on_show`] does.
#[derive(Deref, DerefMut)]
pub struct Tour {
    #[deref]
    room: Room,
    proof: Proof,
}

impl Tour {
    pub fn begin(launch: Launch, [width, height]: [u32; 2]) -> Self {
        Language::Pseudo.choose();
        let mut room = Room::sized(launch, width, height);
        let note_painted = note_painted
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput);
        let others = (note_tree, note_narration, note_sprites, note_report);
        room.init_resource::<Words>()
            .add_systems(PostUpdate, note_painted.run_if(resource_exists::<Words>))
            .add_systems(Last, others.run_if(resource_exists::<Words>));
        room.world().resource::<AccessibilityRequested>().set(true);
        let proof = Proof::begin(&mut room);
        let mut tour = Self { room, proof };
        tour.hurry();
        tour.expect("Menu");
        tour
    }

    pub fn settle(&mut self) {
        self.room.settle();
        if self.proof.finds_news(&self.room) {
            let mut words = self.world_mut().remove_resource::<Words>().unwrap();
            words.in_drawings.extend(self.take_painted_texts());
            let place = self.place();
            self.proof.read(&mut self.room, &place);
            self.room.settle();
            self.world_mut().resource_mut::<Narration>().text.clear();
            self.take_painted_texts();
            self.insert_resource(words);
        }
    }

    pub fn hurry(&mut self) {
        self.world_mut().resource_mut::<Preferences>().speed = 300;
    }

    pub fn place(&self) -> String {
        on_show(self.world()).name
    }

    #[track_caller]
    pub fn expect(&mut self, place: &str) {
        self.settle();
        assert_eq!(self.place(), place);
    }

    #[track_caller]
    pub fn hit(&mut self, key: Key, place: &str) {
        self.key(key);
        self.expect(place);
    }

    /// Types each character once the one before has had its effect.
    #[track_caller]
    pub fn keys(&mut self, text: &str, place: &str) {
        for character in text.chars() {
            self.type_text(&character.to_string());
            self.settle();
        }
        assert_eq!(self.place(), place);
    }

    /// Presses a button that has no key of its own.
    #[track_caller]
    pub fn choose(&mut self, label: impl ToString, place: &str) {
        self.activate(&label.to_string());
        self.expect(place);
    }

    /// Presses a key so many times within one frame.
    pub fn repeat(&mut self, key: Key, times: usize) {
        let code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        for _ in 0..times {
            self.key_event(key.clone(), code, ButtonState::Pressed);
            self.key_event(key.clone(), code, ButtonState::Released);
        }
        self.frames(1);
    }

    /// Opens the list of keys, which differs from screen to screen, and closes it.
    #[track_caller]
    pub fn list_keys(&mut self) {
        let place = self.place();
        self.keys("?", "Keys");
        self.hit(Key::Escape, &place);
    }

    #[track_caller]
    pub fn assert_met(&self, text: &str) {
        let in_tree = &self.world().resource::<Words>().in_tree;
        assert!(in_tree.contains(text), "{text} was never on a screen");
    }

    /// The words in the drawings that egui has shown since the last call.
    fn take_painted_texts(&mut self) -> Vec<String> {
        let painted = self.egui().data_mut(|data| data.remove_temp(Id::NULL));
        let Painted(drawings) = painted.unwrap_or_default();
        drawings.values().flat_map(Drawing::texts).collect()
    }

    pub fn end(mut self) -> Words {
        let mut words = self.world_mut().remove_resource::<Words>().unwrap();
        words.in_drawings.extend(self.take_painted_texts());
        words.faults = self.proof.faults;
        words
    }
}

fn note_painted(output: Single<&EguiFullOutput>, mut words: ResMut<Words>) {
    let shapes = output.0.iter().flat_map(|output| &output.shapes);
    let mut waiting: Vec<&Shape> = shapes.map(|clipped| &clipped.shape).collect();
    while let Some(shape) = waiting.pop() {
        match shape {
            Shape::Text(text) => _ = words.painted.insert(text.galley.text().into()),
            Shape::Vec(parts) => waiting.extend(parts),
            _ => {}
        }
    }
}

fn note_tree(output: Single<&EguiOutput>, mut words: ResMut<Words>) {
    let trees = output.platform_output.accesskit_update.iter();
    for (_, node) in trees.flat_map(|tree| &tree.nodes) {
        // A run is one line of its parent's text, which may be broken in the middle of a word.
        if node.role() != Role::TextRun {
            let texts = [
                node.label(),
                node.value(),
                node.description(),
                node.placeholder(),
            ];
            words
                .in_tree
                .extend(texts.into_iter().flatten().map(String::from));
        }
    }
}

fn note_narration(narration: Res<Narration>, mut words: ResMut<Words>) {
    words.narrated.insert(narration.text.clone());
}

fn note_sprites(pictures: Query<&Picture, Changed<Picture>>, mut words: ResMut<Words>) {
    for picture in &pictures {
        words.in_drawings.extend(picture.drawing().texts());
    }
}

fn note_report(world: &mut World) {
    let label = on_show(world).label;
    world.resource_mut::<Words>().reported.insert(label);
}
