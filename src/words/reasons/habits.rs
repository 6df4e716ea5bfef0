//! The ways in which people place their fleets.

use crate::ai::sea::{Habit, Style};
use crate::words::{say, worded};

worded!(Habit, |habit| match habit {
    Habit::FavouriteDirection => say!("habit-favourite-direction"),
    Habit::Across => say!("habit-across"),
    Habit::Down => say!("habit-down"),
    Habit::SameBerths => say!("habit-same-berths"),
    Habit::Alternate => say!("habit-alternate"),
    Habit::FavouriteSquares => say!("habit-favourite-squares"),
    Habit::Right => say!("habit-right"),
    Habit::Left => say!("habit-left"),
    Habit::Bottom => say!("habit-bottom"),
    Habit::Top => say!("habit-top"),
    Habit::Edges => say!("habit-edges"),
    Habit::AwayFromEdges => say!("habit-away-from-edges"),
    Habit::AvoidsSquares => say!("habit-avoids-squares"),
    Habit::Close => say!("habit-close"),
    Habit::Apart => say!("habit-apart"),
    Habit::Gathered => say!("habit-gathered"),
    Habit::Scattered => say!("habit-scattered"),
    Habit::LinedUp => say!("habit-lined-up"),
    Habit::SeldomLinedUp => say!("habit-seldom-lined-up"),
});

// What it means. Its name is `Style::key`.
worded!(Style, |style| match style {
    Style::Uniform => say!("style-uniform"),
    Style::Rim => say!("style-rim"),
    Style::Apart => say!("style-apart"),
    Style::Across => say!("style-across"),
    Style::Parallel => say!("style-parallel"),
    Style::Huddled => say!("style-huddled"),
    Style::Corner => say!("style-corner"),
    Style::Repeat => say!("style-repeat"),
    Style::Rota => say!("style-rota"),
    Style::Change => say!("style-change"),
    Style::Fickle => say!("style-fickle"),
});
