//! Notices when something new comes in front of the player: a screen, a dialog, a phase or another
//! game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::gui::frame::{Notices, Overlay, Sheet, Step};
use crate::play::primes::{Phase, Rounds};
use crate::play::{Activity, Lesson, Match, Question, Screen};
use crate::rules::tiles::campaign;

#[derive(Resource, Default)]
pub struct Scene {
    /// It goes up with each new scene.
    pub number: u32,
    /// The frames for which this one has been shown.
    pub age: u32,
}

#[derive(SystemParam)]
struct Stage<'w> {
    screen: Res<'w, State<Screen>>,
    phase: Option<Res<'w, State<Phase>>>,
    rounds: Res<'w, Rounds>,
    overlay: Option<Res<'w, State<Overlay>>>,
    sheet: Res<'w, State<Sheet>>,
    notices: Res<'w, Notices>,
    question: Option<Res<'w, Question>>,
    game: Option<Res<'w, Match>>,
    activity: Res<'w, State<Activity>>,
    lesson: Option<Res<'w, Lesson>>,
}

/// All that tells one scene from another.
#[derive(PartialEq)]
struct Cast {
    screen: Screen,
    activity: Activity,
    phase: Option<Phase>,
    stage: Option<campaign::Stage>,
    overlay: Option<Overlay>,
    sheet: Sheet,
    notices: usize,
    is_asking: bool,
    game: Option<String>,
    puzzle: Option<usize>,
}

impl Stage<'_> {
    fn cast(&self) -> Cast {
        let puzzle = self
            .lesson
            .as_ref()
            .and_then(|lesson| lesson.puzzle.as_ref());
        Cast {
            screen: **self.screen,
            activity: **self.activity,
            phase: self.phase.as_ref().map(|phase| *phase.get()),
            stage: self.rounds.stage(),
            overlay: self.overlay.as_ref().map(|overlay| *overlay.get()),
            sheet: **self.sheet,
            notices: self.notices.len(),
            is_asking: self.question.is_some(),
            game: self.game.as_ref().and_then(|game| game.record.id.clone()),
            puzzle: puzzle.map(|(index, _)| *index),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Scene>()
        .add_systems(Update, watch.in_set(Step::Arrange));
}

fn watch(stage: Stage, mut scene: ResMut<Scene>, mut last: Local<Option<Cast>>) {
    let cast = Some(stage.cast());
    if cast == *last {
        scene.age = scene.age.saturating_add(1);
    } else {
        scene.number = scene.number.wrapping_add(1);
        scene.age = 0;
    }
    *last = cast;
}
