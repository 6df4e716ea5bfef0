//! A desktop's audio device. It is open only around sounds, because an open one keeps a thread
//! awake.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;

use rodio::buffer::SamplesBuffer;
use rodio::cpal::StreamError;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::{RATE, Speaker, Take};

/// How long after a sound begins the device is let go, if no other follows.
const LINGER: Duration = Duration::from_secs(4);
/// How many sounds may wait while the device opens.
const QUEUE: usize = 16;

trait Device {
    fn play(&self, take: Take);
    /// Whether it has stopped working, as when it is unplugged.
    fn has_failed(&self) -> bool;
}

struct Sink {
    sink: MixerDeviceSink,
    has_failed: Arc<AtomicBool>,
}

impl Sink {
    fn open() -> Option<Self> {
        // ALSA writes its complaints on standard error unless this thread collects them.
        #[cfg(target_os = "linux")]
        alsa::Output::local_error_handler().ok();
        let has_failed = Arc::<AtomicBool>::default();
        let flag = has_failed.clone();
        let note_failure =
            move |error| _ = flag.fetch_or(!matches!(error, StreamError::BufferUnderrun), Relaxed);
        let builder = DeviceSinkBuilder::from_default_device()
            .ok()?
            .with_error_callback(note_failure);
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, has_failed })
    }
}

impl Device for Sink {
    fn play(&self, take: Take) {
        let rate = const { NonZero::new(RATE).unwrap() };
        self.sink.mixer().add(SamplesBuffer::new(
            NonZero::<u16>::MIN,
            rate,
            take.samples(),
        ));
    }

    fn has_failed(&self) -> bool {
        self.has_failed.load(Relaxed)
    }
}

pub fn speaker() -> Speaker {
    let (sender, sounds) = sync_channel(QUEUE);
    std::thread::spawn(move || serve(&sounds, Sink::open));
    // A sound that cannot be played now is not wanted later.
    Speaker(Box::new(move |take| {
        sender.try_send(take).unwrap_or_default()
    }))
}

/// A failure costs one sound: the next one opens the device afresh.
fn serve<D: Device>(sounds: &Receiver<Take>, mut open: impl FnMut() -> Option<D>) {
    for first in sounds {
        let mut device: Option<D> = None;
        for take in
            std::iter::once(first).chain(std::iter::from_fn(|| sounds.recv_timeout(LINGER).ok()))
        {
            device = device
                .filter(|device| !device.has_failed())
                .or_else(&mut open);
            if let Some(device) = &device {
                device.play(take);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::gui::effects::sound::{Cue, recipes};

    /// Counts the sounds played, and fails after the second.
    impl Device for &Cell<usize> {
        fn play(&self, _: Take) {
            self.set(self.get() + 1);
        }

        fn has_failed(&self) -> bool {
            self.get() == 2
        }
    }

    #[test]
    fn sound_comes_back_after_a_device_that_will_not_open_or_that_fails() {
        let (sender, sounds) = sync_channel(5);
        (0..5).for_each(|number| sender.send(recipes::compose(Cue::Card, number)).unwrap());
        drop(sender);
        let played = Cell::new(0);
        let mut openings = 0;
        serve(&sounds, || {
            openings += 1;
            (openings > 1).then_some(&played)
        });
        assert_eq!((played.get(), openings), (4, 3));
    }
}
