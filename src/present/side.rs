//! The two sides of the table, as the viewer sees them.

use std::ops::{Index, IndexMut};

use crate::rules::Seat;

/// The viewer's own seat is the near one, except that two people at cards keep their sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Near,
    Far,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Near, Self::Far];

    pub fn of(seat: Seat, viewer: Seat) -> Self {
        if seat == viewer {
            Self::Near
        } else {
            Self::Far
        }
    }

    pub fn seat(self, viewer: Seat) -> Seat {
        match self {
            Self::Near => viewer,
            Self::Far => viewer.other(),
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Near => Self::Far,
            Self::Far => Self::Near,
        }
    }
}

/// A value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySide<T> {
    pub near: T,
    pub far: T,
}

impl<T> BySide<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self {
            near: value(Side::Near),
            far: value(Side::Far),
        }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Near => &self.near,
            Side::Far => &self.far,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Near => &mut self.near,
            Side::Far => &mut self.far,
        }
    }
}
