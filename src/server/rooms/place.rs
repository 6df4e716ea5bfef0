//! A connection's hold on its seat.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{MutexGuard, mpsc};

use super::slot::{Live, Slot};
use crate::protocol::{ServerMessage, Signal};
use crate::rules::{Seat, SeatNumber};
use crate::server::denial::Denial;
use crate::server::room::{Deed, Effect};

pub struct Place {
    slot: Arc<Slot>,
    seat: Seat,
    frames: mpsc::Receiver<Utf8Bytes>,
}

impl Place {
    pub(super) fn new(slot: Arc<Slot>, seat: Seat, frames: mpsc::Receiver<Utf8Bytes>) -> Self {
        Self { slot, seat, frames }
    }

    /// Nothing once the room has let go of the connection, and all that it sent has been taken.
    pub async fn next_frame(&mut self) -> Option<Utf8Bytes> {
        self.frames.recv().await
    }

    /// The room, if the seat is still this connection's.
    async fn enter(&self) -> Option<MutexGuard<'_, Live>> {
        let live = self.slot.lock().await;
        (!self.frames.is_closed()).then_some(live)
    }

    pub async fn act(&self, deed: Deed) -> Result<Effect, Denial> {
        let Some(mut live) = self.enter().await else {
            // The reason is among the frames.
            return Ok(Effect::Repeated);
        };
        let mut room = live.room()?.clone();
        let effect = room.act(self.seat, deed)?;
        if effect == Effect::Repeated {
            live.show(&[self.seat]);
            return Ok(effect);
        }
        live.commit(room).await?;
        if live.room()?.is_closed() {
            for seat in Seat::BOTH {
                live.dismiss(seat, Denial::RoomClosed);
            }
        }
        live.show(&Seat::BOTH);
        Ok(effect)
    }

    pub async fn signal(&self, signal: Signal) {
        if let Some(mut live) = self.enter().await {
            let seat = SeatNumber(self.seat);
            for listener in Seat::BOTH {
                live.send(listener, &ServerMessage::Signal { seat, signal });
            }
        }
    }

    /// Tells the other seat, unless a newer connection has this one.
    pub async fn leave(self) {
        let mut live = self.slot.lock().await;
        drop(self.frames);
        if !live.is_connected(self.seat) {
            live.show(&[self.seat.other()]);
        }
    }
}
