//! Where everything lies on the chart, for each shape of window.

mod compact;
mod facing;
mod over;
mod review;
mod stack;
#[cfg(test)]
mod tests;
mod wide;

use bevy::prelude::*;
use bevy_egui::egui::Rect;
pub use stack::Stack;

use super::board::Board;
use super::shown::Shown;
use crate::gui::frame::Step;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::online::Remote;
use crate::play::Activity;
use crate::present::Side;
use crate::rules::Seat;
use crate::rules::sea::Rules;

/// The height of a title over a board.
const TITLE: f32 = 28.0;

#[derive(Resource)]
pub struct ChartLayout {
    pub target: Board,
    /// The player's own board, in a battle.
    pub own: Option<Board>,
    /// Whether there is room for a title over each board.
    has_titles: bool,
    /// All that stands around the boards while a game goes on.
    pub panels: Option<Panels>,
    /// The medal lines, while a game with one fleet goes on.
    pub par: Option<Rect>,
    /// Where the result stands, once the game is over and its last move has been played out.
    pub result: Option<Rect>,
    /// The enemy's fleet and the player's, where there is room for them beside the result.
    final_fleets: [Option<Rect>; 2],
    /// Spare room for things that are only for show.
    pub spare: Option<Rect>,
}

#[derive(Clone, Copy)]
pub struct Panels {
    /// Whose turn it is.
    pub status: Rect,
    /// Hint or Signal, and Menu.
    pub buttons: Rect,
    pub speech: Rect,
    pub enemy_fleet: Rect,
    pub own_fleet: Option<Rect>,
    /// The two nameplates.
    pub player: Option<Rect>,
    pub opponent: Option<Rect>,
    /// The line over the target, on each side of the status.
    pub heading: Option<Rect>,
    /// The caption of the player's last shot, where the target's frame has no room for it.
    pub last_shot: Option<Rect>,
    /// The list of the squares at which a salvo is aimed.
    pub salvo: Option<Rect>,
    /// Between the boards of two people: the rules, and an arrow that points at the target.
    pub signpost: Option<Rect>,
    /// The count of shots, in a game with one fleet.
    pub tally: Option<Rect>,
    /// A row of buttons, or a column if it is higher than two.
    pub powers: Option<Rect>,
    pub fire: Option<Rect>,
}

/// The system that lays the chart out, in [`Step::React`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct LayOut;

pub fn plugin(app: &mut App) {
    app.insert_resource(ChartLayout::new(app.world().resource(), Rules::CHALLENGE))
        .add_systems(Update, follow.in_set(LayOut).in_set(Step::React));
}

fn follow(
    viewport: Res<Viewport>,
    shown: Res<Shown>,
    activity: Res<State<Activity>>,
    remote: Remote,
    mut layout: ResMut<ChartLayout>,
) {
    let rules = shown.sea_game.rules;
    *layout = if *activity == Activity::Review {
        review::lay_out(&viewport, rules)
    } else if shown.is_over() {
        over::lay_out(&viewport, rules)
    } else if shown.sea_game.is_on_one_screen && viewport.shape == Shape::Wide {
        facing::lay_out(viewport.rect, rules, shown.viewer)
    } else {
        ChartLayout::new(&viewport, rules)
    };
    if let Some(panels) = layout.panels.as_mut().filter(|_| remote.is_on()) {
        panels.make_room_for_signal();
    }
}

impl ChartLayout {
    /// For a game that goes on.
    pub fn new(viewport: &Viewport, rules: Rules) -> Self {
        match viewport.shape {
            Shape::Wide => wide::lay_out(viewport.rect, rules),
            Shape::Tall => compact::tall(viewport.rect, rules),
            Shape::Low => compact::low(viewport.rect, rules),
        }
    }

    fn of_boards(target: Board, own: Option<Board>) -> Self {
        Self {
            target,
            own,
            has_titles: false,
            panels: None,
            par: None,
            result: None,
            final_fleets: [None; 2],
            spare: None,
        }
    }

    /// Each board on show, with the seat whose waters it is. The target comes first.
    pub fn boards(&self, viewer: Seat) -> impl Iterator<Item = (Seat, Board)> + use<> {
        let own = self.own.map(|board| (viewer, board));
        std::iter::once((viewer.other(), self.target)).chain(own)
    }

    /// Where the enemy's fleet is listed, and the player's.
    pub fn fleets(&self) -> [Option<Rect>; 2] {
        match self.panels {
            Some(panels) => [Some(panels.enemy_fleet), panels.own_fleet],
            None => self.final_fleets,
        }
    }

    /// The board at which `shooter` fires.
    pub fn board_for(&self, shooter: Side) -> Board {
        match shooter {
            Side::Near => self.target,
            Side::Far => self.own.unwrap_or(self.target),
        }
    }

    /// The line over `board`, if the boards have titles.
    pub fn title_of(&self, board: Board) -> Option<Rect> {
        let frame = board.frame();
        let line = Rect::from_x_y_ranges(frame.x_range(), frame.top() - TITLE..=frame.top() - 2.0);
        self.has_titles.then_some(line)
    }
}

impl Panels {
    /// With only the places that every layout has, yet to be filled.
    const BARE: Self = Self {
        status: Rect::NOTHING,
        buttons: Rect::NOTHING,
        speech: Rect::NOTHING,
        enemy_fleet: Rect::NOTHING,
        own_fleet: None,
        player: None,
        opponent: None,
        heading: None,
        last_shot: None,
        salvo: None,
        signpost: None,
        tally: None,
        powers: None,
        fire: None,
    };

    /// On a phone, Signal needs more of the nameplate's row than Hint does.
    fn make_room_for_signal(&mut self) {
        const MORE: f32 = 18.0;
        let is_roomy = self.is_roomy();
        if let Some(nameplate) = self.opponent.as_mut().filter(|_| !is_roomy) {
            nameplate.max.x -= MORE;
            self.buttons.min.x -= MORE;
        }
    }

    /// Whether there is room for keys, ornaments and full labels.
    pub fn is_roomy(&self) -> bool {
        self.heading.is_some() || self.signpost.is_some()
    }
}
