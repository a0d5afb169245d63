//! How much of each frame goes to work, and what gives way when a drag starts to drop frames: how
//! often the words and side figures are refreshed, and how much is computed at once.

/// Work per frame, which leaves time to draw within 1/60 s.
const SLICE_MS: f64 = 8.0;
const SHORTEST_SLICE_MS: f64 = 2.0;
/// With the drawing that follows it, this still makes a task of about three frames at most.
const LONGEST_SLICE_MS: f64 = 22.0;
/// The same while the words and side figures are still being drawn anew.
const LONGEST_SETTLING_MS: f64 = 12.0;
/// A gap between frames in this range is a dropped frame. A longer one is a pause.
const DROPPED_FRAME_MS: std::ops::Range<f64> = 20.0..200.0;
const STRAIN_LASTS_MS: f64 = 3000.0;
/// Under strain, the words and side figures wait longer the slower the frames are: the least at 60
/// a second, and the most at 45.
const REFRESH_WAIT_MS: (f64, f64) = (60.0, 450.0);
const FRAME_MS: (f64, f64) = (1000.0 / 60.0, 1000.0 / 45.0);
/// A drag gives up work until its frames are this far apart on average: 94% of 60 a second.
const AFFORDABLE_GAP_MS: f64 = 17.7;
/// With no change for this long, the hand has stopped and everything catches up.
const DRAG_ENDS_MS: f64 = 80.0;

#[derive(Default)]
pub struct Budget {
    /// When the latest frame's work began and ended.
    pub last_start: f64,
    last_end: f64,
    last_change: f64,
    /// Taken off the slice of a frame in which a run starts.
    cut: f64,
    /// A running mean of the time between the frames of a drag. It reaches back to the last
    /// refresh, whose frame is the slowest.
    usual_gap: f64,
    strained_until: f64,
    next_refresh: f64,
}

impl Budget {
    /// The milliseconds of work for the frame that begins at `start`.
    pub fn slice(&mut self, start: f64, is_new_run: bool, is_awaited: bool) -> f64 {
        if !is_new_run {
            // Where drawing is slow, a run that is settling gets more of the time.
            return (start - self.last_end).clamp(SLICE_MS, LONGEST_SETTLING_MS);
        }
        let gap = start - self.last_start;
        let is_drag = self.is_drag(start);
        self.last_change = start;
        if !is_drag || is_awaited {
            // A change on its own, or a script's, has no frame rate to keep up, and may well finish in one go.
            self.next_refresh = start;
            return LONGEST_SLICE_MS;
        }
        self.usual_gap += 0.08 * (gap - self.usual_gap);
        self.cut =
            (self.cut + 0.1 * (gap - AFFORDABLE_GAP_MS)).clamp(0.0, SLICE_MS - SHORTEST_SLICE_MS);
        if DROPPED_FRAME_MS.contains(&gap) {
            self.strained_until = start + STRAIN_LASTS_MS;
        }
        SLICE_MS - self.cut
    }

    /// Whether a change at this time comes close behind the last.
    pub fn is_drag(&self, time: f64) -> bool {
        time - self.last_change < DROPPED_FRAME_MS.end
    }

    pub fn is_at_rest(&self, time: f64) -> bool {
        time - self.last_start >= DROPPED_FRAME_MS.end
    }

    /// Whether this frame has room for more than the main figure.
    pub fn allows_refresh(&mut self, start: f64) -> bool {
        let is_strained = start < self.strained_until && start - self.last_change < DRAG_ENDS_MS;
        let is_allowed = !is_strained || start >= self.next_refresh;
        if is_allowed && is_strained {
            let (least, most) = REFRESH_WAIT_MS;
            let slowness =
                ((self.usual_gap - FRAME_MS.0) / (FRAME_MS.1 - FRAME_MS.0)).clamp(0.0, 1.0);
            self.next_refresh = start + least + slowness * (most - least);
        }
        is_allowed
    }

    pub fn record(&mut self, start: f64, end: f64) {
        self.last_start = start;
        self.last_end = end;
    }
}
