//! Works out the accuracy of past games, a slice a frame. Games between two people have none.

use bevy::prelude::*;

use super::{Records, Storage};
use crate::ai::coach::{Analysis, Pupils};
use crate::play::game::Serve;
use crate::play::sea::SLICE;
use crate::rules::Record;
use crate::store::Store;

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

    /// Marks at once the games that `records` is waiting for.
    pub fn catch_up(store: &mut Store, records: &mut Records) {
        let mut grading = Self {
            waiting: records.unmarked(),
            current: None,
        };
        while grading.is_busy() {
            grading.advance(store, records);
        }
    }

    fn advance(&mut self, store: &mut Store, records: &mut Records) {
        let next = self.current.take().or_else(|| {
            let id = self.waiting.pop()?;
            let record = store
                .past_game(&id)
                .filter(|record| record.game.is_legal() && !record.is_for_two())?;
            Some((id, Analysis::new(&record.game, Pupils::of(&record))))
        });
        let Some((id, mut analysis)) = next else {
            return;
        };
        analysis.advance(SLICE);
        match analysis.accuracy(Record::OWNER) {
            Some(accuracy) => {
                store.set_accuracy(&id, accuracy);
                records.set_accuracy(&id, accuracy);
            }
            None => self.current = Some((id, analysis)),
        }
    }

    pub(super) fn add(&mut self, id: String) {
        if !self.waiting.contains(&id) {
            self.waiting.push(id);
        }
    }
}

pub fn plugin(app: &mut App) {
    let busy = |grading: Res<Grading>| grading.is_busy();
    app.init_resource::<Grading>()
        .add_systems(Update, grade.before(Serve).run_if(busy));
}

fn grade(mut grading: ResMut<Grading>, mut storage: ResMut<Storage>, mut records: ResMut<Records>) {
    grading.advance(&mut storage, &mut records);
}
