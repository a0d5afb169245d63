//! How much of each frame goes to work, and what gives way when a drag starts to drop frames:
//! first how often the words and side figures are refreshed, then how much is computed at once.

/// Work per frame, which leaves time to draw within 1/60 s.
const SLICE_MS: f64 = 8.0;
const SHORTEST_SLICE_MS: f64 = 2.5;
/// Where drawing is slow, a run that is settling gets longer slices, so that it has half the time.
const LONGEST_SLICE_MS: f64 = 30.0;
/// A gap between frames in this range is a dropped frame. A longer one is a pause.
const DROPPED_FRAME_MS: std::ops::Range<f64> = 20.0..200.0;
const STRAIN_LASTS_MS: f64 = 3000.0;
const STRAINED_REFRESH_MS: f64 = 60.0;

pub struct Budget {
    /// When the latest frame's work began and ended.
    pub last_start: f64,
    last_end: f64,
    /// The slice for a frame in which a run starts.
    first_slice: f64,
    strained_until: f64,
    last_refresh: f64,
}

impl Budget {
    pub fn new() -> Self {
        Self { last_start: 0.0, last_end: 0.0, first_slice: SLICE_MS, strained_until: 0.0, last_refresh: 0.0 }
    }

    /// The milliseconds of work for the frame that begins at `start`.
    pub fn slice(&mut self, start: f64, is_new_run: bool) -> f64 {
        if !is_new_run {
            return (start - self.last_end).clamp(SLICE_MS, LONGEST_SLICE_MS);
        }
        let has_dropped = DROPPED_FRAME_MS.contains(&(start - self.last_start));
        let change = if has_dropped && start < self.strained_until { -0.6 } else { 0.1 };
        self.first_slice = (self.first_slice + change).clamp(SHORTEST_SLICE_MS, SLICE_MS);
        if has_dropped {
            self.strained_until = start + STRAIN_LASTS_MS;
        }
        self.first_slice
    }

    /// Whether this frame has room for more than the main figure.
    pub fn allows_refresh(&mut self, start: f64) -> bool {
        let is_allowed = start >= self.strained_until || start - self.last_refresh >= STRAINED_REFRESH_MS;
        if is_allowed {
            self.last_refresh = start;
        }
        is_allowed
    }

    pub fn record(&mut self, start: f64, end: f64) {
        (self.last_start, self.last_end) = (start, end);
    }
}
