//! Works out the accuracy of past games, a slice a frame.

use bevy::prelude::*;

use super::sea::SLICE;
use super::{Records, Serve, Storage, replay};
use crate::ai::coach::Analysis;

#[derive(Resource, Default)]
pub struct Grading {
    /// Ids. The last is marked first.
    waiting: Vec<String>,
    current: Option<(String, Analysis)>,
}

impl Grading {
    pub fn is_busy(&self) -> bool {
        self.current.is_some() || !self.waiting.is_empty()
    }

    pub(super) fn add(&mut self, id: String) {
        if !self.waiting.contains(&id) {
            self.waiting.push(id);
        }
    }
}

pub fn plugin(app: &mut App) {
    let busy = |grading: Res<Grading>| grading.is_busy();
    app.init_resource::<Grading>().add_systems(Update, grade.before(Serve).run_if(busy));
}

fn grade(mut grading: ResMut<Grading>, mut storage: ResMut<Storage>, mut records: ResMut<Records>) {
    let next = grading.current.take().or_else(|| {
        let id = grading.waiting.pop()?;
        let record = storage.past_game(&id).filter(|record| replay(record).is_ok())?;
        Some((id, Analysis::new(&record.game)))
    });
    let Some((id, mut analysis)) = next else { return };
    analysis.advance(SLICE);
    match analysis.accuracy() {
        Some(accuracy) => {
            storage.set_accuracy(&id, accuracy);
            records.set_accuracy(&id, accuracy);
        }
        None => grading.current = Some((id, analysis)),
    }
}
