//! A desktop's audio device. It is open only around sounds, because an open one keeps a thread awake.

use std::num::NonZero;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;

use rodio::DeviceSinkBuilder;
use rodio::buffer::SamplesBuffer;

use super::{RATE, Speaker, Take, VOICES};

/// How long after a sound begins the device is let go, if no other follows.
const LINGER: Duration = Duration::from_secs(4);

pub fn speaker() -> Speaker {
    let (sender, sounds) = sync_channel(VOICES);
    std::thread::spawn(move || serve(&sounds));
    // A sound that cannot be played now is not wanted later.
    Speaker(Box::new(move |take| sender.try_send(take).unwrap_or_default()))
}

/// Ends for good if there turns out to be no device.
fn serve(sounds: &Receiver<Take>) -> Option<()> {
    loop {
        let first = sounds.recv().ok()?;
        let mut sink = DeviceSinkBuilder::from_default_device().ok()?.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        for take in std::iter::once(first).chain(std::iter::from_fn(|| sounds.recv_timeout(LINGER).ok())) {
            sink.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, NonZero::new(RATE)?, take.samples()));
        }
    }
}
