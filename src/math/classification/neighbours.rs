//! Nearest neighbours. The points are ranked once, and every k and every resample reads the ranking.

use crate::nearest::TIE;
use std::ops::Range;

/// Set in a ranked row if the next one is just as far away.
const TIED_WITH_NEXT: u16 = 1 << 15;

/// For each of a list of places, the rows of the points from the nearest to the farthest.
pub struct Ranking {
    points: Vec<[f64; 2]>,
    /// Place after place.
    rows: Vec<u16>,
    /// The squared distances and rows at the latest place.
    latest: Vec<(f64, u16)>,
}

impl Ranking {
    /// Takes 1 to 32,768 points, and has no places yet.
    pub fn new(points: &[[f64; 2]]) -> Self {
        assert!(points.len() <= TIED_WITH_NEXT.into(), "too many points");
        let rows = (0..points.len()).map(|row| row as u16);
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

    /// At some of the places, the share of class 1 among the `k` nearest points, or among all if
    /// there are fewer. Each row stands for as many points as `counts` says, and points tied at the
    /// k-th distance share what is left of k.
    pub fn shares(
        &self,
        places: Range<usize>,
        k: usize,
        counts: &[usize],
        classes: &[bool],
    ) -> Vec<f64> {
        let ballot = |(&count, &class): (&usize, &bool)| (count, count * usize::from(class));
        let ballots: Vec<(usize, usize)> = counts.iter().zip(classes).map(ballot).collect();
        let share = |rows: &[u16]| {
            let (mut voters, mut votes) = (0, 0);
            let (mut nearer_voters, mut nearer_votes) = (0, 0);
            for &row in rows {
                let (count, ones) = ballots[usize::from(row & !TIED_WITH_NEXT)];
                voters += count;
                votes += ones;
                if row & TIED_WITH_NEXT == 0 {
                    if voters >= k {
                        let tied = voters - nearer_voters;
                        let shared = (k - nearer_voters) * (votes - nearer_votes);
                        return (nearer_votes * tied + shared) as f64 / (k * tied) as f64;
                    }
                    (nearer_voters, nearer_votes) = (voters, votes);
                }
            }
            votes as f64 / voters as f64
        };
        let rankings = self.rows.chunks(self.points.len());
        rankings
            .skip(places.start)
            .take(places.len())
            .map(share)
            .collect()
    }

    fn measure_from(&mut self, [x, y]: [f64; 2]) {
        for (distance, row) in &mut self.latest {
            let [point_x, point_y] = self.points[usize::from(*row)];
            *distance = (point_x - x).powi(2) + (point_y - y).powi(2);
        }
    }

    fn record(&mut self) {
        let marked = |pair: &[(f64, u16)]| match pair[1].0 <= (1.0 + TIE) * pair[0].0 {
            true => pair[0].1 | TIED_WITH_NEXT,
            false => pair[0].1,
        };
        self.rows.extend(self.latest.windows(2).map(marked));
        self.rows.push(self.latest[self.latest.len() - 1].1);
    }
}
