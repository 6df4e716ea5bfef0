//! The officers' titles and habits, and why a step of a campaign is refused.

use super::{marks, say, worded};
use crate::rules::tiles::campaign::{Habit, Misstep, Officer, Stage};

worded!(Officer, |officer| match officer {
    Officer::Cook => say!("officer-cook"),
    Officer::Bosun => say!("officer-bosun"),
    Officer::Purser => say!("officer-purser"),
    Officer::Gunner => say!("officer-gunner"),
    Officer::Surgeon => say!("officer-surgeon"),
    Officer::Navigator => say!("officer-navigator"),
    Officer::Captain => say!("officer-captain"),
    Officer::Admiral => say!("officer-admiral"),
});

// It says enough for the player to foresee every reply.
worded!(Habit, |habit| match habit {
    Habit::MostPoints => say!("officer-habit-most-points"),
    Habit::Biggest => say!("officer-habit-biggest"),
    Habit::FiveFirst => say!("officer-habit-five-first"),
    Habit::Higher => say!("officer-habit-higher"),
    Habit::Copies => say!("officer-habit-copies"),
    Habit::MakesPrime => say!("officer-habit-makes-prime"),
    Habit::LooksAhead => say!("officer-habit-looks-ahead"),
    Habit::Perfect => say!("officer-habit-perfect"),
});

worded!(Misstep, |misstep| match *misstep {
    Misstep::NoCampaign => say!("misstep-no-campaign"),
    Misstep::OutOfTurn(Stage::Arrival | Stage::Setback) => say!("misstep-no-table"),
    Misstep::OutOfTurn(Stage::Choosing) => say!("misstep-choosing"),
    Misstep::OutOfTurn(Stage::Playing) => say!("misstep-playing"),
    Misstep::OutOfTurn(Stage::Reward) => say!("misstep-reward"),
    Misstep::OutOfTurn(Stage::Over) => say!("misstep-over"),
    Misstep::NotInChest(tile) => say!("misstep-not-in-chest", tile = marks::in_full(tile)),
    Misstep::OtherTable => say!("misstep-other-table"),
    Misstep::NoSuchReward => say!("misstep-no-such-reward"),
});
