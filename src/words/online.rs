//! What can go wrong between a client and a server.

use super::{say, worded};
use crate::play::{ServerError, Trouble};
use crate::protocol::{BadAddress, BadMessage, BadView, ErrorCode, VERSION};
use crate::socket::Cause;

worded!(BadAddress, |fault| match *fault {
    BadAddress::NoCode => say!("address-no-code"),
    BadAddress::NoServer => say!("address-no-server"),
    BadAddress::NotHttp => say!("address-not-http"),
    BadAddress::NoLink => say!("address-no-link"),
    BadAddress::TooLong { most } => say!("address-too-long", most),
});

worded!(BadMessage, |fault| match fault {
    BadMessage::OtherProtocol(other) => say!(
        "message-other-protocol",
        other = other.to_string(),
        version = VERSION
    ),
    BadMessage::Malformed(detail) => say!("message-malformed", detail = detail.as_str()),
});

worded!(BadView, |fault| match fault {
    BadView::Setup => say!("view-bad-setup"),
    BadView::Seats => say!("view-bad-seats"),
    BadView::Moves => say!("view-bad-moves"),
    BadView::Results => say!("view-bad-results"),
    BadView::Fleet => say!("view-bad-fleet"),
    BadView::Phase => say!("view-bad-phase"),
});

worded!(Cause, |cause| match cause {
    Cause::Unreachable(None) => say!("socket-unreachable"),
    Cause::Unreachable(Some(detail)) =>
        say!("socket-unreachable-because", detail = detail.as_str()),
    Cause::Declined(429) => say!("socket-too-many"),
    Cause::Declined(status @ 500..) => say!("socket-server-down", status = status.to_string()),
    Cause::Declined(status) => say!("socket-declined", status = status.to_string()),
    #[cfg(target_family = "wasm")]
    Cause::Insecure => say!("socket-insecure"),
    Cause::Silent => say!("socket-silent"),
    Cause::Dropped => say!("socket-dropped"),
    Cause::FrameTooLong => say!("socket-frame-too-long"),
});

worded!(ErrorCode, |code| match code {
    ErrorCode::RoomTaken => say!("code-room-taken"),
    ErrorCode::NoSuchRoom => say!("code-no-such-room"),
    ErrorCode::RoomFull => say!("code-room-full"),
    ErrorCode::BadToken => say!("code-bad-token"),
    ErrorCode::NotYourTurn => say!("code-not-your-turn"),
    ErrorCode::Stale => say!("code-stale"),
    ErrorCode::Protocol => say!("code-protocol"),
    ErrorCode::TooFast => say!("code-too-fast"),
    ErrorCode::ServerFull => say!("code-server-full"),
    ErrorCode::Storage => say!("code-storage"),
    ErrorCode::Replaced => say!("code-replaced"),
    ErrorCode::RoomClosed => say!("code-room-closed"),
    ErrorCode::Illegal | ErrorCode::Malformed | ErrorCode::Unknown => say!("code-other"),
});

// The server's own words may be in another language, so they serve only where a code says too little.
worded!(ServerError, |error| match error.code {
    ErrorCode::Illegal | ErrorCode::Malformed | ErrorCode::Unknown => {
        say!("server-refused", message = error.message.as_str())
    }
    code => code.to_string(),
});

worded!(Trouble, |trouble| match trouble {
    Trouble::Socket(cause) => cause.to_string(),
    Trouble::Server(error) => error.to_string(),
    Trouble::BadMessage(cause) => say!("server-unreadable", cause = cause.to_string()),
    Trouble::BadView(cause) => cause.to_string(),
});
