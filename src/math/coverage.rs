//! How much of each cell of a grid many thin curves cover between them.
//!
//! In each upright strip a curve covers one span of rows. Only the span's two ends are recorded, and
//! sums down the columns fill it in, so a steep curve costs no more than a flat one.

use bytemuck::cast;
use std::rc::Rc;
use wide::{f32x4, f64x4, i32x4};

/// The coverage of one cell by one curve.
pub const FULL_COVERAGE: usize = 32;
/// Cells with more coverage than this look alike.
pub const SHADES: usize = 4096;
/// A cell counts the spans that begin in it less those that end, above this many low bits for the
/// coverage that they miss of it.
const MISSED_BITS: u32 = 18;
/// More could overflow those bits.
pub const MOST_CURVES: usize = (1 << (MISSED_BITS - 1)) / FULL_COVERAGE - 1;

/// Curves are taken this many fours at a time: enough to use a strip's cells while they are in cache.
const BATCH: usize = 32;
/// Heights are cut off here, so that their squares stay finite.
const FARTHEST: f32 = 1e15;

/// Four changes to cells, one for each of four curves.
#[derive(Clone, Copy, Default)]
struct Changes {
    cells: i32x4,
    amounts: i32x4,
}

#[derive(Default)]
pub struct Coverage {
    width: usize,
    height: usize,
    /// The strips in a cell are 1 << this.
    halving: usize,
    /// The line's width, in strips.
    reach: usize,
    /// For each strip's edge, the interval of x that it lies in and how far along. NaN outside them.
    edges: Vec<(usize, f32)>,
    /// How many values a curve has.
    length: usize,
    /// Row by row, the ends of spans in each cell.
    ends: Vec<i32>,
}

impl Coverage {
    /// `across` gives each x as a share of the width. The line's width is in cells, and `is_fine`
    /// cuts each into two strips.
    pub fn new(
        across: &[f64],
        (width, height): (usize, usize),
        line_width: f64,
        is_fine: bool,
    ) -> Self {
        let halving = usize::from(is_fine);
        let mut after = 0;
        let count = width << halving;
        let reach = ((line_width * (1 << halving) as f64).round() as usize).max(1);
        let locate = |edge: usize| {
            let place = (edge as f64 + 0.5 - reach as f64 / 2.0) / count as f64;
            while after < across.len() && across[after] <= place {
                after += 1;
            }
            if after == 0 || after == across.len() {
                return (0, f32::NAN);
            }
            let along = (place - across[after - 1]) / (across[after] - across[after - 1]);
            (after - 1, along as f32)
        };
        Self {
            edges: (0..count + reach).map(locate).collect(),
            length: across.len().max(2),
            ends: vec![0; width * (height + 1) + 3],
            width,
            height,
            halving,
            reach,
        }
    }

    /// `range` is that of the values in view.
    pub fn add(&mut self, curves: &[Rc<[f64]>], range: (f64, f64)) {
        let (low, high) = range;
        // Heights run down from the top, in the fractions of a cell that make up one strip's share.
        let stretch = (self.height * (FULL_COVERAGE >> self.halving)) as f64 / (high - low);
        let fours = curves.len().div_ceil(4).min(BATCH);
        let mut heights = vec![f32x4::ZERO; self.length * fours];
        let absent = vec![f64::NAN; self.length];
        let farthest = f32x4::splat(FARTHEST);
        for batch in curves.chunks(4 * BATCH) {
            let fours = batch.len().div_ceil(4);
            for (k, four) in batch.chunks(4).enumerate() {
                let curve = |lane: usize| {
                    let whole = four.get(lane).and_then(|curve| curve.get(..self.length));
                    whole.unwrap_or(&absent[..self.length])
                };
                let [a, b, c, d] = [curve(0), curve(1), curve(2), curve(3)];
                for place in 0..self.length {
                    let values = f64x4::new([a[place], b[place], c[place], d[place]]);
                    let exact = ((high - values) * stretch).to_array();
                    let height = f32x4::new(exact.map(|height| height as f32));
                    let is_far = height.abs().simd_gt(farthest);
                    heights[place * fours + k] = is_far.select(farthest.copysign(height), height);
                }
            }
            self.add_spans(&heights, fours);
        }
    }

