//! The socket of a web page. `web/page/socket.js` pings, and connects again.

use wasm_bindgen::prelude::*;

use super::{Cause, Event, Waker};
use crate::protocol::{ClientMessage, MAX_SERVER_FRAME};

#[wasm_bindgen]
extern "C" {
    type PageSocket;
    #[wasm_bindgen(js_namespace = wardroomPage, js_name = openSocket)]
    fn open_socket(address: &str, ping: &str, longest: usize, wake: JsValue) -> PageSocket;
    #[wasm_bindgen(method)]
    fn send(socket: &PageSocket, text: &str);
    #[wasm_bindgen(method, js_name = takeEvent)]
    fn take_event(socket: &PageSocket) -> Option<PageEvent>;
    #[wasm_bindgen(method)]
    fn close(socket: &PageSocket);

    type PageEvent;
    #[wasm_bindgen(method, getter)]
    fn kind(event: &PageEvent) -> String;
    #[wasm_bindgen(method, getter)]
    fn text(event: &PageEvent) -> String;
}

pub struct Socket(PageSocket);

impl Socket {
    pub fn open(address: String, waker: Waker) -> Self {
        let ping = ClientMessage::Ping.to_frame();
        let wake = Closure::<dyn Fn()>::new(move || waker()).into_js_value();
        Self(open_socket(&address, &ping, MAX_SERVER_FRAME, wake))
    }

    pub fn send(&self, text: String) {
        self.0.send(&text);
    }

    /// Those since the last call.
    pub fn events(&mut self) -> Vec<Event> {
        let events = std::iter::from_fn(|| self.0.take_event());
        events.map(Event::from).collect()
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl From<PageEvent> for Event {
    fn from(event: PageEvent) -> Self {
        match event.kind().as_str() {
            "opened" => Self::Opened,
            "text" => Self::Text(event.text()),
            "unreachable" => Self::Closed(Cause::Unreachable(None)),
            "insecure" => Self::Closed(Cause::Insecure),
            "silent" => Self::Closed(Cause::Silent),
            "too-long" => Self::Closed(Cause::FrameTooLong),
            _ => Self::Closed(Cause::Dropped),
        }
    }
}
