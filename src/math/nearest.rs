//! Nearest neighbours along one input.

use crate::polynomial::Sample;

/// Distances within this share of each other are equal, since evenly spaced x are so only to rounding.
pub(crate) const TIE: f64 = 1e-9;

/// All the rows at one distance.
#[derive(Clone, Copy)]
struct Ring {
    count: f64,
    mean: f64,
}

impl Sample {
    /// For each of the increasing `ks`, the mean y of the k rows nearest to each x, or of all if there
    /// are fewer. Rows tied at the k-th distance share what is left of k. The sample is not empty.
    pub fn nearest_means(&self, ks: &[usize], x: &[f64]) -> Vec<Vec<f64>> {
        let mut means = vec![vec![f64::NAN; x.len()]; ks.len()];
        for (place, &x) in x.iter().enumerate().filter(|(_, x)| x.is_finite()) {
            let mut rings = self.rings(x);
            let mut ring = rings.next().expect("the sample is not empty");
            // Sums are taken from here, so that equal y give exactly that y.
            let origin = ring.mean;
            let (mut count, mut sum) = (0.0, 0.0);
            for (means, &k) in means.iter_mut().zip(ks) {
                while count + ring.count < k as f64
                    && let Some(next) = rings.next()
                {
                    count += ring.count;
                    sum += ring.count * (ring.mean - origin);
                    ring = next;
                }
                let share = ring.count.min(k as f64 - count);
                means[place] = origin + (sum + share * (ring.mean - origin)) / (count + share);
            }
        }
        means
    }

    /// From the nearest to the farthest.
    fn rings(&self, x: f64) -> impl Iterator<Item = Ring> {
        let mut right = self.x.partition_point(|&other| other < x);
        let mut left = right;
        std::iter::from_fn(move || {
            let to_left = left.checked_sub(1).map_or(f64::INFINITY, |i| x - self.x[i]);
            let to_right = self.x.get(right).map_or(f64::INFINITY, |other| other - x);
            let reach = (1.0 + TIE) * to_left.min(to_right);
            let mut ring = Ring {
                count: 0.0,
                mean: 0.0,
            };
            let mut take = |group: usize| {
                ring.count += self.count[group];
                ring.mean += (self.mean[group] - ring.mean) * (self.count[group] / ring.count);
            };
            if left > 0 && to_left <= reach {
                left -= 1;
                take(left);
            }
            if right < self.x.len() && to_right <= reach {
                take(right);
                right += 1;
            }
            (ring.count > 0.0).then_some(ring)
        })
    }
}
