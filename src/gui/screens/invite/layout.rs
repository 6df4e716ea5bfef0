//! Where the parts of the invitation go, and of the room that it leads to.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::gui::art::motion::Pose;
use crate::gui::effects::Prop;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::kit::theme::{GAP, GOLD, TOUCH, serif};
use crate::gui::kit::{Button, Command, paint};
use crate::gui::screens::decor::turned;
use crate::gui::sea::Stack;
use crate::play::Request;

/// The least height of the seats, and of the game's card.
const SEATS: f32 = 96.0;
const CARD: f32 = 140.0;

pub struct InviteLayout {
    shape: Shape,
    title: Rect,
    back: Rect,
    /// The ways to play a friend. A room has them only in a wide window.
    pub ways: Option<[Rect; 3]>,
    /// The paper with any field. It is near the top, since a phone's keyboard covers the rest.
    pub sheet: Rect,
    pub seats: Option<Rect>,
    pub card: Option<Rect>,
    /// For the button that closes a room.
    pub close: Option<Rect>,
}

/// What a screen asks of the layout.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    /// The sheet's height on a phone.
    pub sheet: f32,
    /// In a room the seats matter more than the card.
    pub is_room: bool,
    pub can_close: bool,
}

impl InviteLayout {
    pub fn new(viewport: &Viewport, needs: Needs) -> Self {
        let shape = viewport.shape;
        let (most, margin, gap, back) = match shape {
            Shape::Wide => (vec2(1244.0, 720.0), 16.0, 16.0, 120.0),
            Shape::Tall => (vec2(560.0, 860.0), GAP, 10.0, 80.0),
            Shape::Low => (vec2(900.0, 480.0), 7.0, GAP, 80.0),
        };
        let room = viewport.rect.shrink(margin);
        let room = Rect::from_center_size(room.center(), room.size().min(most));
        let mut page = Stack::new(room, gap);
        let mut header = Stack::new(page.top(TOUCH), gap);
        let mut layout = Self {
            shape,
            back: header.right(back),
            title: header.rest.shrink2(vec2(4.0, 0.0)),
            ways: None,
            sheet: page.rest,
            seats: None,
            card: None,
            close: None,
        };
        match shape {
            Shape::Wide => layout.share_wide(page, needs),
            Shape::Tall => layout.share_tall(page, needs),
            Shape::Low if needs.is_room => layout.share_low_room(page, needs),
            Shape::Low => layout.share_low(page, needs),
        }
        layout
    }

    fn share_wide(&mut self, mut page: Stack, needs: Needs) {
        let size = page.rest.size();
        self.ways = Some(thirds_down(page.left(size.x * 0.255), 14.0));
        page.left(-4.0);
        self.sheet = page.top((size.y * 0.48).max(250.0));
        let mut column = Stack::new(page.right((size.x * 0.23).max(236.0)), 10.0);
        self.close = needs.can_close.then(|| column.bottom(TOUCH));
        self.card = Some(column.rest);
        self.seats = Some(page.rest);
    }

    fn share_tall(&mut self, mut page: Stack, needs: Needs) {
        let height = page.rest.height();
        if !needs.is_room {
            self.ways = Some(thirds_across(page.top((height * 0.115).max(72.0)), GAP));
        }
        self.close = needs.can_close.then(|| page.bottom(TOUCH));
        self.sheet = page.top(needs.sheet);
        let left = page.rest.height();
        if left >= SEATS + CARD + GAP {
            self.card = Some(page.bottom((left * 0.42).clamp(CARD, 200.0)));
            self.seats = Some(page.rest);
        } else if needs.is_room {
            self.seats = Some(page.rest);
        } else {
            self.card = Some(page.rest);
        }
    }

    fn share_low(&mut self, mut page: Stack, needs: Needs) {
        let width = page.rest.width();
        self.ways = Some(thirds_down(page.left((width * 0.17).max(120.0)), GAP));
        page.left(-4.0);
        self.card = (width >= 800.0).then(|| page.right(200.0));
        if page.rest.height() >= needs.sheet + GAP + SEATS {
            self.sheet = page.top(needs.sheet);
            self.seats = Some(page.rest);
        } else {
            self.sheet = page.rest;
        }
    }

    fn share_low_room(&mut self, mut page: Stack, needs: Needs) {
        let mut column = Stack::new(page.right((page.rest.width() * 0.3).max(210.0)), GAP);
        self.close = needs.can_close.then(|| column.bottom(TOUCH));
        self.seats = Some(column.rest);
        self.sheet = page.rest;
    }

    /// What lies beside the title.
    pub fn props(&self) -> Vec<(Prop, Pose)> {
        let beside_back = |distance| self.title.right_center() - vec2(distance, 0.0);
        match self.shape {
            Shape::Wide => vec![
                (Prop::Spyglass, turned(beside_back(170.0), 0.9, -3.0)),
                (Prop::Coin, turned(beside_back(330.0), 0.75, 0.0)),
            ],
            _ => Vec::new(),
        }
    }

    pub fn paint_title(&self, ui: &Ui, title: &str) {
        let font = serif(if self.shape == Shape::Wide {
            38.0
        } else {
            28.0
        });
        paint::raised(ui, self.title, Align2::LEFT_CENTER, title, font, GOLD);
    }

    pub fn show_back(&self, ui: &mut Ui, back: Button<Request>) -> Option<Request> {
        let shows_key = self.shape == Shape::Wide;
        back.on(Command::Back).show_key(shows_key).at(ui, self.back)
    }
}

fn thirds_down(column: Rect, gap: f32) -> [Rect; 3] {
    let mut stack = Stack::new(column, gap);
    std::array::from_fn(|_| stack.top((column.height() - 2.0 * gap) / 3.0))
}

fn thirds_across(row: Rect, gap: f32) -> [Rect; 3] {
    let mut stack = Stack::new(row, gap);
    std::array::from_fn(|_| stack.left((row.width() - 2.0 * gap) / 3.0))
}