    /// `heights` has `fours` entries for each place.
    fn add_spans(&mut self, heights: &[f32x4], fours: usize) {
        let steps = FULL_COVERAGE >> self.halving;
        let halving = self.halving;
        let ends = &mut self.ends[..];
        let thickness = f32x4::splat(((self.reach * steps) >> halving) as f32);
        let bottom = f32x4::splat((self.height * steps) as f32);
        let squared = thickness * thickness;
        let half_squared = f32x4::splat(0.5) * squared;
        let shift = steps.trailing_zeros();
        let width = i32x4::splat(self.width as i32);
        let part = i32x4::splat(steps as i32 - 1);
        let one = i32x4::splat(1 << MISSED_BITS);
        let column = |place: usize| &heights[place * fours..][..fours];
        let mut changes = vec![[Changes::default(); 2]; fours];
        let changes = &mut changes[..fours];
        for (strip, (&(i, left), &(j, right))) in
            self.edges.iter().zip(&self.edges[self.reach..]).enumerate()
        {
            if left.is_nan() || right.is_nan() {
                continue;
            }
            let lefts = [column(i), column(i + 1)];
            let rights = [column(j), column(j + 1)];
            let left = f32x4::splat(left);
            let right = f32x4::splat(right);
            for k in 0..fours {
                let a = lefts[0][k] + left * (lefts[1][k] - lefts[0][k]);
                let b = rights[0][k] + right * (rights[1][k] - rights[0][k]);
                let rise = (a - b).abs();
                // Half of sqrt(thickness^2 + rise^2) - rise, without the cancellation.
                let margin = half_squared / ((squared + rise * rise).sqrt() + rise);
                let top = a.fast_min(b) - margin;
                let foot = a.fast_max(b) + margin;
                // False for NaN too. Clamping a span is exact clipping.
                let is_seen = top.simd_lt(bottom) & foot.simd_gt(f32x4::ZERO);
                let top = rounded(is_seen & top.fast_max(f32x4::ZERO));
                let foot = rounded(is_seen & foot.fast_min(bottom));
                changes[k] = [
                    Changes {
                        cells: (top >> shift) * width,
                        amounts: one + (top & part),
                    },
                    Changes {
                        cells: (foot >> shift) * width,
                        amounts: i32x4::ZERO - one - (foot & part),
                    },
                ];
            }
            // In a loop of their own, these need not wait for the roots and divisions above.
            let ends = &mut ends[strip >> halving..];
            for Changes { cells, amounts } in changes.as_flattened() {
                for (&cell, amount) in cells.as_array().iter().zip(amounts.as_array()) {
                    ends[cell as usize] += amount;
                }
            }
        }
    }

    /// Fills `pixels`, row by row, with the shade for each cell's coverage.
    pub fn shade(&self, shades: &[u32], pixels: &mut Vec<u32>) {
        let shades = &shades[..SHADES];
        let width = self.width;
        let steps = i32x4::splat((FULL_COVERAGE >> self.halving) as i32);
        // How many spans run on down each column.
        let open = &mut vec![i32x4::ZERO; width.div_ceil(4)][..];
        // A row's last four may run on into the next row, which then writes over them.
        pixels.resize(width * self.height + 3, 0);
        let half = i32x4::splat(1 << (MISSED_BITS - 1));
        let blank = i32x4::splat(shades[0] as i32);
        for row in 0..self.height {
            let pixels = &mut pixels[row * width..].as_chunks_mut::<4>().0[..open.len()];
            let ends = &self.ends[row * width..].as_chunks::<4>().0[..open.len()];
            for i in 0..open.len() {
                let ends = i32x4::new(ends[i]);
                let begun = (ends + half) >> MISSED_BITS;
                open[i] += begun;
                let coverage = open[i] * steps - (ends - (begun << MISSED_BITS));
                pixels[i] = if coverage == i32x4::ZERO {
                    cast(blank)
                } else {
                    let levels = coverage.min(i32x4::splat(SHADES as i32 - 1)).to_array();
                    levels.map(|level| shades[level as usize % SHADES])
                };
            }
        }
        pixels.truncate(width * self.height);
    }
}

/// Adding 2^23 leaves the nearest whole number in a float's low bits, which is quicker than a cast.
fn rounded(heights: f32x4) -> i32x4 {
    cast::<_, i32x4>(heights + f32x4::splat(8_388_608.0)) & i32x4::splat(0x7f_ffff)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Stream;
    use crate::vector::linspace;

    /// What a straight line, one cell wide, covers of a cell: its own height in the middle of the
    /// column, spread as far up and down as a line of that slope reaches.
    fn plain_coverage(slope: f64, height: f64, row: usize) -> f64 {
        let reach = slope.hypot(1.0) / 2.0;
        ((height + reach).min(row as f64 + 1.0) - (height - reach).max(row as f64)).max(0.0)
    }

    #[test]
    fn lines_cover_what_a_plain_count_cell_by_cell_says() {
        let levels: Vec<u32> = (0..SHADES as u32).collect();
        for count in [1, 3, 4, 37] {
            let mut stream = Stream::new(0, "coverage", count);
            let width = 30 + count;
            let height = 41;
            let lines: Vec<(f64, f64)> = (0..count)
                .map(|_| (3.0 * stream.normal(), stream.uniform(-9.0, 50.0)))
                .collect();
            let at =
                |(slope, middle): (f64, f64), x: f64| middle + slope * (x - 0.5) * width as f64;
            let across = linspace(-0.1, 1.1, 9);
            let mut curves: Vec<Rc<[f64]>> = lines
                .iter()
                .map(|&line| across.iter().map(|&x| -at(line, x)).collect())
                .collect();
            curves.push([f64::NAN; 9].into());

            let mut coverage = Coverage::new(&across, (width, height), 1.0, false);
            let mut found = Vec::new();
            coverage.add(&curves, (-(height as f64), 0.0));
            coverage.shade(&levels, &mut found);
            assert_eq!(found.len(), width * height);
            for (cell, &found) in found.iter().enumerate() {
                let x = ((cell % width) as f64 + 0.5) / width as f64;
                let shares = lines
                    .iter()
                    .map(|&line| plain_coverage(line.0, at(line, x), cell / width));
                let (plain, touching) = shares.fold((0.0, 0.1), |(sum, n), share| {
                    (sum + share, n + share.ceil())
                });
                assert!(
                    (f64::from(found) - plain * FULL_COVERAGE as f64).abs() <= touching,
                    "{count} lines, cell {cell}"
                );
            }
        }
    }
}
