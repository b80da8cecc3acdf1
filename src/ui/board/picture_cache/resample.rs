//! Scaling pixels down: each new one is the average of the area that it covers.

pub(super) const BYTES_A_PIXEL: usize = 4;

/// Where the rows or the columns of an image land, which may be between pixels.
pub(super) struct Axis {
    pub source_pixels: usize,
    /// How far into its first pixel the image begins.
    offset: f64,
    pub length: f64,
}

/// What makes up one new pixel: the old ones from `first` on, each with its weight.
struct Shares {
    first: usize,
    weights: Vec<f32>,
}

impl Axis {
    pub fn new(source_pixels: usize, start: f64, length: f64) -> Self {
        Self {
            source_pixels,
            offset: start - start.floor(),
            length,
        }
    }

    pub fn scale(&self) -> f64 {
        self.length / self.source_pixels as f64
    }

    /// How many the image touches.
    pub fn pixels(&self) -> usize {
        (self.offset + self.length).ceil() as usize
    }

    /// As in cairo, the image's edge goes on outwards.
    fn shares(&self, pixel: usize) -> Shares {
        let scale = self.scale();
        let start = (pixel as f64 - self.offset) / scale;
        let end = start + 1.0 / scale;
        let last_source = self.source_pixels - 1;
        let [first, last] = [start, end].map(|edge| (edge as usize).min(last_source));
        let weight = |source: usize| {
            let from = if source == first {
                start
            } else {
                source as f64
            };
            let to = if source == last {
                end
            } else {
                source as f64 + 1.0
            };
            ((to - from) * scale) as f32
        };
        Shares {
            first,
            weights: (first..=last).map(weight).collect(),
        }
    }
}

/// The colours must be premultiplied.
pub(super) fn resample(source: &[u8], across: &Axis, down: &Axis) -> Vec<u8> {
    let stride = across.source_pixels * BYTES_A_PIXEL;
    let columns = Vec::from_iter((0..across.pixels()).map(|column| across.shares(column)));
    let mut pixels = Vec::with_capacity(columns.len() * down.pixels() * BYTES_A_PIXEL);
    let mut row = vec![0.0; stride];
    for rows in (0..down.pixels()).map(|row| down.shares(row)) {
        row.fill(0.0);
        let lines = source[rows.first * stride..].chunks_exact(stride);
        for (line, &weight) in lines.zip(&rows.weights) {
            add_weighted(&mut row, line, weight);
        }
        for column in &columns {
            let mut sum = [0.0; BYTES_A_PIXEL];
            let (parts, _) = row[column.first * BYTES_A_PIXEL..].as_chunks::<BYTES_A_PIXEL>();
            for (part, &weight) in parts.iter().zip(&column.weights) {
                add_weighted(&mut sum, part, weight);
            }
            pixels.extend(sum.map(|channel| (channel + 0.5) as u8));
        }
    }
    pixels
}

fn add_weighted<T: Copy + Into<f32>>(sums: &mut [f32], values: &[T], weight: f32) {
    for (sum, &value) in sums.iter_mut().zip(values) {
        *sum += value.into() * weight;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One row of greys, placed from `start` to `start + length`.
    fn resample_row(greys: &[u8], start: f64, length: f64) -> Vec<u8> {
        let source = Vec::from_iter(greys.iter().flat_map(|&grey| [grey; BYTES_A_PIXEL]));
        let across = Axis::new(greys.len(), start, length);
        let pixels = resample(&source, &across, &Axis::new(1, 0.0, 1.0));
        pixels.into_iter().step_by(BYTES_A_PIXEL).collect()
    }

    #[test]
    fn a_pixel_is_the_average_of_what_it_covers() {
        assert_eq!(resample_row(&[0, 100, 200, 250], 7.0, 2.0), [50, 225]);
        assert_eq!(resample_row(&[0, 90, 255], 0.0, 2.0), [30, 200]);
    }

    #[test]
    fn a_pixel_that_is_partly_covered_is_filled_out_with_the_edge() {
        assert_eq!(
            resample_row(&[40, 80, 120, 200], -0.75, 2.0),
            [50, 130, 200]
        );
    }
}
