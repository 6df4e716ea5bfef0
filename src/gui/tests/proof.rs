//! Shows whatever is on the screen in each language in turn, and notes what is wrong with it.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;

use bevy::prelude::*;
use bevy_egui::egui::Shape;
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet};

use super::clipping;
use super::room::Room;
use crate::gui::art::Picture;
use crate::gui::frame::Notices;
use crate::gui::platform::desktop_language::find_font;
use crate::gui::screens::Errand;
use crate::words::Language;

/// Enough for a dialog to find its new height.
const LAYOUT_FRAMES: usize = 2;

/// The latest frame.
#[derive(Resource, Default)]
struct Page {
    texts: Vec<String>,
    faults: Vec<String>,
}

pub struct Proof {
    languages: Vec<Language>,
    /// The texts that have been read, without their figures.
    read: BTreeSet<String>,
    pub faults: BTreeSet<String>,
}

impl Proof {
    /// Chinese is left out on a machine that has no font for it.
    pub fn begin(room: &mut Room) -> Self {
        let read_page = read_page
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput);
        room.init_resource::<Page>()
            .add_systems(PostUpdate, read_page);
        let has_font = |language: &Language| find_font(room.world_mut(), *language);
        Self {
            languages: Language::ALL.into_iter().filter(has_font).collect(),
            read: default(),
            faults: default(),
        }
    }

    /// Whether the screen has words that have not been read yet. They count as read from now on.
    pub fn finds_news(&mut self, room: &Room) -> bool {
        let count = self.read.len();
        let texts = room.world().resource::<Page>().texts.iter();
        self.read.extend(texts.map(|text| without_figures(text)));
        self.read.len() > count
    }

    /// It begins and ends in the pseudo-language.
    pub fn read(&mut self, room: &mut Room, place: &str) {
        // A notice keeps its words, and Settings cannot be opened over one.
        if !room.world().resource::<Notices>().is_empty() {
            return;
        }
        for &language in &self.languages {
            change_to(room, language);
            let Page { texts, faults } = room.world().resource::<Page>();
            let stale = texts.iter().filter(|text| is_pseudo(text));
            let stale = stale.map(|text| format!("keeps its old language: {text}"));
            let located = |fault| format!("{} {place} {fault}", language.tag());
            let all = faults.iter().cloned().chain(stale);
            self.faults.extend(all.map(located));
            transcribe(language, place, texts);
        }
        change_to(room, Language::Pseudo);
    }
}

fn change_to(room: &mut Room, language: Language) {
    room.world_mut()
        .write_message(Errand::Speak(Some(language)));
    room.frames(LAYOUT_FRAMES);
    assert_eq!(Language::current(), language);
}

fn is_pseudo(text: &str) -> bool {
    ["áá", "éé", "íí", "óó"].iter().any(|it| text.contains(it))
}

fn without_figures(text: &str) -> String {
    let words = text.split_whitespace();
    let has_no_digit = |word: &&str| !word.contains(|letter: char| letter.is_ascii_digit());
    words.filter(has_no_digit).collect()
}

/// For a proofreader, adds the screen's texts to a file in the folder `WARDROOM_TRANSCRIPTS`.
fn transcribe(language: Language, place: &str, texts: &[String]) {
    let Some(folder) = std::env::var_os("WARDROOM_TRANSCRIPTS") else {
        return;
    };
    let path = Path::new(&folder).join(format!("{}.txt", language.tag()));
    let file = std::fs::File::options()
        .create(true)
        .append(true)
        .open(path);
    let line = |text: &String| format!("{place}: {}\n", text.replace('\n', " "));
    let lines: String = texts.iter().map(line).collect();
    file.unwrap().write_all(lines.as_bytes()).unwrap();
}

fn read_page(
    egui: Single<(&mut EguiContext, &EguiFullOutput)>,
    pictures: Query<(&Picture, &Sprite, &InheritedVisibility)>,
    mut page: ResMut<Page>,
) {
    let (mut context, EguiFullOutput(output)) = egui.into_inner();
    let shapes = output.as_ref().map_or(&[][..], |output| &output.shapes);
    let painted = shapes.iter().filter_map(|clipped| match &clipped.shape {
        Shape::Text(text) => Some(text.galley.text().to_owned()),
        _ => None,
    });
    let drawn = pictures
        .iter()
        .filter(|(_, sprite, visibility)| visibility.get() && sprite.color.alpha() > 0.0)
        .flat_map(|(picture, ..)| picture.drawing().texts());
    page.texts = painted.chain(drawn).collect();
    page.faults = clipping::faults(context.get_mut(), shapes);
}
