//! One WebSocket: its deadlines, its pings, and its messages in turn.

use std::convert::Infallible;
use std::future::pending;
use std::pin::pin;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite;

use super::denial::Denial;
use super::gate::Address;
use super::pace::{Pace, Verdict};
use super::room::{Deed, Effect};
use super::rooms::{Greeting, Place};
use super::running::{Shared, Stop};
use crate::protocol::{ClientMessage, Code, ServerMessage};

/// How many pings in a row may bring nothing.
const MISSED_PINGS: u32 = 2;
/// Closing a socket with something unread in it can lose what was last sent, so it stays this long.
const LINGER: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Caller {
    pub address: Address,
    pub code: Code,
}

/// Why a connection ends.
enum End {
    /// Nothing more can be said to it.
    Lost,
    /// With this WebSocket status.
    Close(u16),
}

struct Connection<'a> {
    socket: WebSocket,
    caller: Caller,
    shared: &'a Shared,
    pace: Pace,
    place: Option<Place>,
    unanswered_pings: u32,
}

/// One that comes with a `denial` is told that, and closed.
pub async fn serve(
    socket: WebSocket,
    caller: Caller,
    denial: Option<Denial>,
    shared: &Shared,
    mut stop: Stop,
) {
    let mut connection = Connection {
        socket,
        caller,
        shared,
        pace: Pace::new(shared.limits.messages_per_second, now()),
        place: None,
        unanswered_pings: 0,
    };
    let Err(end) = match denial {
        Some(denial) => Err(connection.dismiss(denial, close_code::AGAIN).await),
        None => connection.run(&mut stop).await,
    };
    if let Some(place) = connection.place.take() {
        place.leave().await;
    }
    if let End::Close(code) = end {
        connection.close(code, stop).await;
    }
}

fn now() -> std::time::Instant {
    Instant::now().into_std()
}

/// The next frame that the room has for this connection. Nothing once it has let go of it.
async fn next_frame(place: Option<&mut Place>) -> Option<Utf8Bytes> {
    match place {
        Some(place) => place.next_frame().await,
        None => pending().await,
    }
}

