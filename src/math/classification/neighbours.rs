//! Nearest neighbours. The points are ranked once, and every k and every resample reads the ranking.

/// For each of a list of places, the rows of the points from the nearest to the farthest. Of two
/// points at the same distance, the earlier row is the nearer.
pub struct Ranking {
    points: Vec<[f64; 2]>,
    /// Place after place.
    rows: Vec<u16>,
    /// The squared distances and rows at the latest place.
    latest: Vec<(f64, u16)>,
}

impl Ranking {
    /// Takes 1 to 65,536 points, and has no places yet.
    pub fn new(points: &[[f64; 2]]) -> Self {
        let rows = (0..points.len()).map(|row| u16::try_from(row).expect("too many points"));
        Self {
            points: points.to_vec(),
            rows: Vec::new(),
            latest: rows.map(|row| (0.0, row)).collect(),
        }
    }

    pub fn place_count(&self) -> usize {
        self.rows.len() / self.points.len()
    }

    pub fn add(&mut self, place: [f64; 2]) {
        self.measure_from(place);
        self.latest
            .sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        self.record();
    }

    /// As `add`, but several times quicker for a place beside the last, as along a grid: the order
    /// hardly changes, which is the best case of an insertion sort.
    pub fn add_adjacent(&mut self, place: [f64; 2]) {
        self.measure_from(place);
        for next in 1..self.latest.len() {
            let entry = self.latest[next];
            let mut slot = next;
            while slot > 0 && entry < self.latest[slot - 1] {
                self.latest[slot] = self.latest[slot - 1];
                slot -= 1;
            }
            self.latest[slot] = entry;
        }
        self.record();
    }

    /// At each place, the share of class 1 among the `k` nearest points, or among all if
    /// there are fewer. Each row stands for as many points as `counts` says.
    pub fn shares(&self, k: usize, counts: &[usize], classes: &[bool]) -> Vec<f64> {
        let ballot = |(&count, &class): (&usize, &bool)| (count, count * usize::from(class));
        let ballots: Vec<(usize, usize)> = counts.iter().zip(classes).map(ballot).collect();
        let share = |rows: &[u16]| {
            let mut voters = 0;
            let mut votes = 0;
            for &row in rows {
                let (count, ones) = ballots[usize::from(row)];
                voters += count;
                votes += ones;
                if voters >= k {
                    // The last row may stand for more points than there is room for.
                    return (votes - (voters - k).min(ones)) as f64 / k as f64;
                }
            }
            votes as f64 / voters as f64
        };
        self.rows.chunks(self.points.len()).map(share).collect()
    }

    fn measure_from(&mut self, [x, y]: [f64; 2]) {
        for (distance, row) in &mut self.latest {
            let [point_x, point_y] = self.points[usize::from(*row)];
            *distance = (point_x - x).powi(2) + (point_y - y).powi(2);
        }
    }

    fn record(&mut self) {
        self.rows.extend(self.latest.iter().map(|&(_, row)| row));
    }
}
