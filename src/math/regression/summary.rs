//! All that a linear model needs to know of some rows. Each fold is summarised once, and after that
//! neither fitting nor scoring takes longer with more rows.

use crate::stats::mean;
use crate::streaming_qr::StreamingQr;
use crate::vector::dot;
use nalgebra::{Cholesky, DMatrix};

/// Rows times columns squared, in one step.
const WORK_PER_STEP: usize = 1 << 19;
/// If the earlier columns leave this share of each one's variance unexplained, squaring loses few digits.
const INDEPENDENT: f64 = 1e-4;

/// The target is the last column.
pub struct Summary {
    pub(super) count: usize,
    pub(super) means: Vec<f64>,
    /// They have the same products with each other as the centred columns, but may be far shorter.
    pub(super) columns: Vec<Vec<f64>>,
}

pub struct Summariser {
    summary: Summary,
    /// `None` once the columns are as short as they will get.
    method: Option<Method>,
    absorbed: usize,
}

/// How the rows are reduced to a triangle.
enum Method {
    /// From the lower half of the columns' products. This is the quicker, but it squares the condition number.
    Cholesky(DMatrix<f64>),
    Qr(StreamingQr),
}

impl Summariser {
    /// `columns` are the inputs and then the target. There is at least one row.
    pub fn new(columns: &[&[f64]], rows: &[usize]) -> Self {
        let centred = |column: &&[f64]| {
            let mut values: Vec<f64> = rows.iter().map(|&row| column[row]).collect();
            let centre = mean(&values);
            values.iter_mut().for_each(|value| *value -= centre);
            (centre, values)
        };
        let width = columns.len();
        let (means, columns) = columns.iter().map(centred).unzip();
        Self {
            summary: Summary {
                count: rows.len(),
                means,
                columns,
            },
            method: (rows.len() > 2 * width)
                .then(|| Method::Cholesky(DMatrix::zeros(width, width))),
            absorbed: 0,
        }
    }

    /// Takes in some more rows. Returns the share that is done, or `None` once all is.
    pub fn advance(&mut self) -> Option<f64> {
        let method = self.method.as_mut()?;
        let Summary { count, columns, .. } = &self.summary;
        let step = (WORK_PER_STEP / columns.len().pow(2)).clamp(8, 512);
        let rows = self.absorbed..(self.absorbed + step).min(*count);
        let block = Vec::from_iter(columns.iter().map(|column| &column[rows.clone()]));
        let done_before = match method {
            Method::Cholesky(products) => {
                for (i, first) in block.iter().enumerate() {
                    for (j, second) in block[..=i].iter().enumerate() {
                        products[(i, j)] += dot(first, second);
                    }
                }
                0.0
            }
            // The target's own length is wanted too, so it goes in as an input, before a target of zeros.
            Method::Qr(triangle) => {
                triangle.absorb(&[block.concat(), vec![0.0; rows.len()]].concat());
                0.5
            }
        };
        let progress = done_before + 0.5 * rows.end as f64 / *count as f64;
        self.absorbed = rows.end % count;
        if self.absorbed == 0 {
            self.finish_pass();
        }
        Some(progress)
    }

    fn finish_pass(&mut self) {
        let width = self.summary.columns.len();
        let columns = |entry: &dyn Fn(usize, usize) -> f64| {
            let column = |j: usize| (0..width).map(|k| entry(k, j)).collect();
            (0..width).map(column).collect()
        };
        match self.method.take() {
            Some(Method::Cholesky(products)) => {
                let squares = products.diagonal();
                let is_accurate = |lower: &DMatrix<f64>| {
                    (0..width).all(|j| lower[(j, j)].powi(2) > INDEPENDENT * squares[j])
                };
                match products
                    .cholesky()
                    .map(Cholesky::unpack)
                    .filter(is_accurate)
                {
                    Some(lower) => self.summary.columns = columns(&|k, j| lower[(j, k)]),
                    None => self.method = Some(Method::Qr(StreamingQr::new(&vec![0.0; width]))),
                }
            }
            Some(Method::Qr(triangle)) => {
                self.summary.columns = columns(&|k, j| triangle.row(k)[j])
            }
            None => {}
        }
    }

    /// Once `advance` has returned `None`.
    pub fn into_summary(self) -> Summary {
        self.summary
    }
}

impl Summary {
    pub fn count(&self) -> usize {
        self.count
    }
}
