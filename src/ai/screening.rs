//! Draws at random until a draw will do, a slice at a time.

/// What is wanted. The answer depends on this alone, and not on how the work is sliced.
pub trait Order: Copy + PartialEq + Send + Sync + 'static {
    type Found: Copy + Send + Sync;

    /// How many attempts are few enough for one frame.
    fn slice(self) -> usize;

    /// Makes the draw with this number, and gives it if it will do.
    fn attempt(self, number: usize) -> Option<Self::Found>;

    /// The first draw that will do, however long that takes.
    #[cfg(any(not(target_family = "wasm"), test))]
    fn find(self) -> Self::Found {
        let mut screening = Screening::new(self);
        loop {
            if let Some(found) = screening.advance() {
                return found;
            }
        }
    }
}

pub struct Screening<O: Order> {
    pub order: O,
    /// How many draws it has made.
    pub attempts: usize,
    pub found: Option<O::Found>,
}

impl<O: Order> Screening<O> {
    pub fn new(order: O) -> Self {
        Self {
            order,
            attempts: 0,
            found: None,
        }
    }

    /// Does one slice, unless it has the answer already.
    pub fn advance(&mut self) -> Option<O::Found> {
        let end = self.attempts + self.order.slice();
        while self.found.is_none() && self.attempts < end {
            self.found = self.order.attempt(self.attempts);
            self.attempts += 1;
        }
        self.found
    }
}
