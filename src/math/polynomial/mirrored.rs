//! Values of a polynomial in z, two for the price of one: f(z) and f(-z) are its even part plus and
//! minus its odd part.

use bytemuck::cast;
use std::array::from_fn;
use wide::f64x2;

/// Two z count as opposites if they are this close to it. An even grid's are only rounding apart.
pub const MISMATCH: f64 = 1e-13;
/// With their squares and two sums each, four pairs fill the registers.
const PAIRS: usize = 4;

pub struct MirroredGrid {
    /// One z of each pair of opposites, and each z that has none. Zeros make up the last block.
    z: Vec<f64>,
    /// Where in the grid each z lies, and where -z does. A z with no opposite has its own place twice.
    places: Vec<(usize, usize)>,
    length: usize,
}

impl MirroredGrid {
    /// Opposites are found only if `grid` ascends.
    pub fn new(grid: &[f64]) -> Self {
        let mut places = Vec::new();
        let mut rest = 0..grid.len();
        while !rest.is_empty() {
            let first = rest.start;
            let last = rest.end - 1;
            let excess = grid[first] + grid[last];
            if excess.abs() <= MISMATCH {
                places.push((last, first));
                rest = first + 1..last;
            } else if excess > 0.0 {
                places.push((last, last));
                rest = first..last;
            } else {
                places.push((first, first));
                rest = first + 1..last + 1;
            }
        }
        let mut z: Vec<f64> = places.iter().map(|&(place, _)| grid[place]).collect();
        z.resize(z.len().next_multiple_of(2 * PAIRS), 0.0);
        Self {
            z,
            places,
            length: grid.len(),
        }
    }

    /// The values on the grid of the polynomial with these monomial weights.
    pub fn values(&self, weights: &[f64]) -> Vec<f64> {
        let (by_parity, highest) = weights.as_chunks::<2>();
        let highest = f64x2::splat(highest.first().copied().unwrap_or(0.0));
        let mut values = vec![0.0; self.length];
        let blocks = self.z.as_chunks::<{ 2 * PAIRS }>().0;
        for (block, places) in blocks.iter().zip(self.places.chunks(2 * PAIRS)) {
            let z: [f64x2; PAIRS] = cast(*block);
            let squares = z.map(|z| z * z);
            let mut even = [highest; PAIRS];
            let mut odd = [f64x2::ZERO; PAIRS];
            for &[even_weight, odd_weight] in by_parity.iter().rev() {
                for k in 0..PAIRS {
                    even[k] = even[k] * squares[k] + even_weight;
                    odd[k] = odd[k] * squares[k] + odd_weight;
                }
            }
            let at_z: [f64x2; PAIRS] = from_fn(|k| even[k] + z[k] * odd[k]);
            let at_opposite: [f64x2; PAIRS] = from_fn(|k| even[k] - z[k] * odd[k]);
            let [at_z, at_opposite]: [[f64; 2 * PAIRS]; 2] = cast([at_z, at_opposite]);
            for (k, &(place, opposite)) in places.iter().enumerate() {
                values[opposite] = at_opposite[k];
                values[place] = at_z[k];
            }
        }
        values
    }
}
