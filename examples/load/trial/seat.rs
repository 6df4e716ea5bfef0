//! One player's connection, which checks that no view takes back what an earlier one showed.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::moves::Round;

const PATIENCE: Duration = Duration::from_secs(60);
/// The library's default is 128 KiB, which it clears for every read.
const READ_BUFFER: usize = 4096;

/// Why a game cannot go on as it is.
pub enum Stop {
    Dropped(Error),
    Failed(String),
}

impl<E: Into<Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Dropped(error.into())
    }
}

/// The fields that matter here, of any of the server's messages.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Frame {
    #[serde(rename = "type")]
    kind: String,
    token: Option<String>,
    pub phase: String,
    pub number: u32,
    pub turn: Option<usize>,
    pub seats: [Option<Sitter>; 2],
    pub moves: Vec<String>,
    pub rounds: Vec<Round>,
}

#[derive(Deserialize)]
pub struct Sitter {
    pub ready: bool,
    pub rematch: bool,
}

impl Frame {
    /// Which of the room's games it is, and how many moves that has had.
    pub fn progress(&self) -> (u32, usize) {
        (self.number, self.moves.len())
    }

    fn follows(&self, earlier: &Self) -> bool {
        self.number > earlier.number
            || (self.number == earlier.number && self.moves.starts_with(&earlier.moves))
    }
}

pub struct Seat {
    greeting: Value,
    socket: Option<WebSocketStream<TcpStream>>,
    pub view: Frame,
}

impl Seat {
    pub fn new(greeting: Value) -> Self {
        Self {
            greeting,
            socket: None,
            view: Frame::default(),
        }
    }

    /// Takes the seat, or takes it back, and reads the first view.
    pub async fn connect(&mut self, address: SocketAddr, code: &str) -> Result<(), Stop> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let link = format!("ws://{address}/room/{code}");
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
        self.socket = Some(
            client_async_with_config(link, stream, Some(config))
                .await?
                .0,
        );
        self.send(self.greeting.clone()).await?;
        self.read_view().await
    }

    pub async fn send(&mut self, message: Value) -> Result<(), Stop> {
        let socket = self.socket.as_mut().ok_or(Error::AlreadyClosed)?;
        Ok(socket.send(Message::text(message.to_string())).await?)
    }

    pub async fn read_until(&mut self, is_done: impl Fn(&Frame) -> bool) -> Result<(), Stop> {
        while !is_done(&self.view) {
            self.read_view().await?;
        }
        Ok(())
    }

    async fn read_view(&mut self) -> Result<(), Stop> {
        loop {
            let Message::Text(text) = self.read().await? else {
                continue;
            };
            let unexpected = || Stop::Failed(format!("the server sent {text}"));
            let frame: Frame = serde_json::from_str(&text).map_err(|_| unexpected())?;
            match frame.kind.as_str() {
                "seated" => {
                    self.greeting = json!({"type": "resume", "protocol": 1, "token": frame.token});
                }
                "view" => return self.take_view(frame),
                _ => return Err(unexpected()),
            }
        }
    }

    async fn read(&mut self) -> Result<Message, Stop> {
        let socket = self.socket.as_mut().ok_or(Error::AlreadyClosed)?;
        let Ok(message) = tokio::time::timeout(PATIENCE, socket.next()).await else {
            return Err(Stop::Failed(format!("no answer in {PATIENCE:?}")));
        };
        Ok(message.ok_or(Error::ConnectionClosed)??)
    }

    fn take_view(&mut self, view: Frame) -> Result<(), Stop> {
        if !view.follows(&self.view) {
            return Err(Stop::Failed(format!(
                "a move was lost: game {} was shown with {:?}, and then game {} with {:?}",
                self.view.number, self.view.moves, view.number, view.moves,
            )));
        }
        self.view = view;
        Ok(())
    }
}
