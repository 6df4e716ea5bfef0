//! What the player has picked, before any of it is asked of the game.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use crate::present::Side;
use crate::present::officers::choosing;
use crate::rules::tiles::campaign::{Campaign, Officer, Reward, Stage};
use crate::rules::tiles::{Hand, Tile};

/// A tile of the officer's, or of the chest's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub side: Side,
    pub tile: Tile,
}

/// What the rail explains.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Card(Piece),
    Stop(Officer),
}

#[derive(Resource)]
pub struct Bench {
    pub campaign: Campaign,
    pub hand: Hand,
    /// The chest's tiles whose marks cannot fire at this table.
    idle: Vec<Tile>,
    /// One half of a swap, or the officer's tile that the reward comes from.
    pub lifted: Option<Piece>,
    /// The tile that is to get the lifted one's mark.
    onto: Option<Tile>,
    pub dragged: Option<(Piece, Pos2)>,
    /// The card that has the pointer or the focus.
    pub warm: Option<Piece>,
    pub subject: Option<Subject>,
}

impl Piece {
    pub fn own(tile: Tile) -> Self {
        let side = Side::Near;
        Self { side, tile }
    }

    pub fn theirs(tile: Tile) -> Self {
        let side = Side::Far;
        Self { side, tile }
    }
}

impl Bench {
    /// Before a round, the rail begins with the officer's mark.
    pub fn new(campaign: Campaign) -> Self {
        let table = campaign.table.filter(|_| campaign.stage == Stage::Choosing);
        let marked = table.and_then(|table| table.hand.marked().next());
        Self {
            hand: campaign.hand,
            idle: table.map_or_else(Vec::new, |_| choosing::idle_tiles(&campaign)),
            lifted: None,
            onto: None,
            dragged: None,
            warm: None,
            subject: marked.map(|tile| Subject::Card(Piece::theirs(tile))),
            campaign,
        }
    }

    pub fn spares(&self) -> Vec<Tile> {
        choosing::spares(&self.campaign.chest, self.hand)
    }

    pub fn is_idle(&self, piece: Piece) -> bool {
        piece.side == Side::Near && self.idle.contains(&piece.tile)
    }

    pub fn reward(&self) -> Option<Reward> {
        let tile = self.lifted.filter(|piece| piece.side == Side::Far)?.tile;
        Some(match (tile.mark(), self.onto) {
            (Some(mark), Some(onto)) => Reward::MoveMark { mark, onto },
            _ => Reward::Take(tile),
        })
    }

    /// What a card shows: with its new mark, if it is about to get one.
    pub fn face(&self, piece: Piece) -> Tile {
        let reward = self.reward().filter(|_| self.gets_mark(piece));
        reward.map_or(piece.tile, Reward::tile)
    }

    pub fn is_picked(&self, piece: Piece) -> bool {
        self.lifted == Some(piece) || self.gets_mark(piece)
    }

    fn gets_mark(&self, piece: Piece) -> bool {
        self.onto.map(Piece::own) == Some(piece)
    }

    pub fn can_lift(&self, piece: Piece) -> bool {
        let mut chest = self.campaign.chest.tiles();
        match (self.campaign.stage, piece.side) {
            (Stage::Choosing, Side::Near) => chest.any(|it| self.swap(piece.tile, it).is_some()),
            (Stage::Reward, Side::Far) => true,
            _ => false,
        }
    }

    fn held(&self) -> Option<Piece> {
        self.dragged.map(|(piece, _)| piece).or(self.lifted)
    }

    /// Whether it is on the side of the card that is held, and has no part in the pick.
    pub fn is_aside(&self, piece: Piece) -> bool {
        let is_passed_over = |held: Piece| held.side == piece.side && held != piece;
        self.held().is_some_and(is_passed_over) && !self.invites(piece)
    }

    /// Whether it would be a good next pick.
    pub fn invites(&self, piece: Piece) -> bool {
        match self.held() {
            Some(held) => self.onto.is_none() && self.pairs(held, piece),
            None => self.campaign.stage == Stage::Reward && piece.side == Side::Far,
        }
    }

    /// Whether `held` can change places with `other`, or give it a mark.
    fn pairs(&self, held: Piece, other: Piece) -> bool {
        match (held.side, other.side) {
            (_, Side::Far) => false,
            (Side::Near, _) => self.swap(held.tile, other.tile).is_some(),
            (Side::Far, _) => held.tile.mark().is_some() && other.tile.mark().is_none(),
        }
    }

    /// The hand if two tiles change places, whichever of them it holds.
    fn swap(&self, one: Tile, other: Tile) -> Option<Hand> {
        let exchange = |held, spare| choosing::exchange(self.hand, held, spare);
        exchange(one, other).or_else(|| exchange(other, one))
    }

    /// Says whether the hand or the reward has changed.
    pub fn press(&mut self, piece: Piece) -> bool {
        let before = (self.hand, self.reward());
        self.subject = Some(Subject::Card(piece));
        let partner = self.lifted.filter(|&held| self.pairs(held, piece));
        match partner.or(self.twin(piece)) {
            Some(held) => self.pair(held, piece),
            None if self.lifted == Some(piece) => self.put_down(),
            None if self.can_lift(piece) => (self.lifted, self.onto) = (Some(piece), None),
            None => {}
        }
        before != (self.hand, self.reward())
    }

    /// A spare can replace only the tile of its own value, if the hand has one.
    fn twin(&self, spare: Piece) -> Option<Piece> {
        let twin = Piece::own(self.hand.with_value(spare.tile.value().into())?);
        let is_spare = spare.side == Side::Near && self.can_lift(spare);
        (is_spare && self.pairs(spare, twin)).then_some(twin)
    }

    fn pair(&mut self, held: Piece, other: Piece) {
        if held.side == Side::Far {
            self.onto = Some(other.tile).filter(|_| !self.gets_mark(other));
            self.subject = Some(Subject::Card(held));
        } else if let Some(hand) = self.swap(held.tile, other.tile) {
            self.hand = hand;
            self.put_down();
        }
    }

    /// Ends a drag, over `target` or over no card. An officer's tile stays picked either way.
    pub fn drop(&mut self, held: Piece, target: Option<Piece>) {
        self.put_down();
        if held.side == Side::Far {
            self.lifted = Some(held);
        }
        if let Some(target) = target.filter(|&target| self.pairs(held, target)) {
            self.pair(held, target);
        }
    }

    pub fn put_down(&mut self) {
        (self.lifted, self.onto) = (None, None);
    }
}