impl Connection<'_> {
    /// What there is to send goes before anything more is read.
    async fn run(&mut self, stop: &mut Stop) -> Result<Infallible, End> {
        let limits = self.shared.limits;
        let deadline = Instant::now() + limits.deadline;
        let mut next_ping = pin!(sleep(limits.ping));
        let mut stop = pin!(stop.comes());
        loop {
            let is_seated = self.place.is_some();
            tokio::select! {
                biased;
                frame = next_frame(self.place.as_mut()) => {
                    let frame = frame.ok_or(End::Close(close_code::NORMAL))?;
                    self.send(Message::Text(frame)).await?;
                }
                () = &mut stop => return Err(End::Close(close_code::AWAY)),
                () = sleep_until(deadline), if !is_seated => {
                    return Err(End::Close(close_code::POLICY));
                }
                received = self.socket.recv() => match received.ok_or(End::Lost)? {
                    Ok(message) => self.receive(message).await?,
                    Err(error) => return Err(self.fail(error).await),
                },
                () = &mut next_ping => {
                    self.ping().await?;
                    next_ping.as_mut().reset(Instant::now() + limits.ping);
                }
            }
        }
    }

    async fn ping(&mut self) -> Result<(), End> {
        if self.unanswered_pings == MISSED_PINGS {
            return Err(End::Lost);
        }
        self.unanswered_pings += 1;
        self.send(Message::Ping(Default::default())).await
    }

    async fn receive(&mut self, message: Message) -> Result<(), End> {
        self.unanswered_pings = 0;
        match self.pace.judge(now()) {
            Verdict::ServeAfter(Duration::ZERO) => {}
            Verdict::ServeAfter(wait) => sleep(wait).await,
            Verdict::Refuse => return self.tell(Denial::TooManyMessages.into()).await,
            Verdict::Close => return Err(End::Close(close_code::POLICY)),
        }
        let message = match message {
            Message::Text(text) => ClientMessage::parse(&text).map_err(Denial::BadMessage),
            Message::Binary(_) => Err(Denial::NotText),
            Message::Close(_) => return Err(End::Close(close_code::NORMAL)),
            Message::Ping(_) | Message::Pong(_) => return Ok(()),
        };
        let answer = match message {
            // Boxed, so that a connection at rest is small.
            Ok(message) => Box::pin(self.answer(message)).await,
            Err(denial) => Err(denial),
        };
        match answer.unwrap_or_else(|denial| Some(denial.into())) {
            Some(reply) => self.tell(reply).await,
            None => Ok(()),
        }
    }

    /// Gives any reply that does not come by way of the room.
    async fn answer(&mut self, message: ClientMessage) -> Result<Option<ServerMessage>, Denial> {
        match message {
            ClientMessage::Ping => return Ok(Some(ServerMessage::Pong)),
            ClientMessage::Create {
                name, setup, claim, ..
            } => self.greet(Greeting::Create { name, setup, claim }).await,
            ClientMessage::Join { name, claim, .. } => {
                self.greet(Greeting::Join { name, claim }).await
            }
            ClientMessage::Resume { token, .. } => self.greet(Greeting::Resume(token)).await,
            ClientMessage::Place { ships } => self.act(Deed::Place(ships)).await,
            ClientMessage::Move { number, text } => self.act(Deed::Move { number, text }).await,
            ClientMessage::Resign => self.act(Deed::Resign).await,
            ClientMessage::Rematch => self.act(Deed::Rematch).await,
            ClientMessage::Signal { signal } => {
                let place = self.place.as_ref().ok_or(Denial::NotSeated)?;
                if !self.pace.take_signal(now()) {
                    return Err(Denial::TooManySignals);
                }
                place.signal(signal).await;
                Ok(())
            }
        }?;
        Ok(None)
    }

    async fn greet(&mut self, greeting: Greeting) -> Result<(), Denial> {
        if self.place.is_some() {
            return Err(Denial::AlreadySeated);
        }
        self.place = Some(self.shared.rooms.greet(self.caller, greeting).await?);
        Ok(())
    }

    async fn act(&mut self, deed: Deed) -> Result<(), Denial> {
        let place = self.place.as_ref().ok_or(Denial::NotSeated)?;
        if place.act(deed).await? == Effect::Changed {
            self.pace.note_change();
        }
        Ok(())
    }

    /// Nothing can be read after a frame that breaks the WebSocket's own rules.
    async fn fail(&mut self, error: axum::Error) -> End {
        match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => {
                self.dismiss(Denial::FrameTooLong, close_code::SIZE).await
            }
            Some(tungstenite::Error::Utf8(_)) => {
                self.dismiss(Denial::NotText, close_code::INVALID).await
            }
            _ => End::Lost,
        }
    }

    async fn dismiss(&mut self, denial: Denial, code: u16) -> End {
        let told = self.tell(denial.into()).await;
        told.err().unwrap_or(End::Close(code))
    }

    async fn tell(&mut self, message: ServerMessage) -> Result<(), End> {
        self.send(Message::text(message.to_frame())).await
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        match timeout(self.shared.limits.deadline, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(End::Lost),
        }
    }

    async fn close(mut self, code: u16, mut stop: Stop) {
        let reason = Utf8Bytes::default();
        let farewell = async {
            let frame = Message::Close(Some(CloseFrame { code, reason }));
            _ = self.socket.send(frame).await;
            let drain = async {
                while let Some(Ok(_)) = self.socket.recv().await {}
                // The rest of a frame that was too long cannot be read.
                if code == close_code::SIZE {
                    pending::<()>().await;
                }
            };
            tokio::select! {
                () = drain => {}
                () = stop.comes() => {}
            }
        };
        _ = timeout(LINGER, farewell).await;
    }
}
