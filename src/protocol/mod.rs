//! What a server and its clients say to each other. Like `rules`, it has no I/O and no language.

mod address;
mod known;
mod messages;
mod setup;
#[cfg(test)]
pub mod tests;
mod token;
mod view;

pub use address::{BadAddress, Code, RoomLink, Server};
pub use known::{BadView, Known};
pub use messages::{BadMessage, ClientMessage, ErrorCode, ServerMessage, Signal};
pub use setup::Setup;
pub use token::Token;
pub use view::{Scene, Sitter, Stage, View, moves_made};

pub const VERSION: u64 = 1;
/// The longest frame that a server reads, in bytes.
pub const MAX_CLIENT_FRAME: usize = 8 << 10;
/// The longest that a client reads. The last view of the longest game is a sixth of it.
pub const MAX_SERVER_FRAME: usize = 64 << 10;
