//! The socket of the window and the terminal, on a thread that sleeps until something happens.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, sleep, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::{Cause, Event, Waker};
use crate::protocol::MAX_SERVER_FRAME;
use crate::rules::text::excerpt;

/// How long a server has to answer a call, or a ping.
const PATIENCE: Duration = Duration::from_secs(10);
const SHORTEST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
/// A server that sends more than this before it is read has to wait.
const BACKLOG: usize = 64;

type Stream = WebSocketStream<MaybeTlsStream<TcpStream>>;
type Outbox = mpsc::UnboundedSender<String>;

pub struct Socket {
    /// Each connection has an outbox of its own, so that nothing meant for one reaches the next.
    reports: mpsc::Receiver<(Event, Option<Outbox>)>,
    outbox: Option<Outbox>,
}

impl Socket {
    pub fn open(address: String, waker: Waker) -> Self {
        let (sender, reports) = mpsc::channel(BACKLOG);
        let caller = Caller {
            address,
            reports: sender,
            waker,
        };
        std::thread::spawn(|| caller.run());
        Self {
            reports,
            outbox: None,
        }
    }

    pub fn send(&self, text: String) {
        if let Some(outbox) = &self.outbox {
            _ = outbox.send(text);
        }
    }

    /// Those since the last call.
    pub fn events(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..self.reports.len() {
            if let Ok((event, outbox)) = self.reports.try_recv() {
                self.outbox = outbox.or(self.outbox.take());
                events.push(event);
            }
        }
        events
    }
}

/// The thread's side of a [`Socket`].
struct Caller {
    address: String,
    reports: mpsc::Sender<(Event, Option<Outbox>)>,
    waker: Waker,
}

impl Caller {
    fn run(self) {
        let mut builder = tokio::runtime::Builder::new_current_thread();
        match builder.enable_all().build() {
            Ok(runtime) => runtime.block_on(self.keep_calling()),
            Err(error) => {
                _ = self
                    .reports
                    .try_send((Event::Closed(unreachable(error.into())), None));
                (self.waker)();
            }
        }
    }

    async fn keep_calling(&self) {
        let mut pause = SHORTEST_PAUSE;
        while !self.reports.is_closed() {
            let began = Instant::now();
            let cause = match self.connect().await {
                Ok(stream) => self.talk(stream).await,
                Err(cause) => cause,
            };
            self.report(Event::Closed(cause), None).await;
            if began.elapsed() > PATIENCE {
                pause = SHORTEST_PAUSE;
            }
            sleep(pause).await;
            pause = LONGEST_PAUSE.min(pause * 2);
        }
    }

    async fn connect(&self) -> Result<Stream, Cause> {
        let limits = WebSocketConfig::default()
            .max_frame_size(Some(MAX_SERVER_FRAME))
            .max_message_size(Some(MAX_SERVER_FRAME));
        let sends_at_once = true;
        let call = connect_async_with_config(&self.address, Some(limits), sends_at_once);
        match timeout(PATIENCE, call).await {
            Ok(Ok((stream, _))) => Ok(stream),
            Ok(Err(Error::Http(answer))) => Err(Cause::Declined(answer.status().as_u16())),
            Ok(Err(error)) => Err(unreachable(error)),
            Err(_) => Err(Cause::Silent),
        }
    }

    /// Carries frames both ways, and says why it stopped. A socket that is dropped first sends
    /// what it was given.
    async fn talk(&self, mut stream: Stream) -> Cause {
        let (outbox, mut outgoing) = mpsc::unbounded_channel::<String>();
        self.report(Event::Opened, Some(outbox)).await;
        let mut pings = interval_at(Instant::now() + PATIENCE, PATIENCE);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut awaits_answer = false;
        loop {
            let frame = tokio::select! {
                text = outgoing.recv() => text.map_or(Message::Close(None), Message::text),
                heard = stream.next() => {
                    awaits_answer = false;
                    match self.pass_on(heard).await {
                        Ok(()) => continue,
                        Err(cause) => return cause,
                    }
                }
                _ = pings.tick() => match std::mem::replace(&mut awaits_answer, true) {
                    true => return Cause::Silent,
                    false => Message::Ping(Vec::new().into()),
                },
            };
            let is_last = frame.is_close();
            let is_sent = matches!(timeout(PATIENCE, stream.send(frame)).await, Ok(Ok(())));
            if is_last {
                // To hang up with frames unread would reset the connection, and lose what was sent.
                _ = timeout(PATIENCE, stream.count()).await;
                return Cause::Dropped;
            } else if !is_sent {
                return Cause::Dropped;
            }
        }
    }

    async fn pass_on(&self, heard: Option<Result<Message, Error>>) -> Result<(), Cause> {
        match heard {
            Some(Ok(Message::Text(text))) => self.report(Event::Text(text.to_string()), None).await,
            Some(Err(Error::Capacity(_))) => return Err(Cause::FrameTooLong),
            Some(Ok(Message::Close(_)) | Err(_)) | None => return Err(Cause::Dropped),
            Some(Ok(_)) => {}
        }
        Ok(())
    }

    async fn report(&self, event: Event, outbox: Option<Outbox>) {
        if self.reports.send((event, outbox)).await.is_ok() {
            (self.waker)();
        }
    }
}

fn unreachable(error: Error) -> Cause {
    let detail = match error {
        Error::Io(cause) => cause.to_string(),
        other => other.to_string(),
    };
    Cause::Unreachable(Some(excerpt(&detail)))
}
