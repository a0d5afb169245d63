//! All that a linear model needs to know of some rows. Each fold is summarised once, and after that
//! neither fitting nor scoring takes longer with more rows.

use crate::stats::mean;
use crate::streaming_qr::StreamingQr;

/// Rows times columns squared, in one step.
const WORK_PER_STEP: usize = 1 << 19;

/// The target is the last column.
pub struct Summary {
    pub(super) count: usize,
    pub(super) means: Vec<f64>,
    /// They have the same products with each other as the centred columns, but may be far shorter.
    pub(super) columns: Vec<Vec<f64>>,
}

pub struct Summariser {
    summary: Summary,
    /// `None` if the rows are too few to gain from it.
    triangle: Option<StreamingQr>,
    absorbed: usize,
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
            triangle: (rows.len() > 2 * width).then(|| StreamingQr::new(&vec![0.0; width])),
            absorbed: 0,
        }
    }

    /// Takes in some more rows. Returns the share that is done, or `None` once all is.
    pub fn advance(&mut self) -> Option<f64> {
        let triangle = self.triangle.as_mut()?;
        let Summary { count, columns, .. } = &self.summary;
        let step = (WORK_PER_STEP / columns.len().pow(2)).clamp(8, 512);
        let rows = self.absorbed..(self.absorbed + step).min(*count);
        // The target's own length is wanted too, so it goes in as an input, before a target of zeros.
        let mut block = Vec::with_capacity(rows.len() * (columns.len() + 1));
        for column in columns {
            block.extend_from_slice(&column[rows.clone()]);
        }
        block.resize(block.len() + rows.len(), 0.0);
        triangle.absorb(&block);
        self.absorbed = rows.end;
        (rows.end < *count).then(|| rows.end as f64 / *count as f64)
    }

    /// Once `advance` has returned `None`.
    pub fn into_summary(mut self) -> Summary {
        if let Some(triangle) = self.triangle {
            let width = triangle.size();
            let column = |j: usize| (0..width).map(|k| triangle.row(k)[j]).collect();
            self.summary.columns = (0..width).map(column).collect();
        }
        self.summary
    }
}

impl Summary {
    pub fn count(&self) -> usize {
        self.count
    }
}
